// This screen shows a tournament to the whole room: how to join, the games under way, the standings
// and the podium. It has no banner and no chat, which may hold what is meant for the teacher alone.

/** @import { Messages } from "../protocol.js" */
/** @import { Child, Screen } from "../types.js" */
import { addressForPupils } from "../address.js";
import { gridBoard } from "../boards/grid.js";
import { piece } from "../boards/seats.js";
import { trackBoard } from "../boards/track.js";
import { h } from "../dom.js";
import { addressOf } from "../routes.js";
import { query } from "../rpc.js";
import { picture } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { confetti } from "../screens/table.js";
import { isBefore, state } from "../state.js";
import { t } from "../words.js";
import { bracket } from "./bracket.js";
import { exitButtons } from "./full-screen.js";
import { entrantName, optionsLine, progressLine } from "./labels.js";
import { adjournButton, mayRun, startPauseButton, waitingList } from "./organizer-controls.js";
import { pairingCells } from "./pairings.js";
import { isLocal, qrCode } from "./qr.js";
import { follow, queryStandings, tournamentPlaceholder } from "./queries.js";
import { entrantList, entrantsOf, hasPoints, podium, rankList, teamList } from "./standings.js";

/** A list that does not fit shows each of its parts for this long. */
const PART_MILLIS = 8000;
/**
 * Only the leaders are shown, so that nobody's last place goes on the wall. The QR code takes the
 * room of a few.
 */
const LEADERS = 14;
const LEADERS_ABOVE_CODE = 10;
const AWAITED_SHOWN = 3;
const PAIRING_ROWS = 20;
const ENTRANTS_SHOWN = 48;
const NAME_ROOM = 18;
/** This many of a knockout's last rounds fit as a bracket. */
const BRACKET_ROUNDS = 4;
/** A longer address makes a code too fine for the back row. */
const LINK_CHARACTERS = 106;

/** @returns {Screen} */
export default function projectorScreen() {
  if (!state.me) return entryScreen();
  const it = follow();
  if (it?.type !== "scoreboard") return tournamentPlaceholder(it);
  const { tournament } = it;
  const failure = state.isOffline ? t("page-offline") : state.failures.course;
  return {
    layout: "projector",
    title: tournament,
    body: [
      h(
        ".heading.row",
        {},
        picture(it.game),
        h(
          ".grow",
          {},
          h(
            "h1",
            { dir: "auto", tabindex: -1, style: { "--letters": tournament.length } },
            tournament,
          ),
          h("p", { class: failure && "problem", role: "status" }, failure ?? optionsLine(it)),
        ),
        h("h2", {}, progressLine(it)),
        mayRun(it) && [startPauseButton(it, "course"), adjournButton(it, "course")],
        exitButtons(addressOf({ tournament })),
      ),
      h(
        ".show",
        { key: it.state === "open" },
        it.state === "open" ? invitation(it) : [mainPanel(it), sideTable(it)],
      ),
    ],
  };
}

/**
 * Splits a long list into parts, and returns the part whose turn it is to be shown.
 * @template Row
 * @param {Row[]} rows
 * @param {number} most
 */
function rotatingPart(rows, most) {
  const [parts, turn] = [
    Math.ceil(rows.length / most),
    Math.floor(performance.now() / PART_MILLIS),
  ];
  if (parts < 2) return rows;
  isBefore((turn + 1) * PART_MILLIS);
  const size = Math.ceil(rows.length / parts);
  return rows.slice((turn % parts) * size).slice(0, size);
}

/** @param {string} tournament */
function joinCard(tournament) {
  const page = addressForPupils();
  if (!page) return undefined;
  const link = page + addressOf({ tournament });
  return h(
    ".join",
    {},
    qrCode(link.length > LINK_CHARACTERS ? `${page}#tournaments` : link),
    h(
      "div",
      {},
      h("p", {}, t("page-scan-to-join")),
      h("b", {}, page.replace(/^http:\/\/|\/$/g, "")),
      isLocal(page) && h("p.problem", {}, t("page-local-address")),
    ),
  );
}

