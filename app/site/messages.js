// What the page and the worker say to each other.

/**
 * A request of the game.
 * @typedef {object} Question
 * @property {string} method
 * @property {string} address With its query.
 * @property {ArrayBuffer} body
 * @property {{ file: Blob, longSide: number }} [photo] In place of a body.
 */

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {[string, string][]} headers
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {boolean} changed Whether anything was stored.
 */

/**
 * The worker is started once, and then asked.
 * @typedef {{ parts: Record<string, Blob>, shelf: string }} Start
 * @typedef {Start | { id: number, question: Question }} ToWorker
 */

/** @typedef {"playing" | "reading"} Stage What the worker is ready for. */
/** @typedef {{ stage: Stage } | { id: number, answer: Answer } | { crash: string }} FromWorker */

export {};
