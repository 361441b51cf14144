// Draws every entrant's results: by opponent in a round robin, and otherwise by round.

/** @import { Entrant, Messages, Pairing } from "../protocol.js" */
import { h } from "../dom.js";
import { spinner } from "../screens/controls.js";
import { t } from "../words.js";
import { entrantName, pairingNote, pointsText } from "./labels.js";
import { allPairings } from "./queries.js";
import { entrantClass } from "./standings.js";

/** A larger table would take a phone too long to fetch and to draw. */
const MAX_CELLS = 4096;

/** @param {Messages["standings"]} tournament */
export function crossTable({ standings, format, round, pages }) {
  const isSquare = format === "round-robin";
  const columns = Array.from(
    { length: isSquare ? standings.length : round },
    (_, index) => index + 1,
  );
  if (pages > 1 || standings.length * columns.length > MAX_CELLS) {
    return h("p.soft", {}, t("page-table-too-large"));
  }
  const pairings = allPairings();
  if (!pairings) return spinner();
  const rowOf = new Map(standings.map(({ name }, index) => [name, index + 1]));
  /**
   * The pairing in each cell, by column and entrant.
   * @type {Map<string, Pairing>}
   */
  const cells = new Map();
  for (const pairing of pairings) {
    const { first, second } = pairing;
    for (const [name, other] of [
      [first, second],
      [second, first],
    ]) {
      cells.set(`${isSquare ? rowOf.get(other ?? "") : pairing.round} ${name}`, pairing);
    }
  }
  /** @param {Entrant} entrant @param {number} column */
  const cell = ({ name }, column) => {
    const pairing = cells.get(`${column} ${name}`);
    if (!pairing) return h("td", { class: isSquare && rowOf.get(name) === column && "self" });
    const [side, other] = pairing.first === name ? [0, pairing.second] : [1, pairing.first];
    const [own, theirs] = [pairing.points[side], pairing.points[1 - side]];
    const result = own > theirs ? "win" : own && own === theirs ? "draw" : "loss";
    const title = [other && entrantName(other), pairingNote(pairing)].filter(Boolean).join(": ");
    return h(
      "td",
      { "data-result": pairing.state === "complete" && result, title },
      pairing.games.length ? pointsText(own) : pairing.state === "playing" && "…",
      !isSquare && h("sub", {}, `${rowOf.get(other ?? "") ?? "–"}`),
    );
  };
  const rows = standings.map((entrant, index) =>
    h(
      "tr",
      { key: entrant.name, class: entrantClass(entrant) },
      h(
        "th",
        { scope: "row" },
        h("span.rank", {}, `${index + 1}`),
        h("span.who", { dir: "auto" }, entrantName(entrant.name, 14)),
      ),
      h("td.total", {}, pointsText(entrant.points)),
      columns.map((column) => cell(entrant, column)),
    ),
  );
  const headings = [t("page-player"), t("column_points"), ...columns.map(String)];
  return h(
    ".stack",
    {},
    h(
      ".sideways",
      { tabindex: 0, role: "region", "aria-label": t("page-cross-table") },
      h(
        "table.cross",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            headings.map((text) => h("th", { scope: "col" }, text)),
          ),
        ),
        h("tbody", {}, rows),
      ),
    ),
    h("small.soft", {}, t("page-cross-legend", { format })),
  );
}
