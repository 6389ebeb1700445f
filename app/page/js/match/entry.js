// Saying who you are, and typing your list.
//
// A draft lives only in this browser. Once handed in it is wiped, so the phone can be passed on.

import { recall, remember } from "../memory.js";
import { h, region } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirm } from "../ui/sheet.js";
import { VERBATIM, avatar, button, form, notice, problemSlot, submit } from "../ui/widgets.js";

const RESEND_MS = 1500;

export const draftKey = (match, name) => `${match.id}/${match.round.number}/${name}`;

/** Whose phone this is, if anyone has said. */
export function holder({ id, players }) {
  return players.length === 1 ? players[0] : recall(`${id}/me`);
}

/** show(open) redraws it. Until `open`, it only asks for a name. */
export function entryCard(link, signal) {
  const body = region(draw);
  let open = false;
  let adding = false;

  function update() {
    const me = holder(link.match);
    const { players, round } = link.match;
    // A draft stays on screen even if another phone hands in a list under the same name.
    const typing =
      me !== null &&
      (adding || !round.done.includes(me) || recall(draftKey(link.match, me)) !== null);
    body.show(open, me, typing, open && typing ? null : [players, round.done]);
  }

  function become(name) {
    remember(`${link.match.id}/me`, name);
    adding = false;
    update();
    body.querySelector("textarea, h2")?.focus();
  }

  function draw(_, me, typing) {
    if (me === null) return card(heading("Who are you?"), names(link.match.players));
    if (!open)
      return h(
        "div.row.spread.me",
        h("span.row", avatar(me, link.match.players), h("span", "Playing as ", h("strong", me))),
        notMe(),
      );
    return typing ? listForm(me) : handedIn(me);
  }

  const card = (...children) => h("section.card.stack.entry", children);
  const heading = (text) => h("h2.grow", { tabindex: -1, "data-key": "entry" }, text);
  const notMe = () =>
    link.match.players.length > 1 && button("Not me", () => become(null), { look: "quiet" });

  function names(players) {
    const pick = (name) =>
      h(
        "button.tile",
        { type: "button", "data-key": `name ${name}`, onclick: () => become(name) },
        avatar(name, link.match.players),
        h("strong.grow", name),
        link.match.round.done.includes(name) && h("span.hint", "Done"),
        icon("next"),
      );
    return h("div.stack.tight", players.map(pick));
  }

  function listForm(me) {
    const key = draftKey(link.match, me);
    const path = `${link.roundPath}/lists`;
    const more = link.match.round.done.includes(me);
    const waiting = h(
      "div",
      { role: "status", hidden: true },
      notice("No connection. Your list is safe here, and will be sent as soon as it is back."),
    );
    const words = h(
      "textarea.words",
      {
        ...VERBATIM,
        rows: 6,
        "aria-label": `${me}’s words`,
        "data-key": "entry",
        placeholder: "Type or paste your words, with a space or a new line between them",
        oninput: () => {
          waiting.hidden = true;
          remember(key, words.value || null);
        },
      },
      recall(key, ""),
    );

    async function handIn() {
      const text = words.value;
      try {
        await link.send("POST", path, { player: me, text });
      } catch (error) {
        if (error.status) throw error;
        waiting.hidden = false;
        setTimeout(
          () =>
            !signal.aborted &&
            !waiting.hidden &&
            words.form.isConnected &&
            words.form.requestSubmit(),
          RESEND_MS,
        );
        return;
      }
      waiting.hidden = true;
      // Words typed while the answer was on its way are still a draft.
      if (words.value !== text) return;
      remember(key, null);
      adding = false;
      update();
    }

    function done() {
      if (more || words.value.trim() || !waiting.hidden) return handIn();
      confirm(
        {
          title: "No words this round?",
          message: "An empty list scores 0.",
          yes: "Yes, no words",
          no: "Go back",
        },
        handIn,
      );
    }

    return card(
      h(
        "div.row",
        avatar(me, link.match.players),
        heading(more ? `More words for ${me}` : `${me}’s words`),
        notMe(),
      ),
      form(done, words, waiting, problemSlot(), submit("I’m done", "tick")),
    );
  }

  function handedIn(me) {
    const others = link.match.players.filter((name) => !link.match.round.done.includes(name));
    const addMore = () => {
      adding = true;
      update();
    };
    const takeBack = () =>
      confirm(
        {
          title: `Throw away ${me}’s list?`,
          message: `${me} will have to type it again.`,
          yes: "Throw it away",
          no: "Keep it",
        },
        () => link.send("DELETE", `${link.roundPath}/lists?player=${encodeURIComponent(me)}`),
      );
    return card(
      h(
        "div.row",
        h("span.badge.good", icon("tick")),
        h(
          "div.grow",
          heading(`${me}’s list is in`),
          h("p.hint", "It stays hidden until the reveal."),
        ),
      ),
      h(
        "div.row.wrap.tools",
        button("Add words", addMore, { look: "small" }),
        button("Start again", takeBack, { look: "small" }),
        !others.length && notMe(),
      ),
      others.length > 0 && [
        h("p.hint", "Taking turns here? Choose who types next:"),
        names(others),
      ],
    );
  }

  const node = h("div.region", body);
  node.show = (isOpen) => {
    open = isOpen;
    update();
  };
  return node;
}
