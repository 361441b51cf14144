// This sheet asks before the visitor withdraws from a tournament that has begun.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { closeSheet } from "../routes.js";
import { button } from "../screens/controls.js";
import { t } from "../words.js";
import { shownTournament } from "./queries.js";
import { changeEntry } from "./tournament.js";

/** @returns {SheetView} */
export default function withdrawSheet() {
  return {
    title: t("page-withdraw-title"),
    body: [
      h("p", {}, t("page-withdraw-text")),
      h(
        ".row.even",
        {},
        button(t("page-keep-playing"), closeSheet, { class: "primary" }),
        changeEntry(t("page-withdraw"), "withdraw", shownTournament(), "danger"),
      ),
    ],
  };
}
