// The way in to an organizer's tools, and the gate before each: `#organize=TOOL`.

/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { addressOf } from "../routes.js";
import { icon } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { notFound } from "./records.js";

/** @type {Record<string, {emblem: string, label: () => string, screen: () => Screen}>} */
const TOOLS = {
};

/** @returns {Screen} */
export default function organizeScreen() {
  const { me, route } = state;
  if (!me) return entryScreen();
  if (!me.organizer) return { title: t("page-organize"), detail: t("not_organizer"), body: [h("p.emblem", { "aria-hidden": "true" }, "🔒")] };
  if (!route.organize) return { title: t("page-organize"), detail: t("page-organize-detail"), body: [h(".tools", {}, Object.keys(TOOLS).map(toolLink))] };
  if (!Object.hasOwn(TOOLS, route.organize)) return notFound();
  const screen = TOOLS[route.organize].screen();
  return { ...screen, body: [h("a.up", { key: "up", href: addressOf({ organize: "" }) }, icon("left"), t("page-all-tools")), ...screen.body] };
}

/** @param {string} name */
function toolLink(name) {
  const { emblem, label } = TOOLS[name];
  return h("a.button", { href: addressOf({ organize: name }) }, h("span", { "aria-hidden": "true" }, emblem), label());
}
