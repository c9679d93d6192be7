// <host-attendance> keeps a live match in the lobby for as long as it is on the page.
// A socket, because the timers of a tab in the background are too slow.

import { openSocket } from "../kit/socket.js";

const PAUSE_MS = 3000;

class HostAttendance extends HTMLElement {
  #socket;

  connectedCallback() {
    if (!this.isConnected) return;
    this.#socket = openSocket(this.dataset.socketUrl);
    this.#socket.onclose = () => setTimeout(() => this.connectedCallback(), PAUSE_MS);
  }

  disconnectedCallback() {
    this.#socket.close();
  }
}

customElements.define("host-attendance", HostAttendance);
