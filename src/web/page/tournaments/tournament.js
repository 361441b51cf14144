// This screen shows one tournament: the visitor's status, the standings, the pairings and the cross
// table.

/** @import { Messages, Tournament } from "../protocol.js" */
/** @import { Child, Screen } from "../types.js" */
import { h } from "../dom.js";
import { pageNumber, pager } from "../records/common.js";
import { addressOf, closeSheet, navigate, openSheet } from "../routes.js";
import { invalidateQueries, request } from "../rpc.js";
import { button, choices, serverButton } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { notify, state } from "../state.js";
import { t } from "../words.js";
import { bracket } from "./bracket.js";
import { crossTable } from "./cross-table.js";
import { countdown, entrantName, optionsLine, pointsText, progressLine } from "./labels.js";
import { organizerBar } from "./organizer-controls.js";
import { pairingsCard } from "./pairings.js";
import { queryStandings, tournamentPlaceholder } from "./queries.js";
import { entrantList, podium, rankingTable } from "./standings.js";

/** @returns {Screen} */
export default function tournamentScreen() {
  if (!state.me) return entryScreen();
  const view = ["pairings", "table"].find((it) => it === state.route.view) ?? "standings";
  const it = queryStandings(view === "standings" ? pageNumber() : 1);
  if (it?.type !== "standings") return tournamentPlaceholder(it);
  const { tournament, format } = it;
  /** @type {[string, string][]} */
  const views = [
    [
      "standings",
      it.state === "open" ? t("page-entrants", { count: it.entrants }) : t("page-standings"),
    ],
    ["pairings", t("page-pairings")],
    ["table", format === "knockout" ? t("page-bracket") : t("page-cross-table")],
  ];
  return {
    title: tournament,
    detail: optionsLine(it),
    body: [
      h(
        "section.card.row.entry-card",
        { "data-state": it.state },
        h(
          ".grow",
          {},
          h("h2", {}, progressLine(it)),
          h("p", { "aria-live": it.you?.no_show_millis ? null : "polite" }, ownLine(it)),
        ),
        entryButton(it),
      ),
      state.me.organizer && organizerBar(it),
      choices(
        t("page-tournament"),
        views,
        view,
        (to) => navigate(to === "standings" ? { tournament } : { tournament, view: to }, "replace"),
        "views",
      ),
      h(".stack", { key: view }, viewOf(it, view)),
      !state.me.organizer &&
        h(
          "a.projector-link",
          { key: it.standings.length, href: addressOf({ projector: tournament }) },
          t("page-projector"),
        ),
    ],
  };
}

/** @param {Messages["standings"]} it @param {string} view @returns {Child[]} */
function viewOf(it, view) {
  if (view === "standings" && it.state === "open") {
    return [h(".card", {}, entrantList(it.standings)), pager(it)];
  }
  if (view === "standings") {
    return [it.page === 1 && podium(it), h(".card", {}, rankingTable(it)), pager(it)];
  }
  if (!it.round) return [h("p.card.soft", {}, t("page-not-paired"))];
  return view === "pairings"
    ? pairingsCard(it)
    : [h(".card", {}, it.format === "knockout" ? bracket(it) : crossTable(it))];
}

/** @param {Tournament} it */
function ownLine(it) {
  const { you, joinable, group } = it;
  if (!you || (you.status === "finished" && !you.rank)) {
    return joinable
      ? group
        ? t("page-for-group", { group })
        : t("page-how-to-join", { format: it.format })
      : it.finish
        ? ""
        : t("tournament_closed");
  }
  if (you.status === "withdrawn") return t("page-own-withdrawal", { reason: you.reason });
  const opponent = entrantName(you.opponent ?? "", 16);
  if (you.no_show_millis !== undefined) {
    return t("page-opponent-absent", { opponent, time: countdown(it, you.no_show_millis) });
  }
  const line = t("page-own-entry", {
    status: you.status,
    rank: you.rank,
    opponent,
    points: pointsText(you.points),
  });
  return you.waits_for === "other_game" ? `${line} ${t("entry_other_game")}` : line;
}

/** @param {Tournament} it */
function entryButton({ tournament, you, joinable, group, state: stage }) {
  // A class's teacher is not in its group, and would be refused. "Entrants" enters anybody.
  if (!you && group && state.me?.organizer) return false;
  if (!you || you.status === "withdrawn") {
    return (
      joinable && you?.reason !== "removed" && changeEntry(t("page-join"), "join", tournament, "go")
    );
  }
  if (stage === "open") return changeEntry(t("page-withdraw"), "withdraw", tournament);
  return (
    you.status !== "finished" &&
    you.status !== "done" &&
    button(t("page-withdraw"), () => openSheet("withdraw"))
  );
}

/** @param {string} label @param {"join" | "withdraw"} type @param {string} tournament */
export function changeEntry(label, type, tournament, className = "") {
  const act = () =>
    request(
      type,
      { tournament },
      {
        onReply(reply) {
          if (reply.type === "error") return notify(reply.message, true);
          closeSheet();
          invalidateQueries();
        },
      },
    );
  return serverButton(label, type, act, { class: className });
}
