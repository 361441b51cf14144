// This screen explains a finished game: its lessons first, and then the verdict on every move, as
// the server's proofs arrive.

/** @import { JudgedMove, Lesson, Messages } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { placeName } from "../boards/commentary.js";
import { gridBoard, placesOf } from "../boards/grid.js";
import { piece } from "../boards/seats.js";
import { askLink } from "../classes/ask-link.js";
import { h } from "../dom.js";
import { button, requestButton } from "../screens/controls.js";
import { lobbyLink } from "../screens/table.js";
import { redraw, state } from "../state.js";
import { shortName, t } from "../words.js";
import { notFound, queryRecord, recordPlaceholder } from "./common.js";
import { lessonText } from "./lesson.js";
import { currentStep, goTo, positionAfter, slider, stepButtons } from "./stepping.js";

/** @typedef {Messages["review"]} Review */
/** @typedef {Messages["review_position"]["moves"]} Verdicts */

const SIGNS = { win: "✓", draw: "=", loss: "✗" };
const PERFECT_LEVEL = 5;
const LINE_MOVE_MILLIS = 800;

/**
 * The server keeps only the last of a player's unstored games. These are the ones that have been
 * shown, by their moves, so that Back leads to the same game after another has been played.
 * @type {Map<string, {review: Review, verdicts: Verdicts[]}>}
 */
const seen = new Map();

/**
 * The forced line that is being played out, and how many of its moves are on the board.
 * @type {{address: string, shown: number} | undefined}
 */
let playback;

/** @param {JudgedMove | undefined} judged */
const isMistake = (judged) => Boolean(judged && (judged.lesson || judged.before !== judged.after));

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
  const { of: owner, moves: wanted } = state.route;
  if (!number && owner && owner !== state.ticket?.name) {
    return notFound(t("page-review-is-private", { name: shortName(owner) }));
  }
  const review = queryRecord("review", { number });
  if (review?.type !== "review") return recordPlaceholder(review);
  if (wanted && wanted !== review.moves.map(({ move }) => move).join("")) {
    const earlier = seen.get(wanted);
    if (!earlier) return notFound(t("page-review-is-gone"));
    return explain(earlier.review, (played) => earlier.verdicts[played] ?? []);
  }
  const verdicts = seen.get(wanted)?.verdicts ?? [];
  if (wanted) seen.set(wanted, { review, verdicts });
  return explain(review, (played) => {
    const reply = queryRecord("review_position", { number, played });
    if (reply?.type !== "review_position" || reply.played !== played) return [];
    return (verdicts[played] = reply.moves);
  });
}

/**
 * @param {Review} review
 * @param {(played: number) => Verdicts} verdictsAfter
 * @returns {Screen}
 */
function explain(review, verdictsAfter) {
  const { game, moves, key_move } = review;
  const names = review.players.map((name) =>
    /^[12]$/.test(name) ? t("nameless_player", { number: name }) : name,
  );
  // Until all is proven, a mistake in the opening may be the only one that is known.
  const opening = key_move && (review.complete || moves[key_move - 1].lesson) ? key_move : 0;
  const step = "move" in state.route ? currentStep(moves.length) : opening;
  const judged = moves[step - 1];
  const lesson = judged?.lesson;
  if (playback?.address !== `${location.hash} ${step}`) playback = undefined;
  const toggleLine = lesson ? () => togglePlayback(lesson, step) : undefined;
  const { board, legend, seat } =
    lesson && playback
      ? lineView(review, names, step, lesson, playback.shown)
      : moveView(review, names, step, verdictsAfter);
  const mistakes = inOrderOfWorth(review);
  const next = mistakes.includes(step)
    ? mistakes[mistakes.indexOf(step) + 1]
    : mistakes.find((it) => it > step);
  return {
    layout: "play",
    ...(judged
      ? comment(review, names, step)
      : { title: t("page-review"), detail: summary(review, mistakes.length) }),
    body: [
      h(
        ".seats.legend",
        {},
        legend && piece(game, seat),
        h("span.grow", {}, legend),
        askLink(
          game,
          moves.slice(0, lesson ? step - 1 : step).map(({ move }) => move),
        ) || lobbyLink(),
      ),
      h(
        ".stage.review",
        { class: isMistake(judged) && !playback && "mistake", onclick: toggleLine },
        board,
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
        button(t("page-show-line"), toggleLine, {
          disabled: !lesson,
          "aria-pressed": `${Boolean(playback)}`,
          class: "primary repeats",
        }),
      ),
      h(
        ".row.even.bar",
        {},
        button(t("page-next-mistake"), () => goTo(next ?? mistakes[0]), {
          disabled: !mistakes.length,
          class: "repeats",
        }),
        state.me && !state.me.companion && tryAgain(review, step),
        stepButtons(step, moves.length),
      ),
    ],
  };
}

/**
 * Lists the numbers of the mistakes: the key move, the other lessons, and then the rest.
 * @param {Review} review
 */
function inOrderOfWorth({ moves, key_move }) {
  /** @param {number} number */
  const rank = (number) => (number === key_move ? 0 : moves[number - 1].lesson ? 1 : 2);
  return moves
    .flatMap((it, index) => (isMistake(it) ? [index + 1] : []))
    .sort((one, other) => rank(one) - rank(other));
}

