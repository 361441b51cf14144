// These handlers apply the server's messages to the state.

/** @import { Messages, Offer, Possible } from "./protocol.js" */
/** @import { Handlers } from "./types.js" */
import { prefersReducedMotion } from "./boards/track.js";
import { stayLoggedIn, storedLogin } from "./login.js";
import { navigate } from "./routes.js";
import { invalidateQueries, isBusy, request } from "./rpc.js";
import { LOBBY_HANDLERS } from "./seeking.js";
import { delayMessages } from "./socket.js";
import { chime } from "./sound.js";
import { isSeated, notify, state } from "./state.js";
import { isTyping } from "./taps.js";
import { TALK_HANDLERS } from "./threads.js";
import { shortName, t } from "./words.js";

/** Messages wait this long after the visitor's move, so that it lands before the reply shows. */
const MOVE_MILLIS = 450;
const ROLL_MILLIS = 1100;

/** @type {Handlers} */
export const HANDLERS = {
  ...LOBBY_HANDLERS,
  ...TALK_HANDLERS,
  turn(turn, arrivedAt) {
    const old = state.table?.turn;
    if (!showTable(turn, arrivedAt) || !state.table) return;
    if (turn.cause === "takeback") state.table.offers = {};
    if (turn.cause === "move" && old) {
      state.table.before = old;
      const isAnimated = turn.game === "dice" && !prefersReducedMotion();
      const isTimed = turn.clock ?? turn.move_millis;
      if (!isTimed && (isAnimated || turn.last?.seat === turn.you)) {
        delayMessages(isAnimated ? ROLL_MILLIS : MOVE_MILLIS);
      }
    }
    if (turn.you === null) return;
    // The server tells of the class's question again after the game, if it still stands.
    state.question = undefined;
    if (turn.tournament) delete state.dueOpponents[turn.tournament];
    // A tournament's next game can follow so soon that the result was never seen.
    if (turn.tournament && old?.type === "ended" && old.result && !old.adjourned) {
      notify(t("page-last-game", { result: old.result, round: turn.round }));
    }
    if (turn.cause === "start") chime("call");
    else if (turn.cause === "move" && turn.your_turn) chime("turn");
  },
  ended(ended, arrivedAt) {
    // The server repeats a result if a cut has followed so soon that it may not have arrived.
    if (ended.missed && gist(ended) === (state.table && gist(state.table.turn))) return;
    if (!showTable(ended, arrivedAt) || !state.table) return;
    state.table.rematch = ended.rematch ? "open" : undefined;
    if (ended.result) chime(ended.result === "win" ? "win" : "end");
  },
  offer_sent: (sent) => openOffer(sent.what, "me", sent),
  draw_offered: (offer) => openOffer("draw", "other", offer),
  takeback_requested: (offer) => openOffer("takeback", "other", offer),
  offer_closed(closed) {
    const { what, yours } = closed;
    delete state.table?.offers[what];
    notePossible(closed);
    if (yours) notify(t("page-offer-declined", { what }), isSeated);
  },
  hint(hint) {
    if (state.table) state.table.hint = hint;
  },
  time_warning() {
    // A move restarts the time, and comes with a new position.
    const turn = state.table?.turn;
    notify(t("page-time-warning"), () => state.table?.turn === turn);
    chime("turn");
  },
  player_away({ name, seconds }, arrivedAt) {
    if (!state.table) return;
    state.table.away.push(name);
    state.table.awayUntil = arrivedAt + seconds * 1000;
  },
  continued() {
    notify(t("page-continued"), isSeated);
    chime("call");
  },
  player_back({ name }) {
    if (state.table) state.table.away = state.table.away.filter((other) => other !== name);
    notify(
      t("page-player-back", { name: shortName(name) }),
      () => isSeated() && !state.table?.away.includes(name),
    );
  },
  rematch_open() {
    if (state.table) Object.assign(state.table, { rematch: "open", rematchClosed: undefined });
  },
  rematch_offered() {
    if (state.table) state.table.rematch = "offered";
  },
  rematch_requested() {
    if (state.table) state.table.rematch = "requested";
    chime("call");
  },
  rematch_closed({ reason }) {
    if (state.table) Object.assign(state.table, { rematch: undefined, rematchClosed: reason });
  },
  saved(saved) {
    if (state.table?.turn.type === "ended") state.table.saved = saved;
    invalidateQueries();
  },
  tournament({ tournament, you, adjourned }) {
    const shown = state.followed?.reply;
    if (shown?.type === "scoreboard" && shown.tournament === tournament) shown.you = you;
    state.dueOpponents[tournament] = you?.waits_for === "other_game" ? you.opponent : undefined;
    invalidateQueries();
    if (!you || you.status === "waiting" || (you.status === "finished" && !you.rank)) return;
    const news = t("page-tournament-news", {
      ...you,
      status: adjourned && you.status === "paused" ? "adjourned" : you.status,
      name: shortName(tournament),
      opponent: shortName(you.opponent ?? ""),
    });
    if (state.table?.turn.type === "ended") state.table.news = news;
    else if (state.route.tournament !== tournament) notify(news);
  },
  homework({ id }) {
    if (!id) invalidateQueries();
  },
  not_saved({ what, queued }) {
    notify(queued ? t("page-not-saved-yet", { what }) : t("page-not-saved", { what }));
  },

  ignoring({ name, ignored }) {
    state.ignored &&= [
      ...state.ignored.filter((other) => other !== name),
      ...(ignored ? [name] : []),
    ];
  },
  ignored({ names }) {
    state.ignored = names;
  },

  error({ code }) {
    state.guestsOff ||= code === "guests_off";
  },
  muted({ seconds }, arrivedAt) {
    state.mutedUntil = arrivedAt + seconds * 1000;
    notify(seconds ? t("muted", { minutes: Math.ceil(seconds / 60) }) : t("unmuted"));
  },
  settings(settings) {
    if (settings.talk_log_seconds && !state.settings?.talk_log_seconds) {
      notify(t("page-talk-logged"));
    }
    Object.assign(state, { settings, guestsOff: !settings.guests });
  },
  group_notice({ text }) {
    state.groupNotice = text;
  },
  question(it) {
    const { route, question: old } = state;
    // Only the wall is told who is present.
    if ("present" in it) return;
    state.question = it;
    if (it.state !== "open" || it.number === old?.number || it.vote !== null) return;
    if (!(route.game || route.link || "question" in route)) navigate({ question: "" });
  },
  report({ by, name }) {
    notify(t("report", { by, name }));
  },
  reports({ open }) {
    state.organizing.openReports = open || undefined;
    invalidateQueries();
  },
  role({ organizer }) {
    if (state.me) state.me.organizer = organizer;
    Object.assign(state, { organizing: {}, queries: {} });
    notify(t("page-role", { organizer }));
  },

  queued(queued) {
    if (state.pending[0]) state.pending[0].queued = queued;
  },
  login_token({ name, token }) {
    if (state.staysLoggedIn) storedLogin.set({ name, token, visit: state.me?.token });
  },
  registered: () => changeAccount(true, t("page-registered")),
  password_changed: () => changeAccount(true, t("page-password-changed")),
  unregistered: () => changeAccount(false, t("page-unregistered")),
};

