// The short cuts' board. It belongs to no match, and is shared by both until the page is reloaded.

import { api } from "../api.js";
import { boardPanel } from "./panel.js";
import { sendPhoto } from "./photo.js";
import { sameCell, showingBoardOf } from "./tray.js";

let grid = null;

export const looseGrid = () => grid;

/** A panel for it, which calls `changed()` after each change. Its clear() puts the board away. */
export function loosePanel(title, changed, signal) {
  function set(next) {
    grid = next;
    panel.show(grid);
    changed();
  }

  async function fix(text, cell) {
    const { board, faces, challenge } = await api("POST", "/grid", {
      board: grid.board,
      fix: text,
    });
    set({
      ...grid,
      board,
      faces,
      challenge,
      doubtful: grid.doubtful.filter((other) => !sameCell(other, cell)),
    });
  }

  showingBoardOf("loose");
  const photo = async (file) => set(await sendPhoto("POST", "/read", file));
  const type = async (board) => set(await api("POST", "/grid", { board }));
  const panel = boardPanel(title, { photo, type, fix }, signal);
  panel.clear = () => set(null);
  panel.show(grid);
  return panel;
}
