// Holds an action until the server has answered it, so that leaving the page does not lose it.

import { request } from "./requests.js";
import { setSending } from "./voice.js";

const SLOW_MS = 1500;
const keyOf = (url) => `unsent:${url}`;
const askBeforeLeaving = (event) => event.preventDefault();

export async function deliver(url, body) {
  withStorage((storage) => storage.setItem(keyOf(url), JSON.stringify(body)));
  const timer = setTimeout(() => {
    setSending(true);
    addEventListener("beforeunload", askBeforeLeaving);
  }, SLOW_MS);
  const answer = await request(url, body);
  clearTimeout(timer);
  setSending(false);
  removeEventListener("beforeunload", askBeforeLeaving);
  withStorage((storage) => storage.removeItem(keyOf(url)));
  return answer;
}

// What this tab was still sending when it last left the page.
export function takeUnsent(url) {
  return withStorage((storage) => {
    const body = JSON.parse(storage.getItem(keyOf(url)));
    storage.removeItem(keyOf(url));
    return body;
  });
}

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // Blocked, so only the open page holds the action.
  }
}
