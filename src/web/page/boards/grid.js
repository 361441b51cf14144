// Draws the boards of Connect Four, whose buttons are columns, and Tic Tac Toe, whose buttons are
// cells.

/** @import { Cell, Game, Position } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { usableControls } from "../taps.js";
import { gameName, shortName, t } from "../words.js";
import { placeName } from "./commentary.js";
import { piece } from "./seats.js";

/**
 * Lists each move with the cells that it can fill, in the order of filling.
 * @param {Game} game
 * @returns {{move: number, cells: Cell[]}[]}
 */
export function placesOf(game) {
  if (game === "tic-tac-toe") {
    return Array.from({ length: 9 }, (_, move) => ({
      move,
      cells: [[Math.floor(move / 3), move % 3]],
    }));
  }
  const upwards = [5, 4, 3, 2, 1, 0];
  return Array.from({ length: 7 }, (_, column) => ({
    move: column + 1,
    cells: upwards.map((row) => [row, column]),
  }));
}

/**
 * @param {Position} position
 * @param {object} options
 * @param {boolean} [options.isFresh] Whether the last move is animated.
 * @param {number[]} [options.open] The moves that can be made now.
 * @param {(move: number) => void} [options.play]
 * @param {number} [options.hinted]
 * @param {number} [options.next] The seat whose piece previews a move; by default the viewer's.
 * @param {(move: number) => Child} [options.label] Draws the label of a move.
 */
export function gridBoard(
  position,
  { isFresh, open = [], play, hinted, next = position.you ?? 0, label },
) {
  const { game, board = [], last, winning_cells = [], players } = position;
  const hasColumns = game === "connect-four";
  const places = placesOf(game).map(({ move, cells }, index) => {
    const owners = cells.map(([row, column]) => board[row][column]);
    const holes = cells.map((cell, height) => {
      /** @param {Cell | undefined} other */
      const isHere = (other) => `${other}` === `${cell}`;
      const owner = owners[height];
      const isNext = height === owners.indexOf(null);
      const content =
        owner !== null
          ? piece(game, owner, {
              key: owner,
              oncreate: isFresh && isHere(last?.cell) && animateIn,
              style: { "--row": cell[0] },
            })
          : isNext &&
            (open.includes(move) || move === hinted) &&
            piece(game, next, { key: "ghost", class: "ghost" });
      return h(
        "span.cell",
        { class: [isHere(last?.cell) && "last", winning_cells.some(isHere) && "wins"] },
        content,
      );
    });
    const names = owners
      .flatMap((seat) => (seat === null ? [] : shortName(players[seat].name, Infinity)))
      .join(", ");
    const name = t("page-place-holds", {
      place: placeName(game, move),
      names,
      count: owners.filter((seat) => seat !== null).length,
    });
    const control = play
      ? {
          onclick: () => play(move),
          "aria-disabled": `${!open.includes(move)}`,
          "aria-keyshortcuts": index + 1,
        }
      : { role: "img" };
    return h(
      play ? "button.place" : ".place",
      { class: move === hinted && "hinted", "aria-label": name, ...control },
      holes.reverse(),
      label ? label(move) : hasColumns && h("span.label", {}, `${move}`),
    );
  });
  return h(
    ".board",
    {
      class: [game, winning_cells.length && "decided"],
      role: "group",
      "aria-label": gameName(game),
    },
    places,
  );
}

/** @param {HTMLElement} placed */
const animateIn = (placed) => (placed.dataset.fresh = "");

// The arrow keys choose a place, beginning in the middle.
addEventListener("keydown", (event) => {
  const places = usableControls("button.place");
  const rowStep = places.length === 9 ? 3 : 0;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -rowStep, ArrowDown: rowStep }[event.key];
  if (!step || !places.length || event.altKey || document.activeElement?.closest("input, .chat")) {
    return;
  }
  event.preventDefault();
  const focused = places.findIndex((place) => place === document.activeElement);
  places[
    focused < 0 ? places.length >> 1 : (focused + step + places.length) % places.length
  ].focus();
});
