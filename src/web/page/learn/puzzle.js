// This screen sets puzzles, one after another. `#puzzle=` names a series or one puzzle's number. The
// series' present puzzle is in `number`, so that a reload comes back to it.

/** @import { Message, Messages } from "../protocol.js" */
/** @import { Requests } from "../requests.js" */
/** @import { Child, Screen } from "../types.js" */
import { placeName } from "../boards/commentary.js";
import { gridBoard } from "../boards/grid.js";
import { askLink } from "../classes/ask-link.js";
import { h } from "../dom.js";
import { lazyScreen } from "../loader.js";
import { recordPlaceholder } from "../records/common.js";
import { themeName } from "../records/lesson.js";
import { addressOf, navigate } from "../routes.js";
import { isBusy, query, request } from "../rpc.js";
import { button } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { chime } from "../sound.js";
import { isBefore, notify, state } from "../state.js";
import { GAMES, t } from "../words.js";
import { positionOf, sideRow } from "./parts.js";

/** The moves of a reply land one by one, this far apart. */
const MOVE_MILLIS = 650;

/**
 * @typedef {object} Shown
 * @property {string} address The address and the login that the puzzle was fetched for.
 * @property {Messages["welcome"]} me
 * @property {Messages["puzzle"] | Messages["error"]} [reply]
 * @property {number} [answer] The visitor's move, while the server judges it.
 * @property {{at: number, moves: number}} [since] So many moves were on the board at this time.
 * @property {boolean} [showsSolution]
 */
/** @type {WeakMap<object, Shown>} The key is `state.queries`, which is new for each screen. */
const shownPuzzles = new WeakMap();

/** @returns {Screen} */
export default function puzzleScreen() {
  const { me } = state;
  if (!me) return entryScreen();
  if (me.companion) return lazyScreen("other-tab");
  const shown = currentPuzzle(me);
  const { reply: puzzle, answer, since } = shown;
  if (!puzzle) return recordPlaceholder();
  if (puzzle.type === "error") return refusal(puzzle);

  const { game, you, line = [], solutions = [] } = puzzle;
  const all = shown.showsSolution
    ? puzzle.moves.slice(0, -1)
    : [...puzzle.moves, ...line, ...(answer === undefined ? [] : [answer])];
  let count = Math.min(since?.moves ?? Infinity, all.length);
  while (
    since &&
    count < all.length &&
    !isBefore(since.at + (count + 1 - since.moves) * MOVE_MILLIS)
  ) {
    count++;
  }
  const isSettled = count === all.length && answer === undefined;
  const cells = isSettled && !shown.showsSolution ? (puzzle.cells ?? puzzle.winning_cells) : [];
  const isOpen = puzzle.state === "open";
  return {
    layout: "play",
    title: isOpen
      ? t("page-puzzle-goal", { goal: puzzle.goal, moves: puzzle.in })
      : t("puzzle_outcome", { is_solved: puzzle.state === "solved" }),
    detail: seriesText(puzzle),
    body: [
      sideRow(game, you),
      h(
        ".stage",
        { key: puzzle.number, class: shown.showsSolution && "solution" },
        gridBoard(positionOf(game, all.slice(0, count), cells, you), {
          isFresh: Boolean(since) && !shown.showsSolution,
          open: isSettled && !state.isOffline ? puzzle.legal_moves : [],
          play: (move) => play(shown, puzzle, move),
          hinted: shown.showsSolution ? solutions[0] : undefined,
          next: you,
        }),
      ),
      h("p.rolling.explanation", { role: "status" }, explanation(shown, puzzle)),
      h(".row.even.bar", {}, buttons(shown, puzzle), isOpen && askLink(game, puzzle.moves)),
    ],
  };
}

/** @param {Messages["error"]} error @returns {Screen} */
function refusal({ code, message }) {
  const mayPass = !/^no_|^homework_/.test(code);
  return {
    title: t("page-puzzles"),
    body: [
      h("p.explanation", { role: "alert" }, message),
      mayPass && button(t("page-try-again"), () => restart(state.route)),
      h("a.button.go", { href: addressOf({ learn: "" }) }, t("page-learn")),
    ],
  };
}

/**
 * Returns the puzzle that the address names, and asks for it if that is due. After a lost connection
 * an open puzzle is asked for again, and goes on if the server still has it.
 * @param {Messages["welcome"]} me
 */
function currentPuzzle(me) {
  const old = shownPuzzles.get(state.queries);
  const isOver = old?.reply?.type === "puzzle" && old.reply.state !== "open";
  const isSame = old?.address === addressOf(state.route);
  if (old && isSame && (old.me === me || isOver)) return old;
  /** @type {Shown} */
  const shown = { address: addressOf(state.route), me, reply: isSame ? old?.reply : undefined };
  if (state.isOffline || isBusy("puzzle")) return shown;
  shownPuzzles.set(state.queries, shown);
  request("puzzle", wantedPuzzle(), {
    onReply(reply) {
      if (reply.type !== "puzzle" && reply.type !== "error") return;
      if (reply.type === "error" && reply.code === "offline") return;
      shown.reply = reply;
      const isStillWanted = shown.address === addressOf(state.route) && !state.sheet;
      if (reply.type === "puzzle" && reply.number && isStillWanted && !Number(state.route.puzzle)) {
        navigate({ ...state.route, number: reply.number }, "replace");
        shown.address = addressOf(state.route);
      }
    },
  });
  return shown;
}

