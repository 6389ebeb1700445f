// One word up close: its verdict, its path on the tray, and what it means.

import { api } from "../api.js";
import { tray } from "../board/tray.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { count } from "../ui/text.js";
import { counts, verdictLabel } from "./verdicts.js";

/** `actions(close)` gives the buttons under it. */
export function openWord(word, grid, actions = () => null) {
  openSheet(word.word.toUpperCase(), (close) => [wordDetails(word, grid), actions(close)]);
}

export function wordDetails(word, grid) {
  const good = counts(word);
  const look = word.verdict === "shared" ? "warn" : good ? "good" : "bad";
  const reason =
    word.reason ?? `${count(word.word.length, "letter")}, ${count(word.points, "point")}.`;
  return [
    h(
      "div.notice",
      { class: look },
      icon(look === "good" ? "tick" : "close"),
      h("p", h("strong", `${verdictLabel(word)}. `), reason),
    ),
    grid && tray(grid, { path: word.path ?? word.trace }),
    word.verdict !== "punctuation" && definition(word.word),
  ];
}

function definition(word) {
  const node = h("p.definition");
  const show = ({ text, headword, part_of_speech: part, link }) => {
    const lookUp = h(
      "a",
      { href: link, target: "_blank", rel: "noreferrer" },
      "Look it up on Wiktionary",
    );
    fill(node, text ? [h("strong", headword), " ", h("em.soft", part), " ", text] : lookUp);
  };
  api("GET", `/definition?${new URLSearchParams({ word })}`).then(show, (error) =>
    fill(node, error.message),
  );
  return node;
}
