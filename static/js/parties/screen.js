// A big screen: nothing on it may need scrolling.

import "./room.js";
import "../pieces/tray.js";
import { playSounds } from "./sounds.js";

const SMALLEST = 0.35;
const STEP = 0.94;
const board = document.querySelector("game-board");

// Shrinks each data-fit element, from that value or 1, until its content is whole.
function fit() {
  for (const box of board.querySelectorAll("[data-fit]")) {
    const overflows = () => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;
    for (let size = Number(box.dataset.fit || 1); size > SMALLEST; size *= STEP) {
      box.style.setProperty("--fit", size);
      if (!overflows()) break;
    }
  }
}

fit();
document.fonts.ready.then(fit);
addEventListener("shown", fit);
addEventListener("resize", fit);

// So that the space bar alone leads through a party.
addEventListener("shown", () => document.activeElement === board && board.querySelector(".primary")?.focus());

const fullScreen = document.getElementById("full-screen");
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});

// The controls cover the tower, so they close as a menu does.
const closeControls = () => document.getElementById("controls")?.removeAttribute("open");
addEventListener("keydown", ({ key }) => key === "Escape" && closeControls());
addEventListener("pointerdown", ({ target }) => target.closest("#controls, dialog") || closeControls());

// Nor may they hide the podium, after "Finish early".
let phase = board.state.phase;
addEventListener("shown", () => {
  if (board.state.phase === "finished" && phase !== "finished") closeControls();
  phase = board.state.phase;
});

const sound = document.getElementById("sound");
if (sound) playSounds(board, sound);
