// The QR code that brings another phone to the table.

import { table } from "../api.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { VERBATIM, field, form } from "../ui/widgets.js";

export function qrCode(matchId) {
  const src = `/api/qr.svg${matchId ? `?match=${matchId}` : ""}`;
  return h("img.qr", { src, alt: "QR code of the link to join", width: 220, height: 220 });
}

/** Given the link to a match, the code leads straight to it, and a latecomer can be added. */
export function openInvite(link) {
  const id = link?.match.id;
  openSheet(link ? "Invite players" : "Open on a phone", (close) => [
    table.link
      ? [
          qrCode(id),
          h(
            "p.centre",
            "Point a phone’s camera at this code. The phone must be on the same Wi-Fi.",
          ),
          h("p.hint.centre.address", table.link),
        ]
      : h(
          "p",
          "Only this computer can see the game at the moment. To let phones join, start it with ",
          h("code", "boggle serve --lan"),
          ".",
        ),
    link && !link.match.finished && addPlayer(link, close),
  ]);
}

function addPlayer(link, close) {
  const name = h("input", {
    ...VERBATIM,
    autocapitalize: "words",
    required: true,
    maxlength: table.limits.name_length,
  });
  return form(
    () => link.send("POST", `${link.path}/players`, { name: name.value }).then(close),
    h("div.row.ends", field("Add a player", name), h("button.button", "Add")),
  );
}
