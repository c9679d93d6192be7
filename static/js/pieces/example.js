// <game-example> judges a practice word on the spot. A dialog that holds one opens by itself
// on a first visit, and later from any button with data-opens.

import { fold } from "./folding.js";
import { fill, tell } from "../kit/voice.js";

class GameExample extends HTMLElement {
  connectedCallback() {
    this.addEventListener("submit", (event) => {
      if (event.defaultPrevented) return;
      event.preventDefault();
      const word = fold(this.querySelector(".word-field").value, this.dataset.language).join("");
      const isRight = this.dataset.answers.split(" ").includes(word);
      const verdict = fill(isRight ? this.dataset.right : this.dataset.wrong, { word });
      tell(this.querySelector(".feedback"), verdict, isRight ? "right" : "wrong");
    });
  }
}

function isFirstVisit(lesson) {
  try {
    const seen = localStorage.getItem(`lesson:${lesson}`);
    localStorage.setItem(`lesson:${lesson}`, "seen");
    return !seen;
  } catch {
    return false;
  }
}

customElements.define("game-example", GameExample);

addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
});

const lesson = document.querySelector("dialog[data-lesson]");
if (lesson && isFirstVisit(lesson.dataset.lesson)) lesson.showModal();
