// Quiet sounds, made with Web Audio. A tune is a row of notes, as semitones above middle C.

const MIDDLE_C = 261.63;
const BEAT_SECONDS = 0.11;
const RING_SECONDS = 0.35;
const VOLUME = 0.12;

// Gives a function that plays a tune.
export function tunePlayer() {
  const audio = new AudioContext();
  // A finger allows sound only as it lifts. An iPhone refuses even then, during a call.
  for (const gesture of ["pointerup", "click", "keydown"]) {
    addEventListener(gesture, () => audio.resume().catch(() => {}));
  }
  return (tune = []) => {
    // Notes played before the browser allows sound would all come at once later.
    if (audio.state === "running") tune.forEach((semitones, index) => ring(audio, semitones, index * BEAT_SECONDS));
  };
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
