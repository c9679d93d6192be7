// While jobs run, fetches the page again and swaps in the parts marked data-live that changed.

import { requestOnce } from "../kit/requests.js";

const PAUSE_MS = 1200;

const version = (part) => part.dataset.live || part.innerHTML;

class DeskProgress extends HTMLElement {
  connectedCallback() {
    if (this.hasAttribute("data-busy")) setTimeout(() => this.#look(), PAUSE_MS);
  }

  async #look() {
    try {
      const answer = await requestOnce(location.href, { redirect: "manual" });
      if (answer.type === "opaqueredirect") return location.reload();
      if (answer.ok) this.#show(answer.html);
    } catch {
      // The server may be restarting. The jobs outlive that, so ask again.
    }
    this.connectedCallback();
  }

  #show(page) {
    const progress = page.querySelector("desk-progress[data-busy]");
    this.toggleAttribute("data-busy", Boolean(progress));
    if (!progress && this.closest("[data-reload-when-done]")) return location.reload();
    if (progress?.innerHTML !== this.innerHTML) this.replaceChildren(...(progress?.childNodes ?? []));
    for (const part of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(part.id);
      if (fresh && version(fresh) !== version(part)) part.replaceWith(fresh);
    }
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("desk-progress", DeskProgress);
