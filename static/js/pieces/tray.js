// <word-tray>: a word and its path, tapped, dragged or typed, with what it would win.

import { request } from "../kit/requests.js";
import { watchArrows, watchGestures } from "./tray-gestures.js";
import { showLastWord } from "./tray-motion.js";
import { STAR, longestPaths, outline, touch } from "./tray-paths.js";
import { score } from "./tray-score.js";
import { fold } from "./folding.js";
import { fill, tell } from "../kit/voice.js";

const SHORTEST_WORD = 3;
const LETTERS_IN_A_ROW = 3;
const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

class WordTray extends HTMLElement {
  path = [];
  otherPaths = [];
  starLetter = STAR;
  problem = "";

  connectedCallback() {
    const tray = this.querySelector(".tray");
    this.cells = [...tray.querySelectorAll(".cell")];
    this.tops = this.cells.map((cell) => cell.dataset.letter);
    this.motion = new AbortController();
    watchArrows(tray, this.cells);
    showLastWord(this, this.cells, this.motion.signal);
    if (this.dataset.laid) this.#drawPath(JSON.parse(this.dataset.laid));

    this.field = this.querySelector(".word-field");
    if (!this.field) return;
    this.line = this.querySelector(".feedback");
    this.choices = this.querySelector(".tray-choices");
    this.nextPath = this.querySelector("[data-next-path]");
    watchGestures(tray, this.cells, {
      onTap: (cell) => this.#tap(cell),
      onGrab: (cell) => this.#grab(cell),
      onSlide: (cell) => this.#slide(cell),
    });
    this.field.addEventListener("input", () => this.#type());
    this.nextPath.addEventListener("click", () => this.#takeNextPath());
    this.choices.addEventListener("click", ({ target }) => this.#pickStar(target.value));
    this.addEventListener("reset", () => this.#trace([]));
    this.addEventListener("submit", (event) => this.#onSubmit(event));
    if (this.field.value) this.#type();
  }

  get word() {
    const letterOn = (cell) => (this.tops[cell] === STAR ? this.starLetter : this.tops[cell]);
    return this.path.map(letterOn).join("");
  }

  #tap(cell) {
    const [index, last] = [this.path.indexOf(cell), this.path.at(-1)];
    if (!this.tops[cell]) return;
    if (index >= 0) this.#trace(this.path.slice(0, cell === last ? index : index + 1));
    else if (last === undefined || touch(last, cell)) this.#trace([...this.path, cell]);
    else tell(this.line, this.#apart(this.word.at(-1), this.tops[cell]), "wrong");
  }

  // Dragging on from the last tile continues the word; from anywhere else it starts anew.
  #grab(cell) {
    if (cell !== this.path.at(-1)) this.#trace(this.tops[cell] ? [cell] : []);
  }

  #slide(cell) {
    const last = this.path.at(-1);
    if (cell === this.path.at(-2)) this.#trace(this.path.slice(0, -1));
    else if (this.tops[cell] && !this.path.includes(cell) && touch(last ?? -9, cell)) {
      this.#trace([...this.path, cell]);
    }
  }

  #trace(path) {
    Object.assign(this, { path, otherPaths: [], starLetter: STAR, problem: "" });
    this.field.value = this.word;
    this.#draw();
    this.#askForStar();
  }

  #type() {
    const letters = fold(this.field.value, this.dataset.language);
    const paths = longestPaths(letters, this.tops);
    const worth = (path) => this.#worth(path, letters.join("")).points;
    this.otherPaths = paths.sort((first, second) => worth(second) - worth(first));
    this.problem = this.#problemWith(letters, paths[0]);
    this.#follow(paths[0], letters);
  }

  #takeNextPath() {
    const next = (this.otherPaths.indexOf(this.path) + 1) % this.otherPaths.length;
    this.#follow(this.otherPaths[next], fold(this.field.value, this.dataset.language));
  }

