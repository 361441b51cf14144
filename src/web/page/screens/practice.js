// This row of the lobby leads to the course, to today's puzzle and to one's homework.

/** @import { Messages } from "../protocol.js" */
import { h } from "../dom.js";
import { t } from "../words.js";

/** @param {Messages["learn"]} progress @param {boolean} isFirst */
export function practiceRow({ done, count, daily_solved, open_homework }, isFirst) {
  return h(
    ".row.even",
    { key: "practice" },
    h(
      "a.button",
      { href: "#learn", class: isFirst && "chosen", "data-count": open_homework || null },
      open_homework ? t("page-homework") : `${t("page-learn")} ${done}/${count}`,
    ),
    h(
      "a.button",
      { href: "#puzzle=daily", class: isFirst && "chosen" },
      (daily_solved ? "✓ " : "") + t("page-daily"),
    ),
  );
}
