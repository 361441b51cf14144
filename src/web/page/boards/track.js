// Draws the dice race: a winding track, the pieces on it, and the die.

/** @import { Position, Step } from "../protocol.js" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { piece } from "./seats.js";

/** For each face of the die, the places in a 3 by 3 grid that have a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
/** @type {Record<string, string>} */
const SIGNS = { jump: "🚀", back: "🍌", island: "🏝️", goal: "🏁" };
const HOP_MILLIS = 90;

/**
 * @param {Position} position
 * @param {Position} [before] The position before a roll that is to be animated.
 */
export function trackBoard({ track = [], pieces = [], last }, before) {
  const kinds = ["start", ...track.slice(1), "goal"];
  // The track is 1.5 times as wide as high, which suits a phone held either way.
  const columns = Math.ceil(Math.sqrt(kinds.length * 1.5));
  const squares = kinds.map((kind, number) => {
    const [row, along] = [Math.floor(number / columns), number % columns];
    const pawns = pieces.map((racer, seat) => {
      if (racer?.square !== number) return undefined;
      const from = before?.pieces?.[seat]?.square ?? number;
      const path =
        seat === last?.seat ? pathOf(last, from, track.length) : [from, from, from, from, number];
      return piece("dice", seat, {
        class: racer.resting && "resting",
        oncreate: from !== number && walkAlong(path),
      });
    });
    return h(
      ".square",
      {
        class: [kind, number === last?.square && "last"],
        role: "listitem",
        "aria-label": t("page-square", { number, kind }),
        "data-next":
          kind !== "goal" && (along === columns - 1 ? "down" : row % 2 ? "left" : "right"),
        style: { "grid-area": `${row + 1} / ${row % 2 ? columns - along : along + 1}` },
      },
      h("small", {}, `${number}`),
      h("i", {}, SIGNS[kind]),
      h("span.standing", { class: pawns.filter(Boolean).length > 4 && "packed" }, pawns),
    );
  });
  const style = { "--columns": columns, "--rows": Math.ceil(kinds.length / columns) };
  return h(".board.track", { role: "list", "aria-label": t("page-track"), style }, squares);
}

/**
 * Lists every square that a roll passes over.
 * @param {Step} roll
 * @param {number} from
 * @param {number} goal
 */
function pathOf({ die = 0, square = 0 }, from, goal) {
  const path = [from];
  for (const stop of [Math.min(from + die, goal), square]) {
    for (let at = path[path.length - 1]; at !== stop;) path.push((at += Math.sign(stop - at)));
  }
  return path;
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion)").matches;

/** @param {number[]} path @returns {(pawn: HTMLElement) => void} */
const walkAlong = (path) => (pawn) => {
  const squares = /** @type {HTMLElement[]} */ ([...(pawn.closest(".track")?.children ?? [])]);
  const end = squares[path[path.length - 1]];
  if (!end || prefersReducedMotion()) return;
  const transform = path.map(
    (at) =>
      `translate(${squares[at].offsetLeft - end.offsetLeft}px,${squares[at].offsetTop - end.offsetTop}px)`,
  );
  pawn.animate({ transform }, Math.max(path.length, 4) * HOP_MILLIS);
};

/**
 * Draws the die. It shows no pips after a turn that was sat out.
 * @param {Position} position
 * @param {Position} [before]
 */
export function die({ last }, before) {
  const isRest = last?.effect === "rested";
  const face = isRest ? 0 : (last?.die ?? 0);
  const pips = [..."012345678"].map((at) => h("i", { class: PIPS[face].includes(at) && "pip" }));
  /** @param {HTMLElement} element */
  const tumble = (element) =>
    prefersReducedMotion() ||
    element.animate({ transform: ["rotate(-200deg) scale(.6)", "none"] }, 350);
  return h(
    ".die",
    {
      key: JSON.stringify(last),
      role: "img",
      "aria-label": t("page-die", { face }),
      oncreate: before && face && tumble,
    },
    face ? pips : h("b", {}, isRest ? "💤" : "?"),
  );
}
