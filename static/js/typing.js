// Typed words: folding them as the server does, and typing without first finding the field.

export function fold(text, language) {
  let folded = text.trim().normalize("NFD").toUpperCase().replaceAll("ẞ", "SS");
  if (language === "de") folded = folded.replace(/([AOU])\u0308/g, "$1E");
  return [...folded.replace(/[\u0300-\u036f]/g, "")];
}

function wordField() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("game-board");
  const near = document.activeElement.closest("word-tower, word-tray");
  return (near ?? scope?.querySelector(".slip .current") ?? scope)?.querySelector(".word-field:not(:disabled)");
}

addEventListener("keydown", (event) => {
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
