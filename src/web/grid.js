// The boards of Connect Four, whose buttons are columns, and Tic Tac Toe, whose buttons are cells.

/** @import { Board, Cell, Game, Position } from "./protocol.js" */
import { make } from "./dom.js";
import { piece } from "./pieces.js";
import { GAME_NAMES, placeName } from "./words.js";

/** @typedef {{move: number, cells: Cell[]}} Place A move, and the cells that it can fill, in order. */

/** @param {Game} game @returns {Place[]} */
export function placesOf(game) {
  if (game === "tic-tac-toe") {
    return Array.from({ length: 9 }, (_, move) => ({ move, cells: [[Math.floor(move / 3), move % 3]] }));
  }
  const upwards = [5, 4, 3, 2, 1, 0];
  return Array.from({ length: 7 }, (_, column) => ({ move: column + 1, cells: upwards.map((row) => [row, column]) }));
}

/** @param {Game} game @param {(move: number) => void} play @returns {Board} */
export function gridBoard(game, play) {
  const hasColumns = game === "connect-four";
  const places = placesOf(game).map(({ move, cells }) => {
    const holes = cells.map(() => make("span", { className: "cell" }));
    const label = hasColumns ? make("span", { className: "label" }, `${move}`) : "";
    const button = make("button", { className: "place" }, ...[...holes].reverse(), label);
    button.onclick = () => button.ariaDisabled === "true" || play(move);
    return { move, cells, holes, button };
  });
  const buttons = places.map(({ button }) => button);
  const element = make("div", { className: `board ${game}`, role: "group", ariaLabel: GAME_NAMES[game] }, ...buttons);

  element.onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const rowStep = hasColumns ? 0 : 3;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -rowStep, ArrowDown: rowStep }[event.key];
    const focused = buttons.findIndex((button) => button === event.target);
    const target = step ? buttons.at((focused + step) % buttons.length) : buttons[Number(event.key) - 1];
    if (!target) return;
    event.preventDefault();
    target.focus();
    if (!step) target.click();
  };

  /** @param {Position} position @param {boolean} animate */
  function draw(position, animate) {
    const { board = [], last, winning_cells = [], you, players } = position;
    element.classList.toggle("decided", winning_cells.length > 0);
    for (const { move, cells, holes, button } of places) {
      const isOpen = Boolean(position.your_turn && position.legal_moves?.includes(move));
      const owners = cells.map(([row, column]) => board[row][column]);
      cells.forEach((cell, index) => {
        /** @param {Cell | undefined} other */
        const isHere = (other) => `${other}` === `${cell}`;
        const [hole, owner] = [holes[index], owners[index]];
        hole.classList.toggle("last", isHere(last?.cell));
        hole.classList.toggle("wins", winning_cells.some(isHere));
        const isPreview = isOpen && index === owners.indexOf(null);
        const content = isPreview ? `preview ${you}` : `${owner}`;
        if (hole.dataset.content === content) return;
        hole.dataset.content = content;
        const seat = isPreview ? you : owner;
        if (typeof seat !== "number") return hole.replaceChildren();
        const placed = piece(game, seat);
        placed.classList.toggle("ghost", isPreview);
        placed.classList.toggle("fresh", animate && isHere(last?.cell));
        placed.style.setProperty("--row", `${cell[0]}`);
        hole.replaceChildren(placed);
      });
      const names = owners.flatMap((seat) => (seat === null ? [] : seat === you ? "you" : players[seat].name));
      const held = names.length ? `${hasColumns ? "from the bottom " : ""}${names.join(", ")}` : "empty";
      button.ariaLabel = `${placeName(game, move)}: ${held}`;
      // Not `disabled`, which would drop the focus and hide the board from the keyboard.
      button.ariaDisabled = `${!isOpen}`;
      button.classList.remove("hinted");
    }
    return 0;
  }

  return {
    element,
    draw,
    focus: () => buttons[Math.floor(buttons.length / 2)].focus({ preventScroll: true }),
    suggest(suggested) {
      const button = places.find(({ move }) => move === suggested)?.button;
      button?.classList.add("hinted");
      button?.focus();
    },
  };
}
