// Shows a set's towers while its words are typed. The server reads the list, so the preview and
// the saved set cannot disagree.

import { morph } from "../kit/morph.js";
import { requestOnce } from "../kit/requests.js";
import { toast } from "../kit/voice.js";

const PAUSE_MS = 250;

const form = document.getElementById("set-form");
const { text, file } = form.elements;
let timer;
let latest = 0;

function isTooLarge() {
  const bytes = new Blob([text.value, ...file.files]).size;
  if (bytes <= Number(form.dataset.maxBytes)) return false;
  file.value = "";
  toast(form.dataset.tooLarge);
  return true;
}

async function refresh() {
  if (isTooLarge()) return;
  const turn = ++latest;
  const typed = text.value;
  const hasFile = file.files.length > 0;
  const request = requestOnce(form.dataset.previewUrl, { method: "POST", body: new FormData(form) });
  // Saving works without a preview.
  const answer = await request.catch(() => null);
  const fresh = answer?.ok && answer.html.querySelector("[data-text]");
  if (!fresh || turn !== latest || typed !== text.value) return;
  if (hasFile) takeFile(fresh.dataset);
  // The preview now names whatever is still wrong.
  text.closest(".field").querySelector("[role=alert]")?.remove();
  text.ariaInvalid = String(Boolean(fresh.querySelector(".errorlist")));
  morph(document.getElementById("preview"), answer.html);
}

// Its words move into the text box, where they can be corrected.
function takeFile({ text: merged, fileProblem }) {
  file.value = "";
  if (fileProblem) toast(fileProblem);
  else text.value = merged;
}

form.addEventListener("input", (event) => {
  if (event.target.name === "title") return;
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
});

// The server would refuse the whole request, and the typed words with it.
form.addEventListener("submit", (event) => isTooLarge() && event.preventDefault());

if (text.value && !text.closest(".field").querySelector(".errorlist")) refresh();
