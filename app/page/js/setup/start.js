// Makes the match that set-up describes: once, however often a poor connection makes us ask.

/** @import { Match, Rules } from "../records.js" */

import { api, isReady, randomId, statusOf } from "../api.js";
import { startEarly } from "../match/early.js";
import { recall, remember } from "../memory.js";

/** @typedef {{players: string[], rules: Partial<Rules>}} Setup */

/**
 * @param {Setup} setup
 * @returns {Promise<string>} The match's id.
 */
export async function startMatch(setup) {
  /** @type {{id: string, setup: Setup} | null} A try that got no answer, and so may have worked. */
  const last = recall("setup-tried");
  const isRepeat = last && JSON.stringify(last.setup) === JSON.stringify(setup);
  const id = isRepeat ? last.id : randomId(6);
  if (!isReady()) {
    startEarly(id, setup);
    return id;
  }
  if (last && !isRepeat) await abandon(last.id);
  remember("setup-tried", { id, setup });
  await api("POST", "/matches", { id, ...setup });
  remember("setup-tried", null);
  return id;
}

/**
 * Delete a match that was made with the form's earlier contents, unless it is being played.
 * @param {string} id
 */
async function abandon(id) {
  try {
    /** @type {Match} */
    const { round } = await api("GET", `/matches/${id}`);
    const begun =
      round.number > 1 || round.grid || round.done.length || (round.timer_ends ?? round.paused);
    if (!begun) await api("DELETE", `/matches/${id}`);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
  }
}
