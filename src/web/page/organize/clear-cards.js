// This sheet asks before the login cards are thrown away.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { closeSheet } from "../routes.js";
import { button } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** @returns {SheetView} */
export default function clearCardsSheet() {
  const clear = () => {
    Object.assign(state.organizing, { cards: [], cardNotes: [] });
    closeSheet();
  };
  return {
    title: t("page-clear-cards"),
    body: [
      h("p", {}, t("page-clear-cards-text")),
      h(
        ".row.even",
        {},
        button(t("page-cancel"), closeSheet),
        button(t("page-clear-cards"), clear, { class: "danger" }),
      ),
    ],
  };
}
