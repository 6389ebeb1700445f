// Draws a grid, over its photo if it has one, turned to this phone's seat.

/** @import { Cell, Grid } from "../records.js" */

import { h } from "../ui/dom.js";
import { control, picture } from "../ui/widgets.js";
import { position, sameCell, turned, turns } from "./turning.js";

/**
 * @typedef {object} Marks
 * @property {Cell[] | null} [path] A word to trace.
 * @property {Cell[]} [ringed] The grid's doubtful dice, unless given.
 * @property {(cell: Cell) => void} [pick] Makes each die a button.
 */

/** @type {Record<string, string>} */
const NAMES = { "#": "Block", ".": "No die" };
/** @type {Record<string, string>} */
const GLYPHS = { "#": "■", ".": "" };

/** @param {string} face */
export const faceName = (face) => NAMES[face] ?? face;

/**
 * @param {Grid} grid
 * @param {Cell} cell
 */
export const faceAt = (grid, [row, column]) => grid.faces[row][column];

/**
 * @param {Grid} grid
 * @param {Marks} [marks]
 */
export function tray(grid, marks = {}) {
  const { path, pick } = marks;
  const size = grid.faces.length;
  const cells = grid.faces.flatMap((faces, row) =>
    faces.map((_, column) => turned([row, column], size, -turns())),
  );
  return h(
    "div.tray",
    h(
      "div.dice",
      {
        class: [grid.tray && "photo", path?.length && "traced"].filter(Boolean).join(" "),
        role: pick ? "group" : "img",
        "aria-label": pick ? "The grid. Choose a die to change it." : describe(grid, cells, path),
        "--size": size,
        "--turns": turns(),
      },
      grid.tray && picture(grid.tray, { alt: "" }),
      path && path.length > 1 && line(path, size),
      cells.map((cell) => die(grid, cell, marks)),
    ),
  );
}

/**
 * @param {Grid} grid
 * @param {Cell} cell
 * @param {Marks} marks
 */
function die(grid, cell, { path, ringed = grid.doubtful, pick }) {
  const face = faceAt(grid, cell);
  const step = (path ?? []).findIndex((other) => sameCell(other, cell)) + 1;
  const doubtful = ringed.some((other) => sameCell(other, cell));
  const challenge = sameCell(grid.challenge, cell);
  const looks = [
    step && "on-path",
    doubtful && "doubtful",
    challenge && "challenge",
    face === "." && "empty",
  ];
  const contents = [
    h("span.face", { class: face.length > 1 && "pair" }, GLYPHS[face] ?? face),
    step > 0 && h("span.mark.step", step),
    doubtful && h("span.mark.query", "?"),
    challenge && h("span.mark.star", "★"),
  ];
  const look = { class: looks.filter(Boolean).join(" ") };
  if (!pick) return h("div.die", look, contents);
  const label = [
    faceName(face),
    position(grid, cell),
    doubtful && "please check",
    challenge && "challenge cube",
  ];
  const names = { "aria-label": label.filter(Boolean).join(", "), "data-key": `die ${cell}` };
  return control(".die", () => pick(cell), { ...look, ...names }, contents);
}

/**
 * @param {Cell[]} path
 * @param {number} size
 */
function line(path, size) {
  const places = path.map((cell) => turned(cell, size, turns()));
  const points = places.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
  const strokes = [h("polyline", { points }), h("polyline", { points })];
  return h("svg", { viewBox: `0 0 ${size} ${size}` }, strokes);
}

/**
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @param {Cell[] | null} [path]
 */
function describe(grid, cells, path) {
  if (path?.length) {
    const steps = path.map((cell) => `${faceAt(grid, cell)} in ${position(grid, cell)}`);
    return `The path: ${steps.join("; ")}`;
  }
  const names = cells.map((cell) => faceName(faceAt(grid, cell)));
  const rows = grid.faces.map((row) => names.splice(0, row.length).join(" "));
  return `The grid: ${rows.join("; ")}`;
}

/**
 * One die of the photo, if there is a photo.
 * @param {Grid} grid
 * @param {Cell} cell
 */
export function closeUp(grid, [row, column]) {
  const place = {
    "--size": grid.faces.length,
    "--row": row,
    "--column": column,
    "--turns": turns(),
  };
  return (
    grid.tray && h("div.close-up", place, picture(grid.tray, { alt: "This die in the photo" }))
  );
}
