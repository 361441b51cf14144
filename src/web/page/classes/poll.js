// Draws a class's question for its pupils, its teacher and the wall: the board and the answers.

/** @import { Answer, Game, Question } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { placeName } from "../boards/commentary.js";
import { gridBoard } from "../boards/grid.js";
import { piece } from "../boards/seats.js";
import { h } from "../dom.js";
import { themeName } from "../records/lesson.js";
import { t } from "../words.js";

const SIGNS = { win: "✓", draw: "=", loss: "✗" };

/** Names the two sides by their pieces. @param {Game} game */
export const sidesOf = (game) =>
  (game === "connect-four" ? ["red", "yellow"] : ["cross", "nought"]).map((side) => ({
    name: t("page-side", { side }),
  }));

/** @param {Pick<Question, "game" | "to_move" | "answers">} it */
export function questionTitle({ game, to_move: seat, answers }) {
  if (seat === null) return t("question_over");
  const { name } = sidesOf(game)[seat];
  return answers ? t("page-moves-of-side", { name }) : t("page-what-to-play", { name });
}

/** @param {Pick<Question, "game" | "to_move">} it */
export const pieceToMove = ({ game, to_move: seat }) => seat !== null && piece(game, seat);

/** @param {Question} it @param {(move: number) => void} [play] */
export function questionBoard(it, play) {
  const { game, answers = [], legal_moves: open } = it;
  const most = Math.max(1, ...answers.map(({ votes }) => votes));
  /** @param {number} move */
  const label = (move) => {
    const answer = answers.find((other) => other.move === move);
    return h(
      "span.label",
      { "data-verdict": answer?.verdict },
      game === "connect-four" && `${move}`,
      answer && SIGNS[answer.verdict],
      answer && h("b.tally", { style: { "--share": answer.votes / most } }, `${answer.votes}`),
    );
  };
  const board = gridBoard(
    { ...it, players: sidesOf(game) },
    {
      open: play ? open : [],
      play: play && ((move) => open.includes(move) && play(move)),
      next: it.to_move ?? 0,
      hinted: it.vote ?? undefined,
      label,
    },
  );
  return h(
    ".stage.poll",
    { key: it.number, class: [`of-${game}-poll`, answers.length && "revealed"] },
    board,
  );
}

/** @param {Answer} answer */
function worth({ verdict, lesson }) {
  const verdicts = { win: t("answer_wins"), draw: t("answer_draws"), loss: t("answer_loses") };
  if (!lesson) return verdicts[verdict];
  const why = t("answer_lesson", {
    is_missed: lesson.kind === "missed_win",
    moves: lesson.in,
    theme: themeName(lesson.theme),
  });
  return `${verdicts[verdict]} ${why}`;
}

/** @param {Question} it @returns {Child} */
export function answerList({ game, answers = [], vote }) {
  const rows = answers.map((answer) =>
    h(
      "li",
      { class: answer.move === vote && "own" },
      h("b", { "data-verdict": answer.verdict, "aria-hidden": "true" }, SIGNS[answer.verdict]),
      h(
        "",
        {},
        h(
          "b",
          {},
          `${placeName(game, answer.move)}: ${t("answer_votes", { count: answer.votes })}`,
        ),
        h("small", {}, worth(answer)),
      ),
    ),
  );
  return rows.length > 0 && h("ul.card.answers", { tabindex: 0 }, rows);
}
