// The replay and the review step through a finished game with these controls and positions. The
// address holds the step.

/** @import { Messages, Position } from "../protocol.js" */
import { placesOf } from "../boards/grid.js";
import { h } from "../dom.js";
import { navigate } from "../routes.js";
import { button } from "../screens/controls.js";
import { redraw, state } from "../state.js";
import { t } from "../words.js";

/** @param {number} steps */
export const currentStep = (steps) =>
  Math.max(0, Math.min(Math.trunc(Number(state.route.move)) || 0, steps));

/** @param {number} move */
export const goTo = (move) => navigate({ ...state.route, move }, "replace");

/** @param {number} step @param {number} steps */
export function stepButtons(step, steps) {
  return [
    button(t("page-back"), () => goTo(step - 1), {
      icon: "left",
      disabled: !step,
      "aria-keyshortcuts": "ArrowLeft",
      class: "step repeats",
    }),
    button(t("page-next"), () => goTo(step + 1), {
      icon: "right",
      disabled: step === steps,
      "aria-keyshortcuts": "ArrowRight",
      class: "step primary repeats",
    }),
  ];
}

/**
 * Draws the slider. The address changes only on release, because browsers limit how often it may.
 * @param {number} step
 * @param {number} steps
 */
export function slider(step, steps) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    state.route.move = target.value;
    redraw();
  };
  const onchange = () => goTo(Number(state.route.move));
  return h("input.grow", {
    type: "range",
    min: 0,
    max: steps,
    value: `${step}`,
    "aria-label": t("page-move"),
    oninput,
    onchange,
  });
}

/** @typedef {Position & Pick<Messages["replay"], "rolls">} Finished */

/** @param {Finished} game */
export const stepsOf = ({ rolls, moves }) => (rolls ?? moves ?? []).length;

/** @param {Finished} game @param {number} step @returns {Position} */
export function positionAfter(game, step) {
  const players =
    step === stepsOf(game)
      ? game.players
      : game.players.map(({ name, level }) => ({ name, level }));
  return (game.rolls ? raceAfter : gridAfter)({ ...game, players }, step);
}

/** @param {Finished} game @param {number} step @returns {Position} */
function gridAfter({ game, players, moves = [], winning_cells }, step) {
  const places = placesOf(game);
  /** @type {(number | null)[][]} */
  const board = [];
  for (const [row, column] of places.flatMap(({ cells }) => cells)) {
    (board[row] ??= [])[column] = null;
  }
  let last = null;
  for (const [index, move] of moves.slice(0, step).entries()) {
    const cell = places.find((place) => place.move === move)?.cells.shift();
    last = { seat: index % 2, move, cell };
    if (cell) board[cell[0]][cell[1]] = last.seat;
  }
  return { game, players, board, last, winning_cells: step === moves.length ? winning_cells : [] };
}

/** @param {Finished} game @param {number} step @returns {Position} */
function raceAfter({ game, players, track, rolls = [] }, step) {
  const start = { square: 0, resting: false };
  /** @type {NonNullable<Position["pieces"]>} */
  const pieces = players.map(() => start);
  let last = null;
  for (const [seat, die, effect, square = 0, caught = []] of rolls.slice(0, step)) {
    last = die ? { seat, die, effect, square, caught } : { seat, left: true };
    pieces[seat] = die ? { square, resting: effect === "island" } : null;
    for (const victim of caught) pieces[victim] = start;
  }
  return { game, players, track, pieces, last };
}
