// What is still in the outbox, shown above every screen.

/** @import { Unsent } from "./outbox.js" */

import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { field, form, submit, VERBATIM } from "../ui/forms.js";
import { together } from "../ui/text.js";
import { offerUndo } from "../ui/toast.js";
import { button, notice, prompt } from "../ui/widgets.js";
import { discard, keep, sendAgain, unsent, wordsOf } from "./outbox.js";

/** @param {AbortSignal} signal */
export function unsentLists(signal) {
  return live(
    signal,
    () => unsent().filter(({ delayed, refusal }) => delayed || refusal),
    (parcels) => [
      waiting(parcels.filter(({ refusal }) => !refusal)),
      parcels.filter(({ refusal }) => refusal).map(held),
    ],
  );
}

/** @param {Unsent[]} parcels */
function waiting(parcels) {
  const whose = [...new Set(parcels.map(({ name }) => `${name}’s`))];
  const [lists, it] = whose.length > 1 ? ["lists", "They are"] : ["list", "It is"];
  const { trouble } = parcels.find((parcel) => parcel.trouble) ?? {};
  const comfort = `${it} safe here, and will go as soon as ${trouble ? `possible. ${trouble}` : "there is a connection."}`;
  return (
    whose.length > 0 &&
    notice([h("strong", `Not sent yet: ${together(whose)} ${lists}. `), comfort])
  );
}

/** @param {Unsent} parcel */
function held(parcel) {
  const { name, round, refusal, action } = parcel;
  /** @param {string} what */
  const small = (what) => ({ look: "small", "data-key": `${what} ${action}` });

  function leaveOut() {
    discard(parcel);
    offerUndo(`${name}’s words were left out.`, () => keep(parcel));
  }

  return prompt(
    [h("strong", `Not counted: ${name}’s words for round ${round}. `), refusal],
    button("Add them now", () => sendAgain(parcel), small("send")),
    button("See them", () => openWords(parcel), small("see")),
    button("Leave them out", leaveOut, small("discard")),
  );
}

/** @param {Unsent} parcel */
function openWords(parcel) {
  const words = h("textarea.words", { ...VERBATIM, rows: 6 }, wordsOf(parcel));
  openDrawer(`${parcel.name}’s words`, ({ close }) =>
    form(
      () => sendAgain(parcel, words.value).then(close),
      field(`Round ${parcel.round}`, words),
      submit("Add them"),
    ),
  );
}
