// This sheet shows how a pairing's games ended, and links to them. An organizer can correct the
// result here.

/** @import { Pairing } from "../protocol.js" */
/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { addressOf } from "../routes.js";
import { spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { entrantName, isComputer, reasonText } from "./labels.js";
import { correction, mayRun } from "./organizer-controls.js";
import { pairingCells } from "./pairings.js";
import { allPairings, follow } from "./queries.js";

/** @returns {SheetView} */
export default function pairingSheet() {
  const [, round, name] = /^(\d+) (.*)/.exec(state.sheet?.name ?? "") ?? [];
  const [tournament, all] = state.me ? [follow(), allPairings(Number(round))] : [];
  const pairing = all?.find(({ first }) => first === name);
  const title = t("page-round", { round });
  if (!pairing || tournament?.type !== "scoreboard") {
    return { title, body: [all ? h("p.soft", {}, t("page-not-found")) : spinner()] };
  }
  const person = [pairing.first, pairing.second].find((it) => it && !isComputer(it));
  return {
    title,
    body: [
      h(".pairing", { "data-state": pairing.state }, pairingCells(pairing)),
      pairing.second &&
        h(
          "ul.rows.pairing-games",
          {},
          pairing.games.map((game) => gameRow(pairing, game, tournament.game !== "dice")),
          pairing.state === "playing" &&
            h(
              "li",
              {},
              h("b.grow", {}, t("page-pairing-state", { state: pairing.state })),
              person && h("a.button.go", { href: addressOf({ game: person }) }, t("page-watch")),
            ),
        ),
      mayRun(tournament) &&
        pairing.second &&
        h(".stack", { key: pairing.games.length }, correction(tournament, pairing)),
    ],
  };
}

/** @param {Pairing} pairing @param {Pairing["games"][number]} game @param {boolean} hasReview */
function gameRow({ first, second }, { winner, reason, number }, hasReview) {
  const loser = entrantName((winner === first ? second : first) ?? "", 16);
  const isFault = !["played", "agreed", "corrected"].includes(reason);
  const result = winner
    ? t("page-winner", { name: entrantName(winner, 16) })
    : t("page-result", { result: isFault ? "void" : "draw" });
  return h(
    "li",
    {},
    h(
      "span.grow",
      {},
      h("b", {}, result),
      h("small", {}, winner && isFault ? `${loser}: ${reasonText(reason)}` : reasonText(reason)),
    ),
    number !== undefined &&
      h(
        ".row",
        {},
        h("a.button", { href: addressOf({ replay: number }) }, t("page-replay")),
        hasReview && h("a.button", { href: addressOf({ review: number }) }, t("page-review")),
      ),
  );
}
