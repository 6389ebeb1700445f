// Starting a match: who plays, to what goal, by which house rules. The form is kept as it is typed.

/** @import { Setup } from "../setup/start.js" */

import { table } from "../api.js";
import { houseRulesOf } from "../match/rules-text.js";
import { recall, remember } from "../memory.js";
import { goalFields } from "../setup/goal.js";
import { houseRulesFields } from "../setup/house-rules.js";
import { rosterFields } from "../setup/roster.js";
import { startMatch } from "../setup/start.js";
import { h } from "../ui/dom.js";
import { form, submit } from "../ui/forms.js";
import { bar, disclosure, problemSlot } from "../ui/widgets.js";

/** @param {AbortSignal} signal */
export async function setupScreen(signal) {
  /** @type {Setup} */
  const saved = recall("setup", { players: ["", ""], rules: { target: 50 } });
  const roster = rosterFields(saved);
  const goal = goalFields(saved.rules);
  const house = houseRulesFields(saved.rules, roster.helps);
  const inForce = h("p.hint");

  /** @returns {Setup} */
  function read() {
    const { players, rules } = roster.read();
    return { players, rules: { ...rules, ...goal.read(), ...house.read() } };
  }

  function summarise() {
    const rules = { ...table.rules, ...read().rules };
    const helped = new Set([...rules.never_crossed_out, ...Object.keys(rules.player_min_length)]);
    const changes = houseRulesOf(rules, table).length + helped.size;
    inForce.textContent = changes
      ? `${changes} changed from the rules in the box`
      : "Optional: timer, points, rare words, help for children";
  }

  async function start() {
    const { players, rules } = read();
    const setup = { players: players.filter(Boolean), rules };
    if (!setup.players.length) throw new Error("Type at least one player’s name.");
    const id = await startMatch(setup);
    remember("setup", setup);
    if (!signal.aborted) location.replace(`#/match/${id}`);
  }

  const node = form(
    start,
    h("section.card.stack.tight", h("h2", "Who is playing?"), roster.names),
    h("section.card.stack.tight", h("h2", "Play to"), goal.fields),
    h("section.card", disclosure(h("div", h("h2", "House rules"), inForce), house.fields)),
    problemSlot(),
    submit("Start the match"),
  );
  for (const type of ["input", "change"]) {
    node.addEventListener(type, () => {
      remember("setup", read());
      summarise();
    });
  }
  summarise();
  return h("div.narrow", bar("Start a match"), node);
}