  #follow(path, letters) {
    this.path = path;
    this.starLetter = letters[path.findIndex((cell) => this.tops[cell] === STAR)] ?? STAR;
    this.#draw();
    this.#askForStar();
  }

  #problemWith(letters, path) {
    const letter = letters[path.length];
    if (!letter) return "";
    if (!ALPHABET.includes(letter)) return this.dataset.notLetters;
    const cells = [...this.tops.keys()].filter((cell) => this.tops[cell] === letter);
    if (!cells.length) return fill(this.dataset.noTile, { letter });
    if (cells.every((cell) => path.includes(cell))) return this.dataset.repeated;
    return this.#apart(letters[path.length - 1], letter);
  }

  #apart(first, second) {
    return fill(this.dataset.apart, { first, second });
  }

  async #askForStar() {
    const { word } = this;
    this.choices.replaceChildren();
    this.choices.classList.remove("keyboard", "folded");
    if (!word.includes(STAR) || word.length < SHORTEST_WORD) return;
    const asking = (this.asking = this.#lettersFor(word));
    const letters = await asking;
    if (asking !== this.asking || word !== this.word) return;
    if (letters.length === 1) return this.#chooseStar(letters[0]);
    this.choices.replaceChildren(...letters.map(letterButton));
    this.choices.classList.toggle("keyboard", letters.length > LETTERS_IN_A_ROW);
    tell(this.line, letters.length ? this.dataset.whichLetter : this.dataset.noLetter);
  }

  // With challenges on there is no address to ask: the site must not say what is a word.
  async #lettersFor(pattern) {
    if (!this.dataset.starUrl) return ALPHABET;
    const answer = await request(`${this.dataset.starUrl}?pattern=${pattern}`);
    return answer.ok ? JSON.parse(answer.text).letters : ALPHABET;
  }

  // A keyboard folds down to the letter picked, and a tap on that opens it again.
  #pickStar(letter) {
    if (!letter) return;
    if (this.choices.matches(".keyboard")) this.choices.classList.toggle("folded");
    this.#chooseStar(letter);
  }

  #chooseStar(letter) {
    this.starLetter = letter;
    this.field.value = this.word;
    for (const button of this.choices.children) button.ariaPressed = button.value === letter;
    this.#draw();
  }

  async #onSubmit(event) {
    const { word, path } = this;
    const tooShort = word.length < SHORTEST_WORD && this.dataset.tooShort;
    if (!this.problem && !tooShort && !word.includes(STAR)) return;
    event.preventDefault();
    if (this.problem || tooShort) return tell(this.line, this.problem || tooShort, "wrong");
    // Play was pressed before the star's letters had arrived.
    const letters = await this.asking;
    if (path !== this.path || !this.isConnected) return; // Play was not meant for this word.
    const question = letters.length ? this.dataset.whichLetter : this.dataset.noLetter;
    if (this.word.includes(STAR)) tell(this.line, question, "wrong");
    else setTimeout(() => this.field.form.requestSubmit());
  }

  #worth(path, word) {
    const colours = this.cells.map((cell) => cell.dataset.tileColour);
    return score(word, path, colours, [...this.querySelectorAll(".bonus")].map((bonus) => bonus.dataset));
  }

  #draw() {
    this.motion.abort();
    this.#drawPath(this.path);
    this.querySelector("[name=path]").value = JSON.stringify(this.path);
    this.querySelector(".star b")?.replaceChildren(this.starLetter.replace(STAR, ""));

    const { tiles, bonuses, points } = this.#worth(this.path, this.word);
    for (const bonus of this.querySelectorAll(".bonus")) {
      bonus.classList.toggle("won", bonuses.includes(bonus.dataset));
    }
    const sum = this.dataset[["sum", "sumWithBonus"][bonuses.length] ?? "sumWithBonuses"];
    const isWord = this.path.length >= SHORTEST_WORD;
    if (this.problem) tell(this.line, this.problem, "wrong");
    else tell(this.line, isWord ? fill(sum, { tiles, bonuses: bonuses.length, points }) : "");

    const [number, count] = [this.otherPaths.indexOf(this.path) + 1, this.otherPaths.length];
    this.nextPath.hidden = count < 2 || !isWord || Boolean(this.problem);
    this.nextPath.textContent = fill(this.nextPath.dataset.nextPath, { number, count });
  }

  #drawPath(path) {
    this.querySelector(".trace path").setAttribute("d", outline(path));
    this.cells.forEach((cell, index) => {
      const step = path.indexOf(index) + 1;
      if (step) cell.dataset.step = step;
      else delete cell.dataset.step;
      if (cell.ariaPressed) cell.ariaPressed = step > 0;
    });
  }
}

function letterButton(letter) {
  const properties = { type: "button", className: "button", value: letter, textContent: letter };
  return Object.assign(document.createElement("button"), properties, { ariaPressed: "false" });
}

customElements.define("word-tray", WordTray);
