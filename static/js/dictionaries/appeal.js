// Offers to appeal a refused word, and opens the dictionary's entry for a word that is tapped.

import { fieldsOf, request } from "../kit/requests.js";
import { fill, toast } from "../kit/voice.js";

const parts = document.getElementById("appeal-parts");
const part = (selector) => document.importNode(parts.content.querySelector(selector), true);
const dialog = part("dialog");
let offer;

// The addresses are those of edition 0, and each word brings its own edition.
function urlFor(element, address) {
  const { edition } = element.closest("[data-edition]").dataset;
  return address.replace("/0/", `/${edition}/`);
}

function offerAppeal(word) {
  const isNew = offer?.dataset.appeal !== word;
  offer?.remove();
  const line = document.querySelector("game-board [data-edition] .play .feedback");
  if (!word || !line) return;
  offer = part(".appeal-offer");
  offer.dataset.appeal = word;
  const button = offer.querySelector("button");
  button.textContent = fill(button.textContent, { word: word.toUpperCase() });
  // Below the buttons, which must not move from under a hurried thumb.
  (line.parentElement.querySelector(".actions") ?? line).after(offer);
  if (isNew) offer.scrollIntoView({ block: "nearest" });
}

function offerForWrongGuess() {
  offerAppeal(document.querySelector("game-board [data-refused]")?.dataset.refused);
}

async function lookUp(button) {
  const query = new URLSearchParams({ word: button.dataset.lookUp });
  const answer = await request(`${urlFor(button, parts.dataset.entryUrl)}?${query}`);
  if (!answer.ok) return toast(parts.dataset.failure);
  dialog.replaceChildren(answer.html);
  if (!dialog.isConnected) document.body.append(dialog);
  dialog.showModal();
}

async function send(button) {
  const box = button.closest("[data-appeal]");
  const board = box.closest("game-board");
  const body = { word: box.dataset.appeal, claim: button.dataset.claim };
  const answer = await request(urlFor(box, parts.dataset.sendUrl), body);
  const { outcome, message = parts.dataset.failure } = fieldsOf(answer.text);
  const reply = Object.assign(document.createElement("span"), { textContent: message, tabIndex: -1 });
  box.replaceChildren(reply);
  reply.focus({ preventScroll: true });
  // An answer that is upheld at once can crack the tower, which takes the offer away.
  if (outcome === "upheld" && board) await board.refresh();
  if (!box.isConnected) toast(message);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.lookUp) lookUp(button);
  else if (button?.dataset.claim) send(button);
});
document.addEventListener("refused", ({ detail }) => {
  offerAppeal(detail.code === "not_a_word" && detail.cause !== "word_added_since" && detail.action.word);
});
// The line above it has gone on to the next word.
document.addEventListener("told", () => offer?.remove());
document.addEventListener("shown", offerForWrongGuess);
offerForWrongGuess();
