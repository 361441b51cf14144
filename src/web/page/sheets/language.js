// This sheet switches the language. Each is listed under its own name, which its speakers can read.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { storedLanguage, switchLanguage, unsentLanguage } from "../language.js";
import { closeSheet } from "../routes.js";
import { button } from "../screens/controls.js";
import { send } from "../socket.js";
import { state } from "../state.js";
import { LANGUAGES, language, t } from "../words.js";

/** @returns {SheetView} */
export default function languageSheet() {
  const buttons = LANGUAGES.map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return button(name, () => choose(tag), {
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
