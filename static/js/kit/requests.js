// Talks to the server, and keeps trying while it cannot be reached.

import { setOffline } from "./voice.js";

const PATIENCE_MS = 10_000;
const LONGEST_PAUSE_MS = 8_000;
const UNAVAILABLE = [502, 503, 504];
const RETRIES_AFTER_A_CRASH = 2; // A restarted database fails a few requests.

// A POST is safe to repeat because its request id stays the same.
export async function request(url, body) {
  let crashes = 0;
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      const response = await fetch(url, optionsFor(body));
      const crashed = response.status === 500 && ++crashes <= RETRIES_AFTER_A_CRASH;
      if (!crashed && !UNAVAILABLE.includes(response.status)) {
        const text = await response.text();
        setOffline(false);
        return { ok: response.ok, status: response.status, text };
      }
    } catch {
      // No answer: try again below.
    }
    setOffline(true);
    await pauseUnlessOnline(pause);
  }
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

function optionsFor(body) {
  const options = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) };
  if (!body) return options;
  // From the cookie, because logging in elsewhere changes the token.
  const token = document.cookie.match(/(?:^|; )riddlestack_csrf=([^;]+)/)?.[1] ?? "";
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  return { ...options, method: "POST", headers, body: JSON.stringify(body) };
}

function pauseUnlessOnline(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    addEventListener("online", resume, { once: true, signal: AbortSignal.timeout(milliseconds) });
  });
}
