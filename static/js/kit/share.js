// <share-text>: the share sheet, else the clipboard, else text selected for copying by hand.
// The first two are missing over plain HTTP.

import { toast } from "./voice.js";

class ShareText extends HTMLElement {
  connectedCallback() {
    const field = this.querySelector("input, textarea");
    field.addEventListener("focus", () => field.select());
    this.querySelector("button").addEventListener("click", () => this.#share(field));
  }

  async #share(field) {
    try {
      return await navigator.share({ text: field.value });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(field.value);
      toast(this.dataset.copied);
    } catch {
      field.hidden = false;
      field.focus();
      field.select();
      toast(this.dataset.selected);
    }
  }
}

customElements.define("share-text", ShareText);
