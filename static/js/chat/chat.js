// <match-chat> shows the fragment that the server draws. A button acts with data-post="URL".

import { morph } from "../kit/morph.js";
import { fieldsOf, newRequestId, request } from "../kit/requests.js";
import { listen } from "../kit/socket.js";
import { confirmed, toast } from "../kit/voice.js";

const NEAR_THE_END_PX = 40;

class MatchChat extends HTMLElement {
  #body = this.querySelector(".chat-body");
  #news = this.querySelector(".chat-news");
  #queue = Promise.resolve();
  #count;
  #listening = false;
  #inView = false;
  #sending = false;
  #stale = false;
  #unsent; // A line that failed keeps its id, since it may have arrived all the same.

  connectedCallback() {
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("submit", (event) => this.#onSubmit(event));
    // The chat opens with the match.
    addEventListener("shown", () => this.#listening || this.#load());
    document.addEventListener("visibilitychange", () => this.#stale && this.#refresh());
    new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1).intersectionRatio >= 0.7;
      if (this.#inView) this.#news.hidden = true;
    }, { threshold: 0.7 }).observe(this.#body);
    this.#load();
  }

  // Fetching counts as reading, so a hidden page waits and its player gets a notice.
  #refresh() {
    this.#stale = document.hidden;
    if (!this.#stale) this.#load();
  }

  // One request at a time, so that an older answer never replaces a newer one.
  #load(url = this.dataset.url, body = undefined) {
    this.#queue = this.#queue.then(async () => {
      const answer = await request(url, body);
      if (answer.ok) this.#show(answer.html);
      else if (body) toast(fieldsOf(answer.text).message ?? this.dataset.failure);
      return answer.ok;
    });
    return this.#queue;
  }

  #show(html) {
    const before = this.querySelector("#chat-log");
    const atTheEnd = !before || before.scrollHeight - before.scrollTop - before.clientHeight < NEAR_THE_END_PX;
    const lastHeard = this.#lastHeard();
    morph(this.#body, html);
    if (atTheEnd) this.#scrollToTheEnd();
    if (before && this.#lastHeard() > lastHeard && !this.#inView) this.#news.hidden = false;
    if (!this.#listening && this.querySelector("[data-open]")) this.#listen();
  }

  #listen() {
    this.#listening = true;
    listen(this.dataset.socketUrl, {
      onSeq: (count) => {
        if (count !== this.#count) this.#refresh();
        this.#count = count;
      },
      onLoss: () => this.#refresh(),
    });
  }

  #lastHeard() {
    return Number([...this.querySelectorAll("#chat-log > .heard")].at(-1)?.id.replace("said-", "") ?? 0);
  }

  #scrollToTheEnd() {
    const log = this.querySelector("#chat-log");
    log?.scrollTo(0, log.scrollHeight);
  }

  async #onClick({ target }) {
    const button = target.closest("button");
    if (button === this.#news) {
      this.#body.focus({ preventScroll: true });
      this.#body.scrollIntoView({ block: "center" });
    }
    const { post, confirm, decline } = button?.dataset ?? {};
    if (post && (!confirm || (await confirmed(confirm, button.textContent, { decline })))) this.#load(post, {});
  }

  async #onSubmit(event) {
    event.preventDefault();
    const field = event.target.elements.text;
    const text = field.value;
    if (this.#sending || !text.trim()) return;
    this.#sending = true;
    if (this.#unsent?.text !== text) this.#unsent = { text, request_id: newRequestId() };
    const sent = await this.#load(event.target.action, this.#unsent);
    this.#sending = false;
    if (!sent) return;
    this.#unsent = undefined;
    // The next line may be half typed already.
    if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
    this.#scrollToTheEnd();
  }
}

customElements.define("match-chat", MatchChat);
