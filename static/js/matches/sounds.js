// A board's sounds. They are loaded only for a player who has turned them on.

import { tunePlayer } from "../kit/tunes.js";

const TUNES = { onward: [7, 12], wrong: [-5], over: [0, 4, 7, 12] };

export function playSounds(board) {
  const play = tunePlayer();
  let { promptId } = board.state;
  board.addEventListener("refused", () => play(TUNES.wrong));
  board.addEventListener("shown", () => {
    const isNew = board.state.promptId !== promptId;
    ({ promptId } = board.state);
    if (isNew && board.querySelector("#result")) play(TUNES.over);
    else if (board.querySelector(".feedback.wrong")) play(TUNES.wrong);
    else if (isNew && promptId) play(TUNES.onward);
  });
}
