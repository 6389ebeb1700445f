// The bell's sound, as an 8-bit mono WAV file.

const RATE = 8000;
const BELL_SECONDS = 3;
/** Seconds from the first, and pitch in hertz. */
const STRIKES = [
  [0, 1319],
  [0.4, 1047],
  [0.8, 784],
];
// Chromium freezes a hidden page after a minute of pure silence. One step at 20 Hz keeps it awake,
// and no phone's speaker can play it.
const HUM_HERTZ = 20;

/** @param {number} quietSeconds Whole ones, before the bell. */
export function recording(quietSeconds) {
  const hum = second((t) => Math.round(Math.sin(2 * Math.PI * HUM_HERTZ * t)));
  const bell = Array.from({ length: BELL_SECONDS }, (_, start) =>
    second((t) => 88 * ring(start + t)),
  );
  const bytes = (quietSeconds + BELL_SECONDS) * RATE;
  const long = (/** @type {number} */ number) => new Uint32Array([number]);
  const shorts = (/** @type {number[]} */ ...numbers) => new Uint16Array(numbers);
  const format = [long(16), shorts(1, 1), long(RATE), long(RATE), shorts(1, 8)];
  const header = ["RIFF", long(36 + bytes), "WAVEfmt ", ...format, "data", long(bytes)];
  return new Blob([...header, ...Array(quietSeconds).fill(hum), ...bell], { type: "audio/wav" });
}

/** @param {(t: number) => number} wave */
const second = (wave) => Uint8Array.from({ length: RATE }, (_, i) => 128 + wave(i / RATE));

/** @param {number} t */
function ring(t) {
  const sounding = STRIKES.filter(([at]) => t >= at).map(
    ([at, pitch]) => Math.exp(-3 * (t - at)) * Math.sin(2 * Math.PI * pitch * (t - at)),
  );
  return sounding.reduce((sum, each) => sum + each, 0);
}
