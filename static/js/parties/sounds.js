// The screen's sounds.

import { recall, remember } from "../kit/storage.js";
import { tunePlayer } from "../kit/tunes.js";

const TUNES = {
  joined: [7],
  solving: [0, 4, 7],
  solved: [12, 19],
  hurry: [-5, -5, -5],
  reveal: [7, 4, 12],
  finished: [0, 4, 7, 12, 7, 12, 16],
};

export function playSounds(board, button) {
  const playTune = tunePlayer();
  let before = { ...board.state };

  function play(name) {
    if (button.ariaPressed === "true") playTune(TUNES[name]);
  }

  button.ariaPressed = String(!recall("party-muted"));
  button.addEventListener("click", () => {
    remember("party-muted", button.ariaPressed === "true");
    button.ariaPressed = String(button.ariaPressed !== "true");
    play("solved");
  });
  addEventListener("running-out", () => board.state.phase === "solving" && play("hurry"));
  addEventListener("shown", () => {
    const now = { ...board.state };
    if (now.promptId !== before.promptId) play(now.phase);
    else if (Number(now.haveIt) > Number(before.haveIt)) play("solved");
    else if (Number(now.players) > Number(before.players)) play("joined");
    before = now;
  });
}
