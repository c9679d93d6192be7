// <game-board> sends a player's actions and shows the fragment that the server draws.
// The fragment comes over the socket while a match is being played, and is fetched otherwise.
//
// A button acts with data-action='{"type": "pass"}', and asks first if it has data-confirm.
// With data-repeats, each of several quick taps counts.
// A form with data-action adds its named fields: name="words[]" makes a list, and data-json
// marks a field that holds JSON.
//
// A screen reader hears each data-news element once, when its text first appears, and then
// data-spoken, which says where things stand. News marked "toast" is also shown.

import { applyDraft, draftOf } from "./drafts.js";
import { morph } from "../kit/morph.js";
import { deliver, takeUnsent } from "./outbox.js";
import { fieldsOf, newRequestId, parse, request } from "../kit/requests.js";
import { listen } from "../kit/socket.js";
import { recall, remember } from "../kit/storage.js";
import { setServerTime } from "../kit/time-left.js";
import { ignoreKeysUntilPause } from "../pieces/typing.js";
import { wantsSounds } from "../preferences/sounds.js";
import { confirmed, dropQuestion, speak, tell, toast } from "../kit/voice.js";

const APPLAUSE_MS = 450;
const PUSH_PATIENCE_MS = 3000; // Any sooner, and a busy server would be asked for more work.
const NO_CONTENT = 204;
const NOT_FOUND = 404;

class GameBoard extends HTMLElement {
  #isPushed = false; // The socket's latest news came with its fragment.
  #refreshing = false;
  #refreshAgain = false;
  #taps = Promise.resolve();

  connectedCallback() {
    setServerTime(this.state.now);
    this.#keepDraft();
    if (wantsSounds() && !this.closest(".big-screen")) import("./sounds.js").then((one) => one.playSounds(this));
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("submit", (event) => this.#onSubmit(event));
    this.addEventListener("ran-out", () => this.#onRanOut());
    this.addEventListener("running-out", () => this.state.promptId && speak(this.state.hurry ?? ""));
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    addEventListener("pageshow", (event) => event.persisted && this.refresh());
    addEventListener("online", () => this.refresh());
    if (this.dataset.socketUrl) {
      listen(this.dataset.socketUrl, {
        onSeq: (seq, html) => this.#hear(seq, html),
        onClose: () => (this.#isPushed = false),
        onPresence: (seats) => this.#showPresence(seats),
        onLoss: () => this.refresh(),
      });
    }
    // If the server has it after all, the request id keeps it from counting twice.
    const unsent = takeUnsent(this.dataset.actionsUrl);
    if (unsent && unsent.prompt_id === this.state.promptId) this.#send(unsent);
  }

  get state() {
    return this.firstElementChild.dataset;
  }

  #keepDraft() {
    const key = `draft:${location.pathname}`;
    const save = () => remember(key, draftOf(this.firstElementChild));
    applyDraft(recall(key), this.firstElementChild);
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", save); // A phone drops hidden tabs unannounced.
  }

  #hear(seq, html) {
    if (seq <= Number(this.state.seq) && !html) return;
    this.#isPushed = Boolean(html);
    if (html) this.#show(parse(html), { onlyIfNewer: true });
    if (!html || "confirmsSeen" in this.state) this.refresh();
  }

  // If all pages of a table asked at once, they would get the tower one after the other.
  #onRanOut() {
    const { seq } = this.state;
    if (!this.#isPushed) this.refresh();
    else setTimeout(() => this.state.seq === seq && this.refresh(), PUSH_PATIENCE_MS);
  }

  // Resolves once the page has reached `seq`, or has asked for it because the socket stayed silent.
  async #expect(seq) {
    const hasIt = () => Number(this.state.seq) >= seq;
    if (this.#isPushed && !hasIt()) {
      const signal = AbortSignal.timeout(PUSH_PATIENCE_MS);
      await new Promise((resume) => {
        this.addEventListener("shown", () => hasIt() && resume(), { signal });
        setTimeout(resume, PUSH_PATIENCE_MS);
      });
    }
    if (hasIt()) return;
    this.#isPushed = false;
    await this.#fetch();
  }

