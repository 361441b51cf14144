// This tool sets homework for a group, and shows how far its pupils have come.

/** @import { Theme } from "../protocol.js" */
import { h } from "../dom.js";
import { THEMES, dueText, meter } from "../learn/parts.js";
import { themeName } from "../records/lesson.js";
import { addressOf, navigate } from "../routes.js";
import { button, errorText, form, serverButton, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import {
  LIVE_MILLIS,
  downloadButton,
  queryListing,
  rowsOf,
  runAdminCommand,
  sendAdminCommand,
  withListing,
} from "./admin.js";
import { draftMenu, flag, menu } from "./fields.js";
import { withOwnGroup } from "./groups.js";

const COUNTS = ["3", "5", "10", "15", "20", "30", "50"];
const USUAL_COUNT = "10";
const WEEK_MILLIS = 7 * 24 * 3600_000;
const NAME_CHARACTERS = 40;
const key = "homework";

export function homeworkScreen() {
  const { group, name } = state.route;
  return group && name
    ? { detail: `${group} · ${name}`, body: [results(group, name)] }
    : {
        detail: t("page-homework-detail"),
        body: withOwnGroup((own) =>
          state.route.theme ? [newForm(own), list(own)] : [list(own), newForm(own)],
        ),
      };
}

/** @param {string} group */
function list(group) {
  const listing = queryListing(["homework", "list", "--", group]);
  const rows = rowsOf(listing, "homework").map(({ name, theme, count, due, finished, pupils }) => {
    const about = [
      t("page-homework-task", { count, theme: themeName(theme) }),
      due && dueText(due),
    ];
    return h(
      "li",
      { key: name },
      h(
        "a",
        { href: addressOf({ organize: "homework", group, name }) },
        h(
          "span.grow",
          {},
          h("b", { dir: "auto" }, name),
          h("small", {}, about.filter(Boolean).join(" · ")),
          h("small", {}, t("page-homework-finished", { finished, pupils })),
        ),
        meter(finished, pupils),
      ),
    );
  });
  return h(
    "section.card",
    { key: "list" },
    withListing(listing, () =>
      h("ul.tasks", { "data-empty": t("page-no-homework") }, rows.reverse()),
    ),
  );
}

/** Returns the local date in a week, as `2026-12-24`. */
const inAWeek = () =>
  new Date(Date.now() + WEEK_MILLIS - new Date().getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);

/** @param {string} group */
function newForm(group) {
  const { drafts, route } = state;
  const theme = THEMES.find((it) => it === (drafts["homework theme"] ?? route.theme)) ?? "block";
  drafts["homework due"] ??= inAWeek();
  drafts["homework count"] ??= USUAL_COUNT;
  const submit = () =>
    setHomework(group, theme, {
      name: drafts["homework name"],
      count: drafts["homework count"],
      due: drafts["homework due"],
    });
  return form(
    "form.card.stack",
    submit,
    h("h2", {}, t("page-new-homework")),
    h(
      ".fields",
      {},
      menu(
        t("page-homework-theme"),
        THEMES.map((it) => [it, themeName(it)]),
        theme,
        (it) => (drafts["homework theme"] = it),
      ),
      draftMenu(
        "homework count",
        t("page-puzzles"),
        COUNTS.map((it) => [it, it]),
      ),
      h("label", {}, t("page-homework-due"), textField("homework due", { type: "date" })),
      h(
        "label",
        {},
        t("page-homework-name"),
        textField("homework name", { maxlength: NAME_CHARACTERS, placeholder: themeName(theme) }),
      ),
    ),
    serverButton(t("page-set-homework"), key, undefined, { type: "submit", class: "go big" }),
    errorText(key),
  );
}

/**
 * Sets new homework, and shows its results. A name that is taken gets a number.
 * @param {string} group
 * @param {Theme} theme
 * @param {{name?: string, count?: string, due?: string}} choices
 */
export async function setHomework(
  group,
  theme,
  { name, count = USUAL_COUNT, due = inAWeek() } = {},
) {
  const taken = rowsOf(await sendAdminCommand(["homework", "list", "--", group], key), "homework");
  const wanted = name?.trim().replace(/\s+/g, " ") || themeName(theme);
  let free = wanted;
  for (let number = 2; taken.some((it) => it.name.toLowerCase() === free.toLowerCase()); number++) {
    free = `${wanted.slice(0, NAME_CHARACTERS - 4)} ${number}`;
  }
  const flags = [`--theme=${theme}`, `--count=${count}`, ...flag("--due", due)];
  const words = ["homework", "set", ...flags, "--", group, free];
  if (!(await runAdminCommand(words, { key, done: t("page-homework-set", { group }) }))) return;
  for (const draft of ["name", "theme", "due"]) delete state.drafts[`homework ${draft}`];
  navigate({ organize: "homework", group, name: free });
}

/** @param {string} group @param {string} name */
function results(group, name) {
  const words = ["homework", "results", "--", group, name];
  return withListing(queryListing(words, LIVE_MILLIS), ({ theme, due, results, hardest }) =>
    h(
      ".stack",
      {},
      h(
        "section.card",
        {},
        h("h2", {}, [themeName(theme), due && dueText(due)].filter(Boolean).join(" · ")),
        pupilTable(results),
      ),
      hardest.length > 0 &&
        h(
          "section.card",
          {},
          h("h2", {}, t("page-hardest")),
          h(
            "ul.tasks",
            {},
            hardest.map((/** @type {any} */ it) => hardRow(group, it)),
          ),
        ),
      h(
        ".row.even",
        {},
        h("a.button", { href: addressOf({ organize: "homework", group }) }, t("page-back")),
        downloadButton(words, `${group}-${name}.csv`),
      ),
      deletion(group, name),
    ),
  );
}

/** @param {{name: string, done: number, first_try: number, count: number}[]} pupils */
function pupilTable(pupils) {
  const headings = [t("page-name"), t("page-homework-done"), t("page-first-try")];
  const rows = pupils.map(({ name, done, first_try, count }) =>
    h(
      "tr",
      { key: name },
      h("th", { scope: "row", dir: "auto" }, name),
      h("td", {}, meter(done, count)),
      h("td", {}, `${first_try}`),
    ),
  );
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/**
 * Leads to putting the puzzle to the class.
 * @param {string} group
 * @param {{number: number, tried: number, missed: number}} puzzle
 */
const hardRow = (group, { number, tried, missed }) =>
  h(
    "li",
    { key: number },
    h(
      "a",
      { href: addressOf({ organize: "question", group, puzzle: number }) },
      h(
        "span.grow",
        {},
        h("b", {}, t("puzzle_number", { number })),
        h("small", {}, t("page-missed-by", { missed, tried })),
      ),
    ),
  );

/**
 * Draws the button that deletes homework. It asks first, as the results go too.
 * @param {string} group
 * @param {string} name
 */
function deletion(group, name) {
  const here = { organize: "homework", group, name };
  if (!("delete" in state.route)) {
    const ask = () => navigate({ ...here, delete: "" }, "replace");
    return button(t("page-delete-homework"), ask, { class: "danger" });
  }
  const remove = async () => {
    if (await runAdminCommand(["homework", "delete", "--", group, name], { key })) {
      navigate({ organize: "homework", group }, "replace");
    }
  };
  /** @param {HTMLElement} card */
  const oncreate = (card) => card.scrollIntoView({ block: "nearest" });
  return h(
    ".card.stack",
    { oncreate },
    h("b", {}, t("page-delete-homework-question")),
    h(
      ".row.even",
      {},
      button(t("page-cancel"), () => navigate(here, "replace")),
      serverButton(t("page-delete-homework"), key, remove, { class: "danger" }),
    ),
    errorText(key),
  );
}
