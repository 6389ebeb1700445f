// What the table can do about a word: allow it, deny it, or fix a typo. All of it can be undone.

import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { VERBATIM, button, field, form, submit } from "../ui/widgets.js";
import { couldBeAllowed, counts } from "./verdicts.js";

const rule = (link, word, ruling) => link.send("POST", `${link.path}/rulings`, { word, ruling });

/** Buttons for a word's sheet. `player` is whoever wrote it, if anyone did. */
export function wordActions(link, word, player, close) {
  const act = (label, action, symbol) =>
    button(label, () => action().then(close), { look: "small", symbol });
  const correct = (meant) =>
    link.send("POST", `${link.roundPath}/typos`, { player, typed: word.typed, meant });
  const ruled = Object.hasOwn(link.match.rulings, word.word);
  return h(
    "div.actions",
    ruled && act("Undo the ruling", () => rule(link, word.word, null), "undo"),
    !ruled &&
      couldBeAllowed(word) &&
      act("Allow it", () => rule(link, word.word, "allowed"), "tick"),
    !ruled && counts(word) && act("Deny it", () => rule(link, word.word, "denied"), "close"),
    player && act("Fix a typo", async () => openTypo(word, correct), "pencil"),
    player &&
      word.suggestion &&
      act(`Change to ${word.suggestion.toUpperCase()}`, () => correct(word.suggestion)),
    player &&
      word.corrected &&
      act(`Back to ${word.typed.toUpperCase()}`, () => correct(word.typed), "undo"),
  );
}

function openTypo(word, correct) {
  const meant = h("input.capitals", {
    ...VERBATIM,
    value: word.word,
    required: true,
    autofocus: true,
  });
  openSheet("Fix a typo", (close) =>
    form(
      () => correct(meant.value).then(close),
      field("What does it say on the paper?", meant),
      submit("Change it"),
    ),
  );
}

export function rulingsList(link) {
  const line = ([word, ruling]) =>
    h(
      "li.row",
      h("span.grow", h("strong", word.toUpperCase()), ` ${ruling}`),
      button("Undo", () => rule(link, word, null), {
        look: "quiet",
        symbol: "undo",
        "aria-label": `Undo the ruling on ${word}`,
      }),
    );
  const rulings = Object.entries(link.match.rulings);
  return rulings.length
    ? h("ul", rulings.map(line))
    : h("p.hint", "None yet. Tap a word to allow or deny it for the whole match.");
}
