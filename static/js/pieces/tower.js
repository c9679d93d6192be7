// <word-tower>: one letter from each stone, tapped or typed.

import { fold } from "./folding.js";
import { fill, tell } from "../kit/voice.js";

const GAP = "·";

class WordTower extends HTMLElement {
  connectedCallback() {
    this.field = this.querySelector(".word-field");
    this.storeys = [...this.querySelectorAll(".storey")];
    this.form = this.closest("form");
    this.listeners = new AbortController();
    const options = { signal: this.listeners.signal };
    this.field.addEventListener("input", () => this.#onType(), options);
    this.addEventListener("change", (event) => this.#onPick(event.target), options);
    this.form.addEventListener("submit", (event) => this.#onSubmit(event), options);
    // The field gets its value back, which holds any hints, only after the event.
    this.form.addEventListener("reset", () => setTimeout(() => this.#onType()), options);
    this.#draw();
  }

  disconnectedCallback() {
    this.listeners.abort();
  }

  get letters() {
    return fold(this.field.value, this.dataset.language);
  }

  get isFilled() {
    const { letters } = this;
    return letters.length === this.storeys.length && !letters.includes(GAP);
  }

  #onType() {
    this.#say("");
    this.#draw();
  }

  #onPick(radio) {
    if (radio.type !== "radio") return;
    const typed = this.letters;
    const letters = this.storeys.map((storey, index) =>
      storey.contains(radio) ? radio.value : (typed[index] ?? GAP),
    );
    this.field.value = letters.join("").replace(/·+$/, "");
    this.#onType();
  }

  #onSubmit(event) {
    const { letters } = this;
    // An umlaut has made the word longer than it looks.
    if (letters.length > Math.max(this.storeys.length, this.field.value.trim().length)) {
      event.preventDefault();
      return this.#say(fill(this.dataset.spelledOut, { letters: letters.join("-") }), "wrong");
    }
    const missing = this.#firstGap(letters);
    if (missing < 0 || event.defaultPrevented) return;
    if ("optional" in this.dataset && !letters.length) return;
    event.preventDefault();
    this.#say(fill(this.dataset.missing, { position: missing + 1 }), "wrong");
  }

  #firstGap(letters) {
    return this.storeys.findIndex((_, index) => (letters[index] ?? GAP) === GAP);
  }

  #draw() {
    const { letters } = this;
    const next = this.#firstGap(letters);
    this.storeys.forEach((storey, index) => {
      const letter = letters[index] === GAP ? "" : (letters[index] ?? "");
      const slot = storey.querySelector(".slot");
      slot.textContent = letter;
      slot.classList.toggle("next", index === next);
      // With the table look, reading the code card is the player's job.
      slot.classList.toggle("wrong", !(storey.dataset.letters ?? letter).includes(letter));
      for (const radio of storey.querySelectorAll("input")) radio.checked = radio.value === letter;
    });
  }

  #say(text, tone) {
    tell(this.form.querySelector(".feedback"), text, tone);
  }
}

customElements.define("word-tower", WordTower);
