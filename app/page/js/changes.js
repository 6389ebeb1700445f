// Whatever alters what should be on screen calls changed(), and every open view looks again.

const views = new EventTarget();

export function changed() {
  views.dispatchEvent(new Event("change"));
}

/**
 * Call `look` now and after every change, until `signal` aborts. Earlier watchers go first.
 * @param {AbortSignal} signal
 * @param {() => unknown} look
 */
export function watch(signal, look) {
  views.addEventListener("change", look, { signal });
  look();
}

/**
 * Resolves after `ms`, or as soon as `signal` aborts.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", finish);
  });
}

/**
 * Each call of the result gives a new signal, and aborts the one before. So does `outer`.
 * @param {AbortSignal} [outer]
 */
export function succession(outer) {
  let current = new AbortController();
  outer?.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    if (outer?.aborted) current.abort();
    return current.signal;
  };
}
