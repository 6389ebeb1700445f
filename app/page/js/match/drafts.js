// Words that are typed but not handed in. They live only in this browser.

/** @import { Match } from "../records.js" */

import { keysFrom, recall, remember } from "../memory.js";
import { hold } from "./outbox.js";
import { sitAs } from "./seat.js";

/**
 * @param {Match} match
 * @param {number} player
 */
export const draftKey = ({ id, round }, player, number = round.number) =>
  `${id}/draft/${number}/${player}`;

/**
 * Version 0.1.0 knew players by name: MATCH/me, and MATCH/ROUND/NAME for a draft.
 * @param {Match} match
 */
export function upgradeDrafts(match) {
  /** @param {string} name */
  const idOf = (name) => match.roster.find((player) => player.name === name)?.id;
  for (const key of keysFrom(`${match.id}/`)) {
    const [, round, name] = key.match(/^[^/]+\/(\d+)\/(.+)$/s) ?? [];
    const player = idOf(name);
    if (player === undefined) continue;
    const now = draftKey(match, player, Number(round));
    remember(now, [recall(now), recall(key)].filter(Boolean).join("\n"));
    remember(key, null);
  }
  const me = idOf(recall(`${match.id}/me`));
  remember(`${match.id}/me`, null);
  if (me !== undefined) sitAs(match, me);
}

/**
 * Drafts that the reveal has overtaken go to the outbox, for someone to send or leave out.
 * @param {Match} match
 */
export function rescueDrafts(match) {
  const open = match.round.number + (match.round.result ? 1 : 0);
  for (const key of keysFrom(`${match.id}/draft/`)) {
    const [round, id] = key.split("/").slice(2).map(Number);
    const player = match.roster.find((each) => each.id === id);
    const text = recall(key, "");
    if (round >= open || !player) continue;
    remember(key, null);
    const parcel = { match: match.id, round, player: id, name: player.name, list: { text } };
    if (text.trim()) hold(parcel, "These words weren’t handed in before the reveal.");
  }
}
