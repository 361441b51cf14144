// Draws a knockout's rounds side by side, with the places that are still to be filled.

/** @import { Pairing, Tournament } from "../protocol.js" */
import { h } from "../dom.js";
import { spinner } from "../screens/controls.js";
import { t } from "../words.js";
import { entrantName, pointsText } from "./labels.js";
import { pairingButtonProps } from "./pairings.js";
import { allPairings } from "./queries.js";

/** @param {Tournament} tournament @param {number} from The first round to show. */
export function bracket({ rounds = 0 }, from = 1) {
  const pairings = allPairings();
  if (!pairings) return spinner();
  /**
   * Lists a round's pairings. The winners of two neighbours meet in the next round.
   * @param {number} round
   */
  const ofRound = (round) => pairings.filter((pairing) => pairing.round === round);
  const columns = Array.from({ length: rounds - from + 1 }, (_, index) => {
    const round = from + index;
    const [paired, before] = [ofRound(round), ofRound(round - 1)];
    const places = Array.from({ length: 2 ** (rounds - round) }, (_, at) =>
      h(
        "li",
        {},
        paired[at]
          ? match(paired[at])
          : h(
              ".match",
              {},
              [0, 1].map((side) => sideRow(before[2 * at + side]?.advances)),
            ),
      ),
    );
    return h(
      "section",
      { key: round },
      h("h3", {}, t("page-knockout-round", { left: rounds - round, round })),
      h("ul", {}, places),
    );
  });
  return h(
    ".sideways.bracket",
    { tabindex: 0, role: "region", "aria-label": t("page-bracket") },
    columns,
  );
}

/** @param {Pairing} pairing */
function match(pairing) {
  const { first, second, points, games, advances } = pairing;
  return h(
    "button.match",
    pairingButtonProps(pairing),
    [first, second].map((name, side) =>
      name
        ? sideRow(
            name,
            second && games.length ? pointsText(points[side]) : "",
            advances && (advances === name ? "ahead" : "out"),
          )
        : h("span.row.out", {}, t("reason_bye")),
    ),
  );
}

/**
 * @param {string | null | undefined} name
 * @param {string} points
 * @param {string | null} [className]
 */
function sideRow(name, points = "", className) {
  return h(
    "span.row",
    { class: className },
    h("span.who.grow", { dir: "auto" }, name ? entrantName(name, 15) : "…"),
    h("b", {}, points),
  );
}
