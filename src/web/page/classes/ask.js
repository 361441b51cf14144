// In this tool an organizer sets up a position, asks a group about it, and runs that question.

/** @import { Game, Question } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { gridBoard, placesOf } from "../boards/grid.js";
import { h } from "../dom.js";
import { withOwnGroup } from "../organize/groups.js";
import { positionAfter } from "../records/stepping.js";
import { addressOf, navigate } from "../routes.js";
import { button, choices, errorText, serverButton, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { gameName, t } from "../words.js";
import { answerList, pieceToMove, questionTitle, sidesOf } from "./poll.js";
import {
  QUESTION_KEY,
  queryQuestion,
  questionButtons,
  runQuestion,
  teachersBoard,
  votesLine,
} from "./teacher.js";

/** @type {Game[]} */
const BOARD_GAMES = ["connect-four", "tic-tac-toe"];

export function askScreen() {
  return { detail: t("page-ask-detail"), body: withOwnGroup(draw) };
}

/** A position in the address is being set up. Else the group's question is shown, if it has one. */
function draw(/** @type {string} */ group) {
  const { puzzle, moves } = state.route;
  if (puzzle) {
    return [
      askButton(group, t("page-ask-puzzle", { number: puzzle }), [
        `--puzzle=${puzzle}`,
        "--",
        group,
      ]),
      errorText(QUESTION_KEY),
    ];
  }
  if (moves !== undefined) return setUp(group);
  const it = queryQuestion(group);
  if (it?.type !== "question") return [it ? h("p.problem", {}, it.message) : spinner()];
  return it.state === "none" ? setUp(group) : underWay(group, it);
}

/** @param {string} group @param {string} label @param {string[]} words */
function askButton(group, label, words) {
  const ask = async () => {
    if (!(await runQuestion("ask", ...words))) return;
    // The previous question must not show meanwhile.
    state.queries = {};
    if (state.route.organize === "question") navigate({ organize: "question", group }, "replace");
  };
  return serverButton(label, QUESTION_KEY, ask, { class: "go big" });
}

/** @param {string} group */
const wallLink = (group) =>
  h("a.button", { href: addressOf({ question: group }) }, t("page-projector"));

/** @param {Child} board @param {Child[]} beside */
const desk = (board, ...beside) => [h(".desk", {}, board, h(".stack", {}, beside))];

/** @param {Pick<Question, "game" | "to_move">} it @param {string} title @param {string} line */
const heading = (it, title, line) =>
  h(
    ".row.question-heading",
    {},
    pieceToMove(it),
    h(".grow", {}, h("h2", {}, title), h("p.soft", { role: "status" }, line)),
  );

/** @param {string} group */
function setUp(group) {
  const game = BOARD_GAMES.find((it) => it === state.route.game) ?? BOARD_GAMES[0];
  /** @type {number[]} */
  const moves = [];
  const open = () =>
    placesOf(game)
      .filter(({ move, cells }) => moves.filter((it) => it === move).length < cells.length)
      .map(({ move }) => move);
  for (const digit of state.route.moves ?? "") {
    if (open().includes(Number(digit))) moves.push(Number(digit));
  }
  /** @param {number[]} list */
  const show = (list, shown = game) => {
    delete state.failures[QUESTION_KEY];
    navigate({ organize: "question", group, game: shown, moves: list.join("") }, "replace");
  };
  const it = { game, to_move: moves.length % 2 };
  const board = gridBoard(positionAfter({ game, players: sidesOf(game), moves }, moves.length), {
    open: open(),
    play: (move) => open().includes(move) && show([...moves, move]),
    next: it.to_move,
  });
  return desk(
    h(".stage.poll.repeats", {}, board),
    heading(it, questionTitle(it), t("page-tap-both-sides")),
    askButton(group, t("page-ask-group", { group }), [
      `--game=${game}`,
      "--",
      group,
      moves.join(""),
    ]),
    errorText(QUESTION_KEY),
    h(
      ".row.even",
      {},
      button(t("page-move-back"), () => show(moves.slice(0, -1)), {
        disabled: !moves.length,
        class: "repeats",
      }),
      wallLink(group),
    ),
    choices(
      t("page-choose-game"),
      BOARD_GAMES.map((each) => [each, gameName(each)]),
      game,
      (chosen) => show([], chosen),
    ),
    h("p.soft", {}, t("page-ask-from-elsewhere")),
  );
}

/** @param {string} group @param {Question} it */
const underWay = (group, it) =>
  desk(
    teachersBoard(group, it),
    heading(it, questionTitle(it), votesLine(it)),
    h(".fields", {}, questionButtons(group, it), wallLink(group)),
    errorText(QUESTION_KEY),
    answerList(it),
  );
