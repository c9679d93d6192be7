// <game-board> sends a player's actions and shows the fragment that the server draws.
//
// A button acts with data-action='{"type": "pass"}', and asks first if it has data-confirm.
// A form with data-action adds its named fields: name="words[]" makes a list, and data-json
// marks a field that holds JSON.

import { morph } from "./morph.js";
import { newRequestId, request } from "./requests.js";
import { listen } from "./socket.js";
import { setServerTime } from "./time-left.js";
import { confirmed, speak, tell, toast } from "./voice.js";

class GameBoard extends HTMLElement {
  #refreshing = false;
  #refreshAgain = false;

  connectedCallback() {
    setServerTime(this.state.now);
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("submit", (event) => this.#onSubmit(event));
    this.addEventListener("ran-out", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    addEventListener("pageshow", (event) => event.persisted && this.refresh());
    addEventListener("online", () => this.refresh());
    if (this.dataset.socketUrl) {
      listen(this.dataset.socketUrl, {
        onSeq: (seq) => seq > Number(this.state.seq) && this.refresh(),
        onPresence: (seats) => this.#showPresence(seats),
        onLoss: () => this.refresh(),
      });
    }
  }

  get state() {
    return this.firstElementChild.dataset;
  }

  async refresh() {
    this.#refreshAgain = this.#refreshing;
    if (this.#refreshing) return;
    this.#refreshing = true;
    const answer = await request(this.dataset.fragmentUrl);
    this.#refreshing = false;
    if (answer.ok) this.#show(answer.text, { onlyIfNewer: true });
    if (this.#refreshAgain) this.refresh();
  }

  async act(action, promptId = this.state.promptId) {
    if (this.ariaBusy === "true") return;
    this.#setBusy(true);
    const body = { prompt_id: promptId || null, request_id: newRequestId(), action };
    try {
      const answer = await request(this.dataset.actionsUrl, body);
      if (answer.ok) this.#show(answer.text);
      else await this.#refuse(answer, action);
    } finally {
      this.#setBusy(false);
    }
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
    // The second click of a double click may land on the next prompt's button.
    if (event.detail > 1 && button?.type === "submit") event.preventDefault();
    if (event.detail > 1 || !button?.dataset.action) return;
    const { action, confirm } = button.dataset;
    const { promptId } = this.state;
    if (!confirm || (await confirmed(confirm, button.textContent))) {
      this.act(JSON.parse(action), promptId);
    }
  }

  #onSubmit(event) {
    const form = event.target;
    if (!form.dataset.action || event.defaultPrevented) return;
    event.preventDefault();
    this.act(actionOf(form));
  }

  async #refuse({ status, text }, action) {
    const { code, message = this.dataset.failure } = refusalIn(text);
    const line = status !== 409 && this.querySelector(".play .feedback");
    if (line) tell(line, message, "wrong");
    else toast(message);
    this.dispatchEvent(new CustomEvent("refused", { bubbles: true, detail: { code, message, action } }));
    if (!line) await this.refresh();
  }

  #show(html, { onlyIfNewer = false } = {}) {
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    const { seq, viewer, now } = fresh.content.firstElementChild.dataset;
    // Logged in or out in another tab: counts and socket belong to someone else now.
    if (this.state.viewer && viewer !== this.state.viewer) return location.reload();
    setServerTime(now);
    const ahead = Number(seq) - Number(this.state.seq);
    if (ahead < 0 || (ahead === 0 && onlyIfNewer)) return;
    morph(this, fresh.content);
    this.#showPresence();
    if (ahead > 0) speak(this.querySelector("[data-spoken]")?.textContent ?? "");
    this.dispatchEvent(new CustomEvent("shown", { bubbles: true }));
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

function actionOf(form) {
  const action = JSON.parse(form.dataset.action);
  for (const field of form.querySelectorAll("input[name]:not([type=radio])")) {
    const value = "json" in field.dataset ? JSON.parse(field.value) : field.value;
    if (field.name.endsWith("[]")) (action[field.name.slice(0, -2)] ??= []).push(value);
    else action[field.name] = value;
  }
  return action;
}

function refusalIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

customElements.define("game-board", GameBoard);
