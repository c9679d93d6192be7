// What a word would win, for the preview. The server's own count is the one that stands.

// `colours` has each cell's tile colour, and none for the star. A bonus has one of `length`,
// `letter` and `tileColour`, or nothing once its pile is empty.
export function score(word, path, colours, bonuses) {
  const taken = path.map((cell) => colours[cell]).filter(Boolean);
  const won = bonuses.filter(({ length, letter, tileColour }) =>
    Number(length) === path.length || (letter && word.includes(letter)) || taken.includes(tileColour)
  );
  return { tiles: taken.length, bonuses: won, points: taken.length + won.length };
}
