// A revealed round: the totals first, then tabs for the lists, missed words, tray and match.

import { api } from "../api.js";
import { openDie } from "../board/die-sheet.js";
import { tray } from "../board/tray.js";
import { draftKey, holder } from "../match/entry.js";
import { trayPanel } from "../match/play.js";
import { scoreboard } from "../match/scoreboard.js";
import { recall, remember } from "../memory.js";
import { h, region } from "../ui/dom.js";
import { tabs } from "../ui/tabs.js";
import { count } from "../ui/text.js";
import { button, downloads, notice, toast } from "../ui/widgets.js";
import { addLate, playerCard } from "./lists.js";
import { rulingsList, wordActions } from "./rulings.js";
import { summaryCard } from "./summary.js";
import { wordBrowser } from "./word-browser.js";
import { openWord } from "./word-sheet.js";

/** show() redraws it from the link's match. A `readOnly` link is an earlier round. */
export function resultsView(link, signal) {
  const open = (word, player) =>
    openWord(
      word,
      link.match.round.grid,
      (close) => !link.readOnly && wordActions(link, word, player, close),
    );
  const fixDie = (fix) => link.send("PATCH", `${link.roundPath}/board`, { fix });
  const summary = region(() => summaryCard(link));
  const alerts = region((fixes, drafts, doubtful) => [
    fixes.map(suggestedFix),
    doubtful.length > 0 && !fixes.length && unchecked(doubtful),
    drafts.map(strandedDraft),
  ]);
  const lists = region((players) => players.map((player) => playerCard(link, player, open)));
  const missedHeading = region(missedTitle);
  const missed = wordBrowser(open);
  const board = link.readOnly
    ? h("section.card", tray(link.match.round.grid))
    : trayPanel(link, signal);
  const standing = region(() => matchCards(link));
  const panels = {
    Lists: h(
      "div.stack",
      h(
        "p.hint.centre",
        link.readOnly
          ? "Tap any word to see its path."
          : "Tap any word to see its path, or to dispute it.",
      ),
      lists,
    ),
    Missed: h("section.card.stack", missedHeading, missed),
    Tray: board,
    Match: h("div.stack", standing),
  };
  const node = h("div.columns", h("div.stack.pinned", summary, alerts), tabs("Results", panels));

  function suggestedFix({ reason, face, fix }) {
    return prompt([h("strong", "Is a die wrong? "), reason], {
      [`Change it to ${face}`]: () => fixDie(fix),
    });
  }

  function unchecked([cell, ...others]) {
    const message = `${others.length ? `${others.length + 1} dice were` : "One die was"} hard to read in the photo.`;
    return prompt(message, { "Check it": () => openDie(link.match.round.grid, cell, fixDie) });
  }

  function strandedDraft(name) {
    const key = draftKey(link.match, name);
    const forget = () => {
      remember(key, null);
      node.show();
    };
    return prompt(`Words that ${name} typed here weren’t handed in before the reveal.`, {
      "Add them now": () => addLate(link, name, recall(key, "")).then(forget),
      "Leave them out": forget,
    });
  }

  const everyMissedWord = async () =>
    (await api("GET", `${link.roundPath}?offensive=true`)).result.missed;

  let lastLine;
  node.show = () => {
    const { players, round, scores, rulings } = link.match;
    const { result } = round;
    const me = holder(link.match);
    const line = result.players.map(({ name, score }) => `${name} ${score}`).join(", ");
    if (lastLine && line !== lastLine) toast(`Rescored: ${line}`);
    lastLine = line;
    summary.show(players, scores);
    if (!link.readOnly) {
      alerts.show(
        result.fixes,
        players.filter((name) => recall(draftKey(link.match, name), "").trim()),
        round.grid.doubtful,
      );
      board.show(round.grid);
    }
    // Not by score: a ruling would then shuffle the lists under everyone's thumbs.
    lists.show([...result.players].sort((a, b) => (b.name === me) - (a.name === me)));
    missedHeading.show(
      result.missed.length + result.missed_left_out,
      result.total_words,
      result.total_points,
    );
    missed.show(result.missed, result.missed_left_out, everyMissedWord);
    standing.show(players, scores, rulings);
  };
  return node;
}

/** A notice with buttons. `choices` maps each label to its action. */
function prompt(message, choices) {
  const buttons = Object.entries(choices).map(([label, action]) =>
    button(label, action, { look: "small" }),
  );
  return notice(h("div.stack.tight", h("p", message), h("div.actions", buttons)));
}

function missedTitle(missed, words, points) {
  return h(
    "div",
    h("h2", `${count(missed, "word")} nobody found`),
    h("p.hint", `The board has ${count(words, "word")}, worth ${count(points, "point")}.`),
  );
}

function matchCards(link) {
  return [
    h(
      "section.card.stack",
      h("h2", "Scoreboard"),
      scoreboard(link.match),
      h("div.row.wrap.middle", downloads(link.match.id)),
    ),
    !link.readOnly &&
      h("section.card.stack.tight", h("h2", "The table’s rulings"), rulingsList(link)),
  ];
}
