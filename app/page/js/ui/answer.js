// A part of a screen that shows the answer to the latest question, and drops any other.

/** @import { Child } from "./dom.js" */

import { messageOf, statusOf } from "../api.js";
import { succession } from "../changes.js";
import { fill, h } from "./dom.js";
import { button, notice } from "./widgets.js";

/**
 * @param {HTMLElement} node
 * @param {AbortSignal} signal
 */
export function answersIn(node, signal) {
  const nextQuestion = succession(signal);

  /** @param {(signal: AbortSignal) => Promise<Child>} question */
  async function ask(question) {
    const wanted = nextQuestion();
    fill(node, h("div.spinner.patient"));
    const answer = await question(wanted).catch((error) => [
      h("div", { role: "alert" }, notice(messageOf(error), "bad")),
      statusOf(error) !== null && button("Try again", () => ask(question)),
    ]);
    if (!wanted.aborted) fill(node, answer);
  }

  return ask;
}
