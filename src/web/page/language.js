// The page's language is the account's, the one last chosen in this browser, or else the browser's.

import { redraw, stored } from "./state.js";
import { LANGUAGES, defaultLanguage, loadWords } from "./words.js";

export const storedLanguage = stored("localStorage", "language");
/**
 * Holds the visitor's chosen language until a welcome shows that the server knows it.
 * @type {{tag?: string}}
 */
export const unsentLanguage = {};

export const deviceLanguage = () =>
  LANGUAGES.includes(storedLanguage.get()) ? storedLanguage.get() : defaultLanguage;

/**
 * Switches the page's language. If the sentences do not load, the page stays as it is.
 * @param {string} tag
 */
export function switchLanguage(tag) {
  loadWords(tag).then(redraw, redraw);
}
