// <review-page>: steps through a review in place, and waits for one that is not ready.

import { morph } from "../kit/morph.js";
import { request } from "../kit/requests.js";
import { speak, toast } from "../kit/voice.js";

const POLL_MS = 700;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

class ReviewPage extends HTMLElement {
  #loads = 0;
  // Ahead of the page while a step is loading, so that quick presses all count.
  #move = 0;

  connectedCallback() {
    this.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event));
    this.#settle();
  }

  get state() {
    return this.firstElementChild.dataset;
  }

  #settle() {
    this.#move = Number(this.state.move);
    if ("waiting" in this.state) setTimeout(() => this.#load(location.href), POLL_MS);
  }

  #onClick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const link = event.target.closest("[data-step-link]");
    const chart = event.target.closest(".chart svg");
    if (link || chart) event.preventDefault();
    if (chart) this.#goTo(moveUnder(event, chart));
    else if (link?.dataset.by) this.#goTo(this.#move + Number(link.dataset.by));
    else if (link) this.#follow(link);
  }

  #onKey(event) {
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const busy = event.defaultPrevented || event.target.closest("input, textarea, dialog, .times");
    if (!(event.key in ARROWS) || modified || busy || !this.#move) return;
    event.preventDefault();
    this.#goTo(this.#move + ARROWS[event.key]);
  }

  #goTo(move) {
    const wanted = Math.min(Math.max(move, 1), Number(this.state.moves));
    if (wanted === this.#move) return;
    this.#move = wanted;
    this.#load(`?move=${wanted}`);
  }

  async #follow(link) {
    const fromAfar = !link.closest(".play");
    await this.#load(link.href);
    if (fromAfar && this.querySelector("#step").getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  async #load(url) {
    const load = ++this.#loads;
    const { ok, html } = await request(url);
    if (load !== this.#loads) return;
    const fresh = html.querySelector("review-page");
    if (!ok || !fresh) {
      this.#move = Number(this.state.move);
      return toast(this.dataset.failure);
    }
    morph(this, fresh);
    history.replaceState(null, "", url);
    this.#settle();
    const caption = this.querySelector("#step :is([data-caption], .reveal > p, [data-spoken])");
    if (caption) speak(caption.textContent);
  }
}

function moveUnder({ clientX, clientY }, chart) {
  const { x } = new DOMPoint(clientX, clientY).matrixTransform(chart.getScreenCTM().inverse());
  const distances = [...chart.querySelector("polyline").points].map((one) => Math.abs(one.x - x));
  return distances.indexOf(Math.min(...distances));
}

customElements.define("review-page", ReviewPage);
