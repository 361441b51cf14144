// Stepping through a stored game.

/** @import { Board, Messages, Position } from "./protocol.js" */
import { field, fill, onClick } from "./dom.js";
import { gridBoard, placesOf } from "./grid.js";
import { seats } from "./pieces.js";
import { show } from "./screens.js";
import { on } from "./socket.js";
import { trackBoard } from "./track.js";
import { me } from "./visitor.js";
import { GAME_NAMES, forfeitLine, lastMove, winnerLine } from "./words.js";

const slider = field("replay-step");
/** @type {{stored: Messages["replay"], board: Board, steps: number, step: number} | undefined} */
let open;

/** @param {Messages["replay"]} stored @param {number} step @returns {Position} */
function gridAfter({ game, players, board: final = [], moves = [], winning_cells }, step) {
  const places = placesOf(game);
  /** @type {(number | null)[][]} */
  const board = final.map((row) => row.map(() => null));
  let last = null;
  for (const [index, move] of moves.slice(0, step).entries()) {
    const cell = places.find((place) => place.move === move)?.cells.shift();
    last = { seat: index % 2, move, cell };
    if (cell) board[cell[0]][cell[1]] = last.seat;
  }
  return { game, players, board, last, winning_cells: step === moves.length ? winning_cells : [] };
}

/** @param {Messages["replay"]} stored @param {number} step @returns {Position} */
function raceAfter({ game, players, rolls = [] }, step) {
  const start = { square: 0, resting: false };
  /** @type {NonNullable<Position["pieces"]>} */
  const pieces = players.map(() => start);
  let last = null;
  for (const [seat, die, effect, square = 0, caught = []] of rolls.slice(0, step)) {
    last = die ? { seat, die, effect, square, caught } : { seat, left: true };
    pieces[seat] = die ? { square, resting: effect === "island" } : null;
    for (const victim of caught) pieces[victim] = start;
  }
  return { game, players, pieces, last };
}

/** @param {number} wanted */
function goTo(wanted) {
  if (!open) return;
  const { stored, board, steps } = open;
  const step = Math.max(0, Math.min(wanted, steps));
  const position = (stored.rolls ? raceAfter : gridAfter)(stored, step);
  const isEnd = step === steps;
  if (!isEnd) position.players = position.players.map(({ name }) => ({ name }));
  board.draw(position, step === open.step + 1);
  open.step = step;
  slider.value = `${step}`;
  fill("replay-seats", ...seats(position, isEnd ? stored.winner : position.last?.seat ?? null, ""));
  fill("replay-status", isEnd ? winnerLine(stored) : step ? `Move ${step} of ${steps}` : "The start");
  fill("replay-detail", (isEnd && forfeitLine(stored)) || lastMove(position));
}

on("replay", (stored) => {
  if (me.atTable) return;
  const board = stored.track ? trackBoard(stored.track) : gridBoard(stored.game, () => {});
  open = { stored, board, steps: (stored.rolls ?? stored.moves ?? []).length, step: 0 };
  slider.max = `${open.steps}`;
  fill("replay-title", `Game ${stored.number} · ${GAME_NAMES[stored.game]}`);
  fill("replay-board", board.element);
  show("replay");
  goTo(0);
});

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
onClick("replay-back", () => goTo(slider.valueAsNumber - 1));
onClick("replay-next", () => goTo(slider.valueAsNumber + 1));
