// An account's ratings and past games.

/** @import { StoredGame } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { winnerLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { answerTo } from "../requests.js";
import { addressOf } from "../routes.js";
import { picture } from "../screens/controls.js";
import { state } from "../state.js";
import { gameName, language, listed, shortName, t } from "../words.js";
import { connectForRecords, notFound, standingsTable, withoutRecord } from "./records.js";

/** @returns {Screen} */
export default function historyScreen() {
  if (!state.route.history) return notFound();
  connectForRecords();
  const record = answerTo("history", { name: state.route.history });
  if (record?.type !== "history") return withoutRecord(record);
  const { name, standings, games } = record;
  return {
    title: name === state.me?.name ? t("page-my-games") : t("page-games-of", { name: shortName(name) }),
    body: [
      h(".card", {}, standingsTable(t("page-game-heading"), standings, ({ game }) => [gameName(game)])),
      h(".card", {}, h("h2", {}, t("page-latest-games")), h("ul.rows", { "data-empty": t("page-no-games") }, games.map(storedRow))),
    ],
  };
}

/** @param {StoredGame} stored */
function storedRow(stored) {
  const { number, game, players } = stored;
  const when = new Date(stored.ended_at * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return h("li", { key: number },
    picture(game),
    h("span.grow", {}, h("b", {}, listed(players.map(({ name }) => name))), h("small", {}, `${winnerLine(stored)} · ${when}`)),
    h("a.button", { href: addressOf({ replay: number }), "aria-label": t("page-replay-number", { number, game: gameName(game) }) }, t("page-replay")));
}
