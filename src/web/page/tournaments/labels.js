// Puts a tournament's format, progress, names and points into words.

/** @import { Format, GameReason, Pairing, Tournament } from "../protocol.js" */
import { termsLine } from "../boards/commentary.js";
import { isBefore, state } from "../state.js";
import { language, shortName, t } from "../words.js";

const HOUR_SECONDS = 3600;

/**
 * The time at which each message was first drawn, which stands for its arrival.
 * @type {WeakMap<object, number>}
 */
const arrivals = new WeakMap();

/** @param {Format | "league"} format */
export const formatName = (format) => t("page-format", { format });

/** @param {Tournament} tournament */
export function optionsLine({ format, league, game, clock, move_millis, games, openings }) {
  return [
    formatName(league ? "league" : format),
    termsLine({ game, clock, move_millis }),
    games > 1 && t("page-games-each", { games }),
    openings && t("page-set-openings"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} name */
export const isComputer = (name) => name.startsWith("Computer:");

/** @param {string} name @param {number} room */
export const entrantName = (name, room = Infinity) =>
  isComputer(name) ? `🤖 ${shortName(name)}` : shortName(name, room);

/** @param {number} points */
export const pointsText = (points) =>
  `${points < 1 && points ? "" : Math.floor(points)}${["", "¼", "½", "¾"][(points % 1) * 4]}`;

/**
 * Counts down a time that `message` gave, and schedules a redraw for each second.
 * @param {object} message
 * @param {number} millis
 */
export function countdown(message, millis) {
  const now = performance.now();
  if (!arrivals.has(message)) arrivals.set(message, now);
  const left = Math.max((arrivals.get(message) ?? now) + millis - now, 0);
  if (left) isBefore(now + 1 + (left % 1000));
  return timeText(left);
}

/** @param {number} millis */
function timeText(millis) {
  const seconds = Math.ceil(millis / 1000);
  if (seconds < 2 * HOUR_SECONDS) {
    return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  }
  return Math.round(seconds / HOUR_SECONDS).toLocaleString(language, {
    style: "unit",
    unit: "hour",
  });
}

/** @param {Tournament} progress */
export function progressLine(progress) {
  const { state: stage, round, rounds, begins_in_millis, millis_left, finish } = progress;
  if (finish) return t("page-finish", { finish });
  if (progress.adjourned) return t("page-adjourned");
  if (progress.pairing_failed) return t("tournament_pairing_failed");
  if (stage === "paused") return t("page-paused");
  if (begins_in_millis !== undefined) {
    return t("page-starts-in", { round, time: countdown(progress, begins_in_millis) });
  }
  if (progress.start_with) return t("tournament_starts_with", { count: progress.start_with });
  if (stage === "open") return t("page-open-to-join");
  if (progress.league) return t("page-league-running");
  if (millis_left) return t("page-time-left", { time: countdown(progress, millis_left) });
  return rounds ? t("page-round-of", { round: Math.max(round, 1), rounds }) : t("page-last-games");
}

/** @param {GameReason} reason */
export const reasonText = (reason) => t("page-reason", { reason });

/** @param {Pairing} pairing */
export const scoreText = ({ games, points, second }) =>
  games.length && second ? points.map(pointsText).join(" : ") : "–";

/**
 * Says how a pairing stands, or why its games ended if they were not played out.
 * @param {Pairing} pairing
 */
export function pairingNote({ state: stage, games }) {
  const shown = state.followed?.reply;
  const isOver = shown?.type === "scoreboard" && shown.finish;
  if (stage !== "complete") return t("page-pairing-state", { state: isOver ? "unplayed" : stage });
  return [...new Set(games.map(({ reason }) => reason))]
    .filter((reason) => reason !== "played")
    .map(reasonText)
    .join(", ");
}
