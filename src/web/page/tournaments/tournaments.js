// This screen lists the tournaments.

/** @import { Tournament } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { pageNumber, pager, recordPlaceholder } from "../records/common.js";
import { addressOf } from "../routes.js";
import { query } from "../rpc.js";
import { picture, spinner } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { formatName, progressLine } from "./labels.js";
import { follow } from "./queries.js";

/** @returns {Screen} */
export default function tournamentsScreen() {
  if (!state.me) return entryScreen();
  follow();
  const list = query("tournaments", { page: pageNumber() });
  if (list?.type === "error") return recordPlaceholder(list);
  return {
    title: t("page-tournaments"),
    detail: t("page-tournaments-detail"),
    body: [
      state.me.organizer &&
        h(
          "a.button.go.big",
          { href: addressOf({ "new-tournament": "" }) },
          t("page-new-tournament"),
        ),
      list
        ? h(
            "ul.tournaments.stack",
            { "data-empty": t("tournaments_none") },
            list.tournaments.map(tournamentRow),
          )
        : spinner(),
      list && pager(list),
    ],
  };
}

/**
 * Draws a tournament. The key holds its place, so a row that moves is new and ignores stray taps.
 * @param {Tournament} it
 * @param {number} index
 */
function tournamentRow(it, index) {
  const { tournament, you } = it;
  const isIn = you && you.status !== "withdrawn";
  return h(
    "li",
    { key: `${index} ${tournament}` },
    h(
      "a.card.row",
      { href: addressOf({ tournament }), "data-state": it.state },
      picture(it.game),
      h(
        "span.grow",
        {},
        h("b", { dir: "auto" }, tournament),
        h(
          "small",
          {},
          [
            formatName(it.league ? "league" : it.format),
            t("page-entrant-count", { count: it.entrants }),
            it.groups?.join(", ") ?? it.group,
          ]
            .filter(Boolean)
            .join(" · "),
        ),
        h("small", {}, progressLine(it), isIn && ` · ${t("page-you-are-in", { state: it.state })}`),
      ),
    ),
  );
}
