// Whose phone this is. One that was passed round in a round is nobody's in the next.

/** @import { Match, Player } from "../records.js" */

import { randomId } from "../api.js";
import { changed } from "../changes.js";
import { recall, remember } from "../memory.js";

/**
 * @typedef {object} Seat
 * @property {number | null} player
 * @property {number} round
 * @property {number[]} typists Whose lists have been handed in here, in that round.
 */

/**
 * @param {Match} match
 * @returns {Seat}
 */
function seat({ id, round }) {
  /** @type {Seat} */
  const last = recall(`${id}/seat`, { player: null, round: round.number, typists: [] });
  if (last.round === round.number) return last;
  return { player: isShared(last) ? null : last.player, round: round.number, typists: [] };
}

/** @param {Seat} seat */
const isShared = ({ player, typists }) => typists.some((typist) => typist !== player);

/**
 * @param {Match} match
 * @returns {Player | null}
 */
export function holder(match) {
  const { player } = seat(match);
  const { roster } = match;
  return roster.length === 1 ? roster[0] : (roster.find(({ id }) => id === player) ?? null);
}

/**
 * @param {Match} match
 * @param {number | null} player
 */
export function sitAs(match, player) {
  remember(`${match.id}/seat`, { ...seat(match), player });
  changed();
}

/**
 * @param {Match} match
 * @param {number} typist
 */
export function noteTypist(match, typist) {
  const now = seat(match);
  remember(`${match.id}/seat`, { ...now, typists: [...now.typists, typist] });
}

/**
 * @param {Match} match
 * @param {Match} rematch
 */
export function keepSeat(match, rematch) {
  const name = isShared(seat(match)) ? null : holder(match)?.name;
  const player = rematch.roster.find((each) => each.name === name);
  if (player && !holder(rematch)) sitAs(rematch, player.id);
}

/** @returns {string} */
export function phoneId() {
  if (!recall("phone")) remember("phone", randomId());
  return recall("phone");
}

/** @param {Player} player */
export const isOnAnotherPhone = ({ phones }) => phones.some((phone) => phone !== phoneId());
