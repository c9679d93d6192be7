// Shows what the last word did: a rival's word is traced, then the tiles fly to their stack.

import { recall, remember } from "../kit/storage.js";
import { outline } from "./tray-paths.js";

const STEP_MS = 170;
const FLIGHT_MS = 450;
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

export async function showLastWord(element, cells, signal) {
  const { lastWord, lastPath, lastSeat } = element.dataset;
  if (!lastWord || !isNews(lastWord) || matchMedia("(prefers-reduced-motion)").matches) return;
  const path = JSON.parse(lastPath);
  const tiles = path.map((cell) => cells[cell].querySelector(".taken")).filter(Boolean);
  const hide = () => tiles.forEach((tile) => tile.remove());
  signal.addEventListener("abort", hide);
  for (const tile of tiles) tile.hidden = false;

  if ("lastByRival" in element.dataset) {
    const line = element.querySelector(".trace path");
    for (let length = 1; length <= path.length && !signal.aborted; length++) {
      line.setAttribute("d", outline(path.slice(0, length)));
      await pause(length < path.length ? STEP_MS : 3 * STEP_MS);
    }
    if (signal.aborted) return;
    line.setAttribute("d", "");
  }
  await pause(0); // The stack may be further on in the fragment that is being swapped in.
  const stack = document.querySelector(`[data-stack="${lastSeat}"]`);
  if (stack) await Promise.allSettled(tiles.map((tile, index) => fly(tile, stack, index)));
  hide();
}

// Once a word, however often the page is reloaded.
function isNews(word) {
  const seen = recall(location.pathname);
  remember(location.pathname, word);
  return seen !== word;
}

function fly(tile, stack, index) {
  const [from, to] = [tile.getBoundingClientRect(), stack.getBoundingClientRect()];
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  const landed = { transform: `translate(${x}px, ${y}px) scale(0.25, 0.08)`, opacity: 0.3 };
  const timing = { duration: FLIGHT_MS, delay: 50 * index, easing: "ease-in", fill: "forwards" };
  return tile.animate([{}, landed], timing).finished.then(() => tile.remove());
}
