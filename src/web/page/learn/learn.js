// This screen shows one's homework, the course and the kinds of puzzle. `#learn=N` explains a step
// of the course.

/** @import { CourseStep, Homework, Messages } from "../protocol.js" */
/** @import { Child, Screen } from "../types.js" */
import { gridBoard } from "../boards/grid.js";
import { h } from "../dom.js";
import { lazyScreen } from "../loader.js";
import { notFound, recordPlaceholder } from "../records/common.js";
import { themeName } from "../records/lesson.js";
import { addressOf } from "../routes.js";
import { query } from "../rpc.js";
import { entryScreen } from "../screens/entry.js";
import { state } from "../state.js";
import { gameName, t } from "../words.js";
import { THEMES, dueText, meter, positionOf, sideRow } from "./parts.js";

/** @returns {Screen} */
export default function learnScreen() {
  const { me, route } = state;
  if (!me) return entryScreen();
  if (me.companion) return lazyScreen("other-tab");
  const progress = query("learn", {});
  if (progress?.type !== "learn") return recordPlaceholder(progress);
  const { steps = [], solved, rating } = progress;
  if (route.learn) {
    const step = steps.find((it) => `${it.step}` === route.learn);
    return step ? stepScreen(step) : notFound();
  }
  const set = me.registered ? query("homework", {}) : undefined;
  const homework = set?.type === "homework" ? set.homework : [];
  const next = steps.find((it) => it.solved.length < it.puzzles.length);
  return {
    title: t("page-learn"),
    detail: solved ? t("puzzle_standing", { solved, rating }) : t("page-learn-detail"),
    body: [
      homework.length > 0 && section(t("page-homework"), homework.map(homeworkRow)),
      section(
        t("page-the-course"),
        steps.map((step) => stepRow(step, step === next)),
      ),
      puzzleLinks(progress),
      !me.registered && h("p.soft", {}, t("progress_not_kept")),
    ],
  };
}

/** @param {string} heading @param {Child[]} rows */
const section = (heading, rows) =>
  h("section.card", { key: heading }, h("h2", {}, heading), h("ul.tasks", {}, rows));

/**
 * @param {Record<string, string | number>} route
 * @param {{sign: string, title: string, note?: string, done: number, count: number}} task
 * @param {boolean} isNext
 */
function taskRow(route, { sign, title, note, done, count }, isNext) {
  return h(
    "li",
    { key: title },
    h(
      "a",
      { href: addressOf(route), class: [isNext && "to-do", done >= count && "done"] },
      h("i", { "aria-hidden": "true" }, done >= count ? "✓" : sign),
      h("span.grow", {}, h("b", { dir: "auto" }, title), note && h("small", {}, note)),
      meter(done, count),
    ),
  );
}

/** @param {Homework} homework */
function homeworkRow({ name, theme, due, done, count }) {
  const note = [themeName(theme), due && dueText(due)].filter(Boolean).join(" · ");
  /** @type {Record<string, string>} */
  const route = done < count ? { puzzle: "homework", name } : { puzzle: theme };
  return taskRow(route, { sign: "✎", title: name, note, done, count }, done < count);
}

/** @param {CourseStep} step @param {boolean} isNext */
function stepRow({ step, solved, puzzles }, isNext) {
  const title = t("course_title", { step });
  const task = { sign: `${step}`, title, done: solved.length, count: puzzles.length };
  return taskRow({ learn: step }, task, isNext);
}

/** @param {Messages["learn"]} progress */
function puzzleLinks({ daily_solved }) {
  /** @param {string} puzzle @param {string} label @param {string} [className] */
  const link = (puzzle, label, className) =>
    h("a.button", { href: addressOf({ puzzle }), class: className }, label);
  return h(
    "section.card.stack",
    {},
    h("h2", {}, t("page-puzzles")),
    h(
      ".puzzle-links",
      {},
      link("daily", `${daily_solved ? "✓ " : ""}${t("page-daily")}`, "go"),
      link("", t("page-puzzle-for-me"), "primary"),
      link("mine", t("page-my-mistakes")),
      link("tic-tac-toe", gameName("tic-tac-toe")),
      THEMES.map((theme) => link(theme, themeName(theme))),
    ),
  );
}

/** @param {CourseStep} step @returns {Screen} */
function stepScreen({ step, game, moves, cells, puzzles, solved }) {
  const number = puzzles.find((it) => !solved.includes(it)) ?? puzzles[0];
  return {
    layout: "play",
    title: t("course_title", { step }),
    detail: t("page-course-step", { step }),
    body: [
      sideRow(game, (moves.length - 1) % 2),
      h(".stage.example", {}, gridBoard(positionOf(game, moves, cells), {})),
      h("p.rolling.explanation", {}, t("course_text", { step })),
      h(
        ".row.even.bar",
        {},
        h("a.button.go", { href: addressOf({ puzzle: "course", number }) }, t("page-try-it")),
      ),
    ],
  };
}
