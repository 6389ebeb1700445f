// This phone's live view of a match, and the one way to change it.

/** @import { Query } from "../api.js" */
/** @import { Match } from "../records.js" */

import { api, messageOf, nextVersion, randomId, statusOf } from "../api.js";
import { changed, pause, succession } from "../changes.js";
import { offerUndo } from "../ui/toast.js";
import { GameClock, readTimer } from "./clock.js";

const RETRY_MS = 1000;
const HIDDEN_LOOK_MS = 5000;
const TRIES = 3;
const LAST_TRY_SECONDS = 15;

export class MatchLink {
  /** @type {MatchLink | null} The one on screen. */
  static current = null;

  clock = new GameClock();
  /** @type {string | null} Why there is no news, if there is none. */
  trouble = null;
  gone = false;
  #newestAsked = -Infinity;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const query = { compact: true };
    const link = new MatchLink(await api("GET", `/matches/${id}`, undefined, { query, signal }));
    if (signal.aborted) throw signal.reason;
    MatchLink.current = link;
    signal.addEventListener("abort", () => {
      MatchLink.current = null;
    });
    link.#follow(signal);
    return link;
  }

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    this.path = `/matches/${match.id}`;
    this.clock.set(match.now);
  }

  /** Keep it from when a view is drawn, so that a change can't land on a later round. */
  get roundPath() {
    return `${this.path}/rounds/${this.match.round.number}`;
  }

  timer() {
    return readTimer(this.match.round, this.match.rules.round_seconds, this.clock.now());
  }

  /**
   * Change the match. It is tried again if no answer comes, and still counts once.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {{query?: Query, done?: string | false}} [options] `done` is shown beside an Undo.
   * @returns {Promise<Match & {action: string}>} The answer, and the id that undoes it.
   */
  async change(method, path, body, { query, done } = {}) {
    const action = randomId();
    const began = this.clock.steady();
    for (let tries = 1; ; tries++) {
      try {
        const answer = await this.ask(method, path, body, { ...query, action });
        if (done) offerUndo(done, () => this.undo(action));
        return { ...answer, action };
      } catch (error) {
        const tired = tries === TRIES || this.clock.steady() - began > LAST_TRY_SECONDS;
        if (statusOf(error) !== 0 || tired) throw error;
        await pause(RETRY_MS / 2);
      }
    }
  }

  /** @param {string} action */
  undo(action) {
    return this.change("POST", `${this.path}/undo`, { action });
  }

  /**
   * One try at any request that answers with the match.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {Query} [query]
   * @param {AbortSignal} [signal]
   */
  ask(method, path, body, query, signal) {
    return this.#hear(api(method, path, body, { query: { ...query, compact: true }, signal }));
  }

  /** @param {Promise<Match>} request */
  async #hear(request) {
    const asked = this.clock.steady();
    const match = await request;
    const restarted = match.epoch !== this.match.epoch;
    // A restarted game may have an older store. Only the order of asking says which is the news.
    if (restarted && asked < this.#newestAsked) return match;
    this.#newestAsked = Math.max(this.#newestAsked, asked);
    if (restarted) this.clock.set(match.now);
    else this.clock.hear(match.now, asked);
    if (restarted || match.version > this.match.version) this.match = match;
    changed();
    return match;
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const nextTry = succession(signal);
    // A locked phone's connections die silently, so it starts afresh on waking.
    const wake = () => {
      this.clock.setHidden(document.hidden);
      nextTry();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", nextTry, { signal });
    let upToDate = true;
    while (!signal.aborted && !this.gone) {
      const wanted = nextTry();
      try {
        if (upToDate) await this.#awaitNews(wanted);
        else await this.ask("GET", this.path, undefined, {}, wanted);
        upToDate = !wanted.aborted;
        if (upToDate) this.#report(null);
      } catch (error) {
        this.gone = statusOf(error) === 404;
        // One failure is ordinary: a poll is cut off whenever a phone changes network.
        if (this.gone || (!upToDate && !wanted.aborted)) {
          this.#report(
            statusOf(error) ? messageOf(error) : "Reconnecting… What you have typed is safe.",
          );
          await pause(RETRY_MS, wanted);
        }
        upToDate = false;
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #awaitNews(signal) {
    const known = this.match;
    if (document.hidden) {
      // A browser allows six requests at a time, so a hidden tab keeps none open. It still looks
      // now and then during the timer, in case the bell has been put off.
      await pause(HIDDEN_LOOK_MS, signal);
      const timing = ["running", "paused"].includes(this.timer().state);
      if (timing && !signal.aborted) await this.ask("GET", this.path, undefined, {}, signal);
      return;
    }
    await this.#hear(nextVersion(this.path, known.version, signal));
    if (this.match === known) await pause(RETRY_MS, signal);
  }

  /** @param {string | null} trouble */
  #report(trouble) {
    this.trouble = trouble;
    changed();
  }
}
