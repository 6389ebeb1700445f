// Lists that have been handed in here, kept until the game has them or someone gives them up.

import { api, messageOf, randomId, statusOf } from "../api.js";
import { changed, pause } from "../changes.js";
import { keysFrom, recall, remember } from "../memory.js";
import { MatchLink } from "./link.js";

/**
 * @typedef {object} Parcel
 * @property {string} match
 * @property {number} round
 * @property {number} player
 * @property {string} name
 * @property {{text: string} & Record<string, unknown>} list The body of the request.
 * @property {string} [asText] If it names a sheet, all of its words.
 */

/**
 * @typedef {object} Label
 * @property {string} action The same on every try, so that it counts once.
 * @property {number} at
 * @property {boolean} [delayed] It didn't go at once.
 * @property {string} [trouble] What the game said is in the way for now, such as a full disk.
 * @property {string} [refusal] Why it now waits for a person.
 */

/** @typedef {Parcel & Label} Unsent */

const RESEND_MS = 1500;
const PROMPT_MS = 1500;
/** Any other failure says nothing about the list itself, and may pass. */
const REFUSALS = [400, 404, 409, 410, 413, 422];

/** @type {Set<string>} */
const onTheirWay = new Set();

/** @param {Unsent} parcel */
const keyOf = ({ action }) => `outbox:${action}`;

/** @param {number} round */
const wayBack = (round) => `“Back to round ${round}” reopens it, until the next has begun.`;

/** @param {Parcel} parcel */
export const wordsOf = ({ list, asText }) => asText ?? list.text;

/** @returns {Unsent[]} Oldest first. */
export function unsent() {
  const parcels = keysFrom("outbox:").map((key) => recall(key));
  return parcels.sort((a, b) => a.at - b.at);
}

/**
 * Resolves once the game has the list, or soon anyway, since it is safe here. Rejects, keeping
 * nothing, only if it is refused at once: its sender still has it on screen.
 * @param {Parcel} parcel
 */
export async function handIn(parcel) {
  const labelled = { ...parcel, action: randomId(), at: Date.now() };
  remember(keyOf(labelled), labelled);
  const status = await Promise.race([send(labelled), pause(PROMPT_MS)]);
  // On a 409 the round is over, and the form that it was typed in is gone.
  const refusal = status !== 409 && recall(keyOf(labelled))?.refusal;
  if (!refusal) return relabel(labelled, { delayed: true });
  discard(labelled);
  throw new Error(refusal);
}

/**
 * Keep a list without sending it.
 * @param {Parcel} parcel
 * @param {string} refusal
 */
export function hold(parcel, refusal) {
  keep({ ...parcel, action: randomId(), at: Date.now(), refusal });
}

/**
 * @param {Unsent} parcel
 * @param {string} [text] As someone has edited it. A sheet then goes as a typed list.
 */
export async function sendAgain(parcel, text = wordsOf(parcel)) {
  const edits = text !== wordsOf(parcel) && { list: { text }, asText: undefined };
  const again = { ...parcel, ...edits, refusal: undefined, delayed: true };
  keep(again);
  await send(again);
  const { refusal } = recall(keyOf(again), {});
  if (refusal) throw new Error(refusal);
}

/** @param {Unsent} parcel */
export function keep(parcel) {
  remember(keyOf(parcel), parcel);
  changed();
}

/** @param {Unsent} parcel */
export function discard(parcel) {
  remember(keyOf(parcel), null);
  changed();
}

/** @param {AbortSignal} signal */
export async function keepSending(signal) {
  while (!signal.aborted) {
    for (const parcel of unsent()) {
      if (parcel.refusal || onTheirWay.has(parcel.action)) continue;
      relabel(parcel, { delayed: true });
      send(parcel);
    }
    await pause(RESEND_MS, signal);
  }
}

/**
 * @param {Unsent} parcel
 * @param {Partial<Unsent>} label
 */
function relabel(parcel, label) {
  const stored = recall(keyOf(parcel));
  if (stored) keep({ ...stored, ...label });
}

/**
 * @param {Unsent} parcel
 * @returns {Promise<number | null>} The status, if it failed.
 */
async function send(parcel) {
  const { match, round, player, list, action } = parcel;
  const path = `/matches/${match}/rounds/${round}/lists`;
  // It was handed in by someone who hadn't seen the reveal, so it counts even if it arrives after.
  const body = { ...list, player, late: true };
  const link = MatchLink.current;
  onTheirWay.add(action);
  try {
    if (link?.match.id === match) await link.ask("POST", path, body, { action });
    else await api("POST", path, body, { query: { action, compact: true } });
    discard(parcel);
    return null;
  } catch (error) {
    const [status, message] = [statusOf(error) ?? 0, messageOf(error)];
    // The game has lost the sheet, perhaps, but not the player.
    if (status === 404) relabel(parcel, { list: { text: wordsOf(parcel) } });
    if (status === 409) relabel(parcel, { refusal: `${message} ${wayBack(round)}` });
    else if (REFUSALS.includes(status)) relabel(parcel, { refusal: message });
    else relabel(parcel, { trouble: status ? message : undefined });
    return status;
  } finally {
    onTheirWay.delete(action);
  }
}
