// The card where the tray is photographed or typed, checked and corrected.

import { h, region } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { VERBATIM, button, field, form, notice, submit } from "../ui/widgets.js";
import { openDie } from "./die-sheet.js";
import { catchPictures, photoInput } from "./photo.js";
import { setTurns, tray, turns } from "./tray.js";

const hasCamera = matchMedia("(pointer: coarse)").matches;

/**
 * `actions` are async: photo(file), type(text) and fix(text, cell). The owner answers each by calling
 * show(grid) on the returned element.
 */
export function boardPanel(title, actions, signal) {
  let grid = null;
  let reading = false;
  let refusal = null;
  const camera = photoInput(read, { camera: true });
  const chooser = photoInput(read);
  const body = region(() => (reading ? waiting() : grid ? filled() : empty()));
  const problem = region(() => refusal && notice(refusal, "bad"));
  const node = h(
    "section.card.stack",
    { "aria-label": title },
    h("h2", title),
    h("div.region", { role: "alert" }, problem),
    body,
    camera,
    chooser,
  );

  function draw() {
    body.show(grid, reading, turns());
    problem.show(refusal);
  }

  function turnTo(quarters) {
    setTurns(quarters);
    draw();
  }

  async function read(file) {
    if (reading) return;
    [reading, refusal] = [true, null];
    draw();
    try {
      await actions.photo(file);
      setTurns(0);
    } catch (error) {
      refusal = error.message;
    }
    reading = false;
    draw();
  }

  function type() {
    const rows = grid?.board.replaceAll("/", "\n");
    const letters = h(
      "textarea.board-text",
      { ...VERBATIM, rows: 6, autofocus: true, required: true, placeholder: "Row by row" },
      rows,
    );
    openSheet("Type the letters", (close) =>
      form(
        async () => {
          await actions.type(letters.value);
          turnTo(0);
          close();
        },
        field(
          "Letters",
          letters,
          "Start at the top left, one row to a line. Type Qu for the Qu die and # for a block.",
        ),
        submit("Use these letters"),
      ),
    );
  }

  const waiting = () =>
    h("div.drop.waiting", { role: "status" }, h("div.spinner"), "Reading the dice…");

  const empty = () =>
    h(
      "div.drop",
      h(
        "p.soft",
        hasCamera
          ? "Lid off, from above, with every die in the picture."
          : "Drop or paste a photo of the tray here.",
      ),
      hasCamera
        ? button("Take a photo", () => camera.click(), { look: "primary", symbol: "camera" })
        : button("Choose a picture", () => chooser.click(), { look: "primary", symbol: "picture" }),
      h(
        "div.row.wrap.middle",
        hasCamera &&
          button("Choose a picture", () => chooser.click(), { look: "quiet", symbol: "picture" }),
        button("Type the letters", type, { look: "quiet", symbol: "keyboard" }),
      ),
    );

  const filled = () => [
    tray(grid, { pick: (cell) => openDie(grid, cell, actions.fix) }),
    grid.warnings.map((warning) => notice(warning)),
    grid.doubtful.length
      ? notice(
          grid.doubtful.length > 1
            ? "Tap each ringed die to check it."
            : "Tap the ringed die to check it.",
        )
      : h("p.hint.centre", "Is a letter wrong? Tap it to change it."),
    h(
      "div.row.wrap.middle.tools",
      button("Turn", () => turnTo(turns() + 1), {
        look: "small",
        symbol: "turn",
        "aria-label": "Turn the grid",
      }),
      button("Photo", () => chooser.click(), {
        look: "small",
        symbol: "camera",
        "aria-label": "Use a new photo",
      }),
      button("Type", type, { look: "small", symbol: "keyboard", "aria-label": "Type the letters" }),
    ),
  ];

  node.show = (next) => {
    if (next?.board !== grid?.board) refusal = null;
    grid = next;
    draw();
  };
  catchPictures(node, read, signal);
  draw();
  return node;
}
