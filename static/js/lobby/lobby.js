// <live-lobby> fetches the open matches anew when the socket names another version.
// Without a socket it fetches them at each attempt to connect.

import { morph } from "../kit/morph.js";
import { request } from "../kit/requests.js";
import { listen } from "../kit/socket.js";

class LiveLobby extends HTMLElement {
  #refreshing = false;
  #stale = false;

  connectedCallback() {
    document.addEventListener("visibilitychange", () => this.refresh());
    addEventListener("pageshow", (event) => event.persisted && this.refresh());
    listen(this.dataset.socketUrl, {
      onSeq: (version) => String(version) !== this.firstElementChild.dataset.version && this.refresh(),
      onLoss: () => this.refresh(),
    });
  }

  async refresh() {
    if (document.hidden) return;
    this.#stale = true;
    if (this.#refreshing) return;
    this.#refreshing = true;
    while (this.#stale) {
      this.#stale = false;
      const answer = await request(this.dataset.fragmentUrl);
      if (answer.ok) morph(this, answer.html);
    }
    this.#refreshing = false;
  }
}

customElements.define("live-lobby", LiveLobby);
