// Starting a match: who plays, to what total, by which house rules.

import { api, table } from "../api.js";
import { houseRules } from "../match/house-rules.js";
import { recall, remember } from "../memory.js";
import { h } from "../ui/dom.js";
import {
  VERBATIM,
  bar,
  button,
  field,
  form,
  iconButton,
  problemSlot,
  segments,
  submit,
} from "../ui/widgets.js";

const GOALS = [
  [null, "One round"],
  [50, "50"],
  [100, "100"],
  ["other", "Other"],
];

export async function setupScreen() {
  const last = recall("setup", { players: ["", ""], rules: { target: 50 } });
  // Made here, so that asking twice over a poor connection still starts one match.
  const id = [...crypto.getRandomValues(new Uint8Array(6))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const list = h("ul.stack.tight");
  const inputs = () => [...list.querySelectorAll("input")];
  const names = () =>
    inputs()
      .map((input) => input.value.trim())
      .filter(Boolean);
  const rules = houseRules(last.rules);
  const add = button("Add a player", () => addRow("").focus(), {
    look: "quiet trailing",
    symbol: "plus",
  });

  let goal = GOALS.some(([value]) => value === last.rules.target) ? last.rules.target : "other";
  const total = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    required: true,
    value: last.rules.target ?? 75,
  });
  const totalField = field("Points to reach", total);
  const goalHint = h("p.hint");

  function setGoal(value) {
    goal = value;
    total.disabled = totalField.hidden = goal !== "other";
    goalHint.textContent = goal
      ? "Rounds go on until someone reaches this many points."
      : "The highest score in one round wins.";
  }

  function addRow(name) {
    const input = h("input", {
      ...VERBATIM,
      autocapitalize: "words",
      enterkeyhint: "next",
      maxlength: table.limits.name_length,
      value: name,
      oninput: renumber,
      onkeydown,
    });
    const remove = () => {
      row.remove();
      renumber();
      add.focus();
    };
    const row = h("li.row", input, iconButton("close", "Remove", remove));
    list.append(row);
    renumber();
    return input;
  }

  /** Enter goes on to the next name, and after an empty one starts the match. */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.value.trim()) return;
    event.preventDefault();
    const next = inputs()[inputs().indexOf(event.target) + 1];
    (next ?? (add.hidden ? event.target : addRow(""))).focus();
  }

  function renumber() {
    inputs().forEach((input, index) => {
      input.placeholder = `Player ${index + 1}`;
      input.setAttribute("aria-label", input.placeholder);
      input.nextSibling.setAttribute("aria-label", `Remove player ${index + 1}`);
    });
    add.hidden = inputs().length >= table.limits.players;
    rules.setPlayers(names());
  }

  async function start() {
    if (!names().length) throw new Error("Type at least one player’s name.");
    const setup = {
      players: names(),
      rules: { ...rules.read(), target: goal === "other" ? total.valueAsNumber : goal },
    };
    await api("POST", "/matches", { id, ...setup });
    remember("setup", setup);
    location.replace(`#/match/${id}`);
  }

  last.players.forEach(addRow);
  setGoal(goal);
  return h(
    "div.narrow",
    bar("Start a match"),
    form(
      start,
      h("section.card.stack.tight", h("h2", "Who is playing?"), list, add),
      h(
        "section.card.stack.tight",
        h("h2", "Play to"),
        segments("Play to", GOALS, goal, setGoal),
        totalField,
        goalHint,
      ),
      h("section.card", rules),
      problemSlot(),
      submit("Start the match"),
    ),
  );
}
