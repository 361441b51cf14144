// This screen shows the verdict on every move of a finished game, as the server's proofs arrive.

/** @import { Game, JudgedMove, Messages } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { placeName } from "../boards/commentary.js";
import { gridBoard } from "../boards/grid.js";
import { piece } from "../boards/seats.js";
import { h } from "../dom.js";
import { button, requestButton } from "../screens/controls.js";
import { state } from "../state.js";
import { shortName, t } from "../words.js";
import { notFound, queryRecord, recordPlaceholder } from "./common.js";
import { currentStep, goTo, positionAfter, slider, stepButtons } from "./stepping.js";

const SIGNS = { win: "✓", draw: "=", loss: "✗" };
const PERFECT_LEVEL = 5;

/** @param {JudgedMove | undefined} judged */
const isMistake = (judged) =>
  Boolean(judged?.before && judged.after && judged.before !== judged.after);

/**
 * Returns the seat that stands to win after a move.
 * @param {JudgedMove} judged
 */
const leaderAfter = ({ seat, after }) =>
  after && { win: seat, loss: 1 - seat, draw: "draw" }[after];

/** @returns {Screen} */
export default function reviewScreen() {
  // A guest's game is not stored, and has no number.
  if (!/^([1-9]\d{0,8}|last)$/.test(state.route.review)) return notFound();
  const number = Number(state.route.review) || undefined;
  const { of: owner } = state.route;
  if (!number && owner && owner !== state.ticket?.name) {
    return notFound(t("page-review-is-private", { name: shortName(owner) }));
  }
  const review = queryRecord("review", { number });
  if (review?.type !== "review") return recordPlaceholder(review);
  const { game, moves } = review;
  const step = currentStep(moves.length);
  const judged = moves[step - 1];
  const players = review.players.map((name) => ({ name }));
  const position = positionAfter({ game, players, moves: moves.map(({ move }) => move) }, step);
  const reply = queryRecord("review_position", { number, played: step });
  const verdicts = reply?.type === "review_position" && reply.played === step ? reply.moves : [];
  const mistakes = moves.flatMap((it, index) => (isMistake(it) ? [index + 1] : []));
  const label = (/** @type {number} */ move) =>
    verdictMark(
      game === "connect-four" ? `${move}` : "",
      verdicts.find((it) => it.move === move),
    );
  return {
    layout: "play",
    ...(judged
      ? comment(review, step)
      : { title: t("page-review"), detail: summary(review, mistakes.length) }),
    body: [
      h(
        ".seats.legend",
        {},
        step < moves.length && piece(game, step % 2),
        h(
          "span.grow",
          {},
          step < moves.length &&
            t("page-verdict-legend", { name: shortName(players[step % 2].name, 12) }),
        ),
        h("a.button", { href: "#" }, t("page-to-lobby")),
      ),
      h(
        ".stage.review",
        { class: isMistake(judged) && "mistake" },
        gridBoard(position, {
          isFresh: true,
          hinted: isMistake(judged) ? (judged.better ?? undefined) : undefined,
          next: judged?.seat,
          label,
        }),
      ),
      h(
        ".row.rolling",
        {},
        h(
          ".strip.grow",
          { class: `for-${game}` },
          h("i", { "aria-current": !step && "step" }),
          moves.map((it, index) => stripCell(it, index + 1 === step)),
          slider(step, moves.length),
        ),
      ),
      h(
        ".row.even.bar",
        {},
        button(
          t("page-next-mistake"),
          () => goTo(mistakes.find((it) => it > step) ?? mistakes[0]),
          { disabled: !mistakes.length, class: "repeats" },
        ),
        state.me &&
          tryAgain(game, moves, isMistake(judged) || step === moves.length ? step - 1 : step),
        stepButtons(step, moves.length),
      ),
    ],
  };
}

/** @param {Messages["review"]} review @param {number} count */
const summary = ({ complete }, count) =>
  complete ? t("page-mistakes", { count }) : t("page-judging");

/** @param {Messages["review"]} review @param {number} step */
function comment({ game, moves, players }, step) {
  const judged = moves[step - 1];
  const { seat, move, before, after, better } = judged;
  const [name, other] = [seat, 1 - seat].map((it) => shortName(players[it]));
  const place = placeName(game, move);
  if (!isMistake(judged) || better === null) {
    return {
      title: t("page-move-of", { step, steps: moves.length }),
      detail: t("page-move-keeps", { name, other, place, after: before && after }),
    };
  }
  return {
    title: t("page-mistake-of", { step, name }),
    detail: t("page-could-have", { place, better: placeName(game, better), before, after }),
  };
}

/**
 * @param {string} name The column's number, or nothing for a cell.
 * @param {Messages["review_position"]["moves"][number]} [possible]
 */
function verdictMark(name, possible) {
  const verdict = possible?.verdict;
  return h(
    "span.label",
    { "data-verdict": verdict },
    name,
    verdict ? SIGNS[verdict] : possible && "…",
  );
}

/** @param {JudgedMove} judged @param {boolean} isShown */
function stripCell(judged, isShown) {
  return h(
    "i",
    { "data-leader": leaderAfter(judged), "aria-current": isShown && "step" },
    isMistake(judged) && "!",
  );
}

/**
 * Draws the button that plays on against the computer, with the visitor on the side to move.
 * @param {Game} game
 * @param {JudgedMove[]} moves
 * @param {number} played
 */
function tryAgain(game, moves, played) {
  const opening = played > 0 ? moves.slice(0, played).map(({ move }) => move) : undefined;
  return requestButton(
    t("page-try-from-here"),
    "play_computer",
    { game, level: PERFECT_LEVEL, opening, first: played % 2 ? "you" : "me" },
    { class: "go" },
  );
}
