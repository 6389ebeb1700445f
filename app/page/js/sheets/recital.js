// This phone's part in reading aloud: whose turn it is, and the words on their way to the game.

/** @import { MatchLink } from "../match/link.js" */
/** @import { Match, Round } from "../records.js" */

import { messageOf } from "../api.js";
import { changed } from "../changes.js";
import { hold } from "../match/outbox.js";
import { holder } from "../match/seat.js";
import { keysFrom, recall, remember } from "../memory.js";
import { toast } from "../ui/toast.js";

/** @typedef {{open?: boolean, reader?: number, unsent?: string}} Kept */

const spellings = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

export class Recital {
  /** Resolves once every word that has been entered is through, or has failed. */
  sent = Promise.resolve();
  #typed = "";
  /** @type {string[]} */
  #onTheirWay = [];
  /** @type {string | null} */
  #shown = null;

  /** @param {MatchLink} link */
  constructor(link) {
    this.link = link;
    this.key = `${link.match.id}/aloud/${link.match.round.number}`;
    this.path = `${link.roundPath}/aloud`;
    this.#typed = this.unsent;
  }

  /** @returns {Kept} */
  get #kept() {
    return recall(this.key, {});
  }

  get isOpen() {
    return this.#kept.open ?? false;
  }

  /** Whatever is in the box or on its way. After a reload it is all back in the box. */
  get unsent() {
    return this.#kept.unsent ?? "";
  }

  get reader() {
    const { match } = this.link;
    const chosen = match.roster.find(({ id }) => id === this.#kept.reader);
    return (chosen ?? holder(match) ?? match.roster[0]).id;
  }

  /** The word last entered or picked here; on a phone that only listens, the newest. */
  get latest() {
    const { aloud } = this.link.match.round;
    if (this.#shown === null) return aloud.at(-1);
    return aloud.find(({ word }) => word === this.#shown);
  }

  /** @param {boolean} open */
  setOpen(open) {
    this.#keep({ open, reader: this.reader });
  }

  /** @param {number} reader */
  setReader(reader) {
    this.#keep({ reader });
  }

  /** @param {string} word */
  show(word) {
    this.#shown = word;
  }

  /** @param {string} text */
  noteTyped(text) {
    this.#typed = text;
    // Once the reveal has rescued them, they are the outbox's.
    if (!recall(this.key)) return;
    this.#keep({ unsent: [...this.#onTheirWay, text].join(" ").trim() });
  }

  /**
   * Words go one at a time, in the order in which they were read.
   * @param {string} text
   * @param {(word: string) => void} giveBack
   */
  enter(text, giveBack) {
    const player = this.reader;
    const name = this.link.match.roster.find(({ id }) => id === player)?.name;
    for (const word of text.split(/[\s,]+/).filter(Boolean)) {
      this.#onTheirWay.push(word);
      this.sent = this.sent.then(async () => {
        const failure = await this.#send(word, player).catch(messageOf);
        this.#onTheirWay.shift();
        this.noteTyped(this.#typed);
        if (!failure || !recall(this.key)) return;
        giveBack(word);
        toast(`${word.toUpperCase()} wasn’t entered for ${name}. ${failure}`);
      });
    }
    this.noteTyped("");
    return this.sent;
  }

  /**
   * @param {Round["aloud"][number]} heard
   * @param {number} player
   * @param {boolean} had
   */
  tick({ word, players }, player, had) {
    const done = !had && players.length === 1 && `${word.toUpperCase()} was removed.`;
    return this.link.change("POST", this.path, { word, player, had }, { done });
  }

  /**
   * @param {string} text
   * @param {number} player
   */
  async #send(text, player) {
    const { aloud } = (await this.link.change("POST", this.path, { word: text, player })).round;
    const same = aloud.find(({ word }) => word === text.toLowerCase());
    const alike = aloud.find(({ word }) => spellings.compare(word, text) === 0);
    this.#shown = (same ?? alike ?? aloud.at(-1))?.word ?? null;
  }

  /** @param {Kept} change */
  #keep(change) {
    remember(this.key, { ...this.#kept, ...change });
    changed();
  }
}

/**
 * Words that the reveal has overtaken go to the outbox, for someone to send or leave out.
 * @param {Match} match
 */
export function rescueRecitals(match) {
  const open = match.round.number + (match.round.result ? 1 : 0);
  for (const key of keysFrom(`${match.id}/aloud/`)) {
    const round = Number(key.split("/")[2]);
    /** @type {Kept} */
    const { reader, unsent: text } = recall(key);
    const player = match.roster.find(({ id }) => id === reader);
    if (round >= open) continue;
    remember(key, null);
    if (!text || !player) continue;
    const parcel = { match: match.id, round, player: player.id, name: player.name, list: { text } };
    hold(parcel, "These words weren’t entered before the reveal.");
  }
}
