// Typing a word: without first finding the field, and never into the wrong one.

const PAUSE_MS = 700;
let typedAt = -Infinity;
let isOverrun = false;

// The field has gone from under a player's fingers. Keys count again once they have paused.
export function ignoreKeysUntilPause() {
  isOverrun = performance.now() - typedAt < PAUSE_MS;
}

function isStray() {
  isOverrun &&= performance.now() - typedAt < PAUSE_MS;
  typedAt = performance.now();
  return isOverrun;
}

function wordField() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("game-board");
  const near = document.activeElement.closest("word-tower, word-tray");
  return (near ?? scope?.querySelector(".slip .current") ?? scope)?.querySelector(".word-field:not(:disabled)");
}

// Not on keydown, which a phone's keyboard does not let a page cancel.
function onInput({ target: field, isComposing }) {
  if (!field.matches(".word-field")) return;
  if (isStray()) field.value = field.defaultValue;
  // Drawn in capitals, ß is two letters, and Chromium then loses count of the selection.
  if (!isComposing && field.value.includes("ß")) {
    const { selectionStart, selectionEnd } = field;
    field.value = field.value.replaceAll("ß", "ẞ");
    field.setSelectionRange(selectionStart, selectionEnd);
  }
}

addEventListener("input", onInput, { capture: true });
addEventListener("compositionend", onInput);

addEventListener("keydown", (event) => {
  if (isOverrun && ["Enter", " "].includes(event.key) && isStray()) return event.preventDefault();
  const elsewhere = event.target.matches("input:not([type=radio]), textarea, select");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const field = wordField();
  if (!field) return;
  if (/^\p{L}$/u.test(event.key) || event.key === "Backspace") {
    field.focus({ preventScroll: true });
    field.setSelectionRange(field.value.length, field.value.length);
  } else if (event.key === "Enter" && !event.target.matches("a, button, summary, input")) {
    field.form.requestSubmit();
  }
});
