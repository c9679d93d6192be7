// The tray's geometry. Cells are numbered 0 to 8 by rows.

export const STAR = "*";
export const rowOf = (cell) => Math.floor(cell / 3);
export const columnOf = (cell) => cell % 3;

export function touch(first, second) {
  const rows = Math.abs(rowOf(first) - rowOf(second));
  return Math.max(rows, Math.abs(columnOf(first) - columnOf(second))) === 1;
}

// The paths that spell as much of the word as can be traced. A hole's top is "".
export function longestPaths(letters, tops) {
  let paths = [[]];
  for (const letter of letters) {
    const fitting = [...tops.keys()].filter(
      (cell) => tops[cell] === letter || (tops[cell] === STAR && /^[A-Z*]$/.test(letter)),
    );
    const longer = paths.flatMap((path) =>
      fitting
        .filter((cell) => !path.includes(cell) && (!path.length || touch(path.at(-1), cell)))
        .map((cell) => [...path, cell]),
    );
    if (!longer.length) break;
    paths = longer;
  }
  return paths;
}

// An SVG path, one unit a cell. Each step stops short of the letters, so as not to hide them.
export function outline(path) {
  const CLEARANCE = 0.33;
  const centre = (cell) => [columnOf(cell) + 0.5, rowOf(cell) + 0.46];
  const steps = path.slice(1).map((cell, index) => {
    const [[x1, y1], [x2, y2]] = [centre(path[index]), centre(cell)];
    const share = CLEARANCE / Math.hypot(x2 - x1, y2 - y1);
    const [dx, dy] = [(x2 - x1) * share, (y2 - y1) * share];
    return `M${x1 + dx} ${y1 + dy}L${x2 - dx} ${y2 - dy}`;
  });
  return steps.join("");
}
