// The screen's sounds, made with Web Audio. Each is a row of notes, as semitones above middle C.

import { recall, remember } from "../kit/storage.js";

const TUNES = {
  joined: [7],
  solving: [0, 4, 7],
  solved: [12, 19],
  hurry: [-5, -5, -5],
  reveal: [7, 4, 12],
  finished: [0, 4, 7, 12, 7, 12, 16],
};
const MIDDLE_C = 261.63;
const BEAT_SECONDS = 0.11;
const RING_SECONDS = 0.35;
const VOLUME = 0.12;

export function playSounds(board, button) {
  const audio = new AudioContext();
  let before = { ...board.state };

  function play(name) {
    // Notes played before the browser allows sound would all come at once later.
    if (button.ariaPressed === "true" && audio.state === "running") {
      TUNES[name]?.forEach((semitones, index) => ring(audio, semitones, index * BEAT_SECONDS));
    }
  }

  button.ariaPressed = String(!recall("party-muted"));
  button.addEventListener("click", () => {
    remember("party-muted", button.ariaPressed === "true");
    button.ariaPressed = String(button.ariaPressed !== "true");
    play("solved");
  });
  for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => audio.resume());
  addEventListener("running-out", () => board.state.phase === "solving" && play("hurry"));
  addEventListener("shown", () => {
    const now = { ...board.state };
    if (now.promptId !== before.promptId) play(now.phase);
    else if (Number(now.haveIt) > Number(before.haveIt)) play("solved");
    else if (Number(now.players) > Number(before.players)) play("joined");
    before = now;
  });
}

function ring(audio, semitones, delay) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: MIDDLE_C * 2 ** (semitones / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + RING_SECONDS);
}
