// Builds a word's tower as it is typed. Only a preview: the server judges the word.

import { fold } from "../pieces/folding.js";

class DeskPreview extends HTMLElement {
  connectedCallback() {
    this.closest("form").addEventListener("input", () => this.#draw());
    this.#draw();
  }

  #draw() {
    const field = this.querySelector("input");
    const word = fold(field.value, field.form.elements.language.value);
    const colours = [...document.getElementById("colour-key").children];
    this.querySelectorAll(".plot i").forEach((stone, at) => {
      const colour = colours.find((key) => word[at] && key.textContent.includes(word[at]));
      stone.textContent = word[at] ?? "";
      if (colour) stone.dataset.colour = colour.dataset.colour;
      else delete stone.dataset.colour;
    });
  }
}

customElements.define("desk-preview", DeskPreview);
