// One player's sheet on this phone, from the camera until it is handed in.
//
// Its draft outlives the page. A photo is kept only in memory, until it has been read.

/** @import { MatchLink } from "../match/link.js" */
/** @import { Draft, Read } from "./readings.js" */

import { api, messageOf, randomId, statusOf } from "../api.js";
import { changed, pause, succession, watch } from "../changes.js";
import { draftKey } from "../match/drafts.js";
import { hold } from "../match/outbox.js";
import { holder } from "../match/seat.js";
import { keysFrom, recall, remember } from "../memory.js";
import { offerUndo, toast } from "../ui/toast.js";
import { handsOff } from "./hands.js";
import { asList, merged } from "./readings.js";
import { upload } from "./upload.js";

const RETRY_MS = 1000;
const INTERRUPTED =
  "This page was closed before the photo was read. Snap it again. If that keeps happening, " +
  "take it with the phone’s camera app, and choose it from the files.";
const GONE =
  "The game no longer has that sheet. Its words are below: check them, and hand them in.";

/** @type {Map<string, Sheet>} */
const sheets = new Map();

/**
 * @param {MatchLink} link
 * @param {number} player
 */
export function sheetOf(link, player, round = link.match.round.number) {
  const key = `${link.match.id}/sheet/${round}/${player}`;
  const sheet = sheets.get(key) ?? new Sheet(link, key, round, player);
  sheets.set(key, sheet);
  return Object.assign(sheet, { link });
}

