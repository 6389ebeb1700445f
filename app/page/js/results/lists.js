// Each player's list, with shared words struck out and every refusal explained.

/** @import { MatchLink } from "../match/link.js" */
/** @import { Match, PlayerResult, WrittenWord } from "../records.js" */
/** @import { Children } from "../ui/dom.js" */

import { draftKey } from "../match/drafts.js";
import { remember } from "../memory.js";
import { asideWords } from "../sheets/disputes.js";
import { h } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { field, form, submit, VERBATIM } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { count, signed, together } from "../ui/text.js";
import { offerUndo } from "../ui/toast.js";
import { avatar, button, control } from "../ui/widgets.js";
import { counts } from "./verdicts.js";

/**
 * @typedef {object} Context
 * @property {MatchLink} link
 * @property {boolean} readOnly
 * @property {(player: PlayerResult, word: WrittenWord) => void} open
 */

const NEAR_MISSES_SHOWN = 3;
const SHARERS_SHOWN = 3;

/**
 * @param {PlayerResult[]} players
 * @param {Context} context
 */
export function playerCards(players, context) {
  /** @type {Map<string, string[]>} */
  const finders = new Map();
  for (const { name, words } of players) {
    for (const { word } of words.filter(counts))
      finders.set(word, [...(finders.get(word) ?? []), name]);
  }
  return players.map((player) => playerCard(player, finders, context));
}

/**
 * @param {PlayerResult} player
 * @param {Map<string, string[]>} finders Who had each good word.
 * @param {Context} context
 */
function playerCard(player, finders, { link, readOnly, open }) {
  const { name, words } = player;

  /**
   * @param {string} classes
   * @param {WrittenWord} word
   * @param {Children} children
   */
  function item(classes, word, ...children) {
    const key = { "data-key": `word ${player.id} ${word.id}` };
    return h(
      "li",
      control(classes, () => open(player, word), key, children),
    );
  }

  /** @param {WrittenWord} word */
  const scoring = (word) =>
    item(".chip.scores", word, word.word, " ", h("span.points", signed(word.points)), tags(word));

  /** @param {WrittenWord} word */
  function shared(word) {
    const others = (finders.get(word.word) ?? []).filter((other) => other !== name);
    const who = h("span.hint", h("span.unseen", "shared with "), together(others, SHARERS_SHOWN));
    return item(".chip.shared", word, h("s", word.word), " ", who, cost(word), tags(word));
  }

  /** @param {WrittenWord} word */
  function refused(word) {
    const title = h("span.row.wrap", h("strong", word.word), " ", cost(word), tags(word));
    return item(
      ".refused",
      word,
      icon("close"),
      h("span.grow", title, " ", h("span.hint", word.reason)),
    );
  }

  const percent =
    player.share > 0 && player.share < 0.01 ? "under 1" : Math.round(player.share * 100);
  const share = `${count(words.length, "word")} · ${percent}% of the board`;
  return h(
    "section.card.stack",
    { "aria-label": `${name}’s list` },
    h(
      "div.row",
      avatar(name, link.match.players),
      h("div.grow", h("h2", name), h("p.hint", words.length ? share : "No words")),
      h("span.total", player.score),
    ),
    group("Scored", "chips", words.filter(({ verdict }) => verdict === "valid").map(scoring)),
    group(
      "Crossed out: others had them too",
      "chips",
      words.filter(({ verdict }) => verdict === "shared").map(shared),
    ),
    group("Didn’t count", "stack tight", words.filter((word) => !counts(word)).map(refused)),
    group("Left out on the sheet", "inks", asideWords(link, player, readOnly)),
    soClose(player),
    player.notes.map((note) => h("p.hint", note)),
    !readOnly &&
      button("Add a forgotten word", () => openLate(link, player), {
        look: "quiet trailing",
        symbol: "plus",
        "aria-label": `Add a forgotten word for ${name}`,
      }),
  );
}

/**
 * @param {string} title
 * @param {string} look
 * @param {HTMLElement[]} items
 */
function group(title, look, items) {
  return (
    items.length > 0 && h("div.stack.tight", h("h3.label", title), h("ul", { class: look }, items))
  );
}

/** @param {PlayerResult} player */
function soClose({ near_misses: near }) {
  const each = near
    .slice(0, NEAR_MISSES_SHOWN)
    .map(({ written, word }) => `${word.toUpperCase()} (had ${written.toUpperCase()})`);
  return near.length > 0 && h("p.hint", h("strong", "So close: "), `${each.join(", ")}.`);
}

/** @param {WrittenWord} word */
const cost = ({ points }) => points < 0 && h("span.points.cost", signed(points));

/** @param {Pick<WrittenWord, "hinges_on">} word */
export function dieMark({ hinges_on: dice = [] }) {
  const names = { role: "img", "aria-label": "rests on a doubtful die" };
  return dice.length > 0 && [" ", h("span.tag.query", names, "?")];
}

/** @param {WrittenWord} word */
function tags(word) {
  const labels = [
    word.ruling,
    word.corrected && `${word.ink ? "read as" : "typed"} ${word.typed}`,
    word.late && "late",
    word.doubtful && "hard to read",
  ];
  return [labels.filter(Boolean).map((label) => [" ", h("span.tag", label)]), dieMark(word)];
}

/**
 * @param {MatchLink} link
 * @param {PlayerResult} player
 */
function openLate(link, { id, name }) {
  const path = `${link.roundPath}/lists`;
  const words = h("textarea", { ...VERBATIM, rows: 3, required: true, autofocus: true });
  /** @param {Match} match */
  const length = (match) =>
    match.round.result?.players.find((each) => each.id === id)?.words.length;

  async function add() {
    const before = length(link.match);
    const answer = await link.change("POST", path, { player: id, text: words.value, late: true });
    if (length(answer) === before) throw new Error(`That adds nothing new to ${name}’s list.`);
    offerUndo(`Added to ${name}’s list.`, () => link.undo(answer.action));
  }

  openDrawer(`Add to ${name}’s list`, ({ close, signal }) => {
    // Kept as a draft, which is rescued if the next round or a reload closes this drawer.
    const key = draftKey(link.match, id);
    words.addEventListener("input", () => remember(key, words.value));
    signal.addEventListener("abort", () => key === draftKey(link.match, id) && remember(key, null));
    return form(
      () => add().then(close),
      field("Words that were on the paper", words, "Everyone will see that they were added late."),
      submit("Add them"),
    );
  });
}
