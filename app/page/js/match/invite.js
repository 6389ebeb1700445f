// The QR code that brings another phone to the table.

/** @import { MatchLink } from "./link.js" */

import { api, qrAddress, table } from "../api.js";
import { answersIn } from "../ui/answer.js";
import { h } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { copy } from "../ui/sharing.js";
import { button, picture } from "../ui/widgets.js";
import { openPlayer } from "./players.js";

/** @param {string} [match] */
export function qrCode(match) {
  const alt = "QR code of the link to join";
  return picture(qrAddress(match), { class: "qr", alt, width: 220, height: 220 });
}

/** @param {MatchLink} [link] The code then leads straight to its match. */
export function openInvite(link) {
  const match = link?.match.id;
  openDrawer(link ? "Invite players" : "Open on a phone", ({ signal }) => [
    table.link
      ? [
          qrCode(match),
          h(
            "p.centre",
            "Point a phone’s camera at this code. The phone must be on the same Wi-Fi.",
          ),
          address(match, signal),
        ]
      : h(
          "p",
          "Only this computer can see the game at the moment. To let phones join, start it with ",
          h("code", "--lan"),
          ".",
        ),
    link && button("Add a player", () => openPlayer(link), { look: "quiet", symbol: "plus" }),
  ]);
}

/**
 * @param {string | undefined} match
 * @param {AbortSignal} signal
 */
function address(match, signal) {
  const node = h("div.row.invitation");
  answersIn(
    node,
    signal,
  )(async () => {
    const { link } = await api("GET", "/table", undefined, { query: { match } });
    const options = { look: "small", "aria-label": "Copy the link" };
    return [
      h("p.hint.grow.address", link),
      button("Copy", () => copy(link), { ...options, symbol: "copy" }),
    ];
  });
  return node;
}
