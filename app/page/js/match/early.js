// A match that was set up while the game was still starting. Its first timer runs here, in the
// page, and the game takes over whenever that is not counting.

/** @import { Setup } from "../setup/start.js" */
/** @import { TimerAction } from "./timer.js" */

import { api, messageOf, randomId, table } from "../api.js";
import { changed, watch } from "../changes.js";
import { recall, remember } from "../memory.js";
import { h, live } from "../ui/dom.js";
import { offerUndo } from "../ui/toast.js";
import { bar, notice } from "../ui/widgets.js";
import { readTimer } from "./clock.js";
import { timerCard } from "./timer.js";

/** @typedef {{setup: Setup, timer_ends: number | null, paused: number | null}} Early */

const STOPPED = { timer_ends: null, paused: null };

/**
 * @param {string} id
 * @param {Setup} setup
 */
export const startEarly = (id, setup) => remember(`${id}/early`, { setup, ...STOPPED });

/** @param {string} id */
export const isEarly = (id) => recall(`${id}/early`) !== null;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {() => unknown} handedOver
 */
export function earlyView(id, signal, handedOver) {
  /** @type {Early} */
  let early = recall(`${id}/early`);
  const seconds = early.setup.rules.round_seconds ?? table.rules.round_seconds;
  const read = () => readTimer(early, seconds, Date.now() / 1000);
  let [made, handing, problem] = [false, false, ""];

  /** @param {Early} next */
  function save(next) {
    early = next;
    if (!handing) remember(`${id}/early`, early);
    changed();
  }

  /**
   * @param {TimerAction} action
   * @param {unknown} _was
   * @param {string} [done]
   */
  async function set(action, _was, done) {
    const [before, now, { left }] = [early, Date.now() / 1000, read()];
    const running = { timer_ends: now + left };
    const after = {
      start: running,
      resume: running,
      pause: { paused: left },
      stop: { timer_ends: now },
      reset: {},
    };
    save({ ...early, ...STOPPED, ...after[action] });
    if (done && !made) offerUndo(done, () => save(before));
  }

  /** @param {unknown} error */
  function fail(error) {
    problem = messageOf(error);
    changed();
  }

  async function handOver() {
    const { state } = read();
    if (!made || handing || state === "running" || state === "paused") return;
    handing = true;
    if (state === "over") {
      const query = { action: randomId() };
      await api("POST", `/matches/${id}/rounds/1/timer`, { action: "stop" }, { query });
    }
    remember(`${id}/early`, null);
    if (!signal.aborted) await handedOver();
  }

  api("POST", "/matches", { id, ...early.setup }).then(() => {
    made = true;
    changed();
  }, fail);
  watch(signal, () => handOver().catch(fail));
  const timer = { seconds, read, set, isCompact: () => false, mayGoBack: () => !handing };
  const status = live(
    signal,
    () => ({ problem, over: read().state === "over" }),
    ({ over }) =>
      problem
        ? [notice(problem, "bad"), h("a.button", { href: "#/new" }, "Back to set-up")]
        : over &&
          h("div.drop.waiting", { role: "status" }, h("div.spinner"), "Getting ready to score…"),
  );
  return h("div.narrow.stack", bar("Round 1"), timerCard(timer, signal), status);
}
