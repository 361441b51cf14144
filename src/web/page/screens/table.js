// This screen shows a game that is played or watched, and then its result.

/** @import { Messages, Offer } from "../protocol.js" */
/** @import { Child, Screen, Table } from "../types.js" */
import { liveClock } from "../boards/clock.js";
import {
  endingLine,
  lastMoveLine,
  opponentName,
  placeName,
  termsLine,
  winnerLine,
} from "../boards/commentary.js";
import { gridBoard } from "../boards/grid.js";
import { seatList } from "../boards/seats.js";
import { die, trackBoard } from "../boards/track.js";
import { h } from "../dom.js";
import { addressOf, openSheet } from "../routes.js";
import { isBusy, request } from "../rpc.js";
import { state } from "../state.js";
import { formatList, shortName, t } from "../words.js";
import { button, requestButton, serverButton, spinner } from "./controls.js";

const CONFETTI = 24;

/** @returns {Screen} */
export function tableScreen() {
  const { table, route, failures } = state;
  if (!table && failures.watch) {
    const games = h("a.button", { href: addressOf({ history: route.game }) }, t("page-past-games"));
    return {
      title: t("page-not-playing", { name: shortName(route.game) }),
      detail: failures.watch,
      body: [h(".row.even", {}, lobbyLink(), games)],
    };
  }
  if (!table) return { layout: "play", title: t("page-loading"), body: [spinner()] };
  const { turn, before, hint, round } = table;
  const isLive = turn.type === "turn";
  const canMove =
    isLive && turn.your_turn && !state.isOffline && !["move", "roll", "hint"].some(isBusy);
  const open = canMove ? turn.legal_moves : [];
  return {
    layout: "play",
    ...(isLive
      ? turnBanner(table, turn)
      : turn.adjourned
        ? { title: t("page-adjourned"), detail: t("game_set_aside") }
        : resultBanner(table, turn)),
    body: [
      seatList(turn, isLive ? turn.to_move : turn.winner, {
        away: table.away,
        badge: (seat) => liveClock(turn, table.arrivedAt, seat),
      }),
      h(
        ".stage",
        { key: round, "aria-busy": isBusy("move") && "true" },
        turn.track
          ? trackBoard(turn, before)
          : gridBoard(turn, { isFresh: Boolean(before), open, play, hinted: hint?.move }),
        !isLive && turn.result === "win" && confetti(),
      ),
      // The Roll button stays after the race, so that nothing else comes under a tapping finger.
      turn.track &&
        h(
          ".row.rolling",
          {},
          die(turn, before),
          turn.you !== null &&
            serverButton(t("page-roll"), "roll", () => request("roll", {}), {
              class: "go big grow",
              disabled: !canMove,
              "aria-keyshortcuts": "r",
            }),
        ),
      h(
        ".row.even.bar",
        { key: `bar ${round} ${isLive}` },
        isLive ? turnButtons(table, turn, canMove) : resultButtons(table),
      ),
    ],
  };
}

const lobbyLink = () => h("a.button", { key: "lobby", href: "#" }, t("page-to-lobby"));

/**
 * Links to the lobby, or to the standings if the game belongs to a tournament.
 * @param {Table["turn"]} turn
 */
const exitLink = ({ tournament }) =>
  tournament
    ? h("a.button.primary", { href: addressOf({ tournament }) }, t("page-standings"))
    : lobbyLink();

/** @param {number} move */
const play = (move) => request("move", { move });

/** @param {Table} table @param {Messages["turn"]} turn */
function turnBanner({ hint, offers, away }, turn) {
  const { your_turn, to_move, players, game, rated } = turn;
  if (turn.adjourned) {
    return {
      title: t("page-adjourned"),
      detail: t("page-adjourned-for", { names: formatList(away.map((name) => shortName(name))) }),
    };
  }
  const isOpenRace = game === "dice" && turn.last?.effect !== "finished";
  const others =
    to_move === null
      ? isOpenRace
        ? t("page-race-is-on")
        : t("page-game-over")
      : t("page-to-move", { name: shortName(players[to_move].name) });
  const hinted =
    hint &&
    t("page-hint-is", {
      place: placeName(game, hint.move),
      reason: hint.reason,
      proven: hint.reason ? "reason" : hint.proven,
    });
  const isResting = your_turn && turn.pieces?.[turn.you ?? 0]?.resting;
  const [offer] = Object.entries(offers).map(([what, by]) => {
    const name = opponentName(turn);
    return by === "me" ? t("page-offer-sent", { name }) : t("page-offer-received", { name, what });
  });
  const awaiting =
    turn.you !== null && !turn.tournament && Object.values(state.dueOpponents).find(Boolean);
  const due = awaiting && t("page-tournament-waits", { name: shortName(awaiting) });
  const doing =
    offer ??
    hinted ??
    (due ||
      lastMoveLine(turn) ||
      termsLine({ ...turn, rated: rated || undefined, first: undefined }));
  const round =
    turn.tournament &&
    t("page-tournament-round", { name: shortName(turn.tournament), round: turn.round });
  return {
    title: isResting ? t("page-your-turn-resting") : your_turn ? t("page-your-turn") : others,
    detail: isBusy("hint") ? t("page-thinking") : round && !offer ? `${round} · ${doing}` : doing,
    isUrgent: your_turn,
  };
}

