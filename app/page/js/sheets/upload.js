// Sends the photo of a sheet to be read.

/** @import { Query } from "../api.js" */
/** @import { Read } from "./readings.js" */

import { api, photo, statusOf } from "../api.js";
import { pause } from "../changes.js";

/** Enough for 150 words 3 mm high, on a page that doesn't fill the frame. More reads no better. */
const LONG_SIDE = 2400;
const RETRY_MS = 1000;
const TRIES = 3;

/**
 * It waits for as long as the game can't be reached, but gives up if only the photo fails.
 * @param {string} path
 * @param {File} file
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {(waiting: boolean) => void} report
 * @returns {Promise<Read>}
 */
export async function upload(path, file, query, signal, report) {
  const body = await photo(file, LONG_SIDE);
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    try {
      return await api("PUT", path, body, { query, signal });
    } catch (error) {
      if (statusOf(error) !== 0 || tries === TRIES) throw error;
    }
    await pause(RETRY_MS, signal);
    while (!signal.aborted && !(await isReachable(signal))) {
      report(true);
      await pause(RETRY_MS, signal);
    }
    report(false);
  }
}

/** @param {AbortSignal} signal */
const isReachable = (signal) =>
  api("GET", "/table", undefined, { signal }).then(Boolean, (error) => statusOf(error) !== 0);
