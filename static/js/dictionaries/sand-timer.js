// <sand-timer data-seconds> stands in for the box's sand timer, and chimes when it has run out.

import "../kit/time-left.js";
import { speak } from "../kit/voice.js";

const CHIME_SECONDS = 1.2;

class SandTimer extends HTMLElement {
  #audio;
  #wakeLock;

  connectedCallback() {
    this.face = this.querySelector("[role=timer]");
    this.full = this.face.textContent;
    this.stopButton = this.querySelector("[name=stop]");
    this.startButton = this.querySelector("[name=start]");
    this.startLabel = this.startButton.textContent;
    this.startButton.addEventListener("click", () => this.#start());
    this.stopButton.addEventListener("click", () => {
      this.#rest(this.full);
      this.startButton.focus();
    });
    this.addEventListener("ran-out", () => this.#ring());
  }

  #start() {
    this.#audio ??= new AudioContext(); // Browsers allow sound only after a tap.
    this.#audio.resume().catch(() => {}); // An iPhone suspends it whenever the page is hidden.
    this.#wakeLock ??= navigator.wakeLock?.request().catch(() => null);
    const clock = document.createElement("time-left");
    clock.dataset.until = new Date(Date.now() + this.dataset.seconds * 1000).toISOString();
    this.face.replaceChildren(clock);
    this.classList.remove("over");
    this.startButton.textContent = this.dataset.again;
    this.stopButton.hidden = false;
  }

  #rest(text) {
    this.face.textContent = text;
    this.startButton.textContent = this.startLabel;
    this.stopButton.hidden = true;
    this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = undefined;
  }

  #ring() {
    this.#rest(this.dataset.over);
    this.classList.add("over");
    speak(this.dataset.over);
    navigator.vibrate?.([300, 100, 300]);
    const tone = new OscillatorNode(this.#audio, { frequency: 880 });
    const volume = new GainNode(this.#audio);
    const now = this.#audio.currentTime;
    volume.gain.setValueAtTime(0.3, now).exponentialRampToValueAtTime(0.001, now + CHIME_SECONDS);
    tone.connect(volume).connect(this.#audio.destination);
    tone.start();
    tone.stop(now + CHIME_SECONDS);
  }
}

customElements.define("sand-timer", SandTimer);
