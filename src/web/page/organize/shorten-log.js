// This sheet asks before the talk log is turned off or shortened, since that erases talk at once.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { formatDuration } from "./durations.js";
import { closeSheet } from "../routes.js";
import { button, errorText, serverButton } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { runAdminCommand } from "./admin.js";

/** @returns {SheetView} */
export default function shortenLogSheet() {
  const value = state.sheet?.name ?? "off";
  const act = async () =>
    (await runAdminCommand(["set", "talk-log", value], { key: "log" })) && closeSheet();
  return {
    title: t("page-erase-talk"),
    body: [
      h(
        "p",
        {},
        value === "off"
          ? t("page-erase-all-talk")
          : t("page-erase-old-talk", { length: formatDuration(parseInt(value)) }),
      ),
      h(
        ".row.even",
        {},
        button(t("page-cancel"), closeSheet, { class: "primary" }),
        serverButton(t("page-erase"), "log", act, { class: "danger" }),
      ),
      errorText("log"),
    ],
  };
}
