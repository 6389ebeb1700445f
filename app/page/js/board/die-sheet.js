// One tap on a die: its likely faces, every other face, and the challenge-cube mark.

import { table } from "../api.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { attempt, checkbox } from "../ui/widgets.js";
import { closeUp, faceName, sameCell } from "./tray.js";

/** `fix(text, cell)` is given the change as the command line spells it: "r2c3=K+". */
export function openDie(grid, cell, fix) {
  const [row, column] = cell;
  const current = grid.faces[row][column];
  const challenge = sameCell(grid.challenge, cell);
  const alternatives = grid.dice.find((die) => sameCell(die.cell, cell));
  const read = alternatives
    ? [alternatives.face, ...alternatives.alternatives.map(({ face }) => face)]
    : [];
  const likely = [...new Set([current, ...read])]
    .filter((face) => table.faces.includes(face))
    .slice(0, 3);
  const isLetter = (face) => faceName(face) === face;

  openSheet("Which letter is it?", (close) => {
    const set = (control, face, marked) =>
      attempt(control, async () => {
        await fix(`r${row + 1}c${column + 1}=${face}${marked && isLetter(face) ? "+" : ""}`, cell);
        close();
      });
    const key = (face) =>
      h(
        "button.key",
        {
          type: "button",
          class: !isLetter(face) && "named",
          "aria-pressed": String(face === current),
          onclick: (event) => set(event.currentTarget, face, challenge),
        },
        faceName(face),
      );
    const keys = (label, faces, look) =>
      h("div.keys", { class: look, role: "group", "aria-label": label }, faces.map(key));
    return [
      grid.tray &&
        h(
          "div.row",
          closeUp(grid, cell),
          h(
            "div.grow.stack.tight",
            h("p.hint", "Most likely"),
            keys("Most likely", likely, "likely"),
          ),
        ),
      keys("Every face", table.faces),
      isLetter(current) &&
        checkbox("★ This is the challenge cube", {
          checked: challenge,
          onchange: ({ target }) => set(target, current, target.checked),
        }),
    ];
  });
}
