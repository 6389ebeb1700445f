// Handwriting after the reveal: readings that nobody checked, and words that were left out.

/** @import { MatchLink } from "../match/link.js" */
/** @import { PlayerResult, WrittenWord } from "../records.js" */

import { watch } from "../changes.js";
import { correct } from "../results/rulings.js";
import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { count } from "../ui/text.js";
import { button, prompt } from "../ui/widgets.js";
import { ink, leftOut, otherReadings, steadyInk } from "./ink.js";

/** @typedef {(player: PlayerResult, word: WrittenWord) => void} Open A word's own drawer. */

/**
 * @param {MatchLink} link
 * @param {PlayerResult} player
 * @param {boolean} readOnly
 */
export function asideWords(link, { name, aside }, readOnly) {
  const path = `${link.roundPath}/words`;
  return aside.map((each) => {
    const done = `${each.word.toUpperCase()} is back on ${name}’s list.`;
    const bringBack = () =>
      link.change("PATCH", `${path}/${each.id}`, { aside: false, was: each.word }, { done });
    return leftOut(each, ink(each.ink), each.why, readOnly ? null : bringBack);
  });
}

/** @param {MatchLink} link */
function written({ match }) {
  const players = match.round.result?.players ?? [];
  return players.flatMap((player) => player.words.map((word) => ({ player, word })));
}

/**
 * Says so, under the totals, while they rest on doubtful readings.
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 * @param {Open} open
 */
export function inkDoubts(link, signal, open) {
  return live(
    signal,
    () => written(link).filter(({ word }) => word.doubtful).length,
    (doubts) =>
      doubts > 0 &&
      prompt(
        `${count(doubts, "word was", "words were")} hard to read, so the scores may change.`,
        button("Check the handwriting", () => openDoubts(link, open), { look: "small" }),
      ),
  );
}

/**
 * @param {MatchLink} link
 * @param {Open} open
 */
function openDoubts(link, open) {
  const inkOf = steadyInk();
  /** A word stays where it is once it has been checked. */
  const listed = new Set();

  /** @param {{player: PlayerResult, word: WrittenWord}} each */
  const row = ({ player, word }) =>
    h(
      "li.guessing",
      h(
        "div.row",
        inkOf(word),
        h("span.hint", player.name),
        button("", () => open(player, word), {
          look: "round",
          symbol: "pencil",
          "aria-label": `More for ${player.name}’s ${word.typed}`,
        }),
      ),
      otherReadings(word, (text) => correct(link, word, text)),
    );

  openDrawer("Hard to read", ({ signal, close }) => {
    watch(signal, () => {
      for (const { word } of written(link)) if (word.doubtful) listed.add(word.id);
    });
    const shown = () => written(link).filter(({ word }) => listed.has(word.id));
    const rows = live(
      signal,
      () => shown().map(({ player, word }) => [player.name, word]),
      () => h("ul.inks", shown().map(row)),
    );
    return [h("p.hint", "Tap what each one says."), rows, button("Done", close)];
  });
}
