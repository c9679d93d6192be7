// What the page tells the player. The words come from the templates, already translated.

const TOAST_MS = 5000;
const connection = { offline: false, sending: false };
let toastTimer;

// For screen readers only.
export function speak(text) {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("spoken").replaceChildren(line);
}

export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MS);
}

// Shows a line beside the pieces. The tone is "wrong", "right" or nothing.
export function tell(line, text, tone = "") {
  line.textContent = text;
  line.className = `feedback ${tone}`;
  line.dispatchEvent(new Event("told", { bubbles: true }));
  if (tone) speak(text);
}

export const setOffline = (offline) => showConnection({ offline });
export const setSending = (sending) => showConnection({ sending });

function showConnection(change) {
  const { offline, sending } = Object.assign(connection, change);
  const box = document.getElementById("offline");
  const text = offline ? box.dataset.text : sending ? box.dataset.sending : "";
  if (box.textContent !== text) box.textContent = text;
}

export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// Closes a question about a prompt that is no longer open.
export function dropQuestion(promptId) {
  const dialog = document.getElementById("confirmation");
  if (dialog?.promptId === promptId) dialog?.close();
}

export function confirmed(question, answer, { decline, about } = {}) {
  const dialog = document.getElementById("confirmation");
  dialog.promptId = about;
  dialog.querySelector("p").textContent = question;
  dialog.querySelector("[value=yes]").textContent = answer;
  const no = dialog.querySelector("[value=no]");
  no.textContent = decline ?? no.dataset.usual;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
