// Talks to the server, and keeps trying while it cannot be reached.

import { setOffline } from "./voice.js";

const PATIENCE_MS = 10_000;
const LONGEST_PAUSE_MS = 8_000;
const UNAVAILABLE = [502, 503, 504];
const RETRIES_AFTER_A_CRASH = 2; // A restarted database fails a few requests.

// A POST is safe to repeat because its request id stays the same.
export async function request(url, body, headers = {}) {
  let crashes = 0;
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      const answer = await requestOnce(url, optionsFor(body, headers));
      const crashed = answer.status === 500 && ++crashes <= RETRIES_AFTER_A_CRASH;
      if (!crashed && !UNAVAILABLE.includes(answer.status)) {
        setOffline(false);
        return answer;
      }
    } catch {
      // No answer: try again below.
    }
    setOffline(true);
    await pauseUnlessOnline(pause);
  }
}

// Throws if no answer comes. `html` is the answer parsed: an inert fragment, ready for `morph`.
export async function requestOnce(url, options = {}) {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS), ...options });
  const { ok, status, type, headers } = response;
  const text = await response.text();
  let html;
  return { ok, status, type, headers, text, get html() { return (html ??= parse(text)); } };
}

export function parse(text) {
  return Object.assign(document.createElement("template"), { innerHTML: text }).content;
}

// crypto.randomUUID is missing over plain HTTP.
export function newRequestId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

// Of a JSON answer. There are none if a proxy or a crash answered.
export function fieldsOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

function optionsFor(body, extra) {
  if (!body) return { headers: extra };
  // From the cookie, because logging in elsewhere changes the token.
  const token = document.cookie.match(/(?:^|; )riddlestack_csrf=([^;]+)/)?.[1] ?? "";
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token, ...extra };
  return { method: "POST", headers, body: JSON.stringify(body) };
}

function pauseUnlessOnline(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    addEventListener("online", resume, { once: true, signal: AbortSignal.timeout(milliseconds) });
  });
}
