// A pupil's Today shows the class's party soon after the teacher opens it.

import { morph } from "../kit/morph.js";
import { requestOnce } from "../kit/requests.js";

const POLL_MS = 8000;

async function look() {
  const box = document.getElementById("class-party");
  if (document.hidden || !navigator.onLine || !box) return;
  try {
    const { ok, html } = await requestOnce(box.dataset.url);
    if (!ok) return;
    box.hidden = !html.firstElementChild;
    morph(box, html);
  } catch {
    // The next look makes up for it.
  }
}

setInterval(look, POLL_MS);
document.addEventListener("visibilitychange", look);