/** @param {Messages["turn" | "ended"]} turn */
const gist = (turn) => JSON.stringify([turn.type, turn.you, turn.moves, turn.pieces, turn.round]);

/**
 * Puts a position on the screen, and returns whether it was wanted. Moves can still arrive after
 * the visitor has stopped watching.
 * @param {Messages["turn"] | Messages["ended"]} turn
 * @param {number} arrivedAt
 */
function showTable(turn, arrivedAt) {
  const { me, table, route, sheet } = state;
  const address = turn.you === null ? route.game : me?.name;
  if (!me || !address) {
    // The server takes a watcher along to a rematch, even one who has left the result.
    if (turn.type === "turn" && !isBusy("cancel")) request("cancel", {});
    return false;
  }
  const isSame =
    table?.address === address &&
    table.turn.type === "turn" &&
    !("cause" in turn && turn.cause === "start");
  const { round, away, awayUntil, offers } = isSame
    ? table
    : { round: (table?.round ?? 0) + 1, away: [], awayUntil: 0, offers: {} };
  state.table = { address, turn, arrivedAt, round, away, awayUntil, offers };
  if (turn.you !== null) me.status = turn.type === "turn" ? "playing" : "online";
  if (!isSame) {
    state.notice = undefined;
    if (turn.you === null && state.seek.status) notify(t("page-search-ended"));
    state.seek = {};
  }
  if (!isSame && turn.type === "turn" && turn.cause === "start") {
    Object.assign(state, { invitedBy: [], inviting: [], shownLink: undefined });
  }
  if (route.link && isSeated()) notify(t("page-link-in-game"));
  if (
    route.game !== address ||
    (sheet && !isSame) ||
    (sheet?.kind === "resign" && turn.type === "ended")
  ) {
    // Only a line that is being written may keep the board covered.
    const isWriting = sheet?.kind === "chat" && isTyping() && focusedText();
    navigate({ game: address }, route.game ? "replace" : "push", isWriting ? sheet : undefined);
  }
  return true;
}

/** @param {Offer} what @param {"me" | "other"} by @param {Possible} possible */
function openOffer(what, by, possible) {
  notePossible(possible);
  if (state.table) state.table.offers[what] = by;
  if (by === "other") chime("call");
}

/** @param {Possible} possible */
function notePossible({ can, not_now }) {
  if (state.table) Object.assign(state.table.turn, { can, not_now });
}

const focusedText = () => /** @type {HTMLInputElement} */ (document.activeElement).value;

/** @param {boolean} registered @param {string} news */
function changeAccount(registered, news) {
  if (state.me && state.ticket) state.me.registered = state.ticket.registered = registered;
  state.passwords = {};
  state.queries = {};
  // Every change to the account ends its login token.
  stayLoggedIn(registered && state.staysLoggedIn);
  if (state.sheet?.kind === "account") navigate(state.route, "close");
  notify(news);
}
