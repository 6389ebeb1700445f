// A round up to its reveal: the timer, then the tray and everyone's lists.

import { table } from "../api.js";
import { boardPanel } from "../board/panel.js";
import { sendPhoto } from "../board/photo.js";
import { recall } from "../memory.js";
import { h, region } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirm } from "../ui/sheet.js";
import { together } from "../ui/text.js";
import { avatar, button, disclosure } from "../ui/widgets.js";
import { draftKey, entryCard, holder } from "./entry.js";
import { qrCode } from "./invite.js";
import { scoreboard } from "./scoreboard.js";
import { timerCard, timerState } from "./timer.js";

export function trayPanel(link, signal) {
  const path = link.roundPath;
  const actions = {
    photo: async (file) => link.accept(await sendPhoto("PUT", `${path}/photo`, file)),
    type: (board) => link.send("PUT", `${path}/board`, { board }),
    fix: (fix) => link.send("PATCH", `${path}/board`, { fix }),
  };
  return boardPanel("The tray", actions, signal);
}

/** show() redraws it from the link's match. */
export function playView(link, signal) {
  let typeEarly = false;
  const timer = timerCard(link, () => node.show(), signal);
  const entry = entryCard(link, signal);
  const tray = trayPanel(link, signal);
  const progress = region(() => progressCard(link));
  const extras = region(beforeTyping);
  const standing = region(
    () =>
      link.match.scores.some(Boolean) &&
      h("section.card", disclosure(h("h2", "Scoreboard"), scoreboard(link.match))),
  );
  const node = h(
    "div.play",
    h("div.part-entry", entry),
    h("div.part-timer", timer),
    h("div.part-tray", tray),
    h("div.part-rest.stack", progress, extras, standing),
  );

  function beforeTyping(state, open) {
    const { id, round } = link.match;
    if (open) return null;
    if (state === "running") {
      const start = () => {
        typeEarly = true;
        node.show();
      };
      return button("Type my words as I go", start, { symbol: "pencil" });
    }
    if (round.number > 1)
      return button(
        `Back to round ${round.number - 1}`,
        () => link.send("DELETE", link.roundPath),
        { look: "quiet", symbol: "undo" },
      );
    return (
      table.link &&
      h(
        "section.card.stack.centre",
        h("h2", "Others join here"),
        qrCode(id),
        h("p.hint", "Point a phone’s camera at this code."),
      )
    );
  }

  node.show = () => {
    const { players, round, scores } = link.match;
    const state = timerState(link);
    const me = holder(link.match);
    typeEarly ||= round.done.includes(me) || recall(draftKey(link.match, me)) !== null;
    const open =
      state === "over" ||
      round.done.length === players.length ||
      (state === "running" && typeEarly);
    node.classList.toggle("open", open);
    timer.show(open);
    entry.show(open);
    tray.hidden = !open;
    tray.show(round.grid);
    progress.hidden = !open;
    progress.show(players, round.done, round.grid !== null);
    extras.show(state, open);
    standing.show(players, scores);
  };
  return node;
}

function progressCard(link) {
  const { players, round } = link.match;
  const missing = players.filter((name) => !round.done.includes(name));
  const send = (force) => link.send("POST", `${link.roundPath}/reveal`, { force });
  const reveal = () => {
    if (!missing.length) return send(false);
    const message = `${together(missing)} ${missing.length > 1 ? "haven’t" : "hasn’t"} handed in a list yet. Everyone will see all the words.`;
    confirm({ title: "Reveal without waiting?", message, yes: "Reveal now", no: "Wait" }, () =>
      send(true),
    );
  };
  const status = (name) =>
    h(
      "li.row",
      avatar(name, players),
      h("span.grow", name),
      round.done.includes(name)
        ? h("span.pill.good", icon("tick"), "Done")
        : h("span.pill", icon("pencil"), "Not yet"),
    );
  const hint = round.grid
    ? missing.length > 0 && `Waiting for ${together(missing)}.`
    : "Someone needs to add the tray first.";
  return h(
    "section.card.stack",
    { "aria-label": "Who is done" },
    h("h2", missing.length ? "Who is done?" : "Everyone is done"),
    h("ul.stack.tight", players.map(status)),
    button("Reveal the scores", reveal, {
      look: !missing.length && round.grid && "primary docked",
      disabled: !round.grid,
    }),
    hint && h("p.hint.centre", hint),
  );
}
