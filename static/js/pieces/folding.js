// Typed text as the key that the server stores a word under: games/words/folding.py, in JavaScript.

// Latin letters that Unicode does not take apart.
const WHOLE_LETTERS = { ẞ: "SS", Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ð: "D", Þ: "TH" };
const SPELLED_OUT = JSON.parse(document.getElementById("spelled-out").textContent);

const decomposed = (text) => text.replace(/\p{L}/gu, (letter) => letter.normalize("NFKD").toUpperCase());

// As a list of characters. What is no Latin letter stays, to be refused.
export function fold(text, language) {
  let folded = decomposed(text.trim());
  for (const [letter, pair] of Object.entries(SPELLED_OUT[language] ?? {})) {
    folded = folded.replaceAll(decomposed(letter), pair);
  }
  folded = folded.replace(/\p{L}/gu, (letter) => WHOLE_LETTERS[letter] ?? letter);
  return [...folded.replace(/([A-Z])[\u0300-\u036f]+/g, "$1").normalize("NFC")];
}
