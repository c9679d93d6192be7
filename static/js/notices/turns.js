// Keeps the count of waiting turns true, in the navigation, the title and the lists of matches.
// Only a player for whom news can come asks the server.
// A list is fetched only after a change.

import { requestOnce } from "../kit/requests.js";

const POLL_MS = { visible: 10_000, hidden: 30_000 };

const count = document.getElementById("turns-waiting");
const bell = document.getElementById("bell");
const list = document.querySelector("[data-lists-turns] > .flow");
let listedStamp = count.dataset.stamp;
let newestUnread = null;
let timer;

function show(turns) {
  count.textContent = turns;
  count.hidden = !turns;
  document.title = (turns ? `(${turns}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  document.getElementById("next-match")?.toggleAttribute("hidden", !turns);
  navigator.setAppBadge?.(turns).catch(() => {});
}

async function get(url) {
  const answer = await requestOnce(url);
  if (!answer.ok) throw new Error(`Status ${answer.status}`);
  return answer;
}

async function refreshList() {
  const [{ morph }, { html: page }] = await Promise.all([import("../kit/morph.js"), get(location.href)]);
  morph(list, page.querySelector("[data-lists-turns] > .flow"));
  listedStamp = page.getElementById(count.id).dataset.stamp;
  if (page.getElementById(bell.id).hidden) {
    // The inbox has just shown them. Its "New" marks stay until the next change.
    bell.hidden = true;
    newestUnread = null;
  }
}

async function poll() {
  schedule();
  if (!navigator.onLine) return;
  try {
    const { turns, stamp, newest_unread: unread } = JSON.parse((await get(count.dataset.url)).text);
    show(turns);
    if (unread !== newestUnread) listedStamp = null; // Lists show challenges and notices too.
    newestUnread = unread;
    bell.hidden = !unread;
    if (list && stamp !== listedStamp && !document.hidden) await refreshList();
  } catch {
    // The next poll makes up for it.
  }
}

function schedule() {
  clearTimeout(timer);
  timer = setTimeout(poll, POLL_MS[document.visibilityState]);
}

addEventListener("shown", ({ target }) => {
  const { turnsWaiting } = target.state;
  if (turnsWaiting !== undefined) show(Number(turnsWaiting));
});

if ("polls" in count.dataset) {
  schedule();
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  addEventListener("pageshow", (event) => event.persisted && poll());
  addEventListener("online", poll);
  navigator.serviceWorker?.addEventListener("message", poll);
}
if (document.body.dataset.workerUrl) show(Number(count.textContent));
