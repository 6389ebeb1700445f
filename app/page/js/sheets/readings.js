// A snapped sheet as it is being checked: what the reader said, and what the person has said since.

/**
 * @typedef {object} Reading
 * @property {number} id
 * @property {string} word
 * @property {boolean} doubtful
 * @property {string[]} alternatives
 * @property {"struck" | "heading" | null} aside
 * @property {string} ink The address of its picture.
 * @property {string} [was] What was on screen before it was read again.
 */

/** @typedef {{photos: number, words: Reading[]}} Read The game's answer. */

/**
 * @typedef {object} Draft
 * @property {string} ticket
 * @property {number} photos
 * @property {Reading[]} words
 * @property {Record<number, string>} checked By id, what a person chose or typed. "" leaves it out.
 * @property {{epoch: string, board: string | null}} [readWith] The game as it was when asked.
 * @property {boolean} [stale] The game's copy may have changed since.
 * @property {boolean} [expecting] A photo is being taken or sent.
 */

/**
 * What a word will be handed in as, or "" if it is left out.
 * @param {Draft} draft
 * @param {Reading} reading
 */
export const textOf = ({ checked }, { id, word, aside }) => checked[id] ?? (aside ? "" : word);

/**
 * Take in new readings, but none of a word that a person has checked.
 * @param {Draft} draft
 * @param {Read} read
 * @returns {Draft}
 */
export function merged(draft, { photos, words }) {
  const before = new Map(draft.words.map((reading) => [reading.id, reading]));
  /** @param {Reading} reading */
  function update(reading) {
    const shown = before.get(reading.id);
    if (shown && reading.id in draft.checked) return shown;
    const was = shown?.word === reading.word ? shown.was : shown?.word;
    return was ? { ...reading, was } : reading;
  }
  return { ...draft, photos, words: words.map(update) };
}

/**
 * A word that has changed on screen needs another look, however sure the reader now is.
 * Checking a word never moves it.
 * @param {Draft} draft
 */
export function groups({ words }) {
  const counted = words.filter(({ aside }) => !aside);
  return {
    doubtful: counted.filter(({ doubtful, was }) => doubtful || was),
    clear: counted.filter(({ doubtful, was }) => !doubtful && !was),
    aside: words.filter(({ aside }) => aside),
  };
}

/**
 * The guesses at a word's ink, likeliest first, and then anything else that it stands as.
 * @param {{word: string, alternatives?: string[], was?: string}} reading
 * @param {string} [text]
 */
export function choices({ word, alternatives = [], was = "" }, text = "") {
  return [...new Set([word, ...alternatives, was, text])].filter(Boolean);
}

/**
 * The sheet's part of a list, and all of its words as text, in case the game has lost the sheet.
 * @param {Draft} draft
 * @param {string} typed Words that were added to it.
 * @param {boolean} allCorrect Otherwise only the words that were tapped count as checked.
 */
export function asList(draft, typed, allCorrect) {
  const checked = draft.words
    .filter(({ id }) => allCorrect || id in draft.checked)
    .map((reading) => ({ reading, text: textOf(draft, reading) }))
    // Left unnamed, a struck-out word stays on record, and can be brought back after the reveal.
    .filter(({ reading, text }) => text || !reading.aside)
    .map(({ reading, text }) => ({ id: reading.id, text }));
  const words = draft.words.map((reading) => textOf(draft, reading));
  return {
    list: { text: typed, sheet: draft.ticket, checked },
    asText: [...words, typed].filter(Boolean).join("\n"),
  };
}
