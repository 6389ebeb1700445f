// Saying who you are, and handing in your list.
//
// Once handed in, a draft is wiped from the screen, so the phone can be passed on.

/** @import { Player } from "../records.js" */
/** @import { Child, Children } from "../ui/dom.js" */
/** @import { MatchLink } from "./link.js" */

import { frontEnd } from "../api.js";
import { changed, succession } from "../changes.js";
import { recall, remember } from "../memory.js";
import { sheetCheck } from "../sheets/check.js";
import { sheetOf } from "../sheets/sheet.js";
import { snapOffer } from "../sheets/snap.js";
import { focus, h, live } from "../ui/dom.js";
import { form, submit, VERBATIM } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { offerUndo } from "../ui/toast.js";
import { avatar, button, control, notice, problemSlot } from "../ui/widgets.js";
import { draftKey } from "./drafts.js";
import { handIn, unsent } from "./outbox.js";
import { holder, isOnAnotherPhone, noteTypist, sitAs } from "./seat.js";

/**
 * Whether a player's list is with the game, still in this phone's outbox, or neither.
 * @param {MatchLink} link
 * @param {Player} player
 */
export function listState({ match }, { id, name }) {
  const here = unsent().filter(
    (each) => each.match === match.id && each.round === match.round.number,
  );
  if (here.some((each) => each.player === id && each.delayed && !each.refusal)) return "unsent";
  return match.round.done.includes(name) ? "done" : null;
}

/**
 * Hand in a list for the round on screen, by way of the outbox.
 * @param {MatchLink} link
 * @param {Player} player
 * @param {{text: string} & Record<string, unknown>} list
 * @param {string} [asText] All of its words, if it has a sheet.
 */
export function handInFor({ match }, { id, name }, list, asText) {
  noteTypist(match, id);
  return handIn({ match: match.id, round: match.round.number, player: id, name, list, asText });
}

/**
 * @param {MatchLink} link
 * @param {() => boolean} isOpen Until it is, the card only asks for a name.
 * @param {AbortSignal} signal
 */
