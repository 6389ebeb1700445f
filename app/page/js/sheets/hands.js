// New readings wait while a finger is on the screen, or a word is open in a drawer.

import { pause } from "../changes.js";

const LOOK_MS = 100;

let pressed = false;
for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
  const note = () => {
    pressed = type === "pointerdown";
  };
  addEventListener(type, note, { capture: true });
}

export async function handsOff() {
  while (pressed || document.querySelector("dialog[open]")) await pause(LOOK_MS);
}