/**
 * Draws the game after a move. The ticks are for the next move, except after a mistake: there they
 * are for the choice that was made, like the sentence and the ghost piece.
 * @param {Review} review
 * @param {string[]} names
 * @param {number} step
 * @param {(played: number) => Verdicts} verdictsAfter
 */
function moveView({ game, moves }, names, step, verdictsAfter) {
  const judged = moves[step - 1];
  const instead = isMistake(judged);
  const played = instead ? step - 1 : step;
  const verdicts = verdictsAfter(played);
  /** @param {number} move */
  const possible = (move) => verdicts.find((it) => it.move === move);
  const players = names.map((name) => ({ name }));
  const position = positionAfter({ game, players, moves: moves.map(({ move }) => move) }, step);
  const board = gridBoard(
    { ...position, winning_cells: judged?.lesson?.cells },
    {
      isFresh: true,
      hinted: judged?.lesson?.move ?? judged?.better ?? undefined,
      next: judged?.seat,
      label: (move) => verdictMark(game === "connect-four" ? `${move}` : "", possible(move)),
    },
  );
  // A screen reader takes each place as one picture, and would skip the tick in it.
  placesOf(game).forEach(({ move }, index) => {
    const [place, verdict] = [board.children[index], possible(move)?.verdict];
    if (verdict && place instanceof Object) {
      place.props["aria-label"] += `. ${t("page-verdict-of-move", { verdict })}`;
    }
  });
  const name = shortName(names[played % 2], 12);
  // In a lost position even the better move has a cross, which needs a word.
  const legend =
    instead && judged.before === "loss"
      ? t("page-lost-anyway", { name })
      : played < moves.length && t("page-verdict-legend", { name, instead });
  return { board, legend, seat: played % 2 };
}

/**
 * Draws a lesson's forced win after `shown` of its moves.
 * @param {Review} review
 * @param {string[]} names
 * @param {number} step
 * @param {Lesson} lesson
 * @param {number} shown
 */
function lineView({ game, moves }, names, step, { kind, line, cells }, shown) {
  const start = kind === "missed_win" ? step - 1 : step;
  const played = [...moves.slice(0, start).map(({ move }) => move), ...line];
  const players = names.map((name) => ({ name }));
  const position = positionAfter(
    { game, players, moves: played, winning_cells: cells },
    start + shown,
  );
  const legend = t("page-line-legend", { name: shortName(names[start % 2], 12) });
  return { board: gridBoard(position, { isFresh: shown > 0 }), legend, seat: start % 2 };
}

/** @param {Lesson} lesson @param {number} step */
function togglePlayback({ line }, step) {
  const own = playback ? undefined : { address: `${location.hash} ${step}`, shown: 0 };
  const advance = () => {
    if (!own || playback !== own) return;
    if (++own.shown < line.length) setTimeout(advance, LINE_MOVE_MILLIS);
    redraw();
  };
  playback = own;
  setTimeout(advance, LINE_MOVE_MILLIS / 2);
  redraw();
}

/** @param {Review} review @param {number} count */
const summary = ({ complete }, count) =>
  complete ? t("page-mistakes", { count }) : t("page-judging");

/** @param {Review} review @param {string[]} names @param {number} step */
function comment({ game, moves, won }, names, step) {
  const { seat, move, before, after, better, lesson } = moves[step - 1];
  const [name, other] = [seat, 1 - seat].map((it) => shortName(names[it]));
  const place = placeName(game, move);
  const title = t("page-mistake-of", { step, name });
  if (lesson) {
    return { title, detail: lessonText(game, lesson, { name, other, saves: better !== null }) };
  }
  if (better !== null) {
    const detail = t("page-could-have", { place, better: placeName(game, better), before, after });
    return { title, detail };
  }
  const standing = won && step === moves.length ? "won" : after;
  return {
    title: t("page-move-of", { step, steps: moves.length }),
    detail: t("page-move-keeps", { name, other, place, after: standing }),
  };
}

/**
 * @param {string} name The column's number, or nothing for a cell.
 * @param {Verdicts[number]} [possible]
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
    judged.lesson ? "!" : isMistake(judged) && "·",
  );
}

/**
 * Draws the button that practises against the computer, from the visitor's own turn that is
 * nearest. At the end of the game, that is the last one that went wrong.
 * @param {Review} review
 * @param {number} step
 */
function tryAgain({ game, moves, players }, step) {
  const shown = isMistake(moves[step - 1]) ? step - 1 : step;
  const own = players.indexOf(state.me?.name ?? "");
  const turns = moves.flatMap(({ seat }, played) => (own < 0 || seat === own ? [played] : []));
  const slips = turns.filter((played) => step === moves.length && isMistake(moves[played]));
  const played = slips.pop() ?? turns.find((it) => it >= shown) ?? turns.pop() ?? 0;
  const opening = played > 0 ? moves.slice(0, played).map(({ move }) => move) : undefined;
  return requestButton(
    t("page-try-from-here"),
    "play_computer",
    { game, level: PERFECT_LEVEL, opening, practice: true },
    { class: "go" },
  );
}
