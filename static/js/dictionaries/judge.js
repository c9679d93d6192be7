// Sends the judge's forms without leaving the page, so that the timer runs on.

import { morph } from "../kit/morph.js";
import { request } from "../kit/requests.js";
import { speak, toast } from "../kit/voice.js";
import "../pieces/typing.js";

const judge = document.querySelector(".judge");
let pending = Promise.resolve();

async function send(section, button) {
  const query = new URLSearchParams(new FormData(section.querySelector("form")));
  if (button?.name) query.set(button.name, button.value);
  const answer = await request(`?${query}`);
  const fresh = answer.ok && answer.html.getElementById(section.id);
  if (!fresh) return toast(judge.dataset.failure);
  morph(section, fresh);
  speak(section.querySelector("[data-spoken]")?.textContent ?? "");
  // The next word then replaces this one, unless it is being typed already.
  const field = section.querySelector(".word-field:focus");
  if (field?.value === query.get("word")) field.select();
}

judge.addEventListener("submit", (event) => {
  event.preventDefault();
  const section = event.target.closest("section");
  // One after the other, since each tap builds on the tower that the last one left.
  pending = pending.then(() => send(section, event.submitter));
});
