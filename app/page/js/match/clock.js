// The game's time on this phone, whatever the phone's own clock is set to or jumps to.

export class GameClock {
  #offset = 0;
  /** @type {{steady: number, wall: number} | null} */
  #hidden = null;

  /** Both clocks are in seconds. */
  constructor(steady = () => performance.now() / 1000, wall = () => Date.now() / 1000) {
    this.steady = steady;
    this.wall = wall;
  }

  now() {
    return this.steady() + this.#offset;
  }

  /**
   * The game's clock said `time` at some moment between `asked` and now. Move no further than that
   * proves necessary, so that a slow answer doesn't make the timer stutter.
   * @param {number} time
   * @param {number} asked By steady().
   */
  hear(time, asked) {
    this.#offset = Math.min(Math.max(this.#offset, time - this.steady()), time - asked);
  }

  /** @param {number} time From a game that has just started, or that we have just met. */
  set(time) {
    this.#offset = time - this.steady();
  }

  /**
   * The steady clock stops while a phone sleeps, so across that gap the wall clock is believed.
   * @param {boolean} hidden
   */
  setHidden(hidden) {
    const now = { steady: this.steady(), wall: this.wall() };
    const then = this.#hidden;
    if (then) this.#offset += Math.max(0, now.wall - then.wall - (now.steady - then.steady));
    this.#hidden = hidden ? now : null;
  }
}

/** @typedef {"ready" | "running" | "paused" | "over"} TimerState */
/** @typedef {{state: TimerState, left: number}} TimerReading `left` goes below 0 once it is over. */

/**
 * @param {{timer_ends: number | null, paused: number | null}} round
 * @param {number} seconds How long a round lasts.
 * @param {number} now
 * @returns {TimerReading}
 */
export function readTimer({ timer_ends: ends, paused }, seconds, now) {
  if (paused !== null) return { state: "paused", left: paused };
  if (ends === null) return { state: "ready", left: seconds };
  return { state: ends > now ? "running" : "over", left: ends - now };
}
