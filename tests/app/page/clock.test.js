import assert from "node:assert/strict";
import { test } from "node:test";
import { GameClock, readTimer } from "../../../app/page/js/match/clock.js";
import { recording } from "../../../app/page/js/match/recording.js";

function phone() {
  const time = { steady: 10, wall: 5000 };
  const clock = new GameClock(
    () => time.steady,
    () => time.wall,
  );
  clock.set(100);
  return { time, clock };
}

test("a slow answer doesn't put the clock back, and a prompt one corrects it either way", () => {
  const { time, clock } = phone();
  time.steady += 20;
  clock.hear(101, 10);
  assert.equal(clock.now(), 120);
  clock.hear(50, time.steady);
  assert.equal(clock.now(), 50);
  clock.hear(500, time.steady);
  assert.equal(clock.now(), 500);
});

test("time asleep counts, and a jump of the wall clock while awake doesn't", () => {
  const { time, clock } = phone();
  time.wall += 3600;
  assert.equal(clock.now(), 100);
  clock.setHidden(true);
  time.steady += 5;
  time.wall += 60;
  clock.setHidden(false);
  assert.equal(clock.now(), 160);
  clock.setHidden(true);
  time.wall -= 3600;
  clock.setHidden(false);
  assert.equal(clock.now(), 160);
});

test("the timer's four states", () => {
  const read = (timer_ends, paused) => Object.values(readTimer({ timer_ends, paused }, 180, 100));
  assert.deepEqual(read(null, null), ["ready", 180]);
  assert.deepEqual(read(130, null), ["running", 30]);
  assert.deepEqual(read(null, 7), ["paused", 7]);
  assert.deepEqual(read(100, null), ["over", 0]);
});

test("before the bell, the recording hums by one step and is never silent for long", async () => {
  const bytes = new Uint8Array(await recording(2).arrayBuffer());
  const [quiet, bell] = [bytes.slice(44, 44 + 16_000), bytes.slice(44 + 16_000)];
  assert.equal(new DataView(bytes.buffer).getUint32(40, true), quiet.length + bell.length);
  assert.deepEqual([...new Set(quiet)].sort(), [127, 128, 129]);
  const rises = quiet.filter((sample, index) => sample === 129 && quiet[index - 1] === 128);
  assert.equal(rises.length, 2 * 20);
  assert.ok(Math.max(...bell) > 200);
});
