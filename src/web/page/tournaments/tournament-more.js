// What an organizer seldom does with a tournament: download its results, stop it, delete it.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { downloadButton, giveOrder } from "../organize/admin.js";
import { closeSheet, navigate, openSheet } from "../routes.js";
import { button, problem, serverButton, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { notForPlayers, tournamentOrder } from "./organizer-controls.js";
import { askStandings } from "./queries.js";

/** @returns {SheetView} */
export default function moreSheet() {
  if (!state.me?.organizer) return notForPlayers();
  const it = askStandings();
  if (it?.type !== "standings") return { title: t("page-more"), body: [spinner()] };
  const { tournament } = it;
  if (state.sheet?.name) return confirmation(state.sheet.name, tournament);
  const verb = it.state === "running" || it.state === "paused" ? "stop" : "delete";
  return {
    title: tournament,
    body: [
      downloadButton(
        tournamentOrder("standings", tournament),
        `${tournament} ${t("page-standings")}.csv`,
        t("page-download-standings"),
      ),
      downloadButton(
        tournamentOrder("games", tournament),
        `${tournament} ${t("page-file-games")}.csv`,
        t("page-download-games"),
      ),
      h("p.soft", {}, t("page-how-to-correct")),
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
      !(await giveOrder(tournamentOrder(verb, tournament), {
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
      problem(verb),
    ],
  };
}
