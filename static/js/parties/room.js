// What the screen and the phones of a party both do.

import "../matches/board.js";

let wakeLock;

// A phone that goes to sleep would miss the next tower. Plain HTTP has no wake lock.
async function stayAwake() {
  if (document.hidden || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request().catch(() => null);
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
addEventListener("click", stayAwake); // Safari grants the first one only after a tap.

// The party was closed, or this player is out of it. Its address then says which.
addEventListener("gone", () => location.replace("?was_inside"), { once: true });
