// A seat's piece, and the row of seats above a board.

/** @import { Game, Position } from "./protocol.js" */
import { make } from "./dom.js";

const SHAPES = { "connect-four": "disc", "tic-tac-toe": "mark", dice: "pawn" };

/** @param {Game} game @param {number} seat */
export function piece(game, seat) {
  const number = game === "dice" ? `${seat + 1}` : "";
  const element = make("span", { className: `piece ${SHAPES[game]}`, ariaHidden: "true" }, number);
  element.dataset.seat = `${seat}`;
  element.style.setProperty("--seat", `${seat}`);
  return element;
}

/**
 * @param {Position} position
 * @param {number | null} current The seat to mark.
 * @param {Node | string} badge Shown at that seat.
 * @param {Set<string>} away
 */
export function seats({ game, players, you, pieces }, current, badge, away = new Set()) {
  return players.flatMap(({ name, level, left }, seat) => {
    if (!name) return [];
    const racer = pieces?.[seat];
    const notes = [
      seat === you && "you",
      left ? "left" : away.has(name) && "away",
      !pieces && level && `level ${level}`,
      !pieces && seat !== you && !level && (typeof you === "number" ? "opponent" : ["first", "second"][seat]),
      racer && (racer.resting ? "resting" : `on ${racer.square}`),
    ];
    const about = [make("b", { title: name }, make("bdi", {}, name)), make("small", {}, notes.filter(Boolean).join(", "))];
    const state = { className: left ? "gone" : "", ariaCurrent: seat === current ? "true" : null };
    return make("li", state, piece(game, seat), ...about, seat === current ? badge : "");
  });
}
