// What the site has to say for itself, above every screen.

const SEVEN_DAYS =
  "Safari erases a site, and its matches, after seven days without a visit. To keep them, tap " +
  "Share, then Add to Home Screen, and play from there. Only a backup carries matches over.";
const NOT_OFFLINE =
  "This browser won’t keep the scorer, so it will need a signal next time. Free some space, or " +
  "leave private browsing.";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
const hidden = (tag, properties) =>
  Object.assign(document.createElement(tag), properties, { hidden: true });

const loading = hidden("label", { id: "loading", ariaLive: "off" });
const caption = document.createElement("span");
const bar = document.createElement("progress");
const problem = hidden("p", { className: "notice bad", role: "alert" });
const notOffline = hidden("p", { className: "notice aside", textContent: NOT_OFFLINE });
const sevenDays = hidden("p", { className: "notice aside", textContent: SEVEN_DAYS });
const licences = hidden("a", {
  id: "licences",
  href: "licences.txt",
  target: "_blank",
  textContent: "Licences",
});

/** @param {HTMLElement} place */
export function showNoticesIn(place) {
  loading.append(bar, caption);
  document.body.append(licences);
  place.append(loading, problem, notOffline, sevenDays);
  // Every browser on an iPhone is Safari underneath.
  const inSafari = navigator.vendor.startsWith("Apple");
  sevenDays.hidden = !inSafari || matchMedia("(display-mode: standalone)").matches;
  // Advice can wait for the screens where nobody is playing.
  function follow() {
    place.classList.toggle("at-leisure", ["", "#", "#/", "#/history"].includes(location.hash));
    licences.hidden = location.hash !== "#/history";
  }
  addEventListener("hashchange", follow);
  follow();
}

/** @param {number} share Of the download. */
export function showProgress(share) {
  loading.hidden = false;
  bar.value = share;
  caption.textContent = `Downloading, just this once: ${Math.floor(100 * share)}%`;
}

/**
 * In steps: a bar that sweeps to and fro takes a slow processor from the work that it shows.
 * @param {number} share
 */
export function showStarting(share) {
  loading.hidden = false;
  bar.value = share;
  caption.textContent = "Starting up…";
}

export function showStarted() {
  loading.hidden = true;
}

/** @param {string | null} message */
export function showProblem(message) {
  problem.hidden = message === null;
  if (message && problem.textContent !== message) problem.textContent = message;
}

export function showOfflineProblem() {
  notOffline.hidden = false;
}
