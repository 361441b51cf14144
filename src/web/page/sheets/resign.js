// This sheet asks before a game is resigned or aborted.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { closeSheet } from "../routes.js";
import { button, requestButton } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** @returns {SheetView} */
export default function resignSheet() {
  const turn = state.table?.turn;
  const made = (turn?.moves?.length ?? 0) - (turn?.opening?.length ?? 0);
  // A race does not list its rolls: both have rolled once the second seat has.
  const hasBegun = turn?.track ? turn.last?.seat === 1 || turn.pieces?.[1]?.square : made >= 2;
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
      turn?.players.length === 2 &&
        !hasBegun &&
        !turn.tournament &&
        requestButton(t("page-abort"), "abort", {}),
    ],
  };
}
