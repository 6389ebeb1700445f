// Draws a grid, over its photo if it has one, turned to this phone's seat.

import { recall, remember } from "../memory.js";
import { h } from "../ui/dom.js";

const NAMES = { "#": "Block", ".": "No die" };
const GLYPHS = { "#": "■", ".": "" };

let turnsKey;

export const faceName = (face) => NAMES[face] ?? face;
export const sameCell = (a, b) => a?.[0] === b[0] && a?.[1] === b[1];

/** Quarter turns clockwise. It is this phone's view only: the board itself never moves. */
export const turns = () => recall(turnsKey, 0);
export const setTurns = (quarters) => remember(turnsKey, quarters % 4 || null);

/** Say whose board is on screen, so that each round's is turned on its own. */
export function showingBoardOf(owner) {
  turnsKey = `${owner}-turns`;
}

function turned([row, column], size, times) {
  return times ? turned([column, size - 1 - row], size, times - 1) : [row, column];
}

/** With `path`, traces a word. With `pick(cell)`, each die is a button. */
export function tray(grid, { path, pick } = {}) {
  const size = grid.faces.length;
  const places = grid.faces.flatMap((faces, row) => faces.map((_, column) => [row, column]));
  const dice = places.map((place) =>
    die(grid, turned(place, size, (4 - turns()) % 4), place, path, pick),
  );
  const label = pick ? "The grid. Choose a die to change it." : describe(grid, path);
  return h(
    "div.tray",
    h(
      "div.dice",
      {
        class: [grid.tray && "photo", path?.length && "traced"].filter(Boolean).join(" "),
        role: pick ? "group" : "img",
        "aria-label": label,
        "--size": size,
        "--turns": turns(),
      },
      grid.tray && h("img", { src: grid.tray, alt: "", draggable: "false" }),
      path?.length > 1 &&
        line(
          path.map((cell) => turned(cell, size, turns())),
          size,
        ),
      dice,
    ),
  );
}

function die(grid, cell, place, path, pick) {
  const face = grid.faces[cell[0]][cell[1]];
  const step = (path ?? []).findIndex((other) => sameCell(other, cell)) + 1;
  const doubtful = !path && grid.doubtful.some((other) => sameCell(other, cell));
  const challenge = sameCell(grid.challenge, cell);
  const label = [
    faceName(face),
    position(place),
    doubtful && "please check",
    challenge && "challenge cube",
  ];
  const looks = [
    step && "on-path",
    doubtful && "doubtful",
    challenge && "challenge",
    face === "." && "empty",
  ];
  const control = pick && {
    type: "button",
    "aria-label": label.filter(Boolean).join(", "),
    "data-key": `die ${cell}`,
    onclick: () => pick(cell),
  };
  return h(
    pick ? "button.die" : "div.die",
    { class: looks.filter(Boolean).join(" "), ...control },
    h("span.face", { class: face.length > 1 && "pair" }, GLYPHS[face] ?? face),
    step > 0 && h("span.mark.step", step),
    doubtful && h("span.mark.query", "?"),
    challenge && h("span.mark.star", "★"),
  );
}

function line(places, size) {
  const points = places.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
  return h(
    "svg",
    { viewBox: `0 0 ${size} ${size}` },
    h("polyline", { points }),
    h("polyline", { points }),
  );
}

const position = ([row, column]) => `row ${row + 1}, column ${column + 1}`;

function describe(grid, path) {
  if (!path?.length)
    return `The grid: ${grid.faces.map((row) => row.map(faceName).join(" ")).join("; ")}`;
  const step = (cell) =>
    `${grid.faces[cell[0]][cell[1]]} in ${position(turned(cell, grid.faces.length, turns()))}`;
  return `The path: ${path.map(step).join("; ")}`;
}

export function closeUp(grid, [row, column]) {
  const place = {
    "--size": grid.faces.length,
    "--row": row,
    "--column": column,
    "--turns": turns(),
  };
  return h("div.close-up", place, h("img", { src: grid.tray, alt: "This die in the photo" }));
}
