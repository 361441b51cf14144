// The dice race's board: a winding track, the pieces on it, and the die.

/** @import { Board, Position, Step } from "./protocol.js" */
import { make, prefersStillness } from "./dom.js";
import { piece } from "./pieces.js";

/** By face: which of the nine places have a pip. */
const PIPS = ["02468", "4", "26", "246", "0268", "02468", "023568"];
/** @type {Record<string, string>} */
const LABELS = { jump: "Jump", back: "Back", island: "Island", start: "Start", goal: "Goal" };
const HOP_MILLIS = 90;
const READING_MILLIS = 600;

/** @param {string[]} track @returns {Board} */
export function trackBoard(track) {
  const kinds = ["start", ...track.slice(1), "goal"];
  const columns = kinds.length > 49 ? 10 : 7;
  const stands = kinds.map(() => make("span", { className: "standing" }));
  const squares = kinds.map((kind, number) => {
    const parts = [make("small", {}, `${number}`), make("i"), make("b", {}, LABELS[kind] ?? ""), stands[number]];
    const square = make("div", { className: `square ${kind}`, role: "listitem" }, ...parts);
    const [row, along] = [Math.floor(number / columns), number % columns];
    square.style.gridArea = `${row + 1} / ${row % 2 ? columns - along : along + 1}`;
    square.classList.toggle("leftward", row % 2 === 1);
    if (kind !== "goal") square.dataset.next = along === columns - 1 ? "down" : row % 2 ? "left" : "right";
    return square;
  });
  const className = columns > 7 ? "track dense" : "track";
  const course = make("div", { className, role: "list", ariaLabel: "Track" }, ...squares);
  course.style.setProperty("--columns", `${columns}`);
  const die = make("div", { role: "img" });
  /** Where each seat's piece stood before this move. @type {(number | undefined)[]} */
  let before = [];

  /** @param {HTMLElement} pawn @param {number[]} path */
  function walk(pawn, path) {
    const end = squares[path[path.length - 1]];
    const frames = path.map((at) => ({
      translate: `${squares[at].offsetLeft - end.offsetLeft}px ${squares[at].offsetTop - end.offsetTop}px`,
    }));
    const duration = Math.max(path.length, 4) * HOP_MILLIS;
    pawn.animate(frames, duration);
    return duration;
  }

  /** @param {Position} position @param {boolean} animate */
  function draw({ pieces = [], last }, animate) {
    const face = last?.die ?? 0;
    const isMoving = animate && face > 0 && !prefersStillness();
    die.className = face ? "die" : "die blank";
    die.ariaLabel = face ? `The die shows ${face}` : "The die";
    die.replaceChildren(...[..."012345678"].map((at) => make("i", { className: PIPS[face].includes(at) ? "pip" : "" })));
    if (isMoving) die.animate({ rotate: ["-200deg", "0deg"], scale: [0.6, 1] }, { duration: 350, easing: "ease-out" });
    stands.forEach((stand) => stand.replaceChildren());
    squares.forEach((square, number) => square.classList.toggle("last", number === last?.square));
    let millis = 0;
    pieces.forEach((racer, seat) => {
      if (!racer) return;
      const pawn = piece("dice", seat);
      pawn.classList.toggle("resting", racer.resting);
      stands[racer.square].append(pawn);
      if (!isMoving || !last) return;
      const from = before[seat] ?? racer.square;
      if (seat === last.seat) millis = walk(pawn, pathOf(last, from, track.length));
      else if (from !== racer.square) walk(pawn, [from, from, from, from, racer.square]);
    });
    before = pieces.map((racer) => racer?.square);
    return isMoving ? millis + READING_MILLIS : 0;
  }

  return { element: make("div", { className: "board dice" }, course, die), draw };
}

/** Every square that a roll passes over. @param {Step} roll @param {number} from @param {number} goal */
function pathOf({ die = 0, effect, square = 0 }, from, goal) {
  const path = [from];
  for (const stop of effect === "rested" ? [] : [Math.min(from + die, goal), square]) {
    for (let at = path[path.length - 1]; at !== stop; ) path.push((at += Math.sign(stop - at)));
  }
  return path;
}
