// The round's clock. The server holds the moment it ends, so every phone shows the same time.

import { fill, h, region } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { minutes } from "../ui/text.js";
import { button, iconButton } from "../ui/widgets.js";
import { ringIn, silence, soundIsOn, toggleSound } from "./bell.js";

const TICK_MS = 200;
// A phone that wakes later than this has missed the moment, and keeps quiet.
const RING_LATE_SECONDS = 20;

/** "ready", "running" or "over". */
export function timerState(link) {
  const ends = link.match.round.timer_ends;
  if (ends === null) return "ready";
  return ends > link.now() ? "running" : "over";
}

/** Calls `changed()` when the time runs out. show(compact) redraws it. */
export function timerCard(link, changed, signal) {
  const digits = h("span.digits", { role: "timer", "aria-label": "Time left" });
  const arc = h("circle.arc", { cx: 50, cy: 50, r: 46, pathLength: 1 });
  const face = h(
    "div.clock",
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": "true" },
      h("circle", { cx: 50, cy: 50, r: 46 }),
      arc,
    ),
    digits,
  );
  const news = h("p.unseen", { role: "alert" });
  const set = (action) => link.send("POST", `${link.roundPath}/timer`, { action });
  let state = timerState(link);
  let compact = false;

  function start() {
    // Sound may only be started from a tap, and the server's answer comes too late for that.
    ringIn(link.match.rules.round_seconds);
    return set("start").catch((error) => {
      silence();
      throw error;
    });
  }

  const soundButton = () =>
    button(soundIsOn() ? "Sound on" : "Sound off", toggleSound, {
      look: "quiet",
      symbol: soundIsOn() ? "sound" : "muted",
      "data-key": "sound",
    });

  // It keeps its height as others finish, so that nothing moves under someone who is typing.
  const pencilsDown = () =>
    h(
      "section.card.row.pencils-down",
      h("div.grow", h("h2", "Pencils down!"), h("p.hint", "Type your words, snap the tray.")),
      !link.match.round.done.length && iconButton("undo", "Back to the timer", () => set("reset")),
    );

  const body = region(() => {
    if (state === "over") return pencilsDown();
    const stop = button("Stop", () => set("stop"), {
      look: "quiet",
      "aria-label": "Stop the timer",
    });
    if (state === "running" && compact)
      return h("section.card.row.spread.timer-strip", h("span.row", icon("clock"), digits), stop);
    face.append(digits);
    return h(
      "section.card.stack.centre.timer",
      h("h2", state === "ready" ? "Shake the tray, then start" : "Find those words!"),
      face,
      state === "ready"
        ? [
            button("Start the timer", start, { look: "primary", symbol: "play" }),
            button("Skip the timer", () => set("stop")),
          ]
        : h(
            "div.row.wrap.middle",
            soundButton(),
            button("Reset", () => set("reset"), { look: "quiet", "aria-label": "Reset the timer" }),
            stop,
          ),
    );
  });

  function tick() {
    const ends = link.match.round.timer_ends;
    const seconds = link.match.rules.round_seconds;
    const left = ends === null ? seconds : Math.max(0, ends - link.now());
    const shown = minutes(Math.min(seconds, Math.ceil(left)));
    const was = state;
    state = timerState(link);
    if (digits.textContent !== shown) fill(digits, shown);
    arc.style.strokeDashoffset = 1 - Math.min(1, left / seconds);
    if (state === "running") ringIn(left);
    if (state === "ready" && was === "running") silence();
    if (state === "over" && was === "running") {
      fill(news, "Time is up. Pencils down!");
      if (link.now() - ends > RING_LATE_SECONDS) silence();
      else {
        ringIn(0);
        if (soundIsOn() && navigator.userActivation?.hasBeenActive)
          navigator.vibrate?.([300, 100, 300]);
      }
    }
    body.show(state, compact, soundIsOn(), !link.match.round.done.length);
    if (state !== was) changed();
  }

  const ticker = setInterval(tick, TICK_MS);
  addEventListener("click", tick, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    silence();
  });
  const node = h("div.region", body, news);
  node.show = (small) => {
    compact = small;
    tick();
  };
  return node;
}
