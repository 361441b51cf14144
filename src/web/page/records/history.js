// This screen shows an account's ratings and past games.

/** @import { Messages, StoredGame } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { winnerLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { addressOf, navigate } from "../routes.js";
import { choices, picture } from "../screens/controls.js";
import { state } from "../state.js";
import { formatList, gameName, language, shortName, t } from "../words.js";
import {
  notFound,
  pageNumber,
  pager,
  queryRecord,
  recordPlaceholder,
  standingsTable,
} from "./common.js";
import { ratingGraph } from "./graph.js";

/** @returns {Screen} */
export default function historyScreen() {
  if (!state.route.history) return notFound();
  const record = queryRecord("history", { name: state.route.history, page: pageNumber() });
  if (record?.type !== "history") return recordPlaceholder(record);
  const { name, standings, games } = record;
  return {
    title:
      name === state.me?.name ? t("page-my-games") : t("page-games-of", { name: shortName(name) }),
    detail: t("page-history-detail"),
    body: [
      h(
        ".card",
        {},
        standingsTable(t("page-game-heading"), standings, (standing) => ({
          label: [gameName(standing.game)],
          score: standing,
        })),
      ),
      graphCard(record),
      h(
        ".card",
        {},
        h("h2", {}, t("page-latest-games")),
        h(
          "ul.rows",
          { "data-empty": t("page-no-games") },
          games.map((stored) => storedRow(stored, name)),
        ),
      ),
      pager(record),
    ],
  };
}

/** @param {Messages["history"]} record */
function graphCard({ name, standings }) {
  const rated = standings.filter(({ rating }) => rating !== null).map(({ game }) => game);
  if (!rated.length) return undefined;
  const game = rated.find((it) => it === state.route.graph) ?? rated[0];
  const ratings = queryRecord("ratings", { name, game });
  return h(
    ".card.stack",
    {},
    h("h2", {}, t("page-rating-over-time", { game: gameName(game) })),
    h(".graph", {}, ratings?.type === "ratings" ? ratingGraph(ratings.points) : ratings?.message),
    rated.length > 1 &&
      choices(
        t("page-choose-game"),
        rated.map((it) => [it, gameName(it)]),
        game,
        (graph) => navigate({ ...state.route, graph }, "replace"),
      ),
  );
}

/** @param {StoredGame} stored @param {string} owner */
function storedRow(stored, owner) {
  const { number, game, players } = stored;
  const when = new Date(stored.ended_at * 1000).toLocaleDateString(language, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const others = players
    .filter(({ name }) => name !== owner)
    .map(({ name, level }) => (level ? t("page-computer-at", { level }) : name));
  const { old_rating = 0, rating } = players.find(({ name }) => name === owner) ?? {};
  const change = rating && `${rating < old_rating ? "" : "+"}${rating - old_rating}`;
  return h(
    "li",
    { key: number },
    picture(game),
    h(
      "span.grow",
      {},
      h("b", {}, t("page-against", { names: formatList(others) })),
      h("small", {}, [winnerLine(stored), change, when].filter(Boolean).join(" · ")),
    ),
    h(
      "a.button",
      {
        href: addressOf({ replay: number }),
        "aria-label": t("page-replay-number", { number, game: gameName(game) }),
      },
      t("page-replay"),
    ),
  );
}
