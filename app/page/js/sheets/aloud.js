// Reading the lists aloud: each word is entered once, judged at once, and ticked for who had it.

/** @import { MatchLink } from "../match/link.js" */
/** @import { Round } from "../records.js" */

import { turns } from "../board/turning.js";
import { succession } from "../changes.js";
import { listState } from "../match/entry.js";
import { revealWithout } from "../match/progress.js";
import { roundBoard } from "../match/round-board.js";
import { dieMark } from "../results/lists.js";
import { wordActions } from "../results/rulings.js";
import { counts } from "../results/verdicts.js";
import { doubtfulDice, openWord, verdictNotice } from "../results/word-drawer.js";
import { focus, h, live } from "../ui/dom.js";
import { form, select, VERBATIM } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { count } from "../ui/text.js";
import { button, control } from "../ui/widgets.js";
import { Recital } from "./recital.js";

/** @typedef {Round["aloud"][number]} Heard */

/** A tap on a button would otherwise put the keyboard away between one word and the next. */
const KEEP_KEYBOARD = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };

/**
 * The card, and the button that opens it on this phone.
 * @param {MatchLink} link
 * @param {AbortSignal} signal
 */
export function readingAloud(link, signal) {
  const recital = new Recital(link);
  const nextCard = succession(signal);
  const isPossible = () => link.match.round.grid !== null && link.timer().state === "over";
  const isOpen = () => recital.isOpen && isPossible();
  const card = live(signal, isOpen, (open) => {
    const shown = nextCard();
    return open && aloudCard(link, recital, shown);
  });

  function open() {
    recital.setOpen(true);
    card.firstElementChild?.scrollIntoView();
    focus(card, "input");
  }

  const opener = live(
    signal,
    () => ({ open: isOpen(), possible: isPossible(), heard: link.match.round.aloud.length }),
    ({ open: already, possible, heard }) =>
      !already &&
      button(heard ? `Read aloud: ${count(heard, "word")} so far` : "Read the lists aloud", open, {
        look: "quiet",
        symbol: "sound",
        disabled: !possible,
        "data-key": "read aloud",
      }),
  );
  return { card, opener, isOpen };
}

/**
 * @param {MatchLink} link
 * @param {Recital} recital
 * @param {AbortSignal} signal
 */
function aloudCard(link, recital, signal) {
  const revealPath = `${link.roundPath}/reveal`;
  const board = roundBoard(link);
  const typed = h("input.capitals", {
    ...VERBATIM,
    value: recital.unsent,
    placeholder: "The next word",
    enterkeyhint: "send",
    "aria-label": "The word that was read out",
  });
  typed.addEventListener("input", () => recital.noteTyped(typed.value));

  /** The box is free for the next word at once, and gets back any that fail. */
  async function enter() {
    const text = typed.value;
    typed.value = "";
    await recital.enter(text, (failed) => {
      typed.value = `${failed} ${typed.value}`.trim();
      recital.noteTyped(typed.value);
    });
  }

  const entry = form(
    () => void enter(),
    h("div.row", typed, h("button.button", KEEP_KEYBOARD, icon("plus"), "Add")),
  );

  const reader = live(
    signal,
    () => [link.match.players, recital.reader],
    () => {
      const names = select(
        link.match.roster.map(({ id, name }) => [id, name]),
        recital.reader,
      );
      names.dataset.key = "reader";
      names.addEventListener("change", () => recital.setReader(Number(names.value)));
      return h("label.row.reader", h("span", "Who is reading?"), names);
    },
  );

  /** @param {Heard} heard */
  function lookAt({ word }) {
    const find = () => link.match.round.aloud.find((each) => each.word === word);
    openWord(find, { board }, (now, done) => wordActions(link, now, done));
  }

  /** @param {Heard} heard */
  function latest(heard) {
    const { word, players, hinges_on: doubts = [] } = heard;
    const { grid } = link.match.round;
    const ticks = link.match.roster.map(({ id, name }) => {
      const had = players.includes(id);
      const attributes = { "aria-pressed": String(had), "data-key": `had ${word} ${id} ${had}` };
      return control(
        ".chip.guess.sure",
        () => recital.tick(heard, id, !had),
        { ...attributes, ...KEEP_KEYBOARD },
        name,
      );
    });
    const small = { look: "quiet", "data-key": `dispute ${word}` };
    return h(
      "div.stack.tight.heard",
      h(
        "div.row.tools",
        h("h3.grow", word),
        button("Look", () => lookAt(heard), { ...small, "aria-label": `Look at ${word}` }),
        players.length === 1 &&
          button("Remove", () => recital.tick(heard, players[0], false), {
            look: "quiet danger",
            "aria-label": `Remove ${word}`,
          }),
      ),
      h(
        "div.chips",
        { role: "group", "aria-label": `Who had ${word}` },
        h("span.hint", "Had it:"),
        ticks,
      ),
      verdictNotice(heard),
      grid && doubts.length > 0 && doubtfulDice(board, grid, doubts),
    );
  }

  /** @param {Heard} heard */
  function show({ word }) {
    recital.show(word);
    entry.scrollIntoView({ block: "nearest" });
  }

  /** @param {Heard} heard */
  function chip(heard) {
    const look = heard.verdict === "shared" ? "shared" : counts(heard) ? "scores" : "failed";
    const attributes = { class: look, "data-key": `heard ${heard.word}` };
    const label = look === "scores" ? heard.word : h("s", heard.word);
    return h(
      "li",
      control(".chip", () => show(heard), attributes, label, dieMark(heard)),
    );
  }

  async function finish() {
    await enter();
    await recital.sent;
    if (recital.unsent) return;
    const silent = () =>
      link.match.roster.filter(
        (player) =>
          listState(link, player) !== "done" &&
          !link.match.round.aloud.some(({ players }) => players.includes(player.id)),
      );
    await revealWithout(link, revealPath, () => silent().map(({ name }) => name));
  }

  const advice = "Enter each word as it is read out, then tap whoever else had it.";
  const hidden = "Lists that were handed in are compared at the reveal.";
  return h(
    "section.card.stack.aloud",
    { "aria-label": "Read aloud" },
    h(
      "div.row",
      h("h2.grow", "Read aloud"),
      button("Close", () => recital.setOpen(false), { look: "quiet" }),
    ),
    reader,
    entry,
    h(
      "div.latest",
      { role: "status" },
      live(
        signal,
        () => [recital.latest, link.match.players, link.match.round.grid, turns()],
        () => (recital.latest ? latest(recital.latest) : h("p.hint", advice)),
      ),
    ),
    live(
      signal,
      () => ({ all: link.match.round.aloud, someHidden: link.match.round.done.length > 0 }),
      ({ all, someHidden }) =>
        all.length > 0 && [
          h(
            "div.stack.tight",
            h("h3.label", `${count(all.length, "word")} so far`),
            h("ul.chips", all.map(chip).reverse()),
            someHidden && h("p.hint", hidden),
          ),
          button("That’s every word", finish, { look: "primary" }),
        ],
    ),
  );
}
