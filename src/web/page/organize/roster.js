// What an organizer's lists say about a person, and the row that opens the sheet for acting on them.

/** @import { Game } from "../protocol.js" */
import { h } from "../dom.js";
import { openSheet } from "../routes.js";
import { avatar } from "../screens/controls.js";
import { watchLink } from "../screens/people.js";
import { gameName, t } from "../words.js";
import { LIVE_MILLIS, listingOf, rowsOf } from "./admin.js";
import { inWords } from "./durations.js";

/** @typedef {{name: string, kind: "organizer" | "account" | "guest", status: string}} Present A row of the order `players`. */
/** @typedef {{kind: "ban" | "mute", subject: string, seconds_left: number | null}} Restriction A row of the order `bans`. */

export const playersListing = () => listingOf(["players"], LIVE_MILLIS);
export const bansListing = () => listingOf(["bans"], LIVE_MILLIS);

/** By name. @returns {Map<string, Present>} */
export const whoIsPresent = () =>
  new Map(rowsOf(playersListing(), "players").map((row) => [row.name, row]));

/** @param {string} name @returns {Restriction[]} */
export const restrictionsOf = (name) =>
  rowsOf(bansListing(), "bans").filter(
    ({ subject }) => subject.toLowerCase() === name.toLowerCase(),
  );

/** @param {Restriction} restriction */
export function restrictionText({ kind, seconds_left: left }) {
  const remaining =
    left && t("page-duration-left", { duration: inWords(Math.ceil(left / 60) * 60) });
  return [t("page-restricted", { kind }), remaining].filter(Boolean).join(", ");
}

/** What somebody is doing, and what they may not. @param {string} name @param {Present | undefined} present */
export function situation(name, present) {
  const [status, game] = present?.status.split(" ") ?? [];
  const doing = present
    ? t("page-status", { status, game: game && gameName(/** @type {Game} */ (game)) })
    : t("page-absent");
  return [
    present && present.kind !== "account" && t("page-kind", { kind: present.kind }),
    doing,
    ...restrictionsOf(name).map(restrictionText),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} name @param {Present | undefined} present @param {string | null} [remark] */
export function personRow(name, present, remark) {
  return h(
    "li",
    { key: name, class: !present && "gone" },
    h(
      "button.person",
      { onclick: () => openSheet("manage", name), "aria-label": t("page-manage-name", { name }) },
      avatar(name),
      h(
        "span.grow",
        {},
        h("b", { dir: "auto" }, name),
        h("small", {}, [remark, situation(name, present)].filter(Boolean).join(" · ")),
      ),
    ),
    present?.status.startsWith("playing") && watchLink(name),
  );
}
