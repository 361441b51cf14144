// The course, the puzzles and the teacher's homework screen share these names and pictures.

/** @import { Cell, Game, Theme } from "../protocol.js" */
import { piece } from "../boards/seats.js";
import { h } from "../dom.js";
import { positionAfter } from "../records/stepping.js";
import { addressOf } from "../routes.js";
import { lobbyLink } from "../screens/table.js";
import { language, t } from "../words.js";

/** @type {Theme[]} */
export const THEMES = [
  "four",
  "block",
  "under",
  "open-three",
  "fork",
  "stack",
  "zugzwang",
  "attack",
];

/** @param {string} due A date such as `2026-12-24`. */
export function dueText(due) {
  const day = new Date(`${due}T12:00`);
  const date = day.toLocaleDateString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  return t("homework_due", { date });
}

/** @param {number} done @param {number} count */
export const meter = (done, count) =>
  h("span.meter", { style: { "--share": `${(100 * done) / count}%` } }, `${done}/${count}`);

/**
 * Returns the position after `moves`, in which `cells` are ringed.
 * @param {Game} game
 * @param {number[]} moves
 * @param {Cell[]} cells
 */
export function positionOf(game, moves, cells, you = (moves.length + 1) % 2) {
  const players = [0, 1].map((seat) => ({ name: t("page-puzzle-side", { you: seat === you }) }));
  return positionAfter({ game, players, moves, winning_cells: cells }, moves.length);
}

/**
 * Draws the row above a board: which piece is the visitor's, and the way back.
 * @param {Game} game
 * @param {number} seat
 */
export const sideRow = (game, seat) =>
  h(
    ".seats.legend",
    {},
    piece(game, seat),
    h("b.grow", {}, t("page-your-piece")),
    h("a.button", { href: addressOf({ learn: "" }) }, t("page-learn")),
    lobbyLink(),
  );
