// The address's fragment names the screen, and the history entry names the open sheet.

/** @import { Sheet } from "./types.js" */
import { redraw, state } from "./state.js";

/** Each of these screens is a key in the address, and the file name of a lazily loaded module. */
const LAZY_SCREENS = [
  "ladder",
  "history",
  "replay",
  "review",
  "learn",
  "puzzle",
  "organize",
  "setup",
  "tournaments",
  "tournament",
  "new-tournament",
  "projector",
  "question",
];

export const lazyScreenName = () => LAZY_SCREENS.find((name) => name in state.route);

/** @param {Record<string, string | number>} route */
export const addressOf = (route) =>
  `#${new URLSearchParams(/** @type {Record<string, string>} */ (route))}`;

export function readAddress() {
  const entry = history.state;
  // The tab's history cannot be erased, but what an earlier visitor left in it is not shown.
  if (entry?.visit && entry.visit !== state.visit) return navigate({}, "replace");
  state.route = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (JSON.stringify(state.sheet) !== JSON.stringify(entry?.sheet)) state.passwords = {};
  state.sheet = entry?.sheet;
  state.scroll = entry?.scroll;
  if (!entry?.visit) history.replaceState({ visit: state.ticket && state.visit }, "");
  redraw();
}

/**
 * Goes to a route. A closed sheet's history entry is reused, so that sheets do not pile up behind
 * Back.
 * @param {Record<string, string | number>} route
 * @param {"push" | "replace" | "close"} how
 * @param {Sheet} [sheet]
 */
export function navigate(route, how = "push", sheet) {
  const address = location.pathname + addressOf(route).replace(/#$/, "");
  const entry = { visit: state.ticket && state.visit, sheet };
  const isNew = how === "push" && !state.sheet && !history.state?.isSpent;
  const scroll = document.querySelector("main")?.scrollTop;
  if (isNew && scroll) history.replaceState({ ...history.state, scroll }, "");
  history[isNew ? "pushState" : "replaceState"](
    { ...entry, isSpent: how === "close" },
    "",
    address,
  );
  readAddress();
}

/** @param {string} kind @param {string} [name] */
export function openSheet(kind, name) {
  state.failures = {};
  navigate(state.route, "push", { kind, name });
}

export function closeSheet() {
  if (state.sheet) navigate(state.route, "close");
}

addEventListener("popstate", readAddress);
addEventListener("click", (event) => {
  const address =
    event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (!address || !address.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  event.preventDefault();
  navigate(
    Object.fromEntries(new URLSearchParams(address.slice(1))),
    address === (location.hash || "#") ? "replace" : "push",
  );
});
