// Draws a tournament's entrants, standings and podium. Their rows move, so they hold no controls.

/** @import { Messages, Overview, Tournament } from "../protocol.js" */
import { h } from "../dom.js";
import { avatar } from "../screens/controls.js";
import { state } from "../state.js";
import { language, shortName, t } from "../words.js";
import { entrantName, isComputer, pointsText } from "./labels.js";

/** @typedef {{rank: number, name: string, points: number, withdrawn?: unknown}} Entrant */

/** A shared step of the podium shows at most this many names. */
const NAMES_ON_A_STEP = 3;
const LETTERS_ON_A_STEP = 11;

/**
 * Tells whether the format has points. A knockout ranks by the round reached.
 * @param {Tournament} tournament
 */
export const hasPoints = ({ format }) => format !== "knockout";

/** @param {Messages["scoreboard"]} scoreboard @returns {Entrant[]} */
export const entrantsOf = ({ rows }) =>
  rows.map(([rank, name, points, withdrawn]) => ({ rank, name, points, withdrawn }));

/** @param {Entrant} entrant */
export const entrantClass = ({ name, withdrawn }) => [
  name === state.me?.name && "own",
  withdrawn && "withdrawn",
];

/** @param {Entrant} entrant */
const face = ({ name }) =>
  isComputer(name)
    ? h("span.avatar", { "aria-hidden": "true", style: { "--hue": 250 } }, "🤖")
    : avatar(name);

/** @param {Entrant[]} entrants @param {number} room The letters allowed for each name. */
export function entrantList(entrants, room = Infinity) {
  return h(
    "ul.entrants",
    { "data-empty": t("page-nobody-entered") },
    entrants.map((entrant) =>
      h(
        "li",
        { key: entrant.name, class: entrantClass(entrant) },
        face(entrant),
        h("b", { dir: "auto" }, shortName(entrant.name, room)),
      ),
    ),
  );
}

/**
 * Draws ranks, names and points, and nothing that would need explaining.
 * @param {Entrant[]} entrants
 * @param {boolean} showsPoints
 * @param {number} room The letters allowed for each name.
 */
export const rankList = (entrants, showsPoints, room = Infinity) =>
  rankRows(
    entrants.map((it) => ({
      ...it,
      name: entrantName(it.name, room),
      className: entrantClass(it),
    })),
    (points) => showsPoints && pointsText(points),
  );

/** @param {Overview} tournament */
export const teamList = ({ teams, state: stage }) =>
  teams &&
  stage !== "open" &&
  h(
    "section.teams",
    {},
    h("h2", {}, t("page-teams")),
    rankRows(
      teams.map((team) => ({ ...team, name: team.group })),
      (points) => points.toLocaleString(language, { maximumFractionDigits: 2 }),
    ),
  );

/**
 * @param {(Entrant & {className?: unknown})[]} rows
 * @param {(points: number) => string | false} text
 */
const rankRows = (rows, text) =>
  h(
    "ol.ranks",
    {},
    rows.map(({ rank, name, points, className }, index) =>
      h(
        "li.row",
        { key: index, class: className },
        h("span.rank", {}, `${rank}`),
        h("span.who.grow", { dir: "auto" }, name),
        h("b", {}, text(points)),
      ),
    ),
  );

/**
 * Draws the standings in full. On a phone the tie-breaks stand under the name, and not in columns.
 * @param {Messages["standings"]} tournament
 */
export function rankingTable(tournament) {
  const { standings, tie_breaks } = tournament;
  const tieBreaks = {
    buchholz: t("column_buchholz"),
    sonneborn_berger: t("column_sonneborn_berger"),
  };
  const rows = standings.map((entrant) => {
    const { name, rank, points, wins, draws, losses, rating, margin, withdrawn } = entrant;
    const figures = tie_breaks.map(
      (which) => `${tieBreaks[which]}\u00a0${pointsText(entrant[which])}`,
    );
    const { group, timeouts, illegal_moves } = entrant;
    const notes = [
      group,
      timeouts && `${t("reason_timed_out")}: ${timeouts}`,
      illegal_moves && `${t("reason_illegal_moves")}: ${illegal_moves}`,
    ].filter(Boolean);
    return h(
      "tr",
      { key: name, class: entrantClass(entrant) },
      h(
        "th",
        { scope: "row" },
        h(
          ".row",
          {},
          h("span.rank", {}, `${rank}`),
          h(
            "span",
            {},
            h("span.who", { dir: "auto" }, entrantName(name)),
            withdrawn
              ? h("small", {}, t("reason_withdrawn"))
              : h("small.narrow", {}, figures.join(" · ")),
            notes.length > 0 && h("small", {}, notes.join(" · ")),
          ),
        ),
      ),
      h(
        "td",
        {},
        hasPoints(tournament) && pointsText(points),
        h("small", {}, `${wins}/${draws}/${losses}`),
      ),
      tie_breaks.map((which) => h("td.soft.roomy", {}, pointsText(entrant[which]))),
      h("td", {}, `${rating ?? "–"}`, margin !== null && h("small", {}, `±${margin}`)),
    );
  });
  return h(
    "table.ranking",
    {},
    h(
      "caption",
      {},
      t("page-tie-breaks", { count: tie_breaks.length }),
      " ",
      t("page-rating-margin"),
    ),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, t("page-player")),
        h(
          "th",
          { scope: "col" },
          hasPoints(tournament) && t("column_points"),
          h("small", {}, t("column_score")),
        ),
        tie_breaks.map((which) => h("th.roomy", { scope: "col" }, tieBreaks[which])),
        h("th", { scope: "col" }, t("page-rating")),
      ),
    ),
    h("tbody", {}, rows),
  );
}

/**
 * Draws the podium, once the tournament is over and somebody has scored.
 * @param {Messages["scoreboard"]} tournament
 */
export function podium(tournament) {
  const standings = entrantsOf(tournament);
  if (!tournament.finish || !standings.some(({ points }) => points)) return undefined;
  const steps = [1, 2, 3].map((step) => standings.filter(({ rank }) => rank === step));
  // The projector makes room for the lines of names on the fullest step.
  const lines = Math.max(
    ...steps.map((sharing) =>
      sharing
        .slice(0, NAMES_ON_A_STEP + 1)
        .reduce((sum, { name }) => sum + Math.ceil(name.length / LETTERS_ON_A_STEP), 0),
    ),
  );
  return h(
    "ol.podium",
    { "aria-label": t("page-podium"), style: { "--lines": lines } },
    steps.map((sharing) => {
      const step = sharing[0]?.rank;
      const [named, others] = [sharing.slice(0, NAMES_ON_A_STEP), sharing.length - NAMES_ON_A_STEP];
      return (
        sharing.length > 0 &&
        h(
          "li",
          { "data-rank": step },
          h(".faces", {}, named.map(face)),
          named.map(({ name }) => h("b", { dir: "auto" }, shortName(name, Infinity))),
          others > 0 && h("small", {}, t("page-and-more", { count: others })),
          h(
            ".block",
            {},
            h("span", {}, `${step}`),
            hasPoints(tournament) &&
              h(
                "small",
                {},
                t("page-points", {
                  points: pointsText(sharing[0].points),
                  count: sharing[0].points,
                }),
              ),
          ),
        )
      );
    }),
  );
}
