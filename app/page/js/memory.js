// What this browser remembers: drafts, unsent lists, whose phone it is, which way the grid is turned.

const PREFIX = "boggle/";
/** Takes over where storage is blocked or full, and lasts until a reload. */
const fallback = new Map();

/**
 * @param {string} key
 * @param {unknown} [otherwise]
 * @returns {any}
 */
export function recall(key, otherwise = null) {
  if (fallback.has(key)) return fallback.get(key) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set([...stored(), ...fallback.keys()]);
  return [...keys].filter((key) => key.startsWith(start) && recall(key) !== null);
}

/** @param {string} start */
export function forgetAll(start) {
  for (const key of keysFrom(start)) remember(key, null);
}

function stored() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
