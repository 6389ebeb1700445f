/** @import { Child } from "./dom.js" */

import { h } from "./dom.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {string} label
 * @param {Record<string, Child>} panels By the name on the tab. The first is shown first.
 */
export function tabs(label, panels) {
  const names = Object.keys(panels);
  /** @type {HTMLButtonElement[]} */
  const buttons = names.map((name, index) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        "aria-controls": `panel-${name}`,
        onclick: () => choose(index),
        onkeydown: (/** @type {KeyboardEvent} */ { key }) => {
          if (key in ARROWS) choose((index + ARROWS[key] + names.length) % names.length).focus();
        },
      },
      name,
    ),
  );
  const pages = names.map((name) =>
    h("div", { role: "tabpanel", id: `panel-${name}`, "aria-label": name }, panels[name]),
  );

  /** @param {number} chosen */
  function choose(chosen) {
    buttons.forEach((tab, index) => {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
      pages[index].hidden = index !== chosen;
    });
    return buttons[chosen];
  }

  choose(0);
  return h(
    "div.stack.tabs",
    h("div.segments", { role: "tablist", "aria-label": label }, buttons),
    pages,
  );
}
