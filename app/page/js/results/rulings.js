// What the table can do about a word: allow it, deny it, correct it or remove it, all with Undo.

/** @import { MatchLink } from "../match/link.js" */
/** @import { Ruling, Word, WrittenWord } from "../records.js" */
/** @import { IconName } from "../ui/icons.js" */

import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { field, form, submit, VERBATIM } from "../ui/forms.js";
import { button } from "../ui/widgets.js";

/**
 * @param {MatchLink} link
 * @param {string} word
 * @param {Ruling | null} ruling
 */
function rule(link, word, ruling) {
  const body = { word, ruling, round: link.match.round.number };
  const shown = word.toUpperCase();
  const done = ruling
    ? `${shown} is ${ruling} from this round on.`
    : `The ruling on ${shown} is gone.`;
  return link.change("POST", `${link.path}/rulings`, body, { done });
}

/**
 * Give a written word new text: one word, or several.
 * @param {MatchLink} link
 * @param {WrittenWord} word As the person saw it.
 * @param {string} text
 */
export function correct(link, word, text) {
  const [was, now] = [word.word.toUpperCase(), text.trim().toUpperCase()];
  const done = was === now ? `${was} it is.` : `${was} is now ${now}.`;
  return link.change(
    "PATCH",
    `${link.roundPath}/words/${word.id}`,
    { text, was: word.word },
    { done },
  );
}

/**
 * The buttons in a word's drawer.
 * @param {MatchLink} link
 * @param {Word | WrittenWord} word
 * @param {() => void} close
 */
export function wordActions(link, word, close) {
  /**
   * @param {string} label
   * @param {() => Promise<unknown>} action
   * @param {IconName} [symbol]
   */
  const act = (label, action, symbol) =>
    button(label, () => action().then(close), { look: "small", symbol });
  const ruled = Object.hasOwn(link.match.rulings, word.word);
  // A missed word is a good one that nobody wrote.
  const possible = word.verdict ? word.may_rule : "denied";
  const rulings = ruled
    ? act("Undo the ruling", () => rule(link, word.word, null), "undo")
    : [
        possible === "allowed" && act("Allow it", () => rule(link, word.word, possible), "tick"),
        possible === "denied" && act("Deny it", () => rule(link, word.word, possible), "close"),
      ];
  if (!("id" in word)) return h("div.actions.foot", rulings);
  const { suggestion, typed, id } = word;
  const done = `${word.word.toUpperCase()} was removed.`;
  return h(
    "div.actions.foot",
    rulings,
    suggestion &&
      act(`Change to ${suggestion.toUpperCase()}`, () => correct(link, word, suggestion)),
    word.corrected &&
      act(`Back to ${typed.toUpperCase()}`, () => correct(link, word, typed), "undo"),
    button("Fix a typo", () => openTypo(link, word), { look: "small", symbol: "pencil" }),
    act(
      "Remove",
      () => link.change("DELETE", `${link.roundPath}/words/${id}`, undefined, { done }),
      "trash",
    ),
  );
}

/**
 * @param {MatchLink} link
 * @param {WrittenWord} word
 */
function openTypo(link, word) {
  const meant = h("input.capitals", {
    ...VERBATIM,
    value: word.word,
    required: true,
    autofocus: true,
  });
  openDrawer("Fix a typo", ({ close }) =>
    form(
      () => correct(link, word, meant.value).then(close),
      field(
        "What does it say on the paper?",
        meant,
        "If two words ran together, put a space between them.",
      ),
      submit("Change it"),
    ),
  );
}

/**
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
export function rulingsCard(link, signal) {
  /** @param {[string, Ruling]} ruling */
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
  const none = "None yet. Tap a word to allow or deny it, from this round on.";
  return h(
    "section.card.stack.tight.rulings",
    h("h2", "The table’s rulings"),
    live(
      signal,
      () => Object.entries(link.match.rulings),
      (rulings) => (rulings.length ? h("ul", rulings.map(line)) : h("p.hint", none)),
    ),
  );
}
