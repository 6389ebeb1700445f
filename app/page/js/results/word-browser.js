// A board's words to search and sort: those that everyone missed, or all of them.

import { h, refill } from "../ui/dom.js";
import { count } from "../ui/text.js";
import { VERBATIM, attempt, button, checkbox, field } from "../ui/widgets.js";

const PAGE = 120;
// The server sends well-known words first, and sorting keeps that order among equals.
const ORDERS = {
  "Well known": () => 0,
  "Most points": (a, b) => b.points - a.points,
  Longest: (a, b) => b.word.length - a.word.length,
  "A to Z": (a, b) => a.word.localeCompare(b.word),
};

/**
 * `open(word)` is called for a tapped word. Give the words with show(words, leftOut, everything):
 * `everything()` resolves to them with the `leftOut` offensive ones put back.
 */
export function wordBrowser(open) {
  let source = { words: [], leftOut: 0 };
  let unfiltered = null;
  let shown = PAGE;
  const restart = () => {
    shown = PAGE;
    draw();
  };
  const search = h("input", { ...VERBATIM, type: "search", oninput: restart });
  const order = h(
    "select",
    { onchange: restart },
    Object.keys(ORDERS).map((name) => h("option", name)),
  );
  const tally = h("p.hint", { role: "status" });
  const list = h("div.stack");
  const offensive = checkbox("", { onchange: ({ target }) => attempt(target, load) });
  const [wanted, offer] = offensive.children;

  async function load() {
    unfiltered = wanted.checked ? await source.everything() : null;
    draw();
  }

  function draw() {
    const typed = search.value.trim().toLowerCase();
    const words = (unfiltered ?? source.words)
      .filter(({ word }) => word.includes(typed))
      .sort(ORDERS[order.value]);
    const chip = (word) =>
      h(
        "li",
        h(
          "button.chip",
          {
            type: "button",
            class: word.common && "common",
            "data-key": word.word,
            onclick: () => open(word),
          },
          word.word,
          " ",
          h("span.points", word.points, h("span.unseen", word.points === 1 ? " point" : " points")),
        ),
      );
    const showMore = () => {
      shown *= 4;
      draw();
    };
    tally.textContent = typed
      ? `${count(words.length, "word")} with ${typed.toUpperCase()}.`
      : words.length
        ? "Tap a word to see its path. Well-known words are in bold."
        : "There are none.";
    offensive.hidden = !source.leftOut;
    offer.textContent = `Show ${count(source.leftOut, "offensive word")}`;
    refill(
      list,
      h("ul.chips", words.slice(0, shown).map(chip)),
      words.length > shown &&
        button(`Show more (${words.length - shown} left)`, showMore, { "data-key": "more" }),
    );
  }

  const node = h(
    "div.stack",
    h("div.pairs", field("Search", search), field("Order", order)),
    tally,
    list,
    offensive,
  );
  node.show = (words, leftOut, everything) => {
    source = { words, leftOut, everything };
    attempt(wanted, load);
  };
  return node;
}