/**
 * Keep every sheet on this phone in step with the match, whether or not it is on screen.
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
export function followSheets(link, signal) {
  watch(signal, () => {
    for (const key of keysFrom(`${link.match.id}/sheet/`)) {
      const [round, player] = key.split("/").slice(2).map(Number);
      sheetOf(link, player, round).follow();
    }
  });
}

export class Sheet {
  reading = false;
  /** For a connection, to send the photo by. */
  waiting = false;
  /** @type {{message: string, file?: File} | null} With the photo, if it is worth another try. */
  problem = null;
  #cameraOpen = false;
  #asking = false;
  #nextRequest = succession();
  /** @type {Draft | null} Still on screen, while the outbox has it. */
  #leaving = null;

  /**
   * @param {MatchLink} link
   * @param {string} key
   * @param {number} round
   * @param {number} player
   */
  constructor(link, key, round, player) {
    this.link = link;
    this.key = key;
    this.round = round;
    this.player = player;
    this.typedKey = draftKey(link.match, player, round);
  }

  /** @returns {Draft | null} */
  get draft() {
    return recall(this.key) ?? this.#leaving;
  }

  /** Whether there is anything to show. */
  get isOpen() {
    return this.reading || Boolean(this.draft?.photos);
  }

  /** @param {boolean} open A phone that is short of memory kills the page meanwhile. */
  noteCamera(open) {
    this.#cameraOpen = open;
    if (!this.reading) this.#keep({ ...this.#begun(), expecting: open });
  }

  /** @param {File} file */
  async addPhoto(file) {
    const [before, signal, action] = [this.#begun(), this.#nextRequest(), randomId()];
    const readWith = this.#setting;
    [this.reading, this.#cameraOpen, this.problem] = [true, false, null];
    this.#keep({ ...before, expecting: true });
    try {
      const query = { player_id: this.player, action };
      const read = await upload(this.#path(before), file, query, signal, (waiting) => {
        this.waiting = waiting;
        changed();
      });
      await handsOff();
      if (signal.aborted) return;
      this.reading = false;
      this.#keep({
        ...merged(recall(this.key, before), read),
        readWith,
        stale: false,
        expecting: false,
      });
      if (read.photos === before.photos) toast("That photo has been read already.");
      else if (before.photos) offerUndo("Another photo was added.", () => this.#undo(action));
    } catch (error) {
      if (signal.aborted) return;
      this.problem = { message: messageOf(error), ...(statusOf(error) === 0 && { file }) };
      this.stopReading();
      if (this.#overtaken || holder(this.link.match)?.id !== this.player)
        toast(
          `The photo of ${this.#name ?? "that player"}’s sheet wasn’t read. ${messageOf(error)}`,
        );
    }
  }

  /** The photo may have arrived all the same, so the game is asked again. */
  stopReading() {
    this.#nextRequest();
    this.reading = false;
    this.#keep({ ...this.#begun(), stale: true, expecting: false });
  }

  /**
   * @param {number} id
   * @param {string} text
   */
  check(id, text) {
    /** @type {Draft | null} */
    const draft = recall(this.key);
    if (draft) this.#keep({ ...draft, checked: { ...draft.checked, [id]: text } });
  }

  /**
   * @param {boolean} allCorrect
   * @param {(parcel: ReturnType<typeof asList>) => Promise<unknown>} send
   */
  async handIn(allCorrect, send) {
    const [draft, typed] = [recall(this.key), recall(this.typedKey, "")];
    if (!draft) return;
    // From here the outbox has the words. Left as a draft too, a reveal would rescue them twice.
    [this.#leaving, this.problem] = [draft, null];
    this.#forget();
    try {
      await send(asList(draft, typed, allCorrect));
    } catch (error) {
      remember(this.typedKey, typed || null);
      remember(this.key, { ...draft, stale: true });
      throw error;
    } finally {
      this.#leaving = null;
    }
  }

  async throwAway() {
    const draft = this.#begun();
    this.#nextRequest();
    const { action } = await this.link.change("DELETE", this.#path(draft));
    this.problem = null;
    this.#keep(null);
    offerUndo("The sheet was thrown away.", async () => {
      if (this.isOpen)
        throw new Error("Another sheet has been snapped since. Throw it away first.");
      await this.link.undo(action);
      this.#keep({ ...draft, stale: true });
    });
  }

  /** Do whatever the match's present state asks of this sheet. */
  follow() {
    /** @type {Draft | null} */
    const draft = recall(this.key);
    if (!draft || this.reading || this.#asking) return;
    const interrupted = Boolean(draft.expecting) && !this.#cameraOpen;
    const movedOn = JSON.stringify(draft.readWith) !== JSON.stringify(this.#setting);
    const stale = draft.photos > 0 && (draft.stale || movedOn);
    if (interrupted || (stale && !this.#overtaken)) this.#readAgain(draft, interrupted);
    else if (this.#overtaken) this.#rescue(draft);
  }

  get #overtaken() {
    const { number, result } = this.link.match.round;
    return this.round < number || (this.round === number && result !== null);
  }

  get #name() {
    return this.link.match.roster.find(({ id }) => id === this.player)?.name;
  }

  /** What the readings depend on. A restarted game may have an older store. */
  get #setting() {
    const { epoch, round } = this.link.match;
    return { epoch, board: round.grid?.board ?? null };
  }

  /**
   * @param {Draft} asked
   * @param {boolean} interrupted
   */
  async #readAgain(asked, interrupted) {
    const [signal, readWith] = [this.#nextRequest(), this.#setting];
    this.#asking = true;
    /** @type {Read | "gone" | "no answer"} */
    const read = await api("GET", this.#path(asked), undefined, { signal }).catch((error) =>
      statusOf(error) === 404 ? "gone" : "no answer",
    );
    await (read === "no answer" ? pause(RETRY_MS) : handsOff());
    this.#asking = false;
    /** @type {Draft | null} */
    const draft = recall(this.key);
    if (read === "no answer" || signal.aborted || draft?.ticket !== asked.ticket) return changed();
    if (interrupted && (read === "gone" || read.photos === draft.photos))
      this.problem = { message: INTERRUPTED };
    if (read !== "gone")
      return this.#keep({
        ...merged(draft, read),
        readWith,
        stale: false,
        expecting: this.#cameraOpen,
      });
    if (draft.photos) {
      this.problem = { message: GONE };
      remember(this.typedKey, asList(draft, recall(this.typedKey, ""), false).asText || null);
    }
    this.#keep(null);
  }

  /** @param {Draft} draft */
  #rescue(draft) {
    const { round, player, link } = this;
    const name = this.#name;
    if (!name || !draft.photos) return;
    const words = asList(draft, recall(this.typedKey, ""), false);
    this.#forget();
    const parcel = { match: link.match.id, round, player, name, ...words };
    hold(parcel, "This sheet wasn’t handed in before the reveal.");
  }

  /** @param {string} action */
  async #undo(action) {
    await this.link.undo(action);
    if (recall(this.key)) this.#keep({ ...this.#begun(), stale: true });
  }

  /** @returns {Draft} */
  #begun() {
    return recall(this.key) ?? { ticket: randomId(16), photos: 0, words: [], checked: {} };
  }

  /** @param {Draft} draft */
  #path({ ticket }) {
    return `${this.link.path}/rounds/${this.round}/sheets/${ticket}`;
  }

  /** @param {Draft | null} draft */
  #keep(draft) {
    remember(this.key, draft?.photos || draft?.expecting ? draft : null);
    changed();
  }

  #forget() {
    this.#nextRequest();
    remember(this.key, null);
    remember(this.typedKey, null);
  }
}
