// The offline page stands in for another, under that one's address.

const RETRY_MS = 5000;

addEventListener("online", () => location.reload());

// When it is the site that was away, no event tells of its return.
setInterval(() => {
  if (navigator.onLine) fetch("/healthz").then(({ ok }) => ok && location.reload(), () => {});
}, RETRY_MS);

document.getElementById("retry").addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
