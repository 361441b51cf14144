// Draws a seat's piece, and the list of seats beside a board.

/** @import { Game, Position } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { shortName, t } from "../words.js";

const SHAPES = { "connect-four": "disc", "tic-tac-toe": "mark", dice: "pawn" };
/** Racers are animals, since a number would be read as a place. */
const ANIMALS = [..."🦊🐸🐼🐙🐯🦄🐧🐷🐵🐨🐢🐝🐳🦁🐭🐞"];

/** @param {Game} game @param {number} seat @param {Record<string, any>} props */
export function piece(game, seat, props = {}) {
  const look = {
    "aria-hidden": "true",
    "data-seat": seat,
    ...props,
    style: { "--seat": seat, ...props.style },
  };
  return h(`span.piece.${SHAPES[game]}`, look, game === "dice" && ANIMALS[seat]);
}

/**
 * @param {Position} position
 * @param {number | null} current The seat to mark.
 * @param {{away?: string[], badge?: (seat: number) => Child}} extras
 */
export function seatList(
  { game, players, you, pieces, places, forfeited_by },
  current,
  { away = [], badge } = {},
) {
  const isCrowd = players.length > 4;
  return h(
    "ul.seats",
    { class: isCrowd && "crowd" },
    players.map(({ name, level, left }, seat) => {
      // The last to give up ends the race, and so keeps a piece.
      left ||= pieces && seat === forfeited_by;
      const racer = left ? undefined : pieces?.[seat];
      const place = places?.[seat];
      const notes = place
        ? [t("page-place", { place })]
        : [
            seat === you && !(isCrowd && racer) && t("page-you"),
            left ? t("page-left") : away.includes(name) && t("page-away"),
            !pieces && level && t("page-level-name", { level }),
            racer && (isCrowd ? `${racer.square}` : t("page-on-square", { square: racer.square })),
            racer?.resting && "💤",
          ];
      return (
        name &&
        h(
          "li",
          {
            class: [left && "gone", seat === you && "own"],
            "aria-current": seat === current && "true",
          },
          piece(game, seat),
          h("b", { dir: "auto", title: name }, shortName(name, isCrowd ? 12 : 16)),
          h("small", {}, notes.filter(Boolean).join(" · ")),
          badge?.(seat),
        )
      );
    }),
  );
}
