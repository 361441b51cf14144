// The session covers logging in, resuming after a reload or a lost connection, and logging out.

/** @import { Message, Messages } from "./protocol.js" */
/** @import { Requests } from "./requests.js" */
/** @import { Table, Ticket } from "./types.js" */
import { encryptedAddress, isEncrypted } from "./address.js";
import { deviceLanguage, storedLanguage, switchLanguage, unsentLanguage } from "./language.js";
import { endTokens, isSameName, loginTokenOf, stayLoggedIn, storedLogin } from "./login.js";
import { HANDLERS } from "./messages.js";
import { navigate } from "./routes.js";
import { failPending, invalidateQueries, matchReply, request } from "./rpc.js";
import { seekGame } from "./seeking.js";
import { connect, disconnect, expectReply, isConnected, send } from "./socket.js";
import { storedMute } from "./sound.js";
import { isSeated, notify, redraw, resetState, saveState, state, stored } from "./state.js";
import { t } from "./words.js";

const MAX_RETRY_MILLIS = 4000;
/** The server keeps no seat for longer than this. */
const SEAT_MILLIS = 30 * 60_000;

/**
 * A guest's ticket is stored for the next tab, because a guest has no password to come back with.
 */
const storedSeat = stored("localStorage", "seat");

let lostAt = 0;
let retry = 0;
/** @type {(() => void) | undefined} */
let onReconnect;

export function startSession() {
  endTokens();
  if (useCard()) return;
  const seat = storedSeat.get();
  if (seat && Date.now() - seat.at > SEAT_MILLIS) storedSeat.set();
  else if (seat?.leftInGame && !state.ticket) return reclaimSeat(seat);
  if (storedLogin.get()) state.ticket ??= { name: storedLogin.get().name };
  resume();
}

/**
 * Tries to resume a guest's game in a new tab. If the seat is gone, the name is not reused, because
 * somebody else may have opened the tab.
 * @param {Ticket} seat
 */
function reclaimSeat({ name, token }) {
  openConnection();
  request(
    "hello",
    { name, token },
    {
      onReply(reply) {
        if (reply.type !== "error" || reply.code === "offline") return;
        storedSeat.set();
        disconnect();
        delete state.failures.hello;
        startSession();
      },
    },
  );
}

/** Logs in by the card in the address, if there is one, and takes its secret out of the history. */
function useCard() {
  const { card } = state.route;
  if (card === undefined) return false;
  endVisit();
  sayHello({ card });
  return true;
}

/**
 * Runs `act` after the next welcome.
 * @param {() => void} act
 */
export function afterReconnect(act) {
  onReconnect = act;
}

/** @param {string} name @param {string} [password] */
export function logIn(name, password) {
  const seat = storedSeat.get();
  // Without encryption the name goes first, as the server stops an organizer before her password.
  if (password && !isSecureContext) return sayHello({ name }, password);
  sayHello(
    password
      ? { name, password }
      : { name, token: isSameName(name, seat?.name) ? seat.token : undefined },
  );
}

function resume() {
  clearTimeout(retry);
  if (state.ticket) sayHello(state.ticket);
}

/** @param {Requests["hello"]} hello @param {string} [password] Is sent if the server asks. */
function sayHello(hello, password) {
  openConnection();
  const { name = "" } = hello;
  const login_token = hello.token || hello.password || password ? undefined : loginTokenOf(name);
  request(
    "hello",
    { ...hello, login_token, language: unsentLanguage.tag, default_language: deviceLanguage() },
    {
      onReply(reply) {
        if (reply.type !== "error" || reply.code === "offline") return;
        if (reply.code === "bad_token" || reply.code === "bad_login_token") {
          // That token is spent, but there may be another, or the name may be free.
          if (login_token) storedLogin.set();
          else if (storedSeat.get()?.token === hello.token) storedSeat.set();
          if (!document.hidden || !loginTokenOf(name)) return sayHello({ name });
          // A phone that wakes in a pocket must not take the account from the device that is in
          // use.
          disconnect();
          return document.addEventListener("visibilitychange", resume, { once: true });
        }
        const needsPassword = reply.code === "password_needed" || reply.code === "guests_off";
        if (needsPassword && password) return sayHello({ name, password });
        if (needsPassword) delete state.failures.hello;
        if (state.ticket) askForLogin(name);
        state.needsPassword ||= needsPassword;
        disconnect();
      },
    },
  );
}

/**
 * Returns to the login form, because the visitor was away for too long to resume.
 * @param {string} name
 */
function askForLogin(name) {
  const wasPlaying = state.table?.turn.type === "turn" && state.table.turn.you !== null;
  const why = onReconnect
    ? t("page-lapsed-password")
    : wasPlaying
      ? t("page-lapsed-in-game")
      : t("page-lapsed");
  endVisit(state.failures.hello ?? why);
  state.drafts.name = name;
}

export function openConnection() {
  state.pending = [];
  connect({
    receive,
    awaitsWorker: () => state.pending.some(({ isSlow }) => isSlow),
    lost: loseConnection,
  });
}

