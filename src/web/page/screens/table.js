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
import { isBefore, state } from "../state.js";
import { formatList, shortName, t } from "../words.js";
import { button, requestButton, serverButton, spinner } from "./controls.js";
import { OFFER_ANSWERS } from "./questions.js";

const CONFETTI = 24;
/** The same move is not taken again for this long, however quickly the opponent has answered. */
const REPEAT_MILLIS = 550;
/** The time that an absent player has left is told in steps of this many seconds. */
const AWAY_STEP = 10;

/** @type {{move?: number, until: number}} */
let lastPlayed = { until: 0 };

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
  const isRepeat = isBefore(lastPlayed.until);
  const open = canMove
    ? turn.legal_moves.filter((move) => !isRepeat || move !== lastPlayed.move)
    : [];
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
            serverButton(t("page-roll"), "roll", () => play(), {
              class: "go big grow",
              disabled: !canMove || isRepeat,
              "aria-keyshortcuts": "r",
            }),
        ),
      h(
        ".row.even.bar",
        { key: `bar ${round} ${isLive}` },
        isLive ? turnButtons(table, turn) : resultButtons(table),
      ),
    ],
  };
}

export const lobbyLink = () => h("a.button", { key: "lobby", href: "#" }, t("page-to-lobby"));

/**
 * Links to the lobby, or to the standings if the game belongs to a tournament.
 * @param {Table["turn"]} turn
 */
const exitLink = ({ tournament }) =>
  tournament
    ? h("a.button.primary", { href: addressOf({ tournament }) }, t("page-standings"))
    : lobbyLink();

/** @param {number} [move] A roll has none. */
function play(move) {
  lastPlayed = { move, until: performance.now() + REPEAT_MILLIS };
  if (move === undefined) request("roll", {});
  else request("move", { move });
}

/** @param {Table} table @param {Messages["turn"]} turn */
function turnBanner({ hint, offers, away, awayUntil = 0 }, turn) {
  const { your_turn, to_move, players, game, rated } = turn;
  const absent = players.filter(({ name, left }) => !left && away.includes(name));
  const names = formatList(absent.map(({ name }) => shortName(name)));
  if (turn.adjourned) {
    return {
      title: t("page-adjourned"),
      detail: t("page-adjourned-for", { names }),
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
  const awaiting =
    turn.you !== null && !turn.tournament && Object.values(state.dueOpponents).find(Boolean);
  const doing = isBusy("hint")
    ? t("page-thinking")
    : hinted ||
      (turn.cause === "takeback" ? t("page-taken-back") : lastMoveLine(turn)) ||
      termsLine({ ...turn, rated: rated || undefined, first: undefined });
  const round =
    turn.tournament &&
    t("page-tournament-round", { name: shortName(turn.tournament), round: turn.round });
  return {
    title: your_turn ? t("page-your-turn") : others,
    detail: round ? `${round} · ${doing}` : doing,
    facts: [
      isResting && t("page-resting"),
      ...Object.entries(offers).map(([what, by]) => by === "me" && t("page-offer-sent", { what })),
      names && t("page-player-away", { names, count: absent.length, seconds: coarse(awayUntil) }),
      awaiting && t("page-tournament-waits", { name: shortName(awaiting) }),
    ],
    isUrgent: your_turn,
  };
}

/**
 * Counts the seconds to a time in steps, since a screen reader reads out every change.
 * @param {number} time
 */
function coarse(time) {
  const seconds = Math.max(Math.ceil((time - performance.now()) / 1000 / AWAY_STEP), 1) * AWAY_STEP;
  isBefore(time - (seconds - AWAY_STEP) * 1000);
  return seconds;
}

/** @param {Table} table @param {Messages["ended"]} ended */
function resultBanner({ saved, rematch, rematchClosed, news }, ended) {
  const name = opponentName(ended);
  const place = (ended.players.length > 2 && ended.you !== null && ended.places?.[ended.you]) || 0;
  const rating =
    saved?.rating !== undefined &&
    t("page-new-rating", { before: saved.old_rating, after: saved.rating });
  return {
    title:
      place > 1
        ? t("page-your-place", { place })
        : ended.result
          ? t("page-result", { result: ended.result })
          : winnerLine(ended),
    detail: [
      ended.missed && ended.result && t("page-ended-while-away"),
      endingLine(ended) || lastMoveLine(ended),
      rating,
    ]
      .filter(Boolean)
      .join(" "),
    facts: [
      rematchClosed && t("page-rematch-closed", { name, reason: rematchClosed }),
      rematch === "offered" && t("page-waiting-for", { name }),
      news,
    ],
  };
}

/**
 * Draws a button for what the server says is possible. One that is possible later keeps its place.
 * @param {Table} table
 * @param {Messages["turn"]} turn
 * @returns {Child[]}
 */
function turnButtons({ offers }, turn) {
  const { you, adjourned, can = [], not_now = [] } = turn;
  if (you === null) return [exitLink(turn)];
  if (adjourned && can.includes("abort")) return [requestButton(t("page-abort"), "abort", {})];
  const all = [...can, ...not_now];
  /**
   * The same request makes an offer and accepts one, which is left to the question.
   * @param {Offer} what
   */
  const offerButton = (what, [type] = OFFER_ANSWERS[what]) =>
    all.includes(type) &&
    requestButton(t("page-offer", { what }), type, {}, { disabled: offers[what] });
  return [
    button(t("page-resign"), () => openSheet("resign")),
    offerButton("takeback"),
    offerButton("draw"),
    all.includes("hint") && serverButton(t("page-hint"), "hint", () => request("hint", {})),
  ];
}

/**
 * Draws the buttons under a result. Each keeps its place, even while it cannot be used.
 * @param {Table} table
 * @returns {Child[]}
 */
function resultButtons({ turn, saved, rematch }) {
  const hadVote = rematch || (turn.type === "ended" && turn.rematch);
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
