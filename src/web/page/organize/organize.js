// This screen lists an organizer's tools, and checks the role before it opens `#organize=TOOL`.

/** @import { Screen } from "../types.js" */
import { askScreen } from "../classes/ask.js";
import { classScreen } from "../classes/class.js";
import { h } from "../dom.js";
import { notFound } from "../records/common.js";
import { addressOf } from "../routes.js";
import { icon } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { accountsScreen } from "./accounts.js";
import { cardsScreen } from "./cards.js";
import { importScreen } from "./class-list.js";
import { homeworkScreen } from "./homework.js";
import { onlineScreen } from "./online.js";
import { reportsScreen } from "./reports.js";
import { resultsScreen } from "./results.js";
import { settingsScreen } from "./settings.js";
import { talkLogScreen } from "./talk-log.js";

/**
 * The tools, by their name in the address. `drawing` is the SVG path of a tool's icon.
 * @type {Record<string, {drawing: string, label: () => string, screen: () => Omit<Screen,
 *   "title">}>}
 */
const TOOLS = {
  class: {
    drawing: "M3 4v16h18M7 15l4-5 3 3 6-7",
    label: () => t("page-class"),
    screen: classScreen,
  },
  homework: {
    drawing: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    label: () => t("page-homework"),
    screen: homeworkScreen,
  },
  question: {
    drawing: "M3 3h18v14H3zM8 21l2-4m6 4-2-4M10 8a2 2 0 1 1 2 2.5M12 13.5v.1",
    label: () => t("page-ask"),
    screen: askScreen,
  },
  import: {
    drawing: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
    label: () => t("page-class-list"),
    screen: importScreen,
  },
  accounts: {
    drawing: "M9 4a3.5 3.5 0 1 0 .1 0M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14q4 1 4 6",
    label: () => t("page-accounts"),
    screen: accountsScreen,
  },
  cards: {
    drawing: "M3 5h18v14H3zM7 10h6M7 15h.1m3 0h.1m3 0h.1m3 0h.1",
    label: () => t("page-cards"),
    screen: cardsScreen,
  },
  present: {
    drawing: "M2 12q10-14 20 0-10 14-20 0M12 9.5a2.5 2.5 0 1 0 .1 0",
    label: () => t("page-who-is-here"),
    screen: onlineScreen,
  },
  reports: {
    drawing: "M5 21V4h14l-3 4 3 4H5",
    label: () => t("page-reports"),
    screen: reportsScreen,
  },
  talk: {
    drawing: "M4 4h16v12H11l-5 4v-4H4zM8 8h8M8 12h5",
    label: () => t("page-talk-log"),
    screen: talkLogScreen,
  },
  results: {
    drawing: "M3 20h18M7 16v-5m5 5V4m5 12V8",
    label: () => t("page-results"),
    screen: resultsScreen,
  },
  settings: {
    drawing: "M3 6h18M3 12h18M3 18h18M8 4v4m8 2v4m-6 2v4",
    label: () => t("page-settings"),
    screen: settingsScreen,
  },
};

/** @returns {Screen} */
export default function organizeScreen() {
  const { me, route } = state;
  if (!me) return entryScreen();
  if (!me.organizer) {
    return {
      title: t("page-organize"),
      detail: t("not_organizer"),
      body: [h("p.emblem", { "aria-hidden": "true" }, "🔒")],
    };
  }
  if (!route.organize) {
    return {
      title: t("page-organize"),
      detail: t("page-organize-detail"),
      body: [h(".tools", {}, toolLinks())],
    };
  }
  if (!Object.keys(TOOLS).includes(route.organize)) return notFound();
  const screen = TOOLS[route.organize].screen();
  return {
    ...screen,
    title: TOOLS[route.organize].label(),
    body: [
      h(
        "a.up",
        { key: "up", href: addressOf({ organize: "" }) },
        icon("left"),
        t("page-all-tools"),
      ),
      ...screen.body,
    ],
  };
}

/** Links to the tools in the order that a lesson needs them, with one to a new tournament. */
function toolLinks() {
  const tournament = tile(
    addressOf({ "new-tournament": "" }),
    "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9m6-5h6",
    t("page-new-tournament"),
  );
  const links = Object.keys(TOOLS).map(toolLink);
  links.splice(Object.keys(TOOLS).indexOf("cards") + 1, 0, tournament);
  return links;
}

/** @param {string} name */
function toolLink(name) {
  const { drawing, label } = TOOLS[name];
  const count =
    name === "reports"
      ? state.organizing.openReports
      : name === "cards" && state.organizing.cards?.length;
  return tile(addressOf({ organize: name }), drawing, label(), count || undefined);
}

/** @param {string} href @param {string} drawing @param {string} label @param {number} [count] */
function tile(href, drawing, label, count) {
  return h(
    "a.button",
    { href, "aria-label": label, "data-count": count },
    h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: drawing })),
    label,
  );
}
