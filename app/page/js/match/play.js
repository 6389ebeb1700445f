// A round up to its reveal: the timer, then the tray and everyone's lists.

/** @import { MatchLink } from "./link.js" */

import { table } from "../api.js";
import { boardPanel } from "../board/panel.js";
import { watch } from "../changes.js";
import { recall } from "../memory.js";
import { readingAloud } from "../sheets/aloud.js";
import { sheetOf } from "../sheets/sheet.js";
import { h, live } from "../ui/dom.js";
import { button, disclosure } from "../ui/widgets.js";
import { draftKey } from "./drafts.js";
import { entryCard, listState } from "./entry.js";
import { qrCode } from "./invite.js";
import { houseRulesCard } from "./players.js";
import { progressCard } from "./progress.js";
import { roundBoard } from "./round-board.js";
import { scoreboard } from "./scoreboard.js";
import { holder } from "./seat.js";
import { timerCard } from "./timer.js";

/**
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
export function playView(link, signal) {
  const { roundPath } = link;
  let typeEarly = false;

  /** Whether it is time for the tray and the lists. */
  function isOpen() {
    const { players, round } = link.match;
    const { state } = link.timer();
    const me = holder(link.match);
    if (me)
      typeEarly ||=
        listState(link, me) !== null ||
        sheetOf(link, me.id).isOpen ||
        recall(draftKey(link.match, me.id)) !== null;
    return (
      state === "over" || round.done.length === players.length || (state !== "ready" && typeEarly)
    );
  }

  /** @param {boolean} timing */
  function meanwhile(timing) {
    const { id, round } = link.match;
    if (timing) {
      const start = () => {
        typeEarly = true;
      };
      return button("Type my words as I go", start, { symbol: "pencil" });
    }
    if (round.number > 1) {
      const back = () => link.change("DELETE", roundPath);
      return button(`Back to round ${round.number - 1}`, back, { look: "quiet", symbol: "undo" });
    }
    const hint = h("p.hint", "Point a phone’s camera at this code.");
    return (
      table.link && h("section.card.stack.centre", h("h2", "Others join here"), qrCode(id), hint)
    );
  }

  const timer = timerCard(
    {
      seconds: link.match.rules.round_seconds,
      read: () => link.timer(),
      set: (action, was, done) =>
        link.change("POST", `${roundPath}/timer`, { action, was }, { done }),
      isCompact: isOpen,
      mayGoBack: () => !link.match.round.done.length,
    },
    signal,
  );
  const tray = boardPanel("The tray", roundBoard(link), signal);
  const entry = entryCard(link, isOpen, signal);
  const aloud = readingAloud(link, signal);
  const progress = progressCard(link, signal, aloud.opener);
  const extras = live(
    signal,
    () => ({ open: isOpen(), timing: link.timer().state !== "ready" }),
    ({ open, timing }) => !open && meanwhile(timing),
  );
  const standing =
    link.match.scores.some(Boolean) &&
    h("section.card", disclosure(h("h2", "Scoreboard"), scoreboard(link, signal)));
  const node = h(
    "div.play",
    h("div.part-entry", aloud.card, entry),
    h("div.part-timer", timer),
    h("div.part-tray", tray),
    h("div.part-rest.stack", progress, extras, houseRulesCard(link, signal), standing),
  );
  watch(signal, () => {
    const open = node.classList.toggle("open", isOpen());
    tray.hidden = progress.hidden = !open;
    if (entry.hidden !== aloud.isOpen()) entry.hidden = aloud.isOpen();
  });
  return node;
}