/** @param {Message} message @param {number} arrivedAt */
function receive(message, arrivedAt) {
  if (message.type === "welcome") welcome(message);
  if (message.type === "goodbye") goodbye(message);
  if (message.type === "error" && message.code === "encryption_needed" && !isEncrypted) {
    const address = encryptedAddress();
    logOut();
    return location.replace(address);
  }
  HANDLERS[message.type]?.(/** @type {any} */ (message), arrivedAt);
  matchReply(message);
  if (state.pending.length) expectReply();
  redraw();
}

/**
 * Handles a welcome. A new connection inherits nothing, so the page requests again what was going
 * on.
 * @param {Messages["welcome"]} me
 */
function welcome(me) {
  const { table, seek } = state;
  const ticket = { name: me.name, token: me.token };
  Object.assign(state, {
    me,
    ticket,
    isOffline: false,
    needsPassword: false,
    followsLobby: false,
    followed: state.followed && { ...state.followed, isStale: true },
    ignored: undefined,
  });
  Object.assign(state, {
    invitedBy: [],
    inviting: [],
    links: [],
    dueOpponents: {},
    seek: {},
    failures: {},
    settings: undefined,
    groupNotice: "",
    question: undefined,
    guestsOff: false,
    mutedUntil: 0,
  });
  delete state.organizing.openReports;
  endTokens();
  delete state.drafts.name;
  delete state.passwords.login;
  delete unsentLanguage.tag;
  switchLanguage(me.language ?? deviceLanguage());
  lostAt = 0;
  saveState();
  saveSeat(false);
  if (loginTokenOf(me.name)) state.staysLoggedIn = true;
  else stayLoggedIn(state.staysLoggedIn);
  navigate(state.route, "replace", state.sheet);
  invalidateQueries();
  if (table) resumeTable(table);
  if (seek.status && seek.request && !isSeated()) seekGame(seek.request);
  onReconnect?.();
  onReconnect = undefined;
}

/**
 * Brings the game on the screen up to date. The server repeats all that still holds of one's own.
 * @param {Table} table
 */
function resumeTable(table) {
  const { turn, rematch } = table;
  Object.assign(table, { rematch: undefined, away: [], offers: {}, before: undefined });
  if (rematch) table.rematchClosed = "cut";
  if (turn.type === "ended" || isSeated()) return;
  if (turn.you !== null) {
    notify(t("page-ended-while-away"));
    state.table = undefined;
    return;
  }
  request(
    "resume_watching",
    { names: turn.players.map(({ name }) => name) },
    {
      onReply(reply) {
        if (reply.type === "error" && reply.code !== "offline") state.table = undefined;
      },
    },
  );
}

/** @param {Messages["goodbye"]} goodbye */
function goodbye({ reason, message }) {
  const willPass = ["shutdown", "server_full", "address_full"].includes(reason);
  state.guestsOff ||= reason === "guests_off";
  if (state.ticket && willPass) return;
  if (state.ticket) return endVisit(message);
  failPending();
  disconnect();
  if (reason !== "no_name") state.failures.hello = message;
}

function loseConnection() {
  state.isOffline = Boolean(state.ticket);
  failPending();
  redraw();
  if (!state.ticket) return;
  lostAt ||= Date.now();
  // The pause is random, so that a whole class does not reconnect in the same instant.
  const pause =
    Math.min(250 + (Date.now() - lostAt) / 2, MAX_RETRY_MILLIS) * (0.5 + Math.random() / 2);
  retry = setTimeout(resume, pause);
}

/** @param {string} [why] */
function endVisit(why) {
  clearTimeout(retry);
  disconnect();
  resetState();
  [lostAt, onReconnect] = [0, undefined];
  navigate({}, "replace");
  if (why) state.failures.hello = why;
}

/** Logs out, and leaves nothing of the visitor in this browser. */
export function logOut() {
  stayLoggedIn(false);
  send({ type: "bye" });
  if (state.ticket?.token) endTokens(state.ticket.token);
  if (storedSeat.get()?.name === state.ticket?.name) storedSeat.set();
  storedMute.set();
  storedLanguage.set();
  switchLanguage(deviceLanguage());
  endVisit();
}

/** @param {boolean} leftInGame If true, the next tab takes the seat without asking. */
function saveSeat(leftInGame) {
  if (state.me && !state.me.registered) {
    storedSeat.set({ ...state.ticket, leftInGame, at: Date.now() });
  } else if (state.me && storedSeat.get()?.name === state.me.name) storedSeat.set();
}

addEventListener("popstate", useCard);
addEventListener("online", () => state.isOffline && !isConnected() && resume());
addEventListener("online", () => endTokens());
addEventListener("pagehide", () => saveSeat(isSeated()));
// A phone may discard a hidden tab without any further event.
document.addEventListener("visibilitychange", () => document.hidden && saveState());
addEventListener("pagehide", saveState);
