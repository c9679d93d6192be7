// Half-typed words, which outlast a hint and a reload for as long as the same thing is asked.

import { fold } from "../pieces/folding.js";

const fieldsOf = (table) => [...table.querySelectorAll(".word-field")];
const taskOf = ({ dataset }) => dataset.task || dataset.promptId;

export function draftOf(table) {
  const words = fieldsOf(table).map(({ value, defaultValue }) => ({ value, hint: defaultValue }));
  return { task: taskOf(table), words };
}

// Before the pieces are connected, so that they draw themselves from it.
export function applyDraft(draft, table) {
  if (!draft?.task || draft.task !== taskOf(table)) return;
  fieldsOf(table).forEach((field, index) => {
    const { value = "", hint } = draft.words[index] ?? {};
    const given = field.defaultValue;
    field.value = hint === given ? value : given + fold(value, field.lang).slice(given.length).join("");
  });
}