/** @returns {Requests["puzzle"]} */
function wantedPuzzle() {
  const { puzzle: series, name, number } = state.route;
  const homework = series === "homework" ? (name ?? true) : undefined;
  const game = GAMES.find((it) => it === series);
  const wanted = Number(number ?? series);
  if (wanted) return { number: wanted, homework };
  if (series === "daily" || series === "mine") return { [series]: true };
  return game || !series || homework !== undefined ? { game, homework } : { theme: series };
}

/** @param {Record<string, string | number>} route */
function restart(route) {
  shownPuzzles.delete(state.queries);
  navigate(route, "replace");
}

/** @param {Shown} shown @param {Messages["puzzle"]} puzzle @param {number} move */
function play(shown, puzzle, move) {
  shown.answer = move;
  shown.since = { at: performance.now(), moves: puzzle.moves.length + 1 };
  /** @param {Message} reply */
  const onReply = (reply) => {
    shown.answer = undefined;
    if (reply.type === "error") return notify(reply.message);
    if (reply.type !== "puzzle") return;
    shown.reply = reply;
    if (reply.state !== "open") chime(reply.state === "solved" ? "win" : "end");
  };
  request("move", { move }, { key: "puzzle", onReply });
}

/** @param {Messages["puzzle"]} puzzle */
function seriesText({ number, homework, theme, rating = 0, old_rating = 0 }) {
  const change = rating - old_rating;
  const series = state.route.puzzle;
  return [
    series === "daily" && t("page-daily"),
    homework
      ? t("homework_progress", { ...homework })
      : number
        ? t("puzzle_number", { number })
        : t("puzzle_own"),
    theme && themeName(theme),
    change !== 0 &&
      series !== "course" &&
      t("page-puzzle-rating", { rating, change: change > 0 ? `+${change}` : `${change}` }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Shown} shown @param {Messages["puzzle"]} puzzle */
function explanation({ showsSolution, since, answer }, puzzle) {
  const { game, goal, state: outcome, solutions = [], line = [], loses } = puzzle;
  if (showsSolution) return t("puzzle_solution", { place: placeName(game, solutions[0]) });
  if (outcome === "solved") return t("puzzle_solved", { wins: goal === "win" });
  if (outcome === "open" && since && answer === undefined) return t("puzzle_go_on");
  if (outcome === "open") return t("puzzle_task", { wins: goal === "win", moves: puzzle.in });
  if (!line.length) return t("puzzle_no_win");
  const place = placeName(game, line[0]);
  return loses ? t("puzzle_loses", { place }) : t("puzzle_escapes", { place });
}

/** @param {Shown} shown @param {Messages["puzzle"]} puzzle @returns {Child[]} */
function buttons(shown, puzzle) {
  const next = nextRoute(puzzle);
  const isOpen = puzzle.state === "open";
  // In homework and in the course, the way on is to solve this one.
  const maySkip = !/^(homework|course|mine)$/.test(state.route.puzzle);
  if (puzzle.state === "solved") {
    const isEnd = "learn" in next;
    const label = isEnd ? t("page-continue") : t("page-next-puzzle");
    return [button(label, () => restart(next), { class: "go" })];
  }
  return [
    !isOpen &&
      button(t("page-show-solution"), () => (shown.showsSolution = true), {
        disabled: shown.showsSolution,
      }),
    !isOpen && button(t("page-try-again"), () => restart(state.route), { class: "go" }),
    // While it is alone, the hidden button keeps the bar's height.
    (isOpen || maySkip) && button(t("page-skip"), () => restart(next), { hidden: !maySkip && "" }),
  ];
}

/** @param {Messages["puzzle"]} puzzle @returns {Record<string, string | number>} */
function nextRoute({ number, game, homework }) {
  const { puzzle: series, name } = state.route;
  if (series === "course") return nextInCourse(number);
  if (series === "homework") {
    return homework && homework.done < homework.count ? { puzzle: series, name } : { learn: "" };
  }
  const isSingle = series === "daily" || Number(series);
  return { puzzle: !isSingle ? series : game === "connect-four" ? "" : game };
}

/** @param {number | null} number @returns {Record<string, string | number>} */
function nextInCourse(number) {
  const course = query("learn", {});
  const steps = (course?.type === "learn" && course.steps) || [];
  const index = steps.findIndex(({ puzzles }) => puzzles.some((it) => it === number));
  if (index < 0) return { learn: "" };
  const { puzzles } = steps[index];
  const following = puzzles[puzzles.findIndex((it) => it === number) + 1];
  return following
    ? { puzzle: "course", number: following }
    : { learn: steps[index + 1]?.step ?? "" };
}
