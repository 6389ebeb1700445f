// Small parts that many screens use.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/** Attributes that stop a phone from "correcting" a word. */
export const VERBATIM = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};

const HUES = [25, 200, 130, 45, 320, 255, 170, 0];
let toastTimer;

export function toast(message) {
  const node = document.getElementById("toast");
  fill(node, message);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(node), 2500 + 50 * message.length);
}

export function notice(message, kind = "warn") {
  return h(
    "div.notice",
    { class: kind },
    icon(kind === "good" ? "tick" : "alert"),
    h("div.grow", message),
  );
}

/** Where a form or a sheet shows what went wrong. */
export function problemSlot() {
  return h("div.problem", { role: "alert", hidden: true });
}

/** Run `action` once at a time for `control`, and show its error in the nearest problem slot. */
export async function attempt(control, action) {
  if (control.getAttribute("aria-busy")) return;
  const slot = (control.closest("dialog") ?? control.closest("form"))?.querySelector(".problem");
  control.setAttribute("aria-busy", "true");
  if (slot) slot.hidden = true;
  try {
    await action();
  } catch (error) {
    if (!slot?.isConnected) return toast(error.message);
    slot.hidden = false;
    fill(slot, notice(error.message, "bad"));
    slot.scrollIntoView({ block: "nearest" });
  } finally {
    control.removeAttribute("aria-busy");
  }
}

export function button(label, action, { look = "", symbol, ...attributes } = {}) {
  const onclick = (event) => attempt(event.currentTarget, action);
  const key = attributes["aria-label"] ?? label;
  return h(
    "button.button",
    { type: "button", class: look, "data-key": key, onclick, ...attributes },
    symbol && icon(symbol),
    label,
  );
}

export function iconButton(symbol, label, action) {
  return button(null, action, { look: "round", symbol, "aria-label": label, title: label });
}

export function form(action, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(event.currentTarget, action);
  };
  return h("form.stack", { onsubmit }, children);
}

export function submit(label, symbol) {
  return h("button.button.primary", symbol && icon(symbol), label);
}

export function field(label, input, hint) {
  return h("label.field", h("span", label), input, hint && h("span.hint", hint));
}

export function checkbox(label, attributes = {}) {
  return h("label.check", h("input", { type: "checkbox", ...attributes }), h("span", label));
}

/** Radio buttons in a row. `options` is a list of [value, label]. */
export function segments(label, options, chosen, choose) {
  const option = ([value, text]) =>
    h(
      "label",
      h("input", {
        type: "radio",
        name: label,
        checked: value === chosen,
        onchange: () => choose(value),
      }),
      text,
    );
  return h("div.segments", { role: "radiogroup", "aria-label": label }, options.map(option));
}

export function disclosure(summary, ...children) {
  return h("details", h("summary", summary, icon("next")), h("div.stack", children));
}

export function tile(href, symbol, title, hint) {
  const words = h("span.grow", h("strong", title), h("span.hint", hint));
  return h("a.tile", { href }, h("span.badge", icon(symbol)), words, icon("next"));
}

export function avatar(name, players) {
  const hue = HUES[players.indexOf(name) % HUES.length];
  return h("span.avatar", { "--hue": hue, "aria-hidden": "true" }, [...name][0].toUpperCase());
}

export function bar(title, { hint, back = "#/", action } = {}) {
  return h(
    "header.bar",
    h("a.button.round", { href: back, "aria-label": "Back" }, icon("back")),
    h("div.grow", h("h1", { tabindex: -1, "data-key": "title" }, title), hint && h("p.hint", hint)),
    action,
  );
}

export function downloads(matchId) {
  return ["CSV", "JSON"].map((kind) => {
    const href = `/api/matches/${matchId}/export.${kind.toLowerCase()}`;
    return h(
      "a.button.quiet",
      { href, download: true, "aria-label": `Download ${kind}` },
      icon("download"),
      kind,
    );
  });
}
