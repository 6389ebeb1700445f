// The round's timer. The game holds the moment it ends, so every phone shows the same time.

/** @import { TimerReading, TimerState } from "./clock.js" */

import { changed, watch } from "../changes.js";
import { fill, h, live } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { minutes } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { button, iconButton } from "../ui/widgets.js";
import { stayAwake } from "./awake.js";
import { ringIn, silence, soundIsOn, toggleSound } from "./bell.js";

/** @typedef {"start" | "pause" | "resume" | "stop" | "reset"} TimerAction */

/**
 * @typedef {object} Timer
 * @property {number} seconds
 * @property {() => TimerReading} read
 * @property {(action: TimerAction, was: TimerState, done?: string) => Promise<unknown>} set
 * @property {() => boolean} isCompact Whether there is a list to type beside it.
 * @property {() => boolean} mayGoBack From "Pencils down" to the timer.
 */

const TICK_MS = 200;
// A phone that wakes later than this has missed the moment, and keeps quiet.
const RING_LATE_SECONDS = 20;
const TITLES = {
  ready: "Shake the tray, then start",
  running: "Find those words!",
  paused: "Paused",
};

/**
 * @param {Timer} timer
 * @param {AbortSignal} signal
 */
export function timerCard(timer, signal) {
  const digits = h("span.digits", { role: "timer", "aria-label": "Time left" });
  const ring = { cx: 50, cy: 50, r: 46 };
  const arc = h("circle.arc", { ...ring, pathLength: 1 });
  const dial = h("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, h("circle", ring), arc);
  let { state } = timer.read();

  function tick() {
    const was = state;
    const { left, state: now } = timer.read();
    state = now;
    const share = Math.min(1, Math.max(0, left / timer.seconds));
    const shown = minutes(Math.min(timer.seconds, Math.max(0, Math.ceil(left))));
    if (digits.textContent !== shown) fill(digits, shown);
    arc.style.strokeDashoffset = String(1 - share);
    if (state === "running") ringIn(left);
    else if (was === "running" && state === "over" && -left < RING_LATE_SECONDS) timeIsUp();
    else if (was === "running") silence();
    if (state !== was) changed();
  }

  const ticker = setInterval(tick, TICK_MS);
  addEventListener("click", tick, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    silence();
  });
  watch(signal, tick);
  stayAwake(() => state === "running", signal);
  return live(
    signal,
    () => ({
      state,
      compact: timer.isCompact(),
      back: state === "over" && timer.mayGoBack(),
      sound: soundIsOn(),
    }),
    ({ state, compact, back }) => {
      if (state === "over") return pencilsDown(timer, back);
      const { main, others, stop } = controls(timer, state, compact);
      if (compact && state !== "ready") {
        return h("section.card.row.timer-strip", icon("clock"), h("span.grow", digits), main, stop);
      }
      const face = h("div.clock", { class: state }, dial, digits);
      return h("section.card.stack.centre.timer", h("h2", TITLES[state]), face, main, others);
    },
  );
}

function timeIsUp() {
  toast("Time is up!", "loud");
  ringIn(0);
  if (soundIsOn() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 100, 300]);
}

/**
 * @param {Timer} timer
 * @param {TimerState} state
 * @param {boolean} compact
 */
function controls(timer, state, compact) {
  /** @param {TimerAction} action */
  function run(action) {
    // Sound may only be started from a tap, and the game's answer comes too late for that.
    ringIn(timer.read().left);
    return timer.set(action, state).finally(() => timer.read().state === "running" || silence());
  }

  const stop = button("Stop", () => timer.set("stop", state, "Timer stopped."), {
    look: "quiet",
    "aria-label": "Stop the timer",
  });
  if (state === "ready") {
    return {
      main: button("Start the timer", () => run("start"), { look: "primary", symbol: "play" }),
      others: button("Skip the timer", () => timer.set("stop", state)),
    };
  }
  const main =
    state === "running"
      ? button("Pause", () => timer.set("pause", state), {
          look: compact && "small",
          symbol: "pause",
        })
      : button("Resume", () => run("resume"), {
          look: compact ? "small" : "primary",
          symbol: "play",
        });
  const sound = button(soundIsOn() ? "Sound on" : "Sound off", toggleSound, {
    look: "quiet",
    symbol: soundIsOn() ? "sound" : "muted",
    "data-key": "sound",
  });
  const reset = button("Reset", () => timer.set("reset", state, "Timer reset."), {
    look: "quiet",
    "aria-label": "Reset the timer",
  });
  return { main, stop, others: h("div.row.wrap.middle", sound, reset, stop) };
}

/**
 * It keeps its height as others finish, so that nothing moves under someone who is typing.
 * @param {Timer} timer
 * @param {boolean} mayGoBack
 */
function pencilsDown(timer, mayGoBack) {
  return h(
    "section.card.row.pencils-down",
    h("div.grow", h("h2", "Pencils down!"), h("p.hint", "Now the lists and tray.")),
    mayGoBack &&
      iconButton("undo", "Back to the timer", () =>
        timer.set("reset", "over", "Back at the timer."),
      ),
  );
}