export function entryCard(link, isOpen, signal) {
  const { roundPath } = link;
  const nextCard = succession(signal);
  let adding = false;

  function stage() {
    const me = holder(link.match);
    if (!me) return { show: isOpen() || frontEnd.invitations ? "names" : "nothing" };
    if (!isOpen()) return { show: frontEnd.invitations ? "seat" : "nothing", me: me.id };
    if (sheetOf(link, me.id).isOpen) return { show: "sheet", me: me.id };
    // A draft stays on screen even if another phone hands in a list under the same name.
    const typing = adding || !listState(link, me) || recall(draftKey(link.match, me.id)) !== null;
    return { show: typing ? "form" : "handed in", me: me.id };
  }

  /** @returns {Child} */
  function draw({ show } = stage()) {
    const [me, shown] = [holder(link.match), nextCard()];
    if (show === "nothing") return null;
    if (!me) {
      const question = frontEnd.invitations ? "Who are you?" : "Whose words first?";
      return card(
        heading(question),
        names(shown, () => link.match.roster),
      );
    }
    const current = () => link.match.roster.find(({ id }) => id === me.id) ?? me;
    if (show === "form") return listForm(current, shown);
    if (show === "sheet") return sheetForm(current, shown);
    return show === "seat" ? seated(current, shown) : handedIn(current, shown);
  }

  /** @param {number | null} player */
  function become(player) {
    adding = false;
    sitAs(link.match, player);
    focus(node, "h2");
  }

  function notMe() {
    return link.match.roster.length > 1 && button("Not me", () => become(null), { look: "quiet" });
  }

  /**
   * @param {AbortSignal} shown
   * @param {() => Player[]} players
   */
  function names(shown, players) {
    const hints = { done: "Done", unsent: "Not sent yet" };
    const rows = () =>
      players().map((player) => {
        const state = listState(link, player);
        const hint = state ? hints[state] : isOnAnotherPhone(player) && "On another phone";
        const checking = sheetOf(link, player.id).isOpen && "Sheet to check";
        return { id: player.id, name: player.name, hint: checking || hint };
      });
    const tiles = live(shown, rows, (all) =>
      all.map(({ id, name, hint }) =>
        control(
          ".tile",
          () => become(id),
          { "data-key": `name ${id}` },
          avatar(name, link.match.players),
          h("strong.grow", name),
          hint && h("span.hint", hint),
          icon("next"),
        ),
      ),
    );
    return h("div.stack.tight", tiles);
  }

  /**
   * @param {() => Player} me
   * @param {AbortSignal} shown
   */
  function seated(me, shown) {
    const row = live(
      shown,
      () => [me().name, link.match.players],
      () => [
        h(
          "span.row",
          avatar(me().name, link.match.players),
          h("span", "Playing as ", h("strong", me().name)),
        ),
        notMe(),
      ],
    );
    return h("div.me.stack.tight", h("div.row.spread", row), twoPhones(me, shown));
  }

  /**
   * @param {() => Player} me
   * @param {AbortSignal} shown
   */
  function listForm(me, shown) {
    const key = draftKey(link.match, me().id);
    const more = listState(link, me()) !== null;
    const words = h(
      "textarea.words",
      {
        ...VERBATIM,
        rows: 6,
        "aria-labelledby": "entry-title",
        "data-key": "words",
        placeholder: "Type or paste your words, with a space or a new line between them",
      },
      recall(key, ""),
    );

    words.addEventListener("input", () => remember(key, words.value || null));

    async function done() {
      const text = words.value;
      adding = true;
      // From here the outbox has the words. Left as a draft too, a reveal would rescue them twice.
      remember(key, null);
      try {
        if (text.trim() || !more) await handInFor(link, me(), { text });
      } catch (error) {
        remember(key, words.value || null);
        throw error;
      }
      adding = false;
      if (text.trim() || more || signal.aborted) return;
      offerUndo(`${me().name} has no words this round.`, () => throwAway(me(), false));
    }

    return ownCard(me, shown, (name) => (more ? `More words for ${name}` : `${name}’s words`), [
      snapOffer(sheetOf(link, me().id), shown),
      form(done, words, problemSlot(), submit("I’m done", "tick")),
    ]);
  }

  /**
   * @param {() => Player} me
   * @param {AbortSignal} shown
   */
  function sheetForm(me, shown) {
    const check = sheetCheck(sheetOf(link, me().id), shown, async ({ list, asText }) => {
      await handInFor(link, me(), list, asText);
      adding = false;
      // A long sheet has left the page scrolled past whatever comes next.
      if (!shown.aborted) scrollTo(0, 0);
    });
    return ownCard(me, shown, (name) => `${name}’s sheet`, check);
  }

  /**
   * @param {() => Player} me
   * @param {AbortSignal} shown
   * @param {(name: string) => string} title
   * @param {Child} body
   */
  function ownCard(me, shown, title, body) {
    const top = live(
      shown,
      () => [me().name, link.match.players],
      () => [avatar(me().name, link.match.players), heading(title(me().name)), notMe()],
    );
    return card(h("div.row", top), body, twoPhones(me, shown));
  }

  /** @param {Player} player */
  function throwAway({ id, name }, undoable = true) {
    const options = {
      query: { player_id: id },
      done: undoable && `${name}’s list was thrown away.`,
    };
    return link.change("DELETE", `${roundPath}/lists`, undefined, options);
  }

  /**
   * @param {() => Player} me
   * @param {AbortSignal} shown
   */
  function handedIn(me, shown) {
    const others = () => link.match.roster.filter((player) => !listState(link, player));
    const addMore = () => {
      adding = true;
      changed();
      focus(node, "textarea");
    };
    const status = live(
      shown,
      () => ({ name: me().name, sent: listState(link, me()) === "done", last: !others().length }),
      ({ name, sent, last }) => [
        h(
          "div.row",
          h("span.badge", { class: sent && "good" }, icon(sent ? "tick" : "clock")),
          h(
            "div.grow",
            heading(`${name}’s list is ${sent ? "in" : "waiting to be sent"}`),
            h("p.hint", "It stays hidden until the reveal."),
          ),
        ),
        h(
          "div.row.wrap.tools",
          button("Add words", addMore, { look: "small" }),
          sent && button("Start again", () => throwAway(me()), { look: "small" }),
          last && notMe(),
        ),
        !last && h("p.hint", "Taking turns here? Choose who is next:"),
      ],
    );
    return card(status, names(shown, others));
  }

  const node = live(signal, stage, draw);
  return node;
}

/** @param {Children} children */
const card = (...children) => h("section.card.stack.entry", children);

/** @param {string} text */
const heading = (text) =>
  h("h2.grow", { id: "entry-title", tabindex: -1, "data-key": "entry" }, text);

/**
 * @param {() => Player} me
 * @param {AbortSignal} shown
 */
function twoPhones(me, shown) {
  return live(
    shown,
    () => isOnAnotherPhone(me()) && me().name,
    (name) =>
      name && notice(`Another phone is playing as ${name} too. Words from both go on one list.`),
  );
}
