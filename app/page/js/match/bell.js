// The bell that ends a round.
//
// A locked phone stops scripts but lets a recording play on. So the bell is the end of a
// recording whose start is silence, as long as the time that is left.

import { recall, remember } from "../memory.js";

const RATE = 8000;
const BELL_SECONDS = 3;
const LONGEST_WAIT_SECONDS = 600;
const SLACK_SECONDS = 0.7;

const player = new Audio();
let wait = 0;

// Safari lets a player start by itself only if it has once been loaded during a tap.
addEventListener("click", () => player.paused && player.load(), { once: true, capture: true });

export const soundIsOn = () => recall("sound", true);

export function toggleSound() {
  remember("sound", !soundIsOn());
  silence();
}

export function silence() {
  player.pause();
}

/** Ring in `seconds`. Call it as often as you like: it acts only if the bell is off course. */
export function ringIn(seconds) {
  if (!soundIsOn() || seconds > LONGEST_WAIT_SECONDS) return;
  if (!player.paused && Math.abs(wait - player.currentTime - seconds) < SLACK_SECONDS) return;
  if (seconds > wait || !player.src) {
    wait = Math.ceil(seconds);
    URL.revokeObjectURL(player.src);
    player.src = URL.createObjectURL(recording(wait));
  }
  player.currentTime = wait - seconds;
  // Refused until the page has been tapped; the timer asks again on every tap.
  player.play().catch(() => {});
}

/** An 8-bit mono WAV file: silence, then three strikes. */
function recording(silentSeconds) {
  const start = silentSeconds * RATE;
  const samples = new Uint8Array(start + BELL_SECONDS * RATE).fill(128);
  const strike = (t, pitch) => (t < 0 ? 0 : Math.exp(-3 * t) * Math.sin(2 * Math.PI * pitch * t));
  for (let i = 0; i < BELL_SECONDS * RATE; i++) {
    const t = i / RATE;
    samples[start + i] =
      128 + 88 * (strike(t, 1319) + strike(t - 0.4, 1047) + strike(t - 0.8, 784));
  }
  const long = (number) => new Uint32Array([number]);
  const short = (...numbers) => new Uint16Array(numbers);
  const format = [long(16), short(1, 1), long(RATE), long(RATE), short(1, 8)];
  const header = [
    "RIFF",
    long(36 + samples.length),
    "WAVEfmt ",
    ...format,
    "data",
    long(samples.length),
  ];
  return new Blob([...header, samples], { type: "audio/wav" });
}
