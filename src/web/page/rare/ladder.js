// The best accounts of one game.

/** @import { Messages } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { addressOf, navigate } from "../routes.js";
import { choices, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { GAMES, gameName, t } from "../words.js";
import { notFound, pageNumber, pager, recordOf, standingsTable, withoutRecord } from "./records.js";

const MEDALS = ["🥇", "🥈", "🥉"];

/** @returns {Screen} */
export default function ladderScreen() {
  const game = GAMES.find((known) => known === (state.route.ladder || GAMES[0]));
  if (!game) return notFound();
  const ladder = recordOf("ladder", { game, page: pageNumber() });
  if (ladder?.type === "error") return withoutRecord(ladder);
  return {
    title: t("page-ladder"),
    detail: t("page-ladder-detail"),
    body: [
      choices(t("page-choose-game"), GAMES.map((it) => [it, gameName(it)]), game, (it) => navigate({ ladder: it }, "replace")),
      h(".card", {}, ladder ? ladderTable(ladder) : spinner()),
      ladder && pager(ladder),
    ],
  };
}

/** The visitor's own row is added if it is on another page. @param {Messages["ladder"]} ladder */
function ladderTable({ standings, own }) {
  const others = standings.filter(({ name }) => name !== own?.name);
  const rows = [...others, ...(own ? [own] : [])].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  return standingsTable(t("page-player"), rows, ({ name, rank = 0, rated }) => ({
    label: [h("span.rank", {}, MEDALS[rank - 1] ?? `${rank}`), h("a", { href: addressOf({ history: name }), dir: "auto" }, name)],
    score: rated,
    isOwn: name === own?.name,
  }));
}
