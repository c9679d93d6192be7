// <live-league> asks every few seconds whether the league has changed. Mostly the answer is empty.

import { morph } from "../kit/morph.js";
import { request } from "../kit/requests.js";

const PAUSE_MS = 2500;
const NO_CONTENT = 204;
const SHUT_OUT = [403, 404];

class LiveLeague extends HTMLElement {
  async connectedCallback() {
    while (this.isConnected) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      if (document.hidden) continue;
      const answer = await request(`${location.pathname}?since=${this.firstElementChild.dataset.seq}`);
      if (SHUT_OUT.includes(answer.status)) return location.reload();
      if (answer.ok && answer.status !== NO_CONTENT) morph(this, answer.html);
    }
  }
}

customElements.define("live-league", LiveLeague);
