// A match follows its latest round. An earlier round can be looked at, but not changed.

/** @import { Round } from "../records.js" */

import { api, frontEnd } from "../api.js";
import { showingBoardOf } from "../board/turning.js";
import { changed, succession, watch } from "../changes.js";
import { rescueDrafts, upgradeDrafts } from "../match/drafts.js";
import { earlyView, isEarly } from "../match/early.js";
import { openInvite } from "../match/invite.js";
import { MatchLink } from "../match/link.js";
import { playView } from "../match/play.js";
import { announceRemoval, openPlayers } from "../match/players.js";
import { holder, phoneId } from "../match/seat.js";
import { resultsView } from "../results/view.js";
import { rescueRecitals } from "../sheets/recital.js";
import { followSheets } from "../sheets/sheet.js";
import { byId, fill, focus, h, live } from "../ui/dom.js";
import { closeDrawer } from "../ui/drawer.js";
import { goal } from "../ui/text.js";
import { clearToasts, toast } from "../ui/toast.js";
import { bar, button, iconButton } from "../ui/widgets.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function matchScreen(signal, id) {
  if (isEarly(id)) {
    markInPlay(signal);
    return earlyView(id, signal, () => dispatchEvent(new Event("hashchange")));
  }
  const link = await follow(id, signal);
  const body = h("div");
  const node = h("div", heading(link, signal), body);
  const nextStage = succession(signal);
  let stage = "";
  upgradeDrafts(link.match);
  followSheets(link, signal);
  watch(signal, () => {
    const { round } = link.match;
    const next = `${round.number} ${round.result ? "revealed" : "in play"}`;
    if (next === stage) return;
    stage = next;
    const shown = nextStage();
    closeDrawer();
    clearToasts();
    showingBoardOf(`${id}/${round.number}`);
    rescueDrafts(link.match);
    rescueRecitals(link.match);
    if (!round.result) markInPlay(shown);
    fill(body, round.result ? resultsView(link, shown) : playView(link, shown));
    scrollTo(0, 0);
    focus(node, "h1");
  });
  if (frontEnd.invitations) claimSeat(link, signal);
  announceRemoval(link, signal);
  return node;
}

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} number
 */
export async function pastRoundScreen(signal, id, number) {
  const link = await follow(id, signal);
  const path = `${link.path}/rounds/${number}`;
  /** @type {Round} */
  const round = await api("GET", path, undefined, { query: { compact: true }, signal });
  const isPast = () => round.number < link.match.round.number;
  watch(signal, () => isPast() || location.replace(`#/match/${id}`));
  if (!isPast()) return h("div");
  showingBoardOf(`${id}/${number}`);
  const back = `#/match/${id}`;
  return h(
    "div",
    bar(`Round ${number}`, { hint: "Finished", back }),
    resultsView(link, signal, round),
  );
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function follow(id, signal) {
  const link = await MatchLink.open(id, signal);
  fill(
    byId("offline"),
    live(
      signal,
      () => link.trouble,
      (trouble) => trouble && h("p", trouble),
    ),
  );
  signal.addEventListener("abort", () => fill(byId("offline")));
  watch(signal, () => {
    if (!link.gone) return;
    toast("That match has been deleted.");
    location.replace("#/");
  });
  return link;
}

/**
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
function heading(link, signal) {
  return live(
    signal,
    () => ({ number: link.match.round.number, hint: goal(link.match), over: link.match.finished }),
    ({ number, hint, over }) => {
      const invite = button("Invite", () => openInvite(link), { look: "small", symbol: "people" });
      const players = iconButton("settings", "Players and rules", () => openPlayers(link));
      return bar(`Round ${number}`, {
        hint,
        actions: [frontEnd.invitations && !over && invite, players],
      });
    },
  );
}

/**
 * The one-phone site holds back its updates while this is set.
 * @param {AbortSignal} signal
 */
function markInPlay(signal) {
  document.body.toggleAttribute("data-in-play", true);
  signal.addEventListener("abort", () => document.body.removeAttribute("data-in-play"));
}

/**
 * Keep the game told whose phone this is, so that it can warn of two under one name.
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
function claimSeat(link, signal) {
  let telling = false;
  watch(signal, async () => {
    const player = holder(link.match)?.id ?? null;
    const known = link.match.roster.find(({ phones }) => phones.includes(phoneId()))?.id ?? null;
    if (telling || player === known || link.trouble || link.match.round.result) return;
    telling = true;
    const told = await link
      .ask("PUT", `${link.path}/phones/${phoneId()}`, { player })
      .catch(() => null);
    telling = false;
    // The phone may have changed hands meanwhile. After a failure, the next change tries again.
    if (told && (holder(link.match)?.id ?? null) !== player) changed();
  });
}
