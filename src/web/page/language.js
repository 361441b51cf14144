// Which language the page speaks: the account's, the one last chosen here, or else the browser's.

import { redraw, stored } from "./state.js";
import { LANGUAGES, defaultLanguage, loadWords } from "./words.js";

export const storedLanguage = stored("localStorage", "language");
/** What the visitor has chosen, until a welcome shows that the server knows it. @type {{tag?: string}} */
export const unsentLanguage = {};

export const deviceLanguage = () =>
  LANGUAGES.includes(storedLanguage.get()) ? storedLanguage.get() : defaultLanguage;

/** If its sentences do not load, the page stays as it is. @param {string} tag */
export function speak(tag) {
  loadWords(tag).then(redraw, redraw);
}
