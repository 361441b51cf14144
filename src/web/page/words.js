// The page's sentences. The build script takes them from the catalogue, a file for each language.

/** @import { Game } from "./protocol.js" */

/**
 * Text; `[argument]`; or `[argument, variants]`, where the last variant is the default.
 * @typedef {string | (string | [string] | [string, [string, Pattern][]])[]} Pattern
 */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Arguments */

/** @type {Game[]} */
export const GAMES = ["connect-four", "tic-tac-toe", "dice"];
const LANGUAGES = `${document.body.dataset.languages}`.split(" ");
const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.includes(tag));
export const language = preferred ?? LANGUAGES[0];

const plurals = new Intl.PluralRules(language);
/** @type {Pattern[]} */
const sentences = [];

/** @param {"main" | "rare"} part */
export async function loadWords(part) {
  const response = await fetch(new URL(`${part}-${language}.json`, import.meta.url));
  sentences.push(...(await response.json()));
}

/** The build script puts a number for `id`, so that is always written out. @param {string} id @param {Arguments} values */
export function t(id, values = {}) {
  return fillPattern(sentences[Number(id)], values);
}

/** @param {Pattern} pattern @param {Arguments} values @returns {string} */
function fillPattern(pattern, values) {
  if (typeof pattern === "string") return pattern;
  return pattern.map((part) => {
    if (typeof part === "string") return part;
    const [value, variants] = [values[part[0]], part[1]];
    if (!variants) return isolated(`${value}`);
    const keys = [value === true ? "yes" : `${value}`, typeof value === "number" && plurals.select(value)];
    return fillPattern((variants.find(([key]) => keys.includes(key)) ?? variants[variants.length - 1])[1], values);
  }).join("");
}

/** Keeps a right-to-left name from reordering the sentence round it. @param {string} text */
const isolated = (text) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(language).format(names.map(isolated));

/** @param {Game} game */
export const gameName = (game) => t("page-game", { game });

/**
 * Cuts a long name in the middle, since classmates' names differ at either end.
 * @param {string} name
 * @param {number} room In letters of ordinary width.
 */
export function shortName(name, room = 18) {
  const letters = [...name];
  const width = letters.length + 0.7 * (name.match(/[MWmw\u1100-\uffff]/g)?.length ?? 0);
  if (width <= room) return name;
  const half = Math.floor((letters.length * (room - 1)) / width / 2);
  return [...letters.slice(0, half), "…", ...letters.slice(-half)].join("");
}
