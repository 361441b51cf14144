// The best accounts of one game.

/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { answerTo } from "../requests.js";
import { addressOf, navigate } from "../routes.js";
import { choices, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { GAMES, gameName, t } from "../words.js";
import { connectForRecords, notFound, standingsTable, withoutRecord } from "./records.js";

const MEDALS = ["🥇", "🥈", "🥉"];

/** @returns {Screen} */
export default function ladderScreen() {
  const game = GAMES.find((known) => known === (state.route.ladder || GAMES[0]));
  if (!game) return notFound();
  connectForRecords();
  const ladder = answerTo("ladder", { game });
  if (ladder?.type === "error") return withoutRecord(ladder);
  return {
    title: t("page-ladder"),
    detail: t("page-ladder-detail"),
    body: [
      choices(t("page-choose-game"), GAMES.map((it) => [it, gameName(it)]), game, (it) => navigate({ ladder: it }, "replace")),
      h(".card", {}, !ladder ? spinner() : standingsTable(t("page-player"), ladder.standings, ({ name }, index) => [
        h("span.rank", {}, MEDALS[index] ?? `${index + 1}`),
        h("a", { href: addressOf({ history: name }), dir: "auto" }, name),
      ])),
    ],
  };
}
