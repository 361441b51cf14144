// Only an organizer's screens use these fields.

import { h } from "../dom.js";
import { redraw, state } from "../state.js";
import { language, t } from "../words.js";
import { queryListing, rowsOf } from "./admin.js";

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, options, chosen, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    choose(target.value);
    redraw();
  };
  return h(
    "label",
    { key: label },
    label,
    h(
      "select",
      { value: chosen, onchange },
      options.map(([value, text]) => h("option", { key: value, value }, text)),
    ),
  );
}

/**
 * Draws a menu of groups, in which the empty string stands for everybody.
 * @param {string} chosen
 * @param {(group: string) => void} choose
 * @param {string[]} names
 */
export function groupMenu(
  chosen,
  choose,
  names = rowsOf(queryListing(["groups"]), "groups").map(({ group }) => group),
  allLabel = t("page-all-groups"),
) {
  const groups = new Set([...names, chosen].filter(Boolean));
  return menu(
    t("page-group"),
    [["", allLabel], ...[...groups].map((it) => /** @type {[string, string]} */ ([it, it]))],
    chosen,
    choose,
  );
}

/**
 * Draws a menu whose choice is kept among the drafts, so that it outlasts a reload.
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options
 */
export const draftMenu = (name, label, options) =>
  menu(label, options, state.drafts[name] ?? options[0][0], (it) => (state.drafts[name] = it));

/**
 * Shows how far the task under `key` has come.
 * @param {string} key
 */
export function progressBar(key) {
  const { done, total } = state.organizing.progress?.[key] ?? {};
  const text = total
    ? t("page-page-of", { page: done, pages: total })
    : done
      ? done.toLocaleString(language)
      : "";
  return h(
    ".row.progress",
    { role: "status" },
    done !== undefined && [
      h("progress.grow", total ? { key: "known", max: total, value: done } : {}),
      h("span", {}, text),
    ],
  );
}

/**
 * Returns the words for a command's flag, or none if its value is empty.
 * @param {string} name
 * @param {string | undefined} value
 */
export const flag = (name, value) => (value?.trim() ? [`${name}=${value.trim()}`] : []);
