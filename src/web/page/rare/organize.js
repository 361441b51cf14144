// The way in to an organizer's tools, and the gate before each: `#organize=TOOL`.

/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { addressOf } from "../routes.js";
import { icon } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { accountsScreen } from "./accounts.js";
import { cardsScreen } from "./cards.js";
import { importScreen } from "./class-list.js";
import { presentScreen } from "./present.js";
import { notFound } from "./records.js";
import { reportsScreen } from "./reports.js";
import { resultsScreen } from "./results.js";
import { settingsScreen } from "./settings.js";
import { talkLogScreen } from "./talk-log.js";

/** @type {Record<string, {emblem: string, label: () => string, screen: () => Omit<Screen, "title">}>} */
const TOOLS = {
  import: { emblem: "📋", label: () => t("page-class-list"), screen: importScreen },
  accounts: { emblem: "🧑‍🎓", label: () => t("page-accounts"), screen: accountsScreen },
  cards: { emblem: "🔑", label: () => t("page-cards"), screen: cardsScreen },
  present: { emblem: "👋", label: () => t("page-who-is-here"), screen: presentScreen },
  reports: { emblem: "🚩", label: () => t("page-reports"), screen: reportsScreen },
  talk: { emblem: "💬", label: () => t("page-talk-log"), screen: talkLogScreen },
  results: { emblem: "📊", label: () => t("page-results"), screen: resultsScreen },
  settings: { emblem: "⚙️", label: () => t("page-settings"), screen: settingsScreen },
};

/** @returns {Screen} */
export default function organizeScreen() {
  const { me, route } = state;
  if (!me) return entryScreen();
  if (!me.organizer) return { title: t("page-organize"), detail: t("not_organizer"), body: [h("p.emblem", { "aria-hidden": "true" }, "🔒")] };
  if (!route.organize) return { title: t("page-organize"), detail: t("page-organize-detail"), body: [h(".tools", {}, toolLinks())] };
  if (!Object.hasOwn(TOOLS, route.organize)) return notFound();
  const screen = TOOLS[route.organize].screen();
  return { ...screen, title: TOOLS[route.organize].label(), body: [h("a.up", { key: "up", href: addressOf({ organize: "" }) }, icon("left"), t("page-all-tools")), ...screen.body] };
}

/** In the order of a lesson. Tournaments have screens of their own. */
function toolLinks() {
  const tournament = tile(addressOf({ "new-tournament": "" }), "🏆", t("page-new-tournament"));
  return Object.keys(TOOLS).map(toolLink).toSpliced(3, 0, tournament);
}

/** @param {string} name */
function toolLink(name) {
  const { emblem, label } = TOOLS[name];
  const count = name === "reports" ? state.organizing.newReports : name === "cards" && state.organizing.cards?.length;
  return tile(addressOf({ organize: name }), emblem, label(), count || undefined);
}

/** @param {string} href @param {string} emblem @param {string} label @param {number} [count] */
function tile(href, emblem, label, count) {
  return h("a.button", { href, "aria-label": label, "data-count": count }, h("span", { "aria-hidden": "true" }, emblem), label);
}
