// Describes a person in an organizer's lists, and draws the row that opens the sheet to manage
// them.

/** @import { Game } from "../protocol.js" */
import { h } from "../dom.js";
import { openSheet } from "../routes.js";
import { avatar } from "../screens/controls.js";
import { watchLink } from "../screens/people.js";
import { gameName, t } from "../words.js";
import { LIVE_MILLIS, queryListing, rowsOf } from "./admin.js";
import { formatDuration } from "./durations.js";

/**
 * A row of the admin command `players`.
 * @typedef {{name: string, kind: "organizer" | "account" | "guest", status: string}} OnlinePlayer
 */
/**
 * A row of the admin command `bans`.
 * @typedef {{kind: "ban" | "mute", subject: string, seconds_left: number | null}} Restriction
 */

export const playersListing = () => queryListing(["players"], LIVE_MILLIS);
export const bansListing = () => queryListing(["bans"], LIVE_MILLIS);

/**
 * Returns the players who are online, by name.
 * @returns {Map<string, OnlinePlayer>}
 */
export const onlinePlayers = () =>
  new Map(
    rowsOf(playersListing(), "players")
      .filter(({ status }) => status !== "away")
      .map((row) => [row.name, row]),
  );

/** @param {string} name @returns {Restriction[]} */
export const restrictionsOf = (name) =>
  rowsOf(bansListing(), "bans").filter(
    ({ subject }) => subject.toLowerCase() === name.toLowerCase(),
  );

/** @param {Restriction} restriction */
export function restrictionText({ kind, seconds_left: left }) {
  const remaining =
    left && t("page-duration-left", { duration: formatDuration(Math.ceil(left / 60) * 60) });
  return [t("page-restricted", { kind }), remaining].filter(Boolean).join(", ");
}

/**
 * Says what somebody is doing, and whether they are muted or banned.
 * @param {string} name
 * @param {OnlinePlayer | undefined} present
 */
export function statusLine(name, present) {
  const [status, game] = present?.status.split(" ") ?? [];
  const doing =
    present && status !== "away"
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

/**
 * @param {string} name
 * @param {OnlinePlayer | undefined} present
 * @param {(string | false | null)[]} remarks
 */
export function personRow(name, present, remarks = []) {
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
        h("small", {}, [...remarks, statusLine(name, present)].filter(Boolean).join(" · ")),
      ),
    ),
    present?.status.startsWith("playing") && watchLink(name),
  );
}
