// This sheet asks before a game is resigned or aborted.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { closeSheet } from "../routes.js";
import { can } from "../rpc.js";
import { button, requestButton } from "../screens/controls.js";
import { t } from "../words.js";

/** @returns {SheetView} */
export default function resignSheet() {
  return {
    title: t("page-resign-title"),
    body: [
      h("p", {}, t("page-resign-text")),
      h(
        ".row.even",
        {},
        button(t("page-keep-playing"), closeSheet, { class: "primary" }),
        requestButton(t("page-resign-yes"), "resign", {}, { class: "danger" }),
      ),
      can("abort") && requestButton(t("page-abort"), "abort", {}),
    ],
  };
}
