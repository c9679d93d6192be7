// <next-puzzles> counts down to the player's midnight, and then offers the new day.

import "../kit/time-left.js";

class NextPuzzles extends HTMLElement {
  connectedCallback() {
    this.addEventListener("ran-out", (event) => {
      event.stopPropagation(); // A board would take it for a deadline of its own.
      this.querySelector("p").hidden = true;
      this.querySelector("a").hidden = false;
    });
  }
}

customElements.define("next-puzzles", NextPuzzles);

// The last word may be played far down the page, and the result appears at its top.
let wasFinished = Boolean(document.getElementById("result"));
addEventListener("shown", () => {
  const finished = Boolean(document.getElementById("result"));
  if (finished && !wasFinished) scrollTo(0, 0);
  wasFinished = finished;
});
