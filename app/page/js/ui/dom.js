// Building elements. Strings only ever become text nodes, so names and words can't become markup.

const SVG = new Set(["svg", "path", "polyline", "circle"]);

/** h("button.primary", { onclick }, "Go"). Null and false children and attributes are skipped. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) node.classList.add(...classes);
  fill(node, rest);
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(
    ...children.flat(Infinity).filter((child) => child != null && child !== false),
  );
}

/** Like fill, but the keyboard's focus stays on the control with the same data-key. */
export function refill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(node, children);
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/**
 * A part of a screen that show(...values) redraws only when the values have changed, so that
 * news from other phones never disturbs what someone is typing or about to tap.
 */
export function region(draw) {
  const node = h("div.region");
  let drawn;
  node.show = (...values) => {
    const next = JSON.stringify(values);
    if (next === drawn) return;
    drawn = next;
    refill(node, draw(...values));
  };
  return node;
}
