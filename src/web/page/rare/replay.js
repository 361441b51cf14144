// Stepping through a stored game. The address holds the step.

/** @import { Screen } from "../types.js" */
import { endingLine, lastMoveLine, winnerLine } from "../boards/commentary.js";
import { gridBoard } from "../boards/grid.js";
import { seatList } from "../boards/seats.js";
import { die, trackBoard } from "../boards/track.js";
import { h } from "../dom.js";
import { navigate } from "../routes.js";
import { button } from "../screens/controls.js";
import { redraw, state } from "../state.js";
import { gameName, t } from "../words.js";
import { positionAfter, stepsOf } from "./positions.js";
import { notFound, recordOf, withoutRecord } from "./records.js";

/** @returns {Screen} */
export default function replayScreen() {
  if (!/^\d{1,9}$/.test(state.route.replay)) return notFound();
  const stored = recordOf("replay", { number: Number(state.route.replay) });
  if (stored?.type !== "replay") return withoutRecord(stored);
  const steps = stepsOf(stored);
  const step = Math.max(0, Math.min(Math.trunc(Number(state.route.move)) || 0, steps));
  const position = positionAfter(stored, step);
  const before = step ? positionAfter(stored, step - 1) : undefined;
  const isEnd = step === steps;
  return {
    layout: "play",
    title: isEnd ? winnerLine(stored) : t("page-move-of", { step, steps }),
    detail: (isEnd && endingLine(stored)) || lastMoveLine(position) || t("page-game-number", { number: stored.number, game: gameName(stored.game) }),
    body: [
      seatList(position, isEnd ? stored.winner : (position.last?.seat ?? null)),
      h(".stage", {}, stored.track ? trackBoard(position, before) : gridBoard(position, { isFresh: true })),
      h(".row.rolling", {}, stored.track && die(position, before), slider(step, steps)),
      h(".row.even.bar", {},
        h("a.button", { href: "#" }, t("page-to-lobby")),
        button(t("page-back"), () => goTo(step - 1), { off: !step, "aria-keyshortcuts": "ArrowLeft", class: "repeats" }),
        button(t("page-next"), () => goTo(step + 1), { off: isEnd, "aria-keyshortcuts": "ArrowRight", class: "primary repeats" })),
    ],
  };
}

/** @param {number} move */
const goTo = (move) => navigate({ ...state.route, move }, "replace");

/** The address follows when the slider is let go: browsers limit how often it may change. @param {number} step @param {number} steps */
function slider(step, steps) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    state.route.move = target.value;
    redraw();
  };
  const onchange = () => goTo(Number(state.route.move));
  return h("input.grow", { type: "range", min: 0, max: steps, value: `${step}`, "aria-label": t("page-move"), oninput, onchange });
}
