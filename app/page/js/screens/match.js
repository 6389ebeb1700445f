// A match follows its latest round. An earlier round can be looked at, but not changed.

import { api } from "../api.js";
import { showingBoardOf } from "../board/tray.js";
import { openInvite } from "../match/invite.js";
import { MatchLink } from "../match/link.js";
import { playView } from "../match/play.js";
import { resultsView } from "../results/view.js";
import { fill, h, region } from "../ui/dom.js";
import { closeSheets } from "../ui/sheet.js";
import { goal } from "../ui/text.js";
import { bar, button, toast } from "../ui/widgets.js";

export async function matchScreen(signal, id) {
  const link = await MatchLink.open(id, signal);
  const invite = () =>
    button("Invite", () => openInvite(link), { look: "small", symbol: "people" });
  const heading = region((number, finished) =>
    bar(`Round ${number}`, { hint: goal(link.match), action: !finished && invite() }),
  );
  const body = h("div");
  const node = h("div", heading, body);
  let stage, view;
  let visit = new AbortController();

  function update() {
    const { round, finished } = link.match;
    const next = `${round.number} ${round.result ? "revealed" : "in play"}`;
    heading.show(round.number, finished);
    if (next !== stage) {
      stage = next;
      visit.abort();
      visit = new AbortController();
      closeSheets();
      showingBoardOf(`${id}/${round.number}`);
      view = round.result ? resultsView(link, visit.signal) : playView(link, visit.signal);
      fill(body, view);
      scrollTo(0, 0);
      node.querySelector("h1").focus({ preventScroll: true });
    }
    view.show();
  }

  link.addEventListener("change", update);
  link.addEventListener("gone", () => {
    toast("That match has been deleted.");
    location.hash = "#/";
  });
  signal.addEventListener("abort", () => visit.abort());
  update();
  return node;
}

export async function pastRoundScreen(signal, id, number) {
  const path = `/matches/${id}`;
  const match = await api("GET", path, undefined, { signal });
  if (Number(number) === match.round.number) return matchScreen(signal, id);
  const roundPath = `${path}/rounds/${number}`;
  const round = await api("GET", roundPath, undefined, { signal });
  showingBoardOf(`${id}/${number}`);
  const view = resultsView({ match: { ...match, round }, roundPath, readOnly: true }, signal);
  view.show();
  return h("div", bar(`Round ${number}`, { hint: "Finished", back: `#/match/${id}` }), view);
}
