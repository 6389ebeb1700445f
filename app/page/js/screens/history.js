import { api } from "../api.js";
import { forgetAll } from "../memory.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirm } from "../ui/sheet.js";
import { count, together, when } from "../ui/text.js";
import { bar, button, downloads } from "../ui/widgets.js";

const PAGE = 20;

export async function historyScreen(signal) {
  const list = h("div.stack");
  let matches = [];
  let more = false;

  async function load() {
    const page = await api("GET", `/matches?limit=${PAGE}&offset=${matches.length}`, undefined, {
      signal,
    });
    matches = [...matches, ...page.matches];
    more = page.more;
    draw();
  }

  function remove(match) {
    const message = `The scores, words and tray pictures of ${together(match.players)} will be gone for good.`;
    confirm({ title: "Delete this match?", message, yes: "Delete it", no: "Keep it" }, async () => {
      await api("DELETE", `/matches/${match.id}`);
      forgetAll(`${match.id}/`);
      matches = matches.filter((other) => other !== match);
      draw();
    });
  }

  function draw() {
    const cards = matches.map((match) => card(match, () => remove(match)));
    refill(list, cards, more ? button("Show older matches", load) : !cards.length && nothingYet());
  }

  await load();
  return h("div.narrow", bar("Past matches"), list);
}

function card(match, remove) {
  const played = match.scores.filter(Boolean).length;
  const ranked = [...match.players].sort((a, b) => match.totals[b] - match.totals[a]);
  const outcome = match.finished
    ? `${together(match.winners)} ${match.winners.length > 1 ? "tied" : "won"} in ${count(played, "round")}`
    : "Still playing";
  return h(
    "article.card.past",
    h(
      "a.tile",
      { href: `#/match/${match.id}` },
      h("span.badge", icon(match.finished ? "trophy" : "clock")),
      h(
        "span.grow",
        h("strong", outcome),
        h("span", ranked.map((name) => `${name}\u00a0${match.totals[name]}`).join(", ")),
        h("span.hint", when(match.created)),
      ),
      icon("next"),
    ),
    h(
      "div.row.wrap",
      downloads(match.id),
      h("span.grow"),
      button("Delete", remove, { look: "quiet danger", symbol: "trash" }),
    ),
  );
}

function nothingYet() {
  return h(
    "div.card.stack.centre",
    h("h2", "No matches yet"),
    h("p.soft", "Every match you play is kept here, on the computer that runs the game."),
    h("a.button.primary", { href: "#/new" }, "Start a match"),
  );
}
