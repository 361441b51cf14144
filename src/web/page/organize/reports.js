// This tool lists what players have reported, and who is muted or banned.

/** @import { Restriction } from "./roster.js" */
import { h } from "../dom.js";
import { openSheet } from "../routes.js";
import { button } from "../screens/controls.js";
import { language, t } from "../words.js";
import { adminButton, queryListing, withListing } from "./admin.js";
import { accountsByName } from "./groups.js";
import { liftButton } from "./manage.js";
import { bansListing, restrictionText } from "./roster.js";

/**
 * @typedef {object} ReportRow A row of the admin command `reports`.
 * @property {number} report
 * @property {number} minutes_ago
 * @property {string} by
 * @property {string} about
 * @property {string | null} text
 */

/** The list is fetched this often to keep the ages right. A new report refreshes it at once. */
const AGE_MILLIS = 60_000;

export function reportsScreen() {
  return {
    detail: t("page-reports-detail"),
    body: [
      h(
        ".card",
        {},
        withListing(queryListing(["reports"], AGE_MILLIS), ({ reports }) => {
          /** @type {Map<number, ReportRow[]>} */
          const byReport = new Map();
          for (const row of reports) {
            byReport.set(row.report, [...(byReport.get(row.report) ?? []), row]);
          }
          return h(
            "ul.rows.reports",
            { "data-empty": t("page-no-reports") },
            [...byReport.values()].map(reportRow),
          );
        }),
      ),
      h("h2", {}, t("page-muted-and-banned")),
      h(
        ".card",
        {},
        withListing(bansListing(), ({ bans }) =>
          h("ul.rows", { "data-empty": t("page-nobody") }, bans.map(restrictionRow)),
        ),
      ),
    ],
  };
}

/**
 * Draws a report. The key holds its place, so a row that moves is new and ignores stray taps.
 * @param {ReportRow[]} lines
 * @param {number} place
 */
function reportRow(lines, place) {
  const [{ report, minutes_ago: minutes, by, about, text }] = lines;
  const ago = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const when =
    minutes >= 120
      ? ago.format(-Math.floor(minutes / 60), "hour")
      : ago.format(-minutes, minutes ? "minute" : "second");
  return h(
    "li",
    { key: `${place} ${report} ${about}` },
    h(
      ".grow",
      {},
      h("b", { dir: "auto" }, about),
      h("small", {}, t("page-reported-by", { name: by, when })),
      text === null
        ? h("p.soft", {}, t("page-nothing-quoted"))
        : lines.map((line) => h("blockquote", { dir: "auto" }, line.text)),
    ),
    h(
      ".stack",
      {},
      button(t("page-manage"), () => openSheet("manage", about), {
        "aria-label": t("page-manage-name", { name: about }),
      }),
      adminButton(t("page-close-report"), ["close-report", `${report}`]),
    ),
  );
}

/** @param {Restriction} restriction @param {number} place */
function restrictionRow(restriction, place) {
  const { kind, subject } = restriction;
  return h(
    "li",
    { key: `${place} ${kind} ${subject}` },
    h(".grow", {}, h("b", { dir: "auto" }, subject), h("small", {}, restrictionText(restriction))),
    (kind === "mute" || accountsByName()?.get(subject.toLowerCase())?.isOwn !== false) &&
      liftButton(kind, subject),
  );
}
