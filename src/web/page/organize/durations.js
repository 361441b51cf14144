// A length of time, in words.

import { language } from "../words.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** In the largest unit that it is a whole number of, or at least two of. @param {number} seconds */
export function inWords(seconds) {
  const [unit, length] = UNITS.find(([, it]) => seconds % it === 0 || seconds >= 2 * it) ?? [
    "second",
    1,
  ];
  return Math.ceil(seconds / length).toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}
