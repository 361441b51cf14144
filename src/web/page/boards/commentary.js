// Puts terms, moves and endings into words.

/** @import { Game, Outcome, Position, Terms } from "../protocol.js" */
import { formatList, gameName, shortName, t } from "../words.js";

/** @param {Game} game @param {number} move */
export const placeName = (game, move) =>
  game === "connect-four" ? t("page-column", { move }) : t("page-cell", { move });

/**
 * Converts between the server's `first`, who has the opening's first move, and the page's, who has
 * the first move after it.
 * @param {Terms} terms
 * @returns {Terms["first"]}
 */
export const acrossOpening = ({ first, opening = [] }) =>
  opening.length % 2 && first && first !== "random" ? (first === "me" ? "you" : "me") : first;

/**
 * Names the game and each term that differs from the default.
 * @param {Terms & {game: Game}} terms
 */
export function termsLine({ game, clock, move_millis, rated, first, opening }) {
  return [
    gameName(game),
    clock &&
      t("page-clock-of", {
        minutes: +(clock.base_millis / 60_000).toFixed(2),
        seconds: clock.increment_millis / 1000,
      }),
    move_millis && t("page-limit-of", { seconds: move_millis / 1000 }),
    rated !== undefined && t("page-rated", { rated }),
    first && t("page-first", { first: acrossOpening({ first, opening }) }),
    opening?.length && t("page-opening-of", { moves: typedMoves(game, opening) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Writes moves as they are typed on the page, where cells count from 1.
 * @param {Game} game
 * @param {number[]} moves
 */
export const typedMoves = (game, moves) =>
  moves.map((move) => (game === "tic-tac-toe" ? move + 1 : move)).join("");

/**
 * Returns the arguments with which a sentence refers to a seat.
 * @param {Pick<Position, "players" | "you">} table
 * @param {number} seat
 */
const seatArguments = ({ players, you }, seat) => ({
  you: seat === you,
  name: shortName(players[seat]?.name ?? ""),
});

/** @param {Pick<Position, "players" | "you">} table */
export const opponentName = ({ players, you }) =>
  shortName(players.find((_, seat) => seat !== you)?.name ?? "");

/** @param {Position} position */
export function lastMoveLine(position) {
  const { game, last } = position;
  if (!last) return "";
  const mover = seatArguments(position, last.seat);
  if (last.left) return forfeitLine(mover, last.reason ?? "left");
  if (last.move !== undefined) {
    return t("page-played", { ...mover, place: placeName(game, last.move) });
  }
  const { die, effect, square, caught = [] } = last;
  const roll = mover.you
    ? t("page-you-rolled", { die, effect, square })
    : t("page-rolled", { name: mover.name, die, effect, square });
  const others = caught.filter((seat) => seat !== position.you);
  const names = formatList(others.map((seat) => seatArguments(position, seat).name));
  return [
    roll,
    others.length < caught.length && t("page-you-are-caught"),
    names && t("page-caught", { names, count: others.length }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Outcome} outcome */
export function winnerLine({ players, winner, reason }) {
  if (winner !== null) return t("page-winner", seatArguments({ players }, winner));
  return t("page-result", {
    result: reason === "abandoned" || reason === "aborted" ? "void" : "draw",
  });
}

/**
 * Says why a game ended early. The text is empty if it was played out.
 * @param {Outcome & Pick<Position, "you">} end
 */
export function endingLine(end) {
  const { reason, players, winner } = end;
  if (reason === "abandoned") return t("page-abandoned");
  if (reason === "agreed") return t("page-agreed");
  const seat =
    end.aborted_by ??
    end.forfeited_by ??
    (players.length === 2 && winner !== null ? 1 - winner : null);
  return reason === "played" || seat === null ? "" : forfeitLine(seatArguments(end, seat), reason);
}

/** @param {ReturnType<typeof seatArguments>} loser @param {string} reason */
function forfeitLine({ you, name }, reason) {
  return you ? t("page-you-forfeited", { reason }) : t("page-forfeited", { name, reason });
}
