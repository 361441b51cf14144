// These steps finish a draw: they need the elements themselves, and not their description.

import { state } from "./state.js";
import { ignoreTapsBriefly, usableControls } from "./taps.js";

/** @type {HTMLElement | undefined} */
let sheetOpener;

/**
 * Runs a draw, and moves the focus if its element has gone or has been covered: to the control in
 * its place, into a sheet, back out of one, or else to a heading.
 * @param {() => void} change
 */
export function keepFocus(change) {
  const focused = /** @type {HTMLElement} */ (document.activeElement ?? document.body);
  const siblings = focused.parentElement?.children ?? [];
  const place = [...siblings].indexOf(focused);
  if (!focused.closest(".sheet")) sheetOpener = focused;
  change();
  if (focused.isConnected && !focused.closest("[inert]")) return;
  const controls = usableControls("button, a");
  (
    controls.find((it) => it === siblings[place]) ??
    usableControls(".sheet h2")[0] ??
    controls.find((it) => it === sheetOpener) ??
    usableControls("h1, #waiting h2").pop()
  )?.focus();
}

/** Scrolls a screen that Back has led to, once it has loaded. */
export function restoreScroll() {
  if (!state.scroll || document.querySelector("main .spinner")) return;
  document.querySelector("main")?.scrollTo(0, state.scroll);
  state.scroll = 0;
}

/**
 * Tells each stage its own size, so that the board on it can be as large as fits. A board that has
 * moved ignores taps for a moment.
 */
export function measureStages() {
  const stages = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".stage, .winners")]);
  const sizes = stages.map((stage) => [`${stage.clientWidth}px`, `${stage.clientHeight}px`]);
  stages.forEach((stage, index) => {
    const [width, height] = sizes[index];
    if (stage.style.getPropertyValue("--stage-height") !== height) {
      stage.querySelectorAll("button").forEach(ignoreTapsBriefly);
    }
    stage.style.setProperty("--stage-width", width);
    stage.style.setProperty("--stage-height", height);
  });
}
