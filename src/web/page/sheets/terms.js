// This sheet sets the terms of the visitor's next game, such as the clock and who begins.

/** @import { Cell, Game, Terms } from "../protocol.js" */
/** @import { SheetView } from "../types.js" */
import { typedMoves } from "../boards/commentary.js";
import { placesOf } from "../boards/grid.js";
import { h } from "../dom.js";
import { formatDuration } from "../organize/durations.js";
import { closeSheet } from "../routes.js";
import { button, checkbox, choices, errorText } from "../screens/controls.js";
import { redraw, state } from "../state.js";
import { t } from "../words.js";

/** Each preset is the minutes on the clock, and the seconds added for each move. */
const CLOCK_PRESETS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
];
/** @type {Record<string, Terms>} */
const TIMINGS = {
  none: {},
  clock: { clock: { base_millis: 180_000, increment_millis: 2000 } },
  move: { move_millis: 10_000 },
};

/** These are the server's limits, in seconds. */
const [LONGEST_TIME, LONGEST_INCREMENT] = [86_400, 3600];
/** @type {Cell[]} */
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** @param {Terms} changed */
const change = (changed) => Object.assign(state.choice.terms, changed);

/** @returns {SheetView} */
export default function termsSheet() {
  const { game, terms } = state.choice;
  const timing = terms.clock ? "clock" : terms.move_millis === undefined ? "none" : "move";
  /** @type {Terms["first"][]} */
  const firsts = [undefined, "me", "you", "random"];
  return {
    title: t("page-terms"),
    body: [
      choices(
        t("page-time"),
        Object.keys(TIMINGS).map((it) => [it, t("page-timing", { timing: it })]),
        timing,
        (it) => change({ clock: undefined, move_millis: undefined, ...TIMINGS[it] }),
      ),
      timing === "none" &&
        state.me?.move_seconds !== undefined &&
        h("p.soft", {}, t("page-move-limit", { length: formatDuration(state.me.move_seconds) })),
      terms.clock && clockFields(terms.clock),
      timing === "move" &&
        timeField("move", terms.move_millis ?? 0, (move_millis) => change({ move_millis })),
      h("b", {}, t("page-who-begins")),
      choices(
        t("page-who-begins"),
        firsts.map((first) => [first, t("page-beginner", { first })]),
        terms.first,
        (first) => change({ first }),
      ),
      checkbox(t("page-just-for-fun"), terms.rated === false, (it) =>
        change({ rated: it ? false : undefined }),
      ),
      game !== "dice" && openingField(),
      h(".stack", {}, errorText("terms"), button(t("page-done"), finish, { class: "primary" })),
    ],
  };
}

/** Closes the sheet, unless a field holds something that cannot be played. */
function finish() {
  /** @type {HTMLElement | null} */
  const faulty = document.querySelector(".sheet [data-problem]");
  if (!faulty) return closeSheet();
  state.failures.terms = faulty.dataset.problem ?? "";
  faulty.setAttribute("aria-invalid", "true");
}

/** @param {NonNullable<Terms["clock"]>} clock */
function clockFields(clock) {
  const { base_millis, increment_millis } = clock;
  /** @param {Partial<typeof clock>} changed */
  const set = (changed) => change({ clock: { ...clock, ...changed } });
  return h(
    ".stack",
    {},
    choices(
      t("page-usual-clocks"),
      CLOCK_PRESETS.map((it) => [it, it.join(" + ")]),
      CLOCK_PRESETS.find(
        (it) => it[0] * 60_000 === base_millis && it[1] * 1000 === increment_millis,
      ),
      (it) => it && set({ base_millis: it[0] * 60_000, increment_millis: it[1] * 1000 }),
    ),
    h(
      ".row.even",
      {},
      timeField("base", base_millis, (it) => set({ base_millis: it })),
      timeField("increment", increment_millis, (it) => set({ increment_millis: it })),
    ),
  );
}

/**
 * Draws a field for one term. A faulty text changes no term, and stays until the term is changed in
 * another way.
 * @param {string} label
 * @param {string} text
 * @param {(typed: string) => string | void} read Sets the term, or says what is wrong.
 */
function termField(label, text, read) {
  /** @param {HTMLInputElement} field */
  const acquit = (field) => {
    field.removeAttribute("data-problem");
    field.removeAttribute("aria-invalid");
  };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    const problem = read(target.value.normalize("NFKC").trim());
    acquit(target);
    if (problem) target.dataset.problem = problem;
    delete state.failures.terms;
    redraw();
  };
  /** @param {HTMLInputElement} field */
  const ondraw = (field) => {
    if (field.dataset.term !== text && field !== document.activeElement) {
      field.value = text;
      acquit(field);
    }
    field.dataset.term = text;
  };
  const props = { inputmode: "decimal", maxlength: 84, autocomplete: "off", oninput, ondraw };
  return h("label", {}, label, h("input", props));
}

/**
 * Draws a field for a time, which takes a number, or minutes and seconds such as `1:30`.
 * @param {"base" | "increment" | "move"} term
 * @param {number} millis
 * @param {(millis: number) => void} set
 */
function timeField(term, millis, set) {
  const unit = term === "base" ? 60 : 1;
  const [least, most] = term === "increment" ? [0, LONGEST_INCREMENT] : [1, LONGEST_TIME];
  return termField(
    t("page-time-field", { term }),
    `${+(millis / 1000 / unit).toFixed(2)}`,
    (typed) => {
      const [, minutes, rest] = /^(\d+):([0-5]\d)$/.exec(typed) ?? [];
      const number = /^\d*[.,]?\d+$/.test(typed) ? Number(typed.replace(",", ".")) : NaN;
      const seconds = minutes ? Number(minutes) * 60 + Number(rest) : number * unit;
      if (!(seconds >= least)) return t("page-bad-time", { term });
      if (seconds > most) return t("page-time-too-long", { length: formatDuration(most) });
      set(Math.round(seconds * 1000));
    },
  );
}

function openingField() {
  const { game, terms } = state.choice;
  return termField(t("page-opening", { game }), typedMoves(game, terms.opening ?? []), (typed) => {
    const places = placesOf(game);
    const opening = [];
    /** @type {Record<string, number>} */
    const seats = {};
    for (const digit of typed.replace(/[\s,.]/g, "")) {
      const place = places[Number(digit) - 1];
      if (!place) return t("page-opening-digits", { most: places.length });
      const cell = place.cells.shift();
      if (!cell) return t("page-opening-full", { game, digit });
      seats[`${cell}`] = opening.length % 2;
      opening.push(place.move);
      if (hasLine(game, seats, cell) || places.every(({ cells }) => !cells.length)) {
        return t("page-opening-ends");
      }
    }
    change({ opening: opening.length ? opening : undefined });
  });
}

/**
 * Tells whether a cell is part of a winning line.
 * @param {Game} game
 * @param {Record<string, number>} seats The owner of each cell that is taken.
 * @param {Cell} cell
 */
function hasLine(game, seats, [row, column]) {
  /** @param {number} down @param {number} right */
  const run = (down, right, steps = 1) => {
    while (seats[`${[row + steps * down, column + steps * right]}`] === seats[`${[row, column]}`]) {
      steps++;
    }
    return steps - 1;
  };
  const length = game === "connect-four" ? 4 : 3;
  return DIRECTIONS.some(([down, right]) => 1 + run(down, right) + run(-down, -right) >= length);
}
