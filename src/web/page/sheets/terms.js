// This sheet sets the terms of the visitor's next game, such as the clock and who begins.

/** @import { Terms } from "../protocol.js" */
/** @import { SheetView } from "../types.js" */
import { typedMoves } from "../boards/commentary.js";
import { h } from "../dom.js";
import { formatDuration } from "../organize/durations.js";
import { closeSheet } from "../routes.js";
import { button, checkbox, choices } from "../screens/controls.js";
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
        numberField(t("page-seconds-a-move"), (terms.move_millis ?? 0) / 1000, (it) =>
          change({ move_millis: Math.round(it * 1000) }),
        ),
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
      button(t("page-done"), closeSheet, { class: "primary" }),
    ],
  };
}

/** @param {NonNullable<Terms["clock"]>} clock */
function clockFields({ base_millis, increment_millis }) {
  const [minutes, seconds] = [base_millis / 60_000, increment_millis / 1000];
  /** @param {number} base @param {number} added */
  const set = (base, added) =>
    change({
      clock: { base_millis: Math.round(base * 60_000), increment_millis: Math.round(added * 1000) },
    });
  return h(
    ".stack",
    {},
    choices(
      t("page-usual-clocks"),
      CLOCK_PRESETS.map((it) => [it, it.join(" + ")]),
      CLOCK_PRESETS.find((it) => it[0] === minutes && it[1] === seconds),
      (it) => it && set(it[0], it[1]),
    ),
    h(
      ".row.even",
      {},
      numberField(t("page-minutes-each"), minutes, (it) => set(it, seconds)),
      numberField(t("page-seconds-added"), seconds, (it) => set(minutes, it)),
    ),
  );
}

/**
 * Draws a field for one term. Its text is not normalized while it has the focus.
 * @param {string} label
 * @param {string} text
 * @param {(typed: string) => void} read
 */
function termField(label, text, read) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    read(target.value.normalize("NFKC"));
    redraw();
  };
  /** @param {HTMLInputElement} field */
  const ondraw = (field) => field === document.activeElement || (field.value = text);
  return h(
    "label",
    {},
    label,
    h("input", {
      inputmode: "decimal",
      maxlength: 42,
      autocomplete: "off",
      oninput,
      ondraw,
      onblur: redraw,
    }),
  );
}

/** @param {string} label @param {number} value @param {(value: number) => void} set */
const numberField = (label, value, set) =>
  termField(label, `${value}`, (typed) =>
    set(Math.max(parseFloat(typed.replace(",", ".")) || 0, 0)),
  );

function openingField() {
  const { game, terms } = state.choice;
  return termField(t("page-opening", { game }), typedMoves(game, terms.opening ?? []), (typed) => {
    // Cells are typed from 1. A typed 0 becomes cell 9, which the server refuses.
    change({
      opening: typed
        .match(/\d/g)
        ?.map((digit) => (game === "tic-tac-toe" ? (Number(digit) + 9) % 10 : Number(digit))),
    });
  });
}
