// The banner shows what is true now, and under that the latest passing news. It has room for both,
// so that it seldom grows and moves what is below.

/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { isBefore, isSeated, state } from "../state.js";
import { t } from "../words.js";
import { linkQuestions } from "./questions.js";

/** @param {Screen} screen */
export function banner({ title, detail, facts = [], isUrgent, buttons }) {
  const { notice, isOffline } = state;
  if (notice && !(isBefore(notice.until) && notice.holds())) state.notice = undefined;
  const { ahead, seconds } = state.pending[0]?.queued ?? {};
  const queue =
    ahead !== undefined && (seconds ? t("queued_for", { seconds }) : t("queued", { ahead }));
  // A player cannot answer a friend during a game, and is only told.
  const friend = isSeated() && linkQuestions()[0]?.text;
  const others = isOffline ? [t("page-offline")] : [queue, friend];
  return h(
    ".banner",
    { class: [isUrgent && "urgent", isOffline && "offline"] },
    h(
      ".grow",
      { role: "status" },
      h("h1", { tabindex: -1, ondraw: fitToLine }, title),
      h(
        ".lines",
        { ondraw: fitToBanner },
        h("p", {}, detail),
        h("p.facts", {}, [...facts, ...others].filter(Boolean).join(" ")),
        h("p.notice", {}, state.notice?.text),
      ),
    ),
    buttons,
  );
}

/**
 * Shrinks a title with a long name in it, whose end would else be cut off.
 * @param {HTMLElement} title
 */
function fitToLine(title) {
  title.style.setProperty("--fit", "1");
  title.style.setProperty("--fit", `${title.clientWidth / title.scrollWidth}`);
}

/**
 * Gives smaller letters to a text that needs more than its room.
 * @param {HTMLElement} lines
 */
function fitToBanner(lines) {
  lines.removeAttribute("data-long");
  const room = parseFloat(getComputedStyle(lines).minHeight);
  lines.toggleAttribute("data-long", lines.clientHeight > room + 1);
}
