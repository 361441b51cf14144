// Stepping through a finished game. The address holds the step.

import { h } from "../dom.js";
import { navigate } from "../routes.js";
import { button } from "../screens/controls.js";
import { redraw, state } from "../state.js";
import { t } from "../words.js";

/** @param {number} steps */
export const currentStep = (steps) => Math.max(0, Math.min(Math.trunc(Number(state.route.move)) || 0, steps));

/** @param {number} move */
export const goTo = (move) => navigate({ ...state.route, move }, "replace");

/** @param {number} step @param {number} steps */
export function stepButtons(step, steps) {
  return [
    button(t("page-back"), () => goTo(step - 1), { icon: "left", off: !step, "aria-keyshortcuts": "ArrowLeft", class: "step repeats" }),
    button(t("page-next"), () => goTo(step + 1), { icon: "right", off: step === steps, "aria-keyshortcuts": "ArrowRight", class: "step primary repeats" }),
  ];
}

/** The address follows when the slider is let go: browsers limit how often it may change. @param {number} step @param {number} steps */
export function slider(step, steps) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    state.route.move = target.value;
    redraw();
  };
  const onchange = () => goTo(Number(state.route.move));
  return h("input.grow", { type: "range", min: 0, max: steps, value: `${step}`, "aria-label": t("page-move"), oninput, onchange });
}
