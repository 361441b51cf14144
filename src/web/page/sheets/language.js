// This sheet switches the language. Each is listed under its own name, which its speakers can read.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { storedLanguage, switchLanguage, unsentLanguage } from "../language.js";
import { closeSheet } from "../routes.js";
import { button } from "../screens/controls.js";
import { send } from "../socket.js";
import { state } from "../state.js";
import { LANGUAGES, language, t } from "../words.js";

/**
 * Names a language in itself. Safari 14.0 knows no such names, and shows the tag.
 * @param {string} tag
 */
export const languageName = (tag) =>
  // eslint-disable-next-line compat/scripts
  (Intl.DisplayNames && new Intl.DisplayNames(tag, { type: "language" }).of(tag)) ?? tag;

/** @returns {SheetView} */
export default function languageSheet() {
  const buttons = LANGUAGES.map((tag) => {
    return button(languageName(tag), () => choose(tag), {
      lang: tag,
      class: ["big", tag === language && "chosen"],
      "aria-pressed": `${tag === language}`,
    });
  });
  return { title: t("page-language"), body: [h(".stack", {}, buttons)] };
}

/** @param {string} tag */
function choose(tag) {
  storedLanguage.set(tag);
  unsentLanguage.tag = state.me && !state.isOffline ? undefined : tag;
  send({ type: "language", language: tag });
  state.failures = {};
  state.notice = undefined;
  switchLanguage(tag);
  closeSheet();
}
