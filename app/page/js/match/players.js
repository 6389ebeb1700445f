// Who is playing, and by what rules. Players can be added, renamed, helped and removed.

/** @import { Player } from "../records.js" */
/** @import { MatchLink } from "./link.js" */

import { table } from "../api.js";
import { watch } from "../changes.js";
import { childsHelp, nameInput } from "../setup/player-fields.js";
import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { field, form, submit } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { avatar, button, control, disclosure } from "../ui/widgets.js";
import { helpFor, houseRulesOf } from "./rules-text.js";
import { holder } from "./seat.js";

/** @param {MatchLink} link */
export function openPlayers(link) {
  /** @param {Player} player */
  const row = (player) =>
    control(
      ".tile",
      () => openPlayer(link, player),
      { "data-key": `player ${player.id}` },
      avatar(player.name, link.match.players),
      h("span.grow", h("strong", player.name), h("span.hint", helpFor(player))),
      icon("pencil"),
    );
  openDrawer("Players and rules", ({ signal }) => [
    h(
      "div.stack.tight",
      live(
        signal,
        () => link.match.roster,
        (roster) => roster.map(row),
      ),
    ),
    button("Add a player", () => openPlayer(link), { symbol: "plus" }),
    h("h3", "House rules"),
    rulesList(houseRulesOf(link.match.rules, table)) || h("p.hint", "None: as in the box."),
  ]);
}

/** @param {string[]} rules */
const rulesList = (rules) =>
  rules.length > 0 &&
  h(
    "ul.bullets",
    rules.map((rule) => h("li", rule)),
  );

/**
 * The rules that differ from the box, if any do.
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
export function houseRulesCard(link, signal) {
  const rules = () => [
    ...houseRulesOf(link.match.rules, table),
    ...link.match.roster.filter(helpFor).map((player) => `${player.name}: ${helpFor(player)}`),
  ];
  return live(
    signal,
    rules,
    (all) =>
      all.length > 0 && h("section.card.stack.tight", h("h2", "House rules"), rulesList(all)),
  );
}

/**
 * @param {MatchLink} link
 * @param {Player} [player] A latecomer, if none is given.
 */
export function openPlayer(link, player) {
  const path = `${link.path}/players${player ? `/${player.id}` : ""}`;
  const name = nameInput(player?.name, { required: true, autofocus: !player });
  const help = childsHelp(player);

  function save() {
    const given = { name: name.value.trim(), ...help.read() };
    if (!player) {
      return link.change(
        "POST",
        path,
        { ...given, new: true },
        { done: `${given.name} has joined.` },
      );
    }
    // Only what was changed here, so as not to take back what another phone changed meanwhile.
    const edits = Object.entries(given).filter(
      ([key, value]) => value !== Reflect.get(player, key),
    );
    const done = edits.length > 0 && `${player.name} was changed.`;
    return link.change("PATCH", path, Object.fromEntries(edits), { done });
  }

  const remove = () =>
    link.change("DELETE", path, undefined, { done: `${player?.name} was removed.` });

  openDrawer(player?.name ?? "Add a player", ({ close, signal, isBusy }) => {
    watch(signal, () => {
      if (!player || isBusy() || link.match.roster.some(({ id }) => id === player.id)) return;
      close();
      toast(`${player.name} has just been removed.`);
    });
    const helping = disclosure(h("h3", "Help for a young player"), help.fields);
    helping.open = Boolean(player && helpFor(player));
    return [
      form(() => save().then(close), field("Name", name), helping, submit(player ? "Save" : "Add")),
      player &&
        link.match.roster.length > 1 &&
        button("Remove from the match", () => remove().then(close), {
          look: "quiet danger",
          symbol: "trash",
        }),
    ];
  });
}

/**
 * Says why this phone's form has gone. Its draft is kept, and comes back with the player.
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
export function announceRemoval(link, signal) {
  let me = holder(link.match);
  watch(signal, () => {
    const gone = me && !link.match.roster.some(({ id }) => id === me?.id) && me;
    me = holder(link.match);
    if (gone) toast(`${gone.name} has been removed. “Add a player” brings them back.`);
  });
}
