// <time-left data-until> counts down by the server's clock and says when it is running or has run out.
// With data-overtime-until, it then counts down to that instead.

const URGENT_SECONDS = 10;
const AFTER_DEADLINE_MS = 120;
let serverAhead = 0;

export function setServerTime(now) {
  if (now) serverAhead = Date.parse(now) - Date.now();
}

class TimeLeft extends HTMLElement {
  #timer;

  connectedCallback() {
    // Later, so that the board has set the server's time.
    this.#timer = setTimeout(() => this.#tick());
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  #tick() {
    const { until, overtimeUntil } = this.dataset;
    const leftUntil = (time) => Date.parse(time) - Date.now() - serverAhead;
    const isOvertime = Boolean(overtimeUntil) && leftUntil(until) <= 0;
    const left = leftUntil(isOvertime ? overtimeUntil : until);
    this.classList.toggle("overtime", isOvertime);
    const seconds = Math.max(0, Math.ceil(left / 1000));
    this.textContent = "bare" in this.dataset ? Math.max(1, seconds) : clockFace(seconds);
    this.classList.toggle("urgent", seconds <= URGENT_SECONDS && !("bare" in this.dataset));
    if (seconds === URGENT_SECONDS) this.dispatchEvent(new CustomEvent("running-out", { bubbles: true }));
    if (left <= 0) this.dispatchEvent(new CustomEvent("ran-out", { bubbles: true }));
    if (!this.isConnected) return; // A listener has taken it away.
    const wait = left > 1000 ? left % 1000 || 1000 : left > 0 ? left + AFTER_DEADLINE_MS : 2000;
    this.#timer = setTimeout(() => this.#tick(), wait);
  }
}

function clockFace(seconds) {
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

customElements.define("time-left", TimeLeft);
