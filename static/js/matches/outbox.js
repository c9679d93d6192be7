// Holds an action until the server has answered it, so that leaving the page does not lose it.

import { request } from "../kit/requests.js";
import { recall, remember } from "../kit/storage.js";
import { setSending } from "../kit/voice.js";

const SLOW_MS = 1500;
const keyOf = (url) => `unsent:${url}`;
const askBeforeLeaving = (event) => event.preventDefault();

export async function deliver(url, body, headers) {
  remember(keyOf(url), body);
  const timer = setTimeout(() => {
    setSending(true);
    addEventListener("beforeunload", askBeforeLeaving);
  }, SLOW_MS);
  const answer = await request(url, body, headers);
  clearTimeout(timer);
  setSending(false);
  removeEventListener("beforeunload", askBeforeLeaving);
  remember(keyOf(url), null);
  return answer;
}

// What this tab was still sending when it last left the page.
export function takeUnsent(url) {
  const body = recall(keyOf(url));
  remember(keyOf(url), null);
  return body;
}
