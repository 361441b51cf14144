// Lists the pairings of one round, or an arena's latest.

/** @import { Pairing, Tournament } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { pageNumber, pager } from "../records/common.js";
import { navigate, openSheet } from "../routes.js";
import { query } from "../rpc.js";
import { button, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { entrantName, pairingNote, scoreText } from "./labels.js";

/** @param {Tournament} it @returns {Child[]} */
export function pairingsCard({ tournament, format, round: current, rounds = 0 }) {
  // A round robin is paired to its end from the start.
  const last = format === "round-robin" ? rounds : current;
  const round = Math.min(Math.max(Math.trunc(Number(state.route.round)) || current, 1), last);
  const answer = query("pairings", {
    tournament,
    ...(format === "arena" ? { current: true } : { round }),
    page: pageNumber(),
  });
  /** @param {string} label @param {string} icon @param {number} to */
  const turn = (label, icon, to) =>
    button(label, () => navigate({ tournament, view: "pairings", round: to }, "replace"), {
      icon,
      class: "repeats",
      disabled: to < 1 || to > last,
    });
  return [
    h(
      ".card",
      {},
      format !== "arena" &&
        h(
          ".row.pager",
          {},
          turn(t("page-previous"), "left", round - 1),
          h("h2.grow", {}, t("page-round", { round })),
          turn(t("page-next"), "right", round + 1),
        ),
      answer?.type === "pairings"
        ? h("ul.pairings", { "data-empty": t("pairings_none") }, answer.pairings.map(pairingRow))
        : answer
          ? h("p.problem", {}, answer.message)
          : spinner(),
    ),
    answer?.type === "pairings" && pager(answer),
  ];
}

/**
 * Returns the props of a button that opens a pairing's sheet.
 * @param {Pairing} pairing
 */
export function pairingButtonProps({ round, first, second, state: stage }) {
  const isOwn = [first, second].includes(state.me?.name ?? "");
  return {
    type: "button",
    class: isOwn && "own",
    "data-state": stage,
    onclick: () => openSheet("pairing", `${round} ${first}`),
  };
}

/**
 * @param {Pairing} pairing
 * @param {number} room The letters allowed for each name.
 * @returns {Child[]}
 */
export function pairingCells(pairing, room = Infinity) {
  const { first, second, points } = pairing;
  /** @param {string | null} name @param {number} side */
  const who = (name, side) =>
    h(
      "span.who",
      { dir: "auto", class: points[side] > points[1 - side] && "ahead" },
      name && entrantName(name, room),
    );
  return [
    who(first, 0),
    h("b", {}, scoreText(pairing)),
    who(second, 1),
    h("small", {}, pairingNote(pairing)),
  ];
}

/**
 * Draws a pairing. The key holds its place, so a row that moves is new and ignores stray taps.
 * @param {Pairing} pairing
 * @param {number} index
 */
function pairingRow(pairing, index) {
  return h(
    "li",
    { key: `${index} ${pairing.round} ${pairing.first}` },
    h("button.pairing", pairingButtonProps(pairing), pairingCells(pairing, 20)),
  );
}
