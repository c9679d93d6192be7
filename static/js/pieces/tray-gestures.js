// Turns fingers, the mouse and arrow keys on the tray into taps and slides onto cells.

import { columnOf, rowOf } from "./tray-paths.js";

// Round targets, small enough that a diagonal passes between its neighbours.
const TARGET_RADIUS = 0.38;
const SAMPLE_PIXELS = 4;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function watchGestures(tray, cells, { onTap, onGrab, onSlide }) {
  let drag = null;
  let justSlid = false;

  tray.addEventListener("pointerdown", (event) => {
    const start = cells.indexOf(event.target.closest(".cell"));
    justSlid = false;
    if (start < 0 || !event.isPrimary || event.button) return;
    const boxes = cells.map((cell) => cell.getBoundingClientRect());
    drag = { cell: start, boxes, x: event.clientX, y: event.clientY };
    // On the window, because a mouse may be let go anywhere.
    addEventListener("pointerup", () => (drag = null), { once: true });
  });

  tray.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary || !event.buttons) return;
    // A quick finger skips cells between two events, so walk the line between them.
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    const samples = Math.ceil(Math.hypot(dx, dy) / SAMPLE_PIXELS);
    for (let sample = 1; sample <= samples; sample++) {
      const [x, y] = [drag.x + (dx * sample) / samples, drag.y + (dy * sample) / samples];
      const cell = drag.boxes.findIndex((box) => isOnTarget(x, y, box));
      if (cell < 0 || cell === drag.cell) continue;
      if (!justSlid) onGrab(drag.cell);
      justSlid = true;
      onSlide((drag.cell = cell));
    }
    Object.assign(drag, { x: event.clientX, y: event.clientY });
  });

  tray.addEventListener("pointercancel", () => (drag = null));

  tray.addEventListener("click", (event) => {
    const cell = cells.indexOf(event.target.closest(".cell"));
    const byKeyboard = event.detail === 0;
    if (cell >= 0 && (byKeyboard || !justSlid)) onTap(cell);
  });
}

// The tray is one tab stop, and arrow keys move inside it.
export function watchArrows(tray, cells) {
  tray.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const from = cells.indexOf(event.target);
    const [down, right] = ARROWS[event.key];
    const clamp = (index) => Math.min(2, Math.max(0, index));
    cells[3 * clamp(rowOf(from) + down) + clamp(columnOf(from) + right)].focus();
  });
  tray.addEventListener("focusin", (event) => {
    for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
  });
}

function isOnTarget(x, y, box) {
  const distance = Math.hypot(x - box.left - box.width / 2, y - box.top - box.height / 2);
  return distance <= box.width * TARGET_RADIUS;
}
