// The house rules form. It fills in the engine's settings, under their own names.

import { fill, h } from "../ui/dom.js";
import { minutes } from "../ui/text.js";
import { VERBATIM, checkbox, disclosure, field } from "../ui/widgets.js";

const LENGTHS = [2, 3, 4, 5, 6].map((letters) => [letters, `${letters} letters`]);
const TIMES = [30, 60, 90, 120, 180, 240, 300, 600].map((seconds) => [seconds, minutes(seconds)]);
const SCORING = [
  ["usual", "As in the box"],
  ["one", "One point a word"],
  ["own", "Our own table"],
];
const TABLE_TO_EDIT = { 3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11 };

function select(options, chosen, onchange) {
  return h(
    "select",
    { onchange },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

const number = (value, attributes) =>
  h("input", { type: "number", inputmode: "numeric", min: 0, value, ...attributes });
const wordsIn = (input) => input.value.split(/[\s,;]+/).filter(Boolean);
const isOn = (box) => box.firstChild.checked;

/** Starts from `saved`. Has setPlayers(names), and read() for the settings that were chosen. */
export function houseRules(saved) {
  const time = select(TIMES, saved.round_seconds ?? 180);
  const shortest = select([["", "Usual"], ...LENGTHS], saved.min_length);
  const scoring = select(
    SCORING,
    saved.one_point ? "one" : saved.points ? "own" : "usual",
    () => (ownTable.hidden = scoring.value !== "own"),
  );
  const points = Object.entries(saved.points ?? TABLE_TO_EDIT).map(([letters, value]) => [
    letters,
    number(value),
  ]);
  const ownTable = h(
    "fieldset",
    { hidden: scoring.value !== "own" },
    h("legend", "Points, by letters in the word"),
    h(
      "div.points-table",
      points.map(([letters, input], index) =>
        field(index < points.length - 1 ? letters : `${letters}+`, input),
      ),
    ),
  );
  const penalty = checkbox("A refused word costs what it would have earned", {
    checked: saved.penalty,
  });
  const plainQ = checkbox("Our Q die is a plain Q, not Qu", { checked: saved.plain_q });
  const cubeTable = checkbox("Use its own points table when it is in the tray", {
    checked: saved.challenge_table !== false,
  });
  const cubeBonus = number(saved.challenge_bonus, { placeholder: "5" });
  const allow = h("input", { ...VERBATIM, value: saved.allow?.join(" ") });
  const deny = h("input", { ...VERBATIM, value: saved.deny?.join(" ") });
  const helpList = h("div.stack.tight");
  const helps = new Map();
  let players = [];

  function help(name) {
    if (!helps.has(name)) {
      helps.set(name, {
        keeps: checkbox("Words are never crossed out", {
          checked: saved.never_crossed_out?.includes(name),
        }),
        shortest: select([["", "Same as everyone"], ...LENGTHS], saved.player_min_length?.[name]),
      });
    }
    return helps.get(name);
  }

  function read() {
    const own = players.filter((name) => help(name).shortest.value);
    const settings = {
      round_seconds: time.value !== "180" && Number(time.value),
      min_length: shortest.value && Number(shortest.value),
      one_point: scoring.value === "one",
      points:
        scoring.value === "own" &&
        Object.fromEntries(points.map(([letters, input]) => [letters, Number(input.value)])),
      penalty: isOn(penalty),
      plain_q: isOn(plainQ),
      allow: wordsIn(allow),
      deny: wordsIn(deny),
      never_crossed_out: players.filter((name) => isOn(help(name).keeps)),
      player_min_length:
        own.length &&
        Object.fromEntries(own.map((name) => [name, Number(help(name).shortest.value)])),
    };
    const chosen = Object.fromEntries(
      Object.entries(settings).filter(([, value]) => value && value.length !== 0),
    );
    if (!isOn(cubeTable)) chosen.challenge_table = false;
    if (cubeBonus.value) chosen.challenge_bonus = cubeBonus.valueAsNumber;
    return chosen;
  }

  const inForce = h("p.hint");
  const node = disclosure(
    h("div", h("h2", "House rules"), inForce),
    h("div.pairs", field("Timer", time), field("Shortest word", shortest)),
    field("Points", scoring),
    ownTable,
    penalty,
    field("Words we always allow", allow),
    field("Words we never allow", deny),
    disclosure(h("h3", "Help for young players"), helpList),
    disclosure(
      h("h3", "Special dice"),
      plainQ,
      h(
        "fieldset.stack.tight",
        h("legend", "The challenge cube"),
        cubeTable,
        field("Bonus for a word through it", cubeBonus),
      ),
    ),
  );

  function summarise() {
    const changed = Object.keys(read()).length;
    inForce.textContent = changed
      ? `${changed} changed from the rules in the box`
      : "Optional: timer, points, help for children";
  }

  node.addEventListener("change", summarise);
  node.read = read;
  node.setPlayers = (names) => {
    players = [...new Set(names)];
    const row = (name) =>
      h(
        "div.helped.stack.tight",
        { role: "group", "aria-label": name },
        h("h3", name),
        help(name).keeps,
        field("Shortest word", help(name).shortest),
      );
    fill(
      helpList,
      players.length ? players.map(row) : h("p.hint", "Type the players’ names first."),
    );
    summarise();
  };
  return node;
}
