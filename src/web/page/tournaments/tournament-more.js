// In this sheet an organizer downloads a tournament's results, or changes, stops or deletes it.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { downloadButton, runAdminCommand } from "../organize/admin.js";
import { addressOf, closeSheet, navigate, openSheet } from "../routes.js";
import { button, errorText, serverButton, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { mayRun, organizersOnly, tournamentCommand } from "./organizer-controls.js";
import { follow } from "./queries.js";

/** @returns {SheetView} */
export default function moreSheet() {
  if (!state.me?.organizer) return organizersOnly();
  const it = follow();
  if (it?.type !== "scoreboard") return { title: t("page-more"), body: [spinner()] };
  const { tournament } = it;
  if (state.sheet?.name) return confirmation(state.sheet.name, tournament);
  const verb = it.state === "running" || it.state === "paused" ? "stop" : "delete";
  return {
    title: tournament,
    body: [
      mayRun(it) &&
        !it.finish &&
        h(
          "a.button",
          { href: addressOf({ "new-tournament": "", edit: tournament }) },
          t("page-edit-tournament"),
        ),
      downloadButton(
        tournamentCommand("standings", tournament),
        `${tournament} ${t("page-standings")}.csv`,
        t("page-download-standings"),
      ),
      downloadButton(
        tournamentCommand("games", tournament),
        `${tournament} ${t("page-file-games")}.csv`,
        t("page-download-games"),
      ),
      mayRun(it) && h("p.soft", {}, t("page-how-to-correct")),
      mayRun(it) &&
        button(t("page-end-tournament", { verb }), () => openSheet("tournament-more", verb), {
          class: "danger",
        }),
    ],
  };
}

/** @param {string} verb @param {string} tournament @returns {SheetView} */
function confirmation(verb, tournament) {
  const act = async () => {
    if (
      !(await runAdminCommand(tournamentCommand(verb, tournament), {
        key: verb,
        done: t("page-course-changed", { verb }),
      }))
    ) {
      return;
    }
    if (verb === "delete" && state.route.tournament === tournament) {
      navigate({ tournaments: "" }, "replace");
    } else closeSheet();
  };
  return {
    title: t("page-end-tournament", { verb }),
    body: [
      h("p", {}, t("page-end-tournament-text", { verb, name: tournament })),
      h(
        ".row.even",
        {},
        button(t("page-cancel"), closeSheet, { class: "primary" }),
        serverButton(t("page-end-tournament-yes", { verb }), verb, act, { class: "danger" }),
      ),
      errorText(verb),
    ],
  };
}