/** @param {Messages["scoreboard"]} it @returns {Child[]} */
function invitation(it) {
  const { tournament, entrants, places, rows } = it;
  const standings = (places > rows.length && queryStandings()?.standings) || entrantsOf(it);
  const shown = rotatingPart(standings, ENTRANTS_SHOWN);
  // This estimates the width of all names in one line, in ems. The wider, the smaller they are
  // drawn.
  const length = shown.reduce(
    (sum, { name }) => sum + 3.6 + 0.62 * Math.min(name.length, NAME_ROOM),
    1,
  );
  return [
    h(".card.invitation", {}, joinCard(tournament)),
    h(
      ".card.wide.stack",
      { style: { "--scale": Math.sqrt(180 / length) } },
      h("h2", {}, t("page-entrants", { count: entrants })),
      entrantList(shown, NAME_ROOM),
    ),
  ];
}

/** @param {Messages["scoreboard"]} it */
function mainPanel(it) {
  const { tournament, finish, format, round, rounds = 0 } = it;
  const winners = podium(it);
  if (finish) return h(".wide.winners", {}, winners, winners && confetti());
  const boards = state.followed?.boards ?? [];
  if (boards.length) {
    const columns = boards.length > 9 ? 4 : Math.ceil(Math.sqrt(boards.length));
    return h("ul.wide.boards", { style: { "--across": columns } }, boards.map(boardTile));
  }
  if (format === "knockout" && round && rounds - round < BRACKET_ROUNDS) {
    return h(".card.wide", { inert: true }, bracket(it, Math.max(rounds - BRACKET_ROUNDS + 1, 1)));
  }
  const next = query("pairings", { tournament, current: true, page: 1 });
  const pairings = next?.type === "pairings" ? next.pairings : [];
  const shown =
    format === "arena" ? pairings.slice(0, PAIRING_ROWS) : rotatingPart(pairings, PAIRING_ROWS);
  return h(
    ".card.wide.stack",
    {},
    h("h2", {}, t("page-pairings")),
    h("ul.next", { class: shown.length > PAIRING_ROWS / 2 && "crowded" }, shown.map(pairingLine)),
  );
}

/**
 * Draws a pairing without its note, for lack of room. A bye is shown in the opponent's place.
 * @param {Messages["pairings"]["pairings"][number]} pairing
 */
function pairingLine(pairing) {
  const [first, score, second] = pairingCells(pairing, 16);
  return h(
    "li.pairing",
    {},
    first,
    score,
    pairing.second ? second : h("span.who.soft", {}, t("reason_bye")),
  );
}

/** @param {Messages["turn"]} turn */
function boardTile(turn) {
  const { game, players, to_move } = turn;
  const names = players.map(({ name, level }) =>
    entrantName(level ? `Computer:${level}` : name, 14),
  );
  return h(
    "li.card",
    { key: names.join("\n") },
    h(
      ".stage",
      {},
      turn.track ? trackBoard(turn) : gridBoard(turn, { isFresh: true, label: () => undefined }),
    ),
    names.map((name, seat) =>
      h(
        "p.row",
        { "aria-current": seat === to_move && "true" },
        piece(game, seat),
        h("b", { dir: "auto" }, name),
      ),
    ),
  );
}

/** @param {Messages["scoreboard"]} it */
function sideTable(it) {
  const { tournament, joinable, teams, waiting_for } = it;
  // Each other list takes the room of some leaders, and whoever is awaited that of the QR code.
  const showsCode = joinable && !waiting_for && !teams;
  const awaited = Math.min(waiting_for?.length ?? 0, AWAITED_SHOWN);
  const taken = (teams ? teams.length + 1 : 0) + (awaited && 2 * awaited + 2);
  const count = Math.max((showsCode ? LEADERS_ABOVE_CODE : LEADERS) - taken, 3);
  return h(
    ".card.stack.side",
    {},
    waitingList(it, AWAITED_SHOWN),
    teamList(it),
    h("h2", {}, t("page-standings")),
    rankList(entrantsOf(it).slice(0, count), hasPoints(it), NAME_ROOM),
    showsCode && joinCard(tournament),
  );
}
