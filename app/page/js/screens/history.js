// Every match that is kept, and the backup of them all.

/** @import { Overview } from "../records.js" */

import { api, frontEnd } from "../api.js";
import { forgetAll } from "../memory.js";
import { h, live } from "../ui/dom.js";
import { confirm } from "../ui/drawer.js";
import { fileInput } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { download, downloads } from "../ui/sharing.js";
import { count, together, when } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { attempt, bar, button, prompt } from "../ui/widgets.js";

/** @typedef {{matches: Overview[], damaged: {id: string, error: string}[], more: boolean}} Page */

const PAGE = 20;

/** @param {AbortSignal} signal */
export async function historyScreen(signal) {
  /**
   * @param {number} [before]
   * @returns {Promise<Page>}
   */
  const fetchPage = (before) =>
    api("GET", "/matches", undefined, { query: { limit: PAGE, before }, signal });
  let shown = await fetchPage();

  async function older() {
    const page = await fetchPage(shown.matches.at(-1)?.updated);
    shown = {
      matches: once([...shown.matches, ...page.matches]),
      damaged: once([...shown.damaged, ...page.damaged]),
      more: page.more,
    };
  }

  /**
   * @param {string} id
   * @param {string} whose
   */
  function deleteButton(id, whose) {
    const message = `The scores, words and pictures of ${whose} will be gone for good.`;
    const remove = async () => {
      await api("DELETE", `/matches/${id}`);
      forgetAll(`${id}/`);
      const isOther = (/** @type {{id: string}} */ match) => match.id !== id;
      shown = {
        ...shown,
        matches: shown.matches.filter(isOther),
        damaged: shown.damaged.filter(isOther),
      };
    };
    const ask = () =>
      confirm({ title: "Delete this match?", message, yes: "Delete it", no: "Keep it" }, remove);
    return button("Delete", ask, {
      look: "quiet danger",
      symbol: "trash",
      "data-key": `delete ${id}`,
    });
  }

  const list = live(
    signal,
    () => shown,
    ({ matches, damaged, more }) => [
      damaged.map(({ id, error }) => prompt(error, deleteButton(id, "this match"))),
      matches.map((match) => card(match, deleteButton(match.id, together(match.players)))),
      more ? button("Show older matches", older) : !matches.length && nothingYet(),
    ],
  );
  const backups = backupCard(async () => {
    shown = await fetchPage();
  });
  return h("div.narrow", bar("Past matches"), h("div.stack", list, backups));
}

/**
 * @template {{id: string}} Item
 * @param {Item[]} items
 */
const once = (items) => [...new Map(items.map((item) => [item.id, item])).values()];

/**
 * @param {Overview} match
 * @param {HTMLElement} deleteButton
 */
function card(match, deleteButton) {
  const { finished, winners, totals } = match;
  const rounds = count(match.scores.filter(Boolean).length, "round");
  const ranked = [...match.players].sort((a, b) => totals[b] - totals[a]);
  const won = `${together(winners) || "Nobody"} ${winners.length > 1 ? "tied" : "won"} in ${rounds}`;
  return h(
    "article.card.past",
    h(
      "a.tile",
      { href: `#/match/${match.id}` },
      h("span.badge", icon(finished ? "trophy" : "clock")),
      h(
        "span.grow",
        h("strong", finished ? won : "Still playing"),
        h("span", ranked.map((name) => `${name}\u00a0${totals[name]}`).join(", ")),
        h("span.hint", when(match.created)),
      ),
      icon("next"),
    ),
    h("div.row.wrap", downloads(match.id), h("span.grow"), deleteButton),
  );
}

function nothingYet() {
  return h(
    "div.card.stack.centre",
    h("h2", "No matches yet"),
    h("a.button.primary", { href: "#/new" }, "Start a match"),
  );
}

/** @param {() => Promise<void>} reload */
function backupCard(reload) {
  /** @param {File} file */
  async function restore(file) {
    const { added, kept, damaged } = await api("POST", "/backup", file);
    await reload();
    const already = kept ? ` ${count(kept, "was", "were")} here already.` : "";
    const lost = damaged ? ` ${count(damaged, "is", "are")} damaged.` : "";
    toast(`Added ${count(added, "match", "matches")}.${already}${lost}`);
  }

  const input = fileInput((file) => attempt(opener, () => restore(file)));
  const opener = button("Open a backup", () => input.click(), { look: "small", symbol: "file" });
  const save = button("Save a backup", () => download("/backup"), {
    look: "small",
    symbol: "download",
  });
  return h(
    "section.card.stack.tight",
    h("h2", "Backup"),
    h(
      "p.hint",
      `Every match you play is kept ${frontEnd.keptWhere}. Opening a backup adds its matches to them.`,
    ),
    h("div.actions", save, opener),
    input,
  );
}
