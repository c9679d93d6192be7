// What every page does: a form is sent once, and the count of waiting turns stays true.

const RESEND_AFTER_MS = 3000;

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (Date.now() - (form.sentAt ?? 0) < RESEND_AFTER_MS) event.preventDefault();
  else form.sentAt = Date.now();
});

addEventListener("shown", ({ target }) => {
  const { turnsWaiting } = target.state;
  if (turnsWaiting === undefined) return;
  const count = document.getElementById("turns-waiting");
  count.textContent = turnsWaiting;
  count.hidden = turnsWaiting === "0";
});
