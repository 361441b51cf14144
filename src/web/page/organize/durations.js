// Puts the length of a mute, a ban or the talk log's retention into words.

import { t } from "../words.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * Formats a duration in the largest unit that divides it, or that fits into it at least twice.
 * @param {number} seconds
 */
export function formatDuration(seconds) {
  const [unit, length] = UNITS.find(([, it]) => seconds % it === 0 || seconds >= 2 * it) ?? [
    "second",
    1,
  ];
  return t("page-duration", { unit, count: Math.ceil(seconds / length) });
}
