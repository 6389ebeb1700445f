// Answers requests with the game, and has each change stored before its answer is given.

import { decode, Unopened } from "./pixels.js";
import { Overtaken, Shelf } from "./shelf.js";

/** @import { Answer, Question } from "../messages.js" */
/** @import { Pyodide } from "./python.js" */

const FOLDER = "/matches";
const NEEDS_STORAGE = /^\/api\/(matches|backup)/;
const FULL =
  "This device’s storage is full, so that was not saved. Free some space, then try again.";
const REFUSED =
  "This browser won’t let the scorer store matches. Leave private browsing, or allow this site " +
  "to keep data, then try again.";
const UNOPENED =
  "This browser can’t open that file as a picture. Take the photo again, or choose a JPEG.";

export class Keeper {
  #files;
  #host;
  #shelf;
  /** The files as they were when last loaded or stored. */
  #stamp = "";

  /**
   * @param {Pyodide} python
   * @param {string} shelfName
   */
  constructor(python, shelfName) {
    this.#files = python.FS;
    this.#files.mkdir(FOLDER);
    this.#host = python.pyimport("boggle_scorer.app.site.python.host").Host(FOLDER);
    this.#shelf = new Shelf(shelfName);
  }

  prepareReader() {
    this.#host.prepare_reader();
  }

  /**
   * One at a time.
   * @param {Question} question
   * @returns {Promise<Answer>}
   */
  async answer({ method, address, body, photo }) {
    try {
      if (photo)
        await decode(photo.file, photo.longSide, (rows, top, height) =>
          this.#host.take_rows(address, rows.data, top, rows.width, height),
        );
      return await this.#answer(method, address, body);
    } catch (error) {
      if (error instanceof Unopened) return failure(422, UNOPENED);
      throw error;
    } finally {
      this.#host.forget_photo();
    }
  }

  /**
   * @param {string} method
   * @param {string} address
   * @param {ArrayBuffer} body
   * @returns {Promise<Answer>}
   */
  async #answer(method, address, body) {
    const ask = () => this.#ask(method, address, body);
    if (!NEEDS_STORAGE.test(address)) return { ...ask(), changed: false };
    for (;;) {
      try {
        await this.#catchUp();
      } catch (error) {
        return refusal(error);
      }
      const reply = ask();
      try {
        return { ...reply, changed: await this.#store() };
      } catch (error) {
        // On another tab's work, the request may come out differently, so it is made again.
        if (error instanceof Overtaken) continue;
        // A full phone can still show its matches.
        return method === "GET" ? { ...reply, changed: false } : refusal(error);
      }
    }
  }

  /**
   * @param {string} method
   * @param {string} address
   * @param {ArrayBuffer} body
   */
  #ask(method, address, body) {
    const reply = this.#host.answer(method, address, body);
    /** @type {[number, [string, string][], Uint8Array<ArrayBuffer>]} */
    const [status, headers, bytes] = reply.toJs();
    reply.destroy();
    return { status, headers, body: bytes };
  }

  async #catchUp() {
    const files = await this.#shelf.changes();
    if (!files) return;
    this.#host.close();
    for (const name of this.#names()) this.#files.unlink(`${FOLDER}/${name}`);
    for (const [name, bytes] of files) this.#files.writeFile(`${FOLDER}/${name}`, bytes);
    this.#stamp = this.#host.stamp();
  }

  async #store() {
    const stamp = this.#host.stamp();
    if (stamp === this.#stamp) return false;
    const read = (/** @type {string} */ name) => this.#files.readFile(`${FOLDER}/${name}`);
    await this.#shelf.save(new Map(this.#names().map((name) => [name, read(name)])));
    this.#stamp = stamp;
    return true;
  }

  /** @returns {string[]} */
  #names() {
    return this.#files.readdir(FOLDER).filter((/** @type {string} */ name) => name[0] !== ".");
  }
}

/** @param {unknown} error */
function refusal(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return failure(507, full ? FULL : REFUSED);
}

/**
 * @param {number} status
 * @param {string} error
 * @returns {Answer}
 */
function failure(status, error) {
  const body = new TextEncoder().encode(JSON.stringify({ error }));
  return { status, headers: [["Content-Type", "application/json"]], body, changed: false };
}
