// Draws the players' clocks.

/** @import { Messages } from "../protocol.js" */
import { h } from "../dom.js";
import { isBefore } from "../state.js";

/** Below this a clock turns red, and shows tenths. */
const LOW_MILLIS = 10_000;

/** @param {number} millis */
export function clockFace(millis) {
  const [isLow, seconds] = [millis < LOW_MILLIS, Math.ceil(millis / 1000)];
  const text = isLow
    ? (millis / 1000).toFixed(1)
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return h("span.clock", { class: isLow && "low" }, text);
}

/**
 * @param {Messages["turn"] | Messages["ended"]} turn
 * @param {number} arrivedAt
 * @param {number} seat
 */
export function liveClock(turn, arrivedAt, seat) {
  const stopped = turn.clocks?.[seat];
  if (turn.type === "ended" || seat !== turn.to_move || turn.millis_left === null) {
    return stopped !== undefined && clockFace(stopped);
  }
  const now = performance.now();
  const left = Math.max(0, arrivedAt + (stopped ?? turn.millis_left) - now);
  if (left) isBefore(now + 1 + (left % (left < LOW_MILLIS ? 100 : 1000)));
  return clockFace(left);
}
