// This screen replays a stored game, move by move.

/** @import { Messages } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { clockFace } from "../boards/clock.js";
import { endingLine, lastMoveLine, termsLine, winnerLine } from "../boards/commentary.js";
import { gridBoard } from "../boards/grid.js";
import { seatList } from "../boards/seats.js";
import { die, trackBoard } from "../boards/track.js";
import { askLink } from "../classes/ask-link.js";
import { h } from "../dom.js";
import { addressOf } from "../routes.js";
import { lobbyLink } from "../screens/table.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { notFound, queryRecord, recordPlaceholder } from "./common.js";
import { currentStep, positionAfter, slider, stepButtons, stepsOf } from "./stepping.js";

/** @returns {Screen} */
export default function replayScreen() {
  if (!/^\d{1,9}$/.test(state.route.replay)) return notFound();
  const stored = queryRecord("replay", { number: Number(state.route.replay) });
  if (stored?.type !== "replay") return recordPlaceholder(stored);
  const steps = stepsOf(stored);
  const step = currentStep(steps);
  const position = positionAfter(stored, step);
  const before = step ? positionAfter(stored, step - 1) : undefined;
  const isEnd = step === steps;
  const millis = stored.times?.[step - 1 - (stored.opening?.length ?? 0)];
  const took = millis === undefined ? "" : t("page-took", { seconds: +(millis / 1000).toFixed(1) });
  return {
    layout: "play",
    title: isEnd ? winnerLine(stored) : t("page-move-of", { step, steps }),
    detail:
      (isEnd && endingLine(stored)) ||
      (step ? `${lastMoveLine(position)} ${took}` : termsLine(stored)),
    body: [
      seatList(position, isEnd ? stored.winner : (position.last?.seat ?? null), {
        badge: (seat) =>
          isEnd && hasFlagged(stored, seat) ? clockFace(0) : clockAfter(stored, step, seat),
      }),
      h(
        ".stage",
        {},
        stored.track ? trackBoard(position, before) : gridBoard(position, { isFresh: true }),
      ),
      h(".row.rolling", {}, stored.track && die(position, before), slider(step, steps)),
      h(
        ".row.even.bar",
        {},
        askLink(stored.game, stored.moves?.slice(0, step) ?? []) || lobbyLink(),
        !stored.track &&
          steps > 0 &&
          h(
            "a.button",
            {
              href: addressOf({ review: stored.number, ...(step && !isEnd ? { move: step } : {}) }),
            },
            t("page-review"),
          ),
        stepButtons(step, steps),
      ),
    ],
  };
}

/** @param {Messages["replay"]} stored @param {number} seat */
const hasFlagged = ({ clock, reason, winner }, seat) =>
  clock && reason === "timed_out" && seat !== winner;

/** @param {Messages["replay"]} stored @param {number} step @param {number} seat */
function clockAfter({ clock, times = [], opening = [], rolls }, step, seat) {
  if (!clock) return undefined;
  /** @param {number} index */
  const mover = (index) => rolls?.[index]?.[0] ?? (opening.length + index) % 2;
  const own = times
    .slice(0, Math.max(step - opening.length, 0))
    .filter((_, index) => mover(index) === seat);
  return clockFace(
    Math.max(
      own.reduce((left, millis) => left - millis + clock.increment_millis, clock.base_millis),
      0,
    ),
  );
}