/** @param {Table} table @param {Messages["ended"]} ended */
function resultBanner({ saved, rematch, rematchClosed, news }, ended) {
  const name = opponentName(ended);
  const place = (ended.players.length > 2 && ended.you !== null && ended.places?.[ended.you]) || 0;
  const rating =
    saved?.rating !== undefined &&
    t("page-new-rating", { before: saved.old_rating, after: saved.rating });
  const vote = rematchClosed
    ? t("page-rematch-closed", { name, reason: rematchClosed.reason })
    : rematch && rematch !== "open" && t("page-rematch-vote", { name, rematch });
  return {
    title:
      place > 1
        ? t("page-your-place", { place })
        : ended.result
          ? t("page-result", { result: ended.result })
          : winnerLine(ended),
    detail: [
      ended.missed && t("page-ended-while-away"),
      vote || endingLine(ended) || (!news && lastMoveLine(ended)),
      news ?? rating,
    ]
      .filter(Boolean)
      .join(" "),
    isUrgent: rematch === "requested",
  };
}

/**
 * @param {Table} table
 * @param {Messages["turn"]} turn
 * @param {boolean} canMove
 * @returns {Child[]}
 */
function turnButtons({ offers }, turn, canMove) {
  const { you, players, track, rated, adjourned, tournament } = turn;
  if (you === null) return [exitLink(turn)];
  if (adjourned && !tournament) return [requestButton(t("page-abort"), "abort", {})];
  const hasComputer = players.some(({ level }) => level);
  /**
   * Draws the button for an offer. The same request makes an offer and accepts one.
   * @param {Offer} what
   * @param {"offer_draw" | "takeback"} type
   */
  const offerButton = (what, type) =>
    offers[what] === "other"
      ? requestButton(t("page-agree-to", { what }), type, {}, { class: "go" })
      : requestButton(t("page-offer", { what }), type, {}, { disabled: offers[what] });
  return [
    button(t("page-resign"), () => openSheet("resign")),
    !track && !rated && !tournament && offerButton("takeback", "takeback"),
    hasComputer
      ? !track &&
        !tournament &&
        serverButton(t("page-hint"), "hint", () => request("hint", {}), { disabled: !canMove })
      : players.length === 2 && offerButton("draw", "offer_draw"),
  ];
}

/**
 * Draws the buttons under a result. Each keeps its place, even while it cannot be used.
 * @param {Table} table
 * @returns {Child[]}
 */
function resultButtons({ turn, saved, rematch }) {
  const hadVote = turn.type === "ended" && turn.rematch;
  return [
    exitLink(turn),
    turn.you !== null &&
      !turn.adjourned &&
      (turn.track
        ? state.me?.registered &&
          h(
            "a.button",
            { href: addressOf({ replay: saved?.number ?? "" }), "aria-disabled": !saved && "true" },
            t("page-replay"),
          )
        : Boolean(turn.moves?.length) &&
          h(
            "a.button",
            {
              href: addressOf(
                saved
                  ? { review: saved.number }
                  : { review: "last", of: state.me?.name ?? "", moves: turn.moves?.join("") ?? "" },
              ),
            },
            t("page-review"),
          )),
    hadVote &&
      (rematch === "offered"
        ? requestButton(t("page-cancel"), "cancel", {})
        : requestButton(t("page-play-again"), "rematch", {}, { class: "go", disabled: !rematch })),
  ];
}

export function confetti() {
  return h(
    ".confetti",
    { "aria-hidden": "true" },
    Array.from({ length: CONFETTI }, (_, index) =>
      h("i", { style: { "--i": index, "--late": (index * 7) % 11 } }),
    ),
  );
}
