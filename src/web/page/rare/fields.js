// Fields that only an organizer's screens have.

import { h } from "../dom.js";
import { redraw } from "../state.js";
import { t } from "../words.js";
import { listingOf, rowsOf } from "./orders.js";

/**
 * @param {string} label @param {[value: string, text: string][]} options @param {string} chosen @param {(value: string) => void} choose
 */
export function menu(label, options, chosen, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    choose(target.value);
    redraw();
  };
  return h("label", { key: label }, label, h("select", { value: chosen, onchange }, options.map(([value, text]) => h("option", { key: value, value }, text))));
}

/** The empty string stands for everybody. @param {string} chosen @param {(group: string) => void} choose */
export function groupMenu(chosen, choose) {
  const groups = new Set([...rowsOf(listingOf(["groups"]), "groups").map(({ group }) => group), chosen].filter(Boolean));
  return menu(t("page-group"), [["", t("page-all-groups")], ...[...groups].map((it) => /** @type {[string, string]} */ ([it, it]))], chosen, choose);
}

/** The flag, unless its value is empty. @param {string} name @param {string | undefined} value */
export const flag = (name, value) => (value?.trim() ? [`${name}=${value.trim()}`] : []);
