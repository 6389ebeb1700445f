// Each player's list, with shared words struck out and every refusal explained.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { count, signed, together } from "../ui/text.js";
import { VERBATIM, avatar, button, field, form, submit } from "../ui/widgets.js";
import { counts } from "./verdicts.js";

const NEAR_MISSES_SHOWN = 3;

/** `open(word, player)` is called for a tapped word. */
export function playerCard(link, player, open) {
  const { name, words, near_misses: near } = player;
  const numbered = words.map((word, index) => ({ word, index }));
  const control = (selector, { word, index }, ...children) =>
    h(
      "li",
      h(
        selector,
        { type: "button", "data-key": `${name} ${index}`, onclick: () => open(word, name) },
        children,
      ),
    );

  const scoring = (each) =>
    control(
      "button.chip.scores",
      each,
      each.word.word,
      " ",
      h("span.points", signed(each.word.points)),
      tags(each.word),
    );
  const shared = (each) =>
    control(
      "button.chip.shared",
      each,
      h("s", each.word.word),
      " ",
      h("span.hint", h("span.unseen", "shared with "), together(each.word.shared_with)),
      each.word.points < 0 && cost(each.word),
      tags(each.word),
    );
  const refused = (each) =>
    control(
      "button.refused",
      each,
      icon("close"),
      h(
        "span.grow",
        h(
          "span.row.wrap",
          h("strong", each.word.word),
          " ",
          each.word.points < 0 && cost(each.word),
          tags(each.word),
        ),
        " ",
        h("span.hint", each.word.reason),
      ),
    );

  function group(title, selector, test, draw) {
    const members = numbered.filter(({ word }) => test(word));
    return (
      members.length > 0 &&
      h("div.stack.tight", h("h3.label", title), h(selector, members.map(draw)))
    );
  }

  return h(
    "section.card.stack",
    { "aria-label": `${name}’s list` },
    h(
      "div.row",
      avatar(name, link.match.players),
      h(
        "div.grow",
        h("h2", name),
        h(
          "p.hint",
          words.length
            ? `${count(words.length, "word")} · ${Math.round(player.share * 100)}% of the board`
            : "No words",
        ),
      ),
      h("span.total", player.score),
    ),
    group("Scored", "ul.chips", (word) => word.verdict === "valid", scoring),
    group(
      "Crossed out: others had them too",
      "ul.chips",
      (word) => word.verdict === "shared",
      shared,
    ),
    group("Didn’t count", "ul.stack.tight", (word) => !counts(word), refused),
    near.length > 0 &&
      h(
        "p.hint",
        h("strong", "So close: "),
        near
          .slice(0, NEAR_MISSES_SHOWN)
          .map(({ written, word }) => `${word.toUpperCase()} (had ${written.toUpperCase()})`)
          .join(", "),
        ".",
      ),
    player.notes.map((note) => h("p.hint", note)),
    !link.readOnly &&
      button("Add a forgotten word", () => openLate(link, name), {
        look: "quiet trailing",
        symbol: "plus",
        "aria-label": `Add a forgotten word for ${name}`,
      }),
  );
}

const cost = (word) => h("span.points.cost", signed(word.points));

function tags(word) {
  const labels = [word.ruling, word.corrected && `typed ${word.typed}`, word.late && "late"];
  return labels.filter(Boolean).map((label) => [" ", h("span.tag", label)]);
}

export const addLate = (link, player, text) =>
  link.send("POST", `${link.roundPath}/lists`, { player, text, late: true });

function openLate(link, name) {
  const words = h("textarea", { ...VERBATIM, rows: 3, required: true, autofocus: true });
  openSheet(`Add to ${name}’s list`, (close) =>
    form(
      () => addLate(link, name, words.value).then(close),
      field("Words that were on the paper", words, "Everyone will see that they were added late."),
      submit("Add them"),
    ),
  );
}
