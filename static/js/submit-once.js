// A second click would cancel the first request's answer, and with it the new session's cookie.

const PAUSE_MS = 3000;

for (const form of document.forms) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < PAUSE_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}
