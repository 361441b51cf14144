// How games, moves and endings are put into words.

/** @import { Game, Outcome, Position } from "./protocol.js" */

/** @type {Record<Game, string>} */
export const GAME_NAMES = {
  "connect-four": "Connect Four",
  "tic-tac-toe": "Tic Tac Toe",
  dice: "Dice race",
};

/** @param {string | null} id @returns {id is Game} */
export const isGame = (id) => Object.hasOwn(GAME_NAMES, id ?? "");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Keeps a right-to-left name from reordering the sentence round it. @param {string} name */
export const isolated = (name) => (/^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names.map(isolated));

/** @param {Game} game @param {number} move */
export function placeName(game, move) {
  if (game === "connect-four") return `column ${move}`;
  const row = ["top", "middle", "bottom"][Math.floor(move / 3)];
  return move === 4 ? "the centre" : `${row} ${["left", "middle", "right"][move % 3]}`;
}

/** @param {Pick<Position, "players" | "you">} table @param {number} seat */
function who({ players, you }, seat) {
  return seat === you ? "You" : isolated(players[seat]?.name ?? "Somebody");
}

/** @param {Position} position */
export function lastMove(position) {
  const { game, last } = position;
  if (!last) return "";
  const mover = who(position, last.seat);
  if (last.left) return `${mover} left the race.`;
  if (last.move !== undefined) return `${mover} played ${placeName(game, last.move)}.`;
  if (last.effect === "rested") return `${mover} sat out a roll on the island.`;
  const result = {
    finished: "reached the goal",
    jump: `jumped on to ${last.square}`,
    back: `fell back to ${last.square}`,
    island: `landed on the island at ${last.square}`,
  }[last.effect ?? ""] ?? `moved to ${last.square}`;
  const caught = (last.caught ?? []).map((seat) => (seat === position.you ? "you" : who(position, seat)));
  return `${mover} rolled ${last.die} and ${result}${caught.length ? `, catching ${caught.join(" and ")}` : ""}.`;
}

/** @param {Outcome} outcome */
export function winnerLine({ players, winner, reason }) {
  if (winner !== null) return `${who({ players }, winner)} won`;
  return reason === "played" ? "Draw" : "No result";
}

/** Why a game ended early; empty if it was played out. @param {Outcome & Pick<Position, "you">} end */
export function forfeitLine(end) {
  if (end.reason === "played") return "";
  if (end.reason === "abandoned") return "The game could not go on.";
  const seat = end.forfeited_by ?? (end.players.length === 2 && end.winner !== null ? 1 - end.winner : -1);
  const how = {
    resigned: "resigned",
    left: "left",
    disconnected: "lost the connection",
    timed_out: "ran out of time",
  }[end.reason];
  return `${who(end, seat)} ${how}.`;
}
