// <tower-slip>: a word for each rival's tower, with one tower on show at a time. A slip is handed
// in only once, so until it is complete Enter and the main button just move on.

import { tell } from "../kit/voice.js";

class TowerSlip extends HTMLElement {
  connectedCallback() {
    this.sections = [...this.querySelectorAll("section")];
    this.addEventListener("submit", (event) => this.#onSubmit(event), { capture: true });
    this.addEventListener("focusin", ({ target }) => this.#show(target.closest("section")));
    // Safari does not focus a button that is tapped.
    this.addEventListener("click", ({ target }) => this.#show(target.closest("section")));
    for (const type of ["input", "change"]) this.addEventListener(type, () => this.#label());
    this.#show(this.sections[0]);
  }

  #show(section) {
    if (!section) return;
    this.current = section;
    for (const one of this.sections) {
      one.classList.toggle("current", one === section);
      one.querySelector("button").ariaPressed = String(one === section);
    }
    this.#label();
  }

  #label() {
    const next = this.#nextUnfinished();
    const movesOn = next && next !== this.current;
    this.querySelector(".primary").textContent = movesOn ? this.dataset.next : this.dataset.handIn;
  }

  // Once round the table, ending at the tower on show.
  #nextUnfinished() {
    const after = this.sections.indexOf(this.current) + 1;
    const inTurn = [...this.sections.slice(after), ...this.sections.slice(0, after)];
    return inTurn.find((section) => !section.querySelector("word-tower").isFilled);
  }

  #onSubmit(event) {
    const next = this.#nextUnfinished();
    if (!next) return;
    event.preventDefault();
    if (next === this.current) {
      return tell(this.querySelector(".feedback"), this.dataset.unfinished, "wrong");
    }
    // Someone who taps would not thank us for raising the phone's keyboard.
    const isTyping = document.activeElement.matches(".word-field");
    next.querySelector(isTyping ? ".word-field" : "button").focus({ preventScroll: true });
    this.#show(next);
  }
}

customElements.define("tower-slip", TowerSlip);
