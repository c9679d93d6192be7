// What every page does: a form is sent once, turns are counted, and the site can be installed.

import "./form-errors.js";
import { newRequestId, request } from "./requests.js";
import "../notices/turns.js";
import { confirmed } from "./voice.js";

const RESEND_AFTER_MS = 3000;

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.isHeld || Date.now() - (form.sentAt ?? 0) < RESEND_AFTER_MS) event.preventDefault();
  else if (form.dataset.confirm && !form.isConfirmed && !form.isReleased) askFirst(event);
  else if (navigator.onLine || form.isReleased) form.sentAt = Date.now();
  else holdUntilReachable(event);
});

// A page that comes back from the history makes new requests, not repeats of its old ones.
addEventListener("pageshow", () => {
  for (const field of document.getElementsByName("request_id")) field.value = newRequestId();
});

async function askFirst(event) {
  const { target: form, submitter } = event;
  event.preventDefault();
  const question = submitter.dataset.confirm ?? form.dataset.confirm;
  form.isConfirmed = await confirmed(question, submitter.textContent, { decline: form.dataset.decline });
  if (form.isConfirmed) form.requestSubmit(submitter);
  form.isConfirmed = false; // The page may come back from the history, and must then ask again.
}

// <go-on> follows its link as soon as it is on the page.
customElements.define("go-on", class extends HTMLElement {
  connectedCallback() {
    location.replace(this.querySelector("a").href);
  }
});

// Sent now, it would end on the browser's error page. A site on this machine answers even so.
async function holdUntilReachable(event) {
  const { target: form, submitter } = event;
  event.preventDefault();
  form.isHeld = true;
  await request("/healthz");
  Object.assign(form, { isHeld: false, isReleased: true });
  form.requestSubmit(submitter);
  form.isReleased = false;
}

addEventListener("load", async () => {
  const { workerUrl, visitor } = document.body.dataset;
  if (!workerUrl) return;
  try {
    const worker = await navigator.serviceWorker.register(workerUrl);
    // After logging out, this browser must not go on showing that player's notices.
    if (visitor !== undefined) await (await worker.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // Plain HTTP and some private windows have no service worker. The site works without.
  }
});
