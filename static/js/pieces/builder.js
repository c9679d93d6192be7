// <tower-builder>: stones leave the box and stack up as a word is typed.

import { fold } from "./folding.js";
import { fill, tell } from "../kit/voice.js";

class TowerBuilder extends HTMLElement {
  connectedCallback() {
    this.field = this.querySelector(".word-field");
    this.listeners = new AbortController();
    const options = { signal: this.listeners.signal };
    this.field.addEventListener("input", () => this.#say(this.#draw()), options);
    this.addEventListener("submit", (event) => this.#onSubmit(event), options);
    // A rival may have taken stones from a shared box.
    addEventListener("shown", () => this.#redraw(), options);
    this.#draw();
  }

  disconnectedCallback() {
    this.listeners.abort();
  }

  #redraw() {
    const problem = this.#draw();
    // A refilled box ends a shortage that is still on show.
    if (problem || this.problem) this.#say(problem);
  }

  #onSubmit(event) {
    const problem = this.#draw();
    if (!problem) return;
    event.preventDefault();
    this.#say(problem);
  }

  // Returns why the word can't be built, as far as stones can tell.
  #draw() {
    const letters = fold(this.field.value, this.dataset.language);
    const places = [...this.querySelectorAll(".tower .stone")];
    const piles = [...this.querySelectorAll(".code-card .stone")];
    const pileOf = (letter) => piles.find(({ dataset }) => dataset.letters.includes(letter));
    const taken = (pile, count) => letters.slice(0, count).filter((l) => pileOf(l) === pile).length;
    let problem = "";

    places.forEach((place, index) => {
      const letter = letters[index];
      const pile = letter && pileOf(letter);
      const fits = pile && taken(pile, index + 1) <= Number(pile.dataset.count);
      if (letter && !fits) problem ||= this.#whyNot(letter, pile, taken(pile, letters.length));
      place.textContent = letter ?? "";
      place.className = `stone ${fits ? "dropping" : letter ? "missing impossible" : "missing"}`;
      place.dataset.colour = fits ? pile.dataset.colour : "";
    });
    for (const pile of piles) {
      const left = Math.max(0, pile.dataset.count - taken(pile, places.length));
      pile.querySelector("b").textContent = left;
      pile.classList.toggle("used-up", left === 0);
    }
    if (letters.length <= places.length) return problem;
    return problem || fill(this.dataset.tooLong, { letters: letters.length });
  }

  #whyNot(letter, pile, needed) {
    if (!/[A-Z]/.test(letter)) return this.dataset.notLetters;
    if (!pile) return fill(this.dataset.noStone, { letter });
    const { name: colour, count: left } = pile.dataset;
    return fill(this.dataset.boxShort, { needed, colour, left });
  }

  #say(problem) {
    this.problem = problem;
    tell(this.querySelector(".feedback"), problem, problem && "wrong");
  }
}

customElements.define("tower-builder", TowerBuilder);
