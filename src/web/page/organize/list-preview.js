// Shows what a class list would make, and lets the organizer choose its columns and rows.

/** @import { ListPreview, ListRows } from "../types.js" */
import { h } from "../dom.js";
import { redraw } from "../state.js";
import { t } from "../words.js";
import { flag, menu } from "./fields.js";

/**
 * Returns the flags of `accounts import` for what the organizer has chosen.
 * @param {ListPreview} preview
 */
export function choiceFlags({ sheet, names = [], group, ticks }) {
  /** @param {boolean} tick */
  const rows = (tick) => `${Object.keys(ticks).filter((row) => ticks[row] === tick)}`;
  return [
    ...flag("--sheet", sheet),
    ...names.flatMap((number) => flag("--name-column", number)),
    ...(group === undefined ? [] : [`--group-column=${group}`]),
    ...flag("--skip-row", rows(false)),
    ...flag("--keep-row", rows(true)),
  ];
}

/**
 * @param {ListPreview} preview
 * @param {ListRows} listing
 * @param {() => void} refresh Asks the server for the listing again.
 */
export function previewFields(preview, listing, refresh) {
  /** @param {Partial<ListPreview>} choices */
  const choose = (choices) => {
    Object.assign(preview, choices);
    refresh();
    redraw();
  };
  const [summary, ...notes] = preview.notes ?? [];
  return h(
    ".stack",
    { key: "preview" },
    h(".fields", {}, sheetMenu(preview, listing, choose), columnMenus(preview, listing, choose)),
    h("p", { role: "status" }, h("b", {}, summary)),
    notes.length > 0 &&
      h(
        "ul.notes",
        { class: listing.faults > 0 && "problem" },
        notes.map((note) => h("li", {}, note)),
      ),
    h(
      "ul.rows.list-rows",
      {},
      listing.rows.map((row) => rowItem(row, preview.ticks, choose)),
    ),
  );
}

/** @typedef {(choices: Partial<ListPreview>) => void} Choose */

/** @param {ListPreview} preview @param {ListRows} listing @param {Choose} choose */
function sheetMenu({ sheet = "" }, { sheets }, choose) {
  /** @type {[string, string][]} */
  const options = sheets.map(({ name }) => [name, name]);
  /** @param {string} chosen */
  const open = (chosen) => choose({ sheet: chosen, names: undefined, group: undefined, ticks: {} });
  return (
    sheets.length > 1 && menu(t("page-sheet"), [["", t("page-no-column")], ...options], sheet, open)
  );
}

/** @param {ListPreview} preview @param {ListRows} listing @param {Choose} choose */
function columnMenus(preview, { columns, name_columns, group_columns, rows }, choose) {
  if (columns.length < 2) return [];
  /** @type {[string, string][]} */
  const options = columns.map(({ heading }, index) => [`${index + 1}`, `${index + 1}: ${heading}`]);
  options.unshift(["", t("page-no-column")]);
  // A list has no rows while its columns are in doubt, and then none is shown as chosen.
  /** @param {{number: number}[]} found */
  const numbers = (found) => (rows.length ? found.map(({ number }) => `${number}`) : []);
  const [first = "", second = ""] = preview.names?.some(Boolean)
    ? preview.names
    : numbers(name_columns);
  const group = preview.group ?? numbers(group_columns).pop() ?? "";
  return [
    menu(t("page-name-column", { part: 1 }), options, first, (it) =>
      choose({ names: [it, second] }),
    ),
    menu(t("page-name-column", { part: 2 }), options, second, (it) =>
      choose({ names: [first, it] }),
    ),
    menu(t("page-group-column"), options, group, (it) => choose({ group: it })),
  ];
}

/** @param {ListRows["rows"][number]} row @param {ListPreview["ticks"]} ticks @param {Choose} choose */
function rowItem({ row, name, group, verdict }, ticks, choose) {
  const checked = ticks[row] ?? ["new", "exists", "bad"].includes(verdict);
  const onchange = () => choose({ ticks: { ...ticks, [row]: !checked } });
  const needsLook = ["unsure", "bad"].includes(verdict);
  return h(
    "li",
    { key: row },
    h(
      "label.check.grow",
      {},
      h("input", { type: "checkbox", checked, onchange }),
      h("small", {}, row),
      h(
        "span.grow",
        {},
        h("b", { dir: "auto" }, name),
        verdict !== "new" &&
          h("small", { class: needsLook && "problem" }, t("page-verdict", { verdict })),
      ),
      h("span", { dir: "auto" }, group ?? ""),
    ),
  );
}
