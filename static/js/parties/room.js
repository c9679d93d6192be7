// What the screen and the phones of a party both do.

import "../matches/board.js";

// A phone that goes to sleep would miss the next tower. Plain HTTP has no wake lock.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);

// The party was closed. Its address then says so.
addEventListener("gone", () => location.reload(), { once: true });
