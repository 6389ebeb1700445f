// A control that has just appeared, or just moved, takes no taps for a moment.
//
// A tap on it was meant for what was there before: it is the second of a double tap, or another
// phone got there first. A control is known by its data-key, so redrawing it costs no tap.

const SETTLE_MS = 450;
const CONTROLS = "button, a[href], summary, label.check";
const NUDGE_PIXELS = 16;

/** @typedef {{key: string, top: number, left: number}} Place */
/** @typedef {Place & {rank: number, settles: number}} Sighting */

/**
 * When each control will have settled. Scrolling changes no rank, so it isn't taken for a move.
 * @param {Map<string, Sighting>} before
 * @param {Place[]} places In the order of the page.
 * @param {number} now
 * @returns {Map<string, Sighting>} In the same order.
 */
export function sightings(before, places, now) {
  const seen = new Map();
  const counts = new Map();
  places.forEach((place, rank) => {
    counts.set(place.key, (counts.get(place.key) ?? 0) + 1);
    const name = `${counts.get(place.key)} ${place.key}`;
    const was = before.get(name);
    const stayed =
      was &&
      (was.rank === rank || Math.hypot(was.top - place.top, was.left - place.left) < NUDGE_PIXELS);
    seen.set(name, { ...place, rank, settles: stayed ? was.settles : now + SETTLE_MS });
  });
  return seen;
}

export function guardTaps() {
  /** @type {Map<string, Sighting>} */
  let seen = new Map();
  let timer = 0;

  function look() {
    const drawer = document.querySelector("dialog[open]");
    const controls = [...(drawer ?? document).querySelectorAll(CONTROLS)].filter(
      (control) => !control.closest("[hidden]"),
    );
    // A drawer counts too, since a tap beside it closes it.
    if (drawer) controls.unshift(drawer);
    const now = performance.now();
    seen = sightings(seen, controls.map(placeOf), now);
    const waits = [...seen.values()].map(({ settles }) => settles - now);
    controls.forEach((control, index) => {
      control.toggleAttribute("data-settling", waits[index] > 0);
    });
    const next = waits.reduce(
      (least, wait) => (wait > 0 ? Math.min(least, wait) : least),
      Infinity,
    );
    clearTimeout(timer);
    if (next < Infinity) timer = setTimeout(look, next + 1);
  }

  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(look).observe(document.body, changes);
}

/** @param {Element} control */
function placeOf(control) {
  const { top, left } = control.getBoundingClientRect();
  const name = control.getAttribute("data-key") ?? control.getAttribute("href");
  return { key: name ?? control.textContent ?? "", top: top + scrollY, left };
}
