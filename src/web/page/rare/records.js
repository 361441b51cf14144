// What the screens of stored records share.

/** @import { Messages, Standing } from "../protocol.js" */
/** @import { Child, Screen } from "../types.js" */
import { h } from "../dom.js";
import { askAgain } from "../requests.js";
import { button, spinner } from "../screens/controls.js";
import { ensureConnection } from "../session.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** Without a name there is no connection, unless a record is still to come. */
export function connectForRecords() {
  const answers = Object.values(state.answers);
  if (!answers.length || answers.some(({ isStale }) => isStale)) ensureConnection();
}

/** @returns {Screen} */
export const notFound = (detail = t("page-check-address")) => ({ title: t("page-not-found"), detail, body: [h("p.emblem", { "aria-hidden": "true" }, "🔍")] });

/** The screen of a record that has not come. @param {Messages["error"]} [error] @returns {Screen} */
export function withoutRecord(error) {
  if (!error) return { title: t("page-loading"), body: [spinner()] };
  if (error.code.startsWith("no_such_")) return notFound(error.message);
  return { title: t("page-not-loaded"), detail: error.message, body: [button(t("page-try-again"), askAgain)] };
}

/** @param {string} heading @param {Standing[]} standings @param {(standing: Standing, index: number) => Child[]} label */
export function standingsTable(heading, standings, label) {
  if (!standings.length) return h("p.soft", {}, t("page-no-standings"));
  const headings = [heading, t("page-rating"), t("page-won"), t("page-lost"), t("page-drawn")];
  return h("table", {},
    h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, standings.map((row, index) => h("tr", { class: row.name === state.me?.name && "own" },
      h("th", { scope: "row" }, label(row, index)),
      [row.rating ?? "–", row.wins, row.losses, row.draws].map((figure) => h("td", {}, `${figure}`))))));
}
