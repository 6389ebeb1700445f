// Who has handed in a list, and the way to the reveal.

/** @import { Child } from "../ui/dom.js" */
/** @import { MatchLink } from "./link.js" */

import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { icon } from "../ui/icons.js";
import { together } from "../ui/text.js";
import { avatar, button } from "../ui/widgets.js";
import { classFile } from "./class-file.js";
import { listState } from "./entry.js";

/**
 * @param {MatchLink} link
 * @param {string} path
 * @param {() => string[]} awaited If there are any, it asks first.
 */
export function revealWithout(link, path, awaited) {
  const send = () => link.change("POST", path, { force: awaited().length > 0 });
  if (!awaited().length) return send();
  return openDrawer("Reveal without waiting?", ({ close, signal }) => [
    live(signal, awaited, (missing) =>
      h("p", `${stillOut(missing)} Everyone will see all the words.`),
    ),
    button("Reveal now", send, { look: "primary" }),
    button("Wait", close),
  ]);
}

/** @param {string[]} missing */
function stillOut(missing) {
  if (!missing.length) return "The last list has just come in.";
  return `${together(missing)} ${missing.length > 1 ? "haven’t" : "hasn’t"} handed in a list yet.`;
}

/**
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 * @param {Child} otherWay Of entering everyone's words.
 */
export function progressCard(link, signal, otherWay) {
  const path = `${link.roundPath}/reveal`;
  /** @param {number} id */
  const aloud = (id) => link.match.round.aloud.some(({ players }) => players.includes(id));
  const awaited = () =>
    link.match.roster
      .filter((player) => listState(link, player) !== "done")
      .map(({ name }) => name);
  const body = live(
    signal,
    () => ({
      lists: link.match.roster.map((player) => ({
        name: player.name,
        state: listState(link, player) ?? (aloud(player.id) ? "aloud" : null),
      })),
      hasBoard: link.match.round.grid !== null,
    }),
    ({ lists, hasBoard }) => {
      const missing = awaited();
      const hint = hasBoard
        ? missing.length > 0 && `Waiting for ${together(missing)}.`
        : "Someone needs to add the tray first.";
      const rows = lists.map(({ name, state }) =>
        h("li.row", avatar(name, link.match.players), h("span.grow", name), pill(state)),
      );
      return [
        h("h2", missing.length ? "Who is done?" : "Everyone is done"),
        h("ul.stack.tight", rows),
        button("Reveal the scores", () => revealWithout(link, path, awaited), {
          look: !missing.length && hasBoard && "primary docked",
          disabled: !hasBoard,
        }),
        hint && h("p.hint.centre", hint),
      ];
    },
  );
  return h("section.card.stack", { "aria-label": "Who is done" }, body, otherWay, classFile(link));
}

/** @param {string | null} state */
function pill(state) {
  if (state === "done") return h("span.pill.good", icon("tick"), "Done");
  if (state === "aloud") return h("span.pill", icon("sound"), "Reading aloud");
  if (state === "unsent") return h("span.pill", icon("clock"), "Sending");
  return h("span.pill", icon("pencil"), "Not yet");
}
