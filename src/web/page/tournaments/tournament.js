// This screen shows one tournament: the visitor's status, the standings, the pairings and the cross
// table.

/** @import { Messages, Tournament } from "../protocol.js" */
/** @import { Child, Screen } from "../types.js" */
import { h } from "../dom.js";
import { pageNumber, pager } from "../records/common.js";
import { addressOf, closeSheet, navigate, openSheet } from "../routes.js";
import { request } from "../rpc.js";
import { button, choices, form, serverButton, spinner, textField } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { playHere } from "../session.js";
import { notify, state } from "../state.js";
import { t } from "../words.js";
import { bracket } from "./bracket.js";
import { crossTable } from "./cross-table.js";
import { countdown, entrantName, optionsLine, pointsText, progressLine } from "./labels.js";
import { organizerBar, waitingList } from "./organizer-controls.js";
import { pairingsCard } from "./pairings.js";
import { follow, queryStandings, tournamentPlaceholder } from "./queries.js";
import {
  entrantList,
  entrantsOf,
  hasPoints,
  podium,
  rankingTable,
  rankList,
  teamList,
} from "./standings.js";

/** @returns {Screen} */
export default function tournamentScreen() {
  if (!state.me) return entryScreen();
  const view =
    ["pairings", "table", "details"].find((it) => it === state.route.view) ?? "standings";
  const it = follow();
  if (it?.type !== "scoreboard") return tournamentPlaceholder(it);
  const { tournament, format } = it;
  const entry = entryButton(it);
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
          h(
            "p",
            { "aria-live": it.you?.no_show_millis || it.you?.own_no_show_millis ? null : "polite" },
            ownLine(it),
          ),
          it.you?.code && h("small.soft", {}, t("page-own-code", { code: it.you.code })),
        ),
        // A scan of the projector's code opens a new tab, which must play before it can join.
        entry && state.me.companion
          ? serverButton(t("page-play-here"), "hello", playHere, { class: "go" })
          : entry,
      ),
      state.me.organizer && organizerBar(it),
      choices(
        t("page-tournament"),
        views,
        view === "details" ? "standings" : view,
        (to) => navigate(to === "standings" ? { tournament } : { tournament, view: to }, "replace"),
        "views",
      ),
      h(".stack", { key: view }, state.me.organizer && waitingList(it), viewOf(it, view)),
      codeForm(it),
      !state.me.organizer &&
        h(
          "a.projector-link",
          { key: it.rows.length, href: addressOf({ projector: tournament }) },
          t("page-projector"),
        ),
    ],
  };
}

/** @param {Messages["scoreboard"]} it @param {string} view @returns {Child[]} */
function viewOf(it, view) {
  const { tournament, places, rows } = it;
  const isOpen = it.state === "open";
  if (view === "standings") {
    const teams = teamList(it);
    const link =
      places > rows.length
        ? t("page-all-places", { count: places })
        : !isOpen && t("page-tie-break-details");
    return [
      podium(it),
      teams && h(".card", {}, teams),
      h(
        ".card",
        {},
        isOpen ? entrantList(entrantsOf(it)) : rankList(entrantsOf(it), hasPoints(it)),
      ),
      link &&
        h("a.button", { key: rows.length, href: addressOf({ tournament, view: "details" }) }, link),
    ];
  }
  if (view !== "details" && !it.round) return [h("p.card.soft", {}, t("page-not-paired"))];
  if (view === "pairings") return pairingsCard(it);
  if (view === "table" && it.format === "knockout") return [h(".card", {}, bracket(it))];
  const full = queryStandings(view === "details" ? pageNumber() : 1);
  if (!full) return [spinner()];
  return view === "table"
    ? [h(".card", {}, crossTable(full))]
    : [h(".card", {}, isOpen ? entrantList(full.standings) : rankingTable(full)), pager(full)];
}

/**
 * Lets a guest take their place again, on another device or under another name.
 * @param {Tournament} it
 */
function codeForm({ you, state: stage }) {
  if (you || state.me?.registered || state.me?.companion) return false;
  if (stage === "open" || stage === "finished") return false;
  const label = t("page-place-code");
  return h(
    "details",
    {},
    h("summary", {}, t("page-have-code")),
    form(
      "form.row",
      () => sendEntry("join", state.drafts.code),
      textField("code", {
        class: "grow",
        required: true,
        autocapitalize: "off",
        placeholder: label,
        "aria-label": label,
      }),
      serverButton(t("page-claim-place"), "join", undefined, { type: "submit" }),
    ),
  );
}

/** @param {Tournament} it */
function ownLine(it) {
  const { you, joinable } = it;
  const group = it.groups?.join(", ") ?? it.group;
  if (!you || (you.status === "finished" && !you.rank)) {
    return joinable
      ? group
        ? t("page-for-group", { group })
        : t("page-how-to-join", { format: it.league ? "league" : it.format })
      : it.finish
        ? ""
        : t("tournament_closed");
  }
  if (you.status === "withdrawn") return t("page-own-withdrawal", { reason: you.reason });
  const opponent = entrantName(you.opponent ?? "", 16);
  if (you.no_show_millis !== undefined) {
    return t("page-opponent-absent", { opponent, time: countdown(you, you.no_show_millis) });
  }
  if (you.own_no_show_millis !== undefined) {
    return t("entry_own_no_show", { time: countdown(you, you.own_no_show_millis) });
  }
  const line = t("page-own-entry", {
    status: you.new ? "new" : it.adjourned ? "adjourned" : you.status,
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
export const changeEntry = (label, type, tournament, className = "") =>
  serverButton(label, type, () => sendEntry(type, tournament), { class: className });

/** @param {"join" | "withdraw"} type @param {string} tournament */
function sendEntry(type, tournament) {
  request(
    type,
    { tournament },
    {
      onReply(reply) {
        if (reply.type === "error") return notify(reply.message);
        closeSheet();
        if (state.followed) state.followed.isStale = true;
      },
    },
  );
}
