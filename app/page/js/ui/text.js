// Wording shared by the screens.

const lists = new Intl.ListFormat("en-GB");
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const together = (names) => lists.format(names);
export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const when = (seconds) => dates.format(seconds * 1000);
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

export function goal({ rules, scores }) {
  if (rules.target) return `Playing to ${rules.target}`;
  return scores.length > 1 ? "Highest total wins" : "One round";
}

export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
