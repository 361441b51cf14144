// The screens that show stored records share these queries, pagers, placeholders and tables.

/** @import { Messages, Paged, Score, Standing } from "../protocol.js" */
/** @import { Child, Screen } from "../types.js" */
import { h } from "../dom.js";
import { navigate } from "../routes.js";
import { invalidateQueries, query } from "../rpc.js";
import { button, spinner } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { openConnection } from "../session.js";
import { isConnected, send } from "../socket.js";
import { redraw, state } from "../state.js";
import { language, t } from "../words.js";

/**
 * Works like `query`, but first opens a connection if the visitor has not logged in.
 * @type {typeof query}
 */
export function queryRecord(type, fields) {
  const record = query(type, fields);
  if (!state.ticket && !isConnected() && state.queries[JSON.stringify([type, fields])].isStale) {
    openConnection();
    send({ type: "language", default_language: language });
    redraw();
  }
  return record;
}

/** Returns the page number in the address. */
export const pageNumber = () =>
  /^[1-9]\d{0,5}$/.test(state.route.page) ? Number(state.route.page) : 1;

/** @param {Paged} record */
export function pager({ page, pages }) {
  /** @param {string} label @param {number} to */
  const turn = (label, to) =>
    button(label, () => navigate({ ...state.route, page: to }, "replace"), {
      disabled: to < 1 || to > pages,
    });
  return (
    pages > 1 &&
    h(
      ".row.even.pager",
      {},
      turn(t("page-previous"), page - 1),
      h("span", {}, t("page-page-of", { page, pages })),
      turn(t("page-next"), page + 1),
    )
  );
}

/** @returns {Screen} */
export const notFound = (detail = t("page-check-address")) => ({
  title: t("page-not-found"),
  detail,
  body: [h("p.emblem", { "aria-hidden": "true" }, "🔍")],
});

/**
 * Returns the screen for a record that is still loading or has failed to load.
 * @param {Messages["error"]} [error]
 * @returns {Screen}
 */
export function recordPlaceholder(error) {
  // The address stays, so a shared link opens after the login.
  if (error?.code === "guests_off" && !state.me) return entryScreen();
  if (!error || error.code === "guests_off") return { title: t("page-loading"), body: [spinner()] };
  if (/^(no_|nothing_|name_needed)/.test(error.code)) return notFound(error.message);
  return {
    title: t("page-not-loaded"),
    detail: error.message,
    body: [button(t("page-try-again"), invalidateQueries)],
  };
}

/**
 * @param {string} heading
 * @param {Standing[]} standings
 * @param {(standing: Standing) => {label: Child[], score: Score, isOwn?: boolean}} describe
 */
export function standingsTable(heading, standings, describe) {
  if (!standings.length) return h("p.soft", {}, t("page-no-standings"));
  const headings = [heading, t("page-rating"), t("page-won"), t("page-lost"), t("page-drawn")];
  const rows = standings.map((standing) => {
    const { label, score, isOwn } = describe(standing);
    const rating =
      standing.rating === null ? "–" : `${standing.rating}${standing.provisional ? "?" : ""}`;
    const figures = [rating, score.wins, score.losses, score.draws].map((figure) =>
      h("td", {}, `${figure}`),
    );
    return h(
      "tr",
      { class: isOwn && "own" },
      h("th", { scope: "row" }, h(".row", {}, label)),
      figures,
    );
  });
  return h(
    "table",
    {},
    standings.some(({ rating, provisional }) => rating !== null && provisional) &&
      h("caption", {}, t("page-provisional")),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", {}, rows),
  );
}
