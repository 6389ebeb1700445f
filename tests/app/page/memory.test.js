// Node has no localStorage, so these also show that the page works where storage is blocked.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { draftKey, rescueDrafts, upgradeDrafts } from "../../../app/page/js/match/drafts.js";
import { handIn, sendAgain, unsent } from "../../../app/page/js/match/outbox.js";
import { holder, noteTypist, sitAs } from "../../../app/page/js/match/seat.js";
import { forgetAll, keysFrom, recall, remember } from "../../../app/page/js/memory.js";

const roster = [
  { id: 1, name: "Ann" },
  { id: 2, name: "Bob" },
];
const inRound = (number, result = null) => ({ id: "m", roster, round: { number, result } });
const parcel = { match: "m", round: 1, player: 1, name: "Ann", list: { text: "mint" } };

/** The game answers with each status in turn, 0 being no answer. Returns the addresses asked. */
function answering(...statuses) {
  const asked = [];
  globalThis.fetch = async (address) => {
    asked.push(address);
    const status = statuses.shift();
    if (!status) throw new TypeError("no signal");
    return Response.json({ error: `Status ${status}.` }, { status });
  };
  return asked;
}

beforeEach(() => forgetAll(""));

test("a phone stays its owner's, unless someone else's list was handed in on it", () => {
  sitAs(inRound(1), 1);
  noteTypist(inRound(1), 1);
  assert.equal(holder(inRound(2)).name, "Ann");
  sitAs(inRound(1), 2);
  assert.equal(holder(inRound(1)).name, "Bob");
  assert.equal(holder(inRound(2)), null);
});

test("drafts kept by name move to ids, and join what is there", () => {
  remember("m/1/Ann", "old");
  remember("m/me", "Ann");
  remember(draftKey(inRound(1), 1), "new");
  upgradeDrafts(inRound(1));
  upgradeDrafts(inRound(1));
  assert.equal(recall(draftKey(inRound(1), 1)), "new\nold");
  assert.equal(holder(inRound(1)).name, "Ann");
  assert.deepEqual(keysFrom("m/1/"), []);
});

test("only drafts that were overtaken are held in the outbox", () => {
  for (const round of [1, 2, 3]) remember(draftKey(inRound(round), 1), `round ${round}`);
  const held = () =>
    unsent()
      .map(({ list }) => list.text)
      .sort();
  rescueDrafts(inRound(2));
  assert.deepEqual(held(), ["round 1"]);
  rescueDrafts(inRound(2, {}));
  assert.deepEqual(held(), ["round 1", "round 2"]);
});

test("a list stays in the outbox, under one id, until the game has it", async () => {
  const asked = answering(0, 503, 409, 200);
  await handIn(parcel);
  await sendAgain(unsent()[0]);
  assert.equal(unsent()[0].trouble, "Status 503.");
  await assert.rejects(sendAgain(unsent()[0]), /Status 409/);
  await sendAgain(unsent()[0]);
  assert.deepEqual(unsent(), []);
  assert.equal(new Set(asked).size, 1);
});

test("a list that is refused at once goes back to its sender", async () => {
  answering(422);
  await assert.rejects(handIn(parcel), /Status 422/);
  assert.deepEqual(unsent(), []);
});
