// <tower-slip>: a slip is handed in only once, so until it is complete Enter just moves on.

import { tell } from "./voice.js";

class TowerSlip extends HTMLElement {
  connectedCallback() {
    this.addEventListener("submit", (event) => this.#onSubmit(event), { capture: true });
  }

  #onSubmit(event) {
    const unfinished = [...this.querySelectorAll("word-tower")].find(
      ({ letters, storeys }) => letters.length !== storeys.length || letters.includes("·"),
    );
    if (!unfinished) return;
    event.preventDefault();
    const cameByEnter = document.activeElement.matches(".word-field");
    const isStuck = !cameByEnter || document.activeElement === unfinished.field;
    if (isStuck) tell(this.querySelector(".feedback"), this.dataset.unfinished, "wrong");
    unfinished.field.focus({ preventScroll: true });
    unfinished.scrollIntoView({ block: "center" });
  }
}

customElements.define("tower-slip", TowerSlip);
