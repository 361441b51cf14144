// This module words lessons for a child. `dialect/text/lesson.rs` chooses the same sentences.

/** @import { Game, Lesson, Theme } from "../protocol.js" */
import { placeName } from "../boards/commentary.js";
import { t } from "../words.js";

/** @param {Theme} theme */
export const themeName = (theme) =>
  ({
    four: t("theme_four"),
    block: t("theme_block"),
    under: t("theme_under"),
    "open-three": t("theme_open_three"),
    fork: t("theme_fork"),
    stack: t("theme_stack"),
    zugzwang: t("theme_zugzwang"),
    attack: t("theme_attack"),
  })[theme];

/**
 * Names what the winner makes, such as "two threats at once".
 * @param {Theme} theme
 */
const patternName = (theme) =>
  ({
    four: t("pattern_line"),
    block: t("pattern_line"),
    under: t("pattern_line"),
    "open-three": t("pattern_open_three"),
    fork: t("pattern_fork"),
    stack: t("pattern_stack"),
    zugzwang: t("pattern_zugzwang"),
    attack: t("pattern_attack"),
  })[theme];

/**
 * Says what happened, and what was better.
 * @param {Game} game
 * @param {Lesson} lesson
 * @param {object} facts
 * @param {string} facts.name The player who moved.
 * @param {string} facts.other The opponent.
 * @param {boolean} [facts.saves] Whether the better move is proven not to lose.
 */
export function lessonText(game, lesson, { name, other, saves }) {
  const { kind, theme, cells } = lesson;
  const [pattern, better] = [patternName(theme), placeName(game, lesson.move)];
  if (kind === "missed_win") {
    const advice = t("lesson_wins", { better, depth: lesson.in });
    return `${t("lesson_missed", { name, pattern })} ${advice}`;
  }
  const advice = t("lesson_stops", { better, saves });
  if (theme === "under") return `${t("lesson_under", { name, other })} ${advice}`;
  if (theme !== "block") return `${t("lesson_allowed", { other, pattern })} ${advice}`;
  const isStacked = cells[0][1] === cells[3]?.[1];
  return `${isStacked ? t("lesson_stacked", { other }) : t("lesson_unblocked", { other })} ${advice}`;
}
