// This tool shows how a group's pupils are getting on, and sets the notice that they read.

/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { downloadButton, queryListing, runAdminCommand, withListing } from "../organize/admin.js";
import { flag } from "../organize/fields.js";
import { withOwnGroup } from "../organize/groups.js";
import { setHomework } from "../organize/homework.js";
import { themeName } from "../records/lesson.js";
import { addressOf } from "../routes.js";
import { isBusy } from "../rpc.js";
import { button, choices, errorText, form, serverButton, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { gameName, language, t } from "../words.js";

const SINCE = "class since";
/** The periods on offer are in days, and 0 is all time. */
const PERIODS = [7, 30, 0];
/** This is the server's limit. */
const NOTICE_CHARACTERS = 400;

/** Returns the first day of a period that ends today. @param {number} days */
function firstDay(days) {
  const day = new Date();
  day.setDate(day.getDate() - days + 1);
  day.setMinutes(day.getMinutes() - day.getTimezoneOffset());
  return days ? day.toISOString().slice(0, 10) : "";
}

export function classScreen() {
  // A year that is still being typed is no date yet.
  const since = /^[2-9]\d{3}-/.test(state.drafts[SINCE]) ? state.drafts[SINCE] : "";
  /** @param {string} group */
  const draw = (group) => {
    const words = ["progress", `--group=${group}`, ...flag("--since", since)];
    return [
      choices(
        t("page-period"),
        PERIODS.map((days) => [firstDay(days), t("page-period-days", { days })]),
        since,
        (day) => (state.drafts[SINCE] = day),
      ),
      withListing(queryListing(words), (list) =>
        h(".stack", {}, weakness(group, list), table(list)),
      ),
      downloadButton(words, `${[t("page-class"), group, since].filter(Boolean).join(" ")}.csv`),
      noticeForm(group),
    ];
  };
  const sinceField = h("label", {}, t("page-since"), textField(SINCE, { type: "date" }));
  return { detail: t("page-class-detail"), body: withOwnGroup(draw, sinceField) };
}

/** @param {string} group @param {Record<string, any>} list */
function weakness(group, { weakest_theme: theme, its_mistakes: count }) {
  if (!theme) return h("p.card.soft", {}, t("page-no-mistakes-yet"));
  return h(
    ".card.weakness",
    {},
    h(
      "",
      {},
      h("small.soft", {}, t("page-most-often-wrong")),
      h("h2", {}, t("page-theme-mistakes", { theme: themeName(theme), count })),
    ),
    serverButton(t("page-set-as-homework"), "homework", () => setHomework(group, theme), {
      class: "go",
    }),
    state.failures.homework && errorText("homework"),
  );
}

/** @param {number | null} value */
const figure = (value) => `${value ?? "–"}`;

/** @param {string | null} time The server's local time, as `2026-12-24 18:30:00`. */
function dayOf(time) {
  if (!time) return t("page-never-here");
  const date = new Date(`${time.slice(0, 10)}T12:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language, { day: "numeric", month: "short", year });
}

/** @param {Record<string, any>} list */
function table({ progress, rated_game: game }) {
  /** @type {[string, (row: Record<string, any>) => string][]} */
  const columns = [
    ["seen", (it) => dayOf(it.last_seen)],
    ["games", (it) => figure(it.games)],
    ["rating", (it) => figure(it.rating)],
    ["change", (it) => `${it.rating_change > 0 ? "+" : ""}${figure(it.rating_change)}`],
    ["level", (it) => figure(it.best_level)],
    ["wins", (it) => figure(it.missed_wins)],
    ["blocks", (it) => figure(it.missed_blocks)],
    ["puzzles", (it) => figure(it.puzzles_solved)],
    ["skill", (it) => figure(it.puzzle_rating)],
    ["theme", (it) => (it.weakest_theme ? themeName(it.weakest_theme) : "–")],
  ];
  const { compare } = new Intl.Collator(language, { numeric: true });
  const rows = [...progress]
    .sort((one, other) => compare(one.name, other.name))
    .map((it) =>
      h(
        "tr",
        { key: it.name },
        h(
          "th",
          { scope: "row" },
          h("a", { href: addressOf({ history: it.name }), dir: "auto" }, it.name),
        ),
        columns.map(([, cell]) => h("td", {}, cell(it))),
      ),
    );
  const headings = [t("page-name"), ...columns.map(([id]) => t("page-class-column", { id }))];
  return h(
    ".card",
    {},
    h(
      ".class-table",
      { tabindex: 0, role: "region", "aria-label": t("page-class") },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            headings.map((text) => h("th", { scope: "col" }, h("span", {}, text))),
          ),
        ),
        h("tbody", {}, rows),
      ),
    ),
    h("small.soft", {}, t("page-class-legend", { game: gameName(game) })),
  );
}

/** @param {string} group @returns {Child} */
function noticeForm(group) {
  const [key, listing] = [`notice ${group}`, queryListing(["notice", "--", group])];
  if (listing?.type !== "admin") return undefined;
  const saved = listing.list?.notice ?? "";
  /** @param {string} text */
  const save = async (text) => {
    if (isBusy(key) || !(await runAdminCommand(["notice", "--", group, text], { key }))) return;
    delete state.drafts[key];
  };
  const field = textField(key, { rows: 2, maxlength: NOTICE_CHARACTERS, dir: "auto" });
  const value = state.drafts[key] ?? saved;
  return form(
    "form.card.stack",
    () => save(value),
    h("label", {}, t("page-notice-label"), {
      ...field,
      tag: "textarea",
      props: { ...field.props, value },
    }),
    h(
      ".row.even",
      {},
      button(t("page-remove-notice"), () => saved && save(""), { disabled: !saved }),
      serverButton(t("page-save-notice"), key, undefined, {
        type: "submit",
        class: "primary",
        disabled: value === saved,
      }),
    ),
    errorText(key),
  );
}
