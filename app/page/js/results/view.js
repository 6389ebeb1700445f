// A revealed round: the totals first, then tabs for the lists, missed words, tray and match.

/** @import { MatchLink } from "../match/link.js" */
/** @import { BoardWord, Grid, PlayerResult, Result, Round, Word, WrittenWord } from "../records.js" */

import { api } from "../api.js";
import { boardPanel } from "../board/panel.js";
import { tray } from "../board/tray.js";
import { turns } from "../board/turning.js";
import { succession, watch } from "../changes.js";
import { houseRulesCard } from "../match/players.js";
import { roundBoard } from "../match/round-board.js";
import { scoreboard } from "../match/scoreboard.js";
import { holder } from "../match/seat.js";
import { inkDoubts } from "../sheets/disputes.js";
import { h, live } from "../ui/dom.js";
import { downloads } from "../ui/sharing.js";
import { tabs } from "../ui/tabs.js";
import { count, together } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { dieDoubts } from "./doubts.js";
import { playerCards } from "./lists.js";
import { correct, rulingsCard, wordActions } from "./rulings.js";
import { restsOnDice, restsOnInk, summaryCard } from "./summary.js";
import { wordBrowser } from "./word-browser.js";
import { openWord } from "./word-drawer.js";

/**
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 * @param {Round} [past] An earlier round, which can't be changed. Otherwise it follows the latest.
 */
export function resultsView(link, signal, past) {
  const round = () => past ?? link.match.round;
  const result = () => /** @type {Result} */ (round().result);
  const grid = () => /** @type {Grid} */ (round().grid);
  const board = roundBoard(link);
  const meanings = result().ranked !== false;

  /** @param {() => Word | undefined} find */
  function open(find) {
    if (past) openWord(find, { board: { grid }, meanings });
    else
      openWord(find, { board, meanings, correct: correct.bind(null, link) }, (word, close) =>
        wordActions(link, word, close),
      );
  }

  /**
   * @param {PlayerResult} player
   * @param {WrittenWord} word
   */
  function openWritten(player, word) {
    const words = () => result().players.find(({ id }) => id === player.id)?.words;
    open(() => words()?.find(({ id }) => id === word.id));
  }

  /** @param {BoardWord} word */
  function openMissed(word) {
    open(() => (word.offensive ? word : result().missed.find((each) => each.word === word.word)));
  }

  async function everything() {
    const query = { offensive: true, compact: true };
    return (await api("GET", `${link.path}/rounds/${round().number}`, undefined, { query })).result
      .missed;
  }

  /** Mine first, and not by score: a ruling would then shuffle the lists under everyone's thumbs. */
  function players() {
    const me = holder(link.match)?.id;
    return [...result().players].sort((a, b) => Number(b.id === me) - Number(a.id === me));
  }

  const missedList = () => ({
    words: result().missed,
    leftOut: result().missed_left_out,
    ranked: meanings,
  });
  const nextBoard = succession(signal);
  const hint = `Tap any word to see its path${past ? "" : ", or to dispute it"}.`;
  const panels = {
    Lists: h(
      "div.stack.lists",
      h("p.hint.centre.on-screen", hint),
      live(signal, players, (all) =>
        playerCards(all, { link, readOnly: !!past, open: openWritten }),
      ),
    ),
    Missed: h(
      "section.card.stack",
      live(
        signal,
        () => missedTitle(result()),
        ([title, size]) => h("div", h("h2", title), h("p.hint", size)),
      ),
      live(
        signal,
        () => grid().board,
        () => wordBrowser(nextBoard(), { list: missedList, everything, open: openMissed }),
      ),
    ),
    Tray: past ? h("section.card.board", tray(grid())) : boardPanel("The tray", board, signal),
    Match: h(
      "div.stack",
      h(
        "section.card.stack",
        h("h2", "Scoreboard"),
        scoreboard(link, signal),
        h("div.row.wrap.middle", downloads(link.match.id)),
      ),
      houseRulesCard(link, signal),
      !past && rulingsCard(link, signal),
    ),
  };
  const doubts = !past && [
    live(
      signal,
      () => [grid(), result().fixes, turns()],
      () => dieDoubts(board, grid(), result().fixes),
    ),
    inkDoubts(link, signal, openWritten),
  ];
  const summary = live(
    signal,
    () => [
      link.match.players,
      link.match.scores,
      link.match.finished,
      link.match.rematch,
      result().highlights,
      restsOnDice(result()),
      restsOnInk(result()),
    ],
    () => summaryCard(link, round(), result(), doubts),
  );
  announceRescoring(result, signal);
  return h("div.columns.results", h("div.stack.pinned", summary), tabs("Results", panels));
}

/** @param {Result} result */
function missedTitle({
  missed,
  missed_left_out: leftOut,
  total_words: words,
  total_points: points,
}) {
  return [
    `${count(missed.length + leftOut, "word")} nobody found`,
    `The board has ${count(words, "word")}, worth ${count(points, "point")}.`,
  ];
}

/**
 * @param {() => Result} result
 * @param {AbortSignal} signal
 */
function announceRescoring(result, signal) {
  let before = result().players;
  watch(signal, () => {
    const { players } = result();
    const moved = players.filter(({ id, score }) =>
      before.some((was) => was.id === id && was.score !== score),
    );
    before = players;
    if (moved.length)
      toast(`Rescored: ${together(moved.map(({ name, score }) => `${name} ${score}`))}`);
  });
}