  async #fetch() {
    const { seq, viewer } = this.state;
    const answer = await request(this.dataset.fragmentUrl, null, { "X-Has": `${seq} ${viewer}` });
    if (answer.status === NOT_FOUND) this.dispatchEvent(new CustomEvent("gone", { bubbles: true }));
    if (answer.ok && answer.status !== NO_CONTENT) this.#show(answer.html, { onlyIfNewer: true });
  }

  async refresh() {
    // Fetching counts as having seen the turn, which would stop its notices.
    if (document.hidden) return;
    this.#refreshAgain = this.#refreshing;
    if (this.#refreshing) return;
    this.#refreshing = true;
    await this.#fetch();
    this.#refreshing = false;
    if (this.#refreshAgain) this.refresh();
  }

  act(action, promptId = this.state.promptId) {
    return this.#send({ prompt_id: promptId || null, request_id: newRequestId(), action });
  }

  async #send(body) {
    if (this.ariaBusy === "true") return;
    this.#setBusy(true);
    try {
      const headers = this.#isPushed ? { Prefer: "return=minimal" } : {};
      const answer = await deliver(this.dataset.actionsUrl, body, headers);
      if (answer.status === NO_CONTENT) await this.#expect(Number(answer.headers.get("X-Seq")));
      else if (answer.ok) this.#show(await this.#afterApplause(answer.html));
      else await this.#refuse(answer, body.action);
    } finally {
      this.#setBusy(false);
    }
  }

  // A cracked tower stands for a moment before the next one drops.
  async #afterApplause(html) {
    if (Number(html.firstElementChild.dataset.points) > Number(this.state.points)) {
      this.querySelector("word-tower")?.classList.add("is-cracked");
      await new Promise((resume) => setTimeout(resume, APPLAUSE_MS));
    }
    return html;
  }

  // Not `disabled`, which would drop the focus.
  #setBusy(busy) {
    this.ariaBusy = String(busy);
    for (const button of this.querySelectorAll(".button")) {
      button.ariaDisabled = busy ? "true" : null;
    }
  }

  async #onClick(event) {
    const button = event.target.closest("button");
    if (button && "repeats" in button.dataset) return this.#repeat(button);
    // The second click of a double click may land on the next prompt's button.
    if (event.detail > 1 && button?.type === "submit") event.preventDefault();
    if (event.detail > 1 || !button?.dataset.action) return;
    const { action, confirm } = button.dataset;
    const { promptId } = this.state;
    // Resigning answers no prompt, so its question outlasts one.
    const about = button.closest(".play") ? promptId : undefined;
    if (!confirm || (await confirmed(confirm, button.textContent, { about }))) {
      this.act(JSON.parse(action), promptId);
    }
  }

  // One after the other, since each answers the prompt that the one before has opened.
  #repeat({ id, dataset }) {
    const act = () => this.querySelector(`#${id}:enabled`) && this.act(JSON.parse(dataset.action));
    this.#taps = this.#taps.then(act, act);
  }

  #onSubmit(event) {
    const form = event.target;
    if (!form.dataset.action || event.defaultPrevented) return;
    event.preventDefault();
    this.act(actionOf(form));
  }

  async #refuse({ status, text }, action) {
    const { code, cause, message = this.dataset.failure } = fieldsOf(text);
    const line = status !== 409 && this.querySelector(".play .feedback");
    if (line) tell(line, message, "wrong");
    else toast(message);
    this.dispatchEvent(new CustomEvent("refused", { bubbles: true, detail: { code, cause, message, action } }));
    if (!line) await this.refresh();
  }

  #show(html, { onlyIfNewer = false } = {}) {
    const { seq, viewer, now } = html.firstElementChild.dataset;
    // Logged in or out in another tab: counts and socket belong to someone else now.
    if (this.state.viewer && viewer !== this.state.viewer) return location.reload();
    setServerTime(now);
    const ahead = Number(seq) - Number(this.state.seq);
    if (ahead < 0 || (ahead === 0 && onlyIfNewer)) return;
    const before = { promptId: this.state.promptId, lead: this.#lead, told: this.#told() };
    applyDraft(draftOf(this.firstElementChild), html.firstElementChild);
    morph(this, html);
    if (this.state.promptId !== before.promptId) {
      dropQuestion(before.promptId);
      if (before.promptId && this.ariaBusy !== "true") ignoreKeysUntilPause();
    }
    this.#showPresence();
    // The answer to the player's own action is spoken even if it is the same as last time.
    if (ahead > 0) this.#announce(before.told, { again: this.ariaBusy === "true" });
    const isAsked = this.state.promptId && this.state.promptId !== before.promptId;
    if (isAsked || this.#lead !== before.lead) this.#drawAttention();
    this.dispatchEvent(new CustomEvent("shown", { bubbles: true }));
  }

  get #lead() {
    return this.querySelector("[data-focus]");
  }

  #told() {
    return [...this.querySelectorAll("[data-news], [data-spoken]")].map(textOf);
  }

  #announce(told, { again }) {
    const isNew = (element) => !told.includes(textOf(element));
    const toasts = [...this.querySelectorAll("[data-news=toast]")].filter(isNew);
    const lines = [...this.querySelectorAll("[data-news='']")].filter(isNew);
    const standing = this.querySelector("[data-spoken]");
    if (standing && (again || isNew(standing))) lines.push(standing);
    if (toasts.length) toast(toasts.map(textOf).join(" "));
    if (lines.length) speak(lines.map(textOf).map(asSentence).join(" "));
  }

  // Leaves alone a player who is writing, or busy outside the board.
  #drawAttention() {
    const focused = document.activeElement;
    const isIdle = focused === document.body;
    if (!this.#lead || !(isIdle || this.contains(focused)) || focused.matches("input")) return;
    if (isIdle) this.#lead.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  #showPresence(seats = this.present ?? []) {
    this.present = seats;
    for (const dot of this.querySelectorAll(".presence")) {
      const here = seats.includes(Number(dot.dataset.seat));
      dot.toggleAttribute("data-here", here);
      dot.ariaLabel = dot.title = here ? this.dataset.here : this.dataset.away;
    }
  }
}

function textOf(element) {
  return element.textContent.replace(/\s+/g, " ").replaceAll(" .", ".").trim();
}

// The full stop makes a screen reader pause before the next line.
function asSentence(text, index, all) {
  return index === all.length - 1 || /[.!?]$/.test(text) ? text : `${text}.`;
}

function actionOf(form) {
  const action = JSON.parse(form.dataset.action);
  for (const field of form.querySelectorAll("input[name]:not([type=radio])")) {
    const value = "json" in field.dataset ? JSON.parse(field.value) : field.value;
    if (field.name.endsWith("[]")) (action[field.name.slice(0, -2)] ??= []).push(value);
    else action[field.name] = value;
  }
  return action;
}

customElements.define("game-board", GameBoard);
