// This module formats the page's sentences. The build script extracts them from the catalogue, into
// files for each language.

/** @import { Particle } from "./particles.js" */
/** @import { Game } from "./protocol.js" */
import { particleAfter } from "./particles.js";

/**
 * A pattern is text, or a list of parts. A part is text, a particle, `[argument]`, or `[argument,
 * variants]`, where the last variant is the default.
 * @typedef {string | (string | Particle | [string] | [string, [string, Pattern][]])[]} Pattern
 */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Arguments */

/** @type {Game[]} */
export const GAMES = ["connect-four", "tic-tac-toe", "dice"];
export const LANGUAGES = `${document.body.dataset.languages}`.split(" ");
/** The default language is the browser's, or else the server's. */
export const defaultLanguage =
  [...navigator.languages, document.documentElement.lang]
    .map((tag) => tag.split("-")[0])
    .find((tag) => LANGUAGES.includes(tag)) ?? "en";
export let language = defaultLanguage;

/** @type {Pattern[]} */
let sentences = [];
let plurals = new Intl.PluralRules(language);
const parts = ["main"];
let loadedParts = 0;
/** @type {Promise<unknown>} */
let loading = Promise.resolve();

/**
 * Loads a language's sentences and then switches to it. Calls run in order, so the last one wins.
 * @param {string} [tag]
 */
export function loadWords(tag) {
  const load = async (wanted = tag ?? language) => {
    if (wanted === language && loadedParts === parts.length) return;
    const loaded = await Promise.all(
      parts.map(async (part) =>
        (await fetch(new URL(`${part}-${wanted}.json`, import.meta.url))).json(),
      ),
    );
    [sentences, loadedParts, plurals] = [
      loaded.flat(),
      loaded.length,
      new Intl.PluralRules(wanted),
    ];
    document.documentElement.lang = language = wanted;
  };
  return (loading = loading.catch(() => {}).then(() => load()));
}

/** Loads the sentences that only the lazy modules use. */
export function loadLazyWords() {
  parts[1] = "lazy";
  return loadWords();
}

/**
 * Formats a sentence. `id` must be a string literal, because the build script replaces it by a
 * number.
 * @param {string} id
 * @param {Arguments} values
 */
export function t(id, values = {}) {
  return fillPattern(sentences[Number(id)], values);
}

/** @param {Pattern} pattern @param {Arguments} values @returns {string} */
function fillPattern(pattern, values) {
  let text = "";
  for (const part of typeof pattern === "string" ? [pattern] : pattern) {
    text +=
      typeof part === "string"
        ? part
        : part.length === 4
          ? particleAfter(part, text)
          : fillArgument(values[part[0]], part[1], values);
  }
  return text;
}

/**
 * @param {Arguments[string]} value
 * @param {[string, Pattern][] | undefined} variants
 * @param {Arguments} values
 */
function fillArgument(value, variants, values) {
  const isNumber = typeof value === "number";
  if (!variants) {
    return isNumber && value % 1 ? value.toLocaleString(language) : bidiIsolated(`${value}`);
  }
  const keys = [value === true ? "yes" : `${value}`, isNumber && plurals.select(value)];
  return fillPattern(
    (variants.find(([key]) => keys.includes(key)) ?? variants[variants.length - 1])[1],
    values,
  );
}

/**
 * Keeps a right-to-left name from reordering the sentence round it.
 * @param {string} text
 */
const bidiIsolated = (text) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;

/** @param {string[]} names */
export function formatList(names) {
  const others = names.map(bidiIsolated);
  const last = others.pop() ?? "";
  return others.length ? t("page-and", { others: others.join(", "), last }) : last;
}

/** @param {Game} game */
export const gameName = (game) => t("page-game", { game });

/**
 * Cuts a long name in the middle, since classmates' names differ at either end.
 * @param {string} name
 * @param {number} room The room for the name, in letters of ordinary width.
 */
export function shortName(name, room = 18) {
  // In a tournament, each of the computer's levels is an entrant, such as `Computer:3`.
  if (/^Computer(:|$)/.test(name)) {
    return name.replace("Computer", t("computer_name")).replace(":", " ");
  }
  const letters = [...name];
  const width = letters.length + 0.7 * (name.match(/[MWmw\u1100-\uffff]/g)?.length ?? 0);
  if (width <= room) return name;
  const half = Math.floor((letters.length * (room - 1)) / width / 2);
  return [...letters.slice(0, half), "…", ...letters.slice(-half)].join("");
}

/** These letters have no accent to drop. The server's `model/name/search.rs` has the same list. */
const PLAIN_LETTERS = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ı: "i",
  ø: "o",
  ł: "l",
  đ: "d",
  ς: "σ",
  "’": "'",
};

/**
 * Folds a name or a search, so that neither case nor accents nor spacing matter.
 * @param {string} text
 */
export const searchKey = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .trim()
    .replace(/ +/g, " ")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(
      /./g,
      (letter) => /** @type {Record<string, string>} */ (PLAIN_LETTERS)[letter] ?? letter,
    );
