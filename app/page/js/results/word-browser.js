// A board's words to read out, search and sort: those that everyone missed, or all of them.

/** @import { BoardWord } from "../records.js" */

import { watch } from "../changes.js";
import { h, refill } from "../ui/dom.js";
import { checkbox, field, select, VERBATIM } from "../ui/forms.js";
import { count } from "../ui/text.js";
import { attempt, button, control } from "../ui/widgets.js";
import { grouped, ORDERS } from "./word-groups.js";

/**
 * @typedef {object} Source
 * @property {() => {words: BoardWord[], leftOut: number, ranked: boolean}} list
 * @property {() => Promise<BoardWord[]>} everything With the `leftOut` offensive words put back.
 * @property {(word: BoardWord) => void} open
 */

const PAGE = 60;

/**
 * Make a new one for a new board, so that a search doesn't outlive its list.
 * @param {AbortSignal} signal
 * @param {Source} source
 */
export function wordBrowser(signal, source) {
  let list = source.list();
  /** @type {BoardWord[] | null} */
  let unfiltered = null;
  let shown = PAGE;
  const search = h("input", { ...VERBATIM, type: "search" });
  const usual = list.ranked ? "Well known" : "Best first";
  const order = select(
    [usual, ...Object.keys(ORDERS)].map((name) => [name, name]),
    usual,
  );
  const tally = h("p.hint.on-screen", { role: "status" });
  const [leaders, others, offer] = [h("div.stack.tight"), h("div.stack"), h("span")];
  const offensive = checkbox(offer, { onchange: () => attempt(offensive, load) });

  async function load() {
    const asked = list;
    const all = offensive.box.checked ? await source.everything() : null;
    if (asked !== list) return;
    unfiltered = offensive.box.checked ? all : null;
    draw();
  }

  /** @param {BoardWord} word */
  function chip(word) {
    const unit = h("span.unseen", word.points === 1 ? " point" : " points");
    const attributes = { class: word.common && "common", "data-key": word.word };
    return control(
      ".chip",
      () => source.open(word),
      attributes,
      word.word,
      " ",
      h("span.points", word.points, unit),
    );
  }

  /** @param {BoardWord[][]} groups */
  const chips = (groups) => groups.map((forms) => h("li.forms", forms.map(chip)));

  function showMore() {
    shown *= 5;
    draw();
  }

  function draw() {
    const typed = search.value.trim().toLowerCase();
    const words = (unfiltered ?? list.words).filter(({ word }) => word.includes(typed));
    const sorting = ORDERS[order.value];
    const { leading, rest } = sorting
      ? { leading: [], rest: words.sort(sorting).map((word) => [word]) }
      : grouped(words);
    const left = rest.slice(shown).flat().length;
    const advice = `Tap a word to see its path.${list.ranked ? " Well-known words are in bold." : ""}`;
    tally.textContent = words.length ? advice : "There are none.";
    if (typed) tally.textContent = `${count(words.length, "word")} with ${typed.toUpperCase()}.`;
    offensive.hidden = !list.leftOut;
    offer.textContent = `Show ${count(list.leftOut, "offensive word")}`;
    leaders.hidden = !leading.length;
    refill(
      leaders,
      h("h3.label", list.ranked ? "Everyone knows these" : "The best"),
      h("ul.chips.leading", chips(leading)),
    );
    refill(
      others,
      h("ul.chips", chips(rest.slice(0, shown))),
      left > 0 && button(`Show more (${left} left)`, showMore, { "data-key": "more" }),
      left > 0 && h("p.hint.on-paper", `…and ${left} more.`),
    );
  }

  for (const input of [search, order]) {
    input.addEventListener("input", () => {
      shown = PAGE;
      draw();
    });
  }
  watch(signal, () => {
    if (source.list().words === list.words) return;
    list = source.list();
    draw();
    // The words stay as they were, should this fail.
    if (offensive.box.checked) load().catch(() => {});
  });
  draw();
  const tools = h("div.pairs.on-screen", field("Search", search), field("Order", order));
  return h("div.stack", tools, tally, leaders, others, offensive);
}
