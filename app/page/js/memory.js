// What this browser remembers: drafts, whose phone it is, which way the grid is turned.

const PREFIX = "boggle/";
// Takes over where storage is blocked or full, and lasts until a reload.
const fallback = new Map();

export function recall(key, otherwise = null) {
  if (fallback.has(key)) return fallback.get(key) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

export function forgetAll(start) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
