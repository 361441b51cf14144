// Coming in, coming back after a reload or a lost connection, and leaving.

/** @import { Message, Messages, Requests } from "./protocol.js" */
/** @import { Ticket } from "./types.js" */
import { deviceLanguage, speak, storedLanguage, unsentLanguage } from "./language.js";
import { isSameName, loginTokenOf, stayLoggedIn, storedLogin } from "./login.js";
import { HANDLERS } from "./messages.js";
import { askAgain, failPending, matchReply, request } from "./requests.js";
import { navigate } from "./routes.js";
import { seekGame } from "./seeking.js";
import { connect, disconnect, expectReply, isConnected, send } from "./socket.js";
import { storedMute } from "./sound.js";
import { isSeated, notify, redraw, resetState, saveState, state, stored } from "./state.js";
import { t } from "./words.js";

const LONGEST_PAUSE_MILLIS = 4000;
/** No seat is kept for longer. */
const SEAT_MILLIS = 30 * 60_000;

/** A guest's ticket, for a new tab: a guest has no password to come back with. */
const storedSeat = stored("localStorage", "seat");

let lostAt = 0;
let retry = 0;
/** @type {(() => void) | undefined} */
let onReturn;

export function arrive() {
  const seat = storedSeat.get();
  if (seat && Date.now() - seat.at > SEAT_MILLIS) storedSeat.set();
  else if (seat?.leftInGame && !state.ticket) return reclaimSeat(seat);
  if (storedLogin.get()) state.ticket ??= { name: storedLogin.get().name };
  resume();
}

/** If the seat is gone, whoever has opened this tab may well be somebody else. @param {Ticket} seat */
function reclaimSeat({ name, token }) {
  openConnection();
  request(
    "hello",
    { name, token },
    {
      then(reply) {
        if (reply.type !== "error" || reply.code === "offline") return;
        storedSeat.set();
        disconnect();
        delete state.failures.hello;
        arrive();
      },
    },
  );
}

/** Runs `act` after the next welcome. @param {() => void} act */
export function whenBack(act) {
  onReturn = act;
}

/** @param {string} name @param {string} [password] */
export function enter(name, password) {
  const seat = storedSeat.get();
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

/** @param {Requests["hello"]} hello */
function sayHello(hello) {
  openConnection();
  const login_token = hello.token || hello.password ? undefined : loginTokenOf(hello.name);
  request(
    "hello",
    { ...hello, login_token, language: unsentLanguage.tag, default_language: deviceLanguage() },
    {
      then(reply) {
        if (reply.type !== "error" || reply.code === "offline") return;
        if (reply.code === "bad_token" || reply.code === "bad_login_token") {
          // That token is spent, but there may be another, or the name may be free.
          if (login_token) storedLogin.set();
          else if (storedSeat.get()?.token === hello.token) storedSeat.set();
          if (!document.hidden || !loginTokenOf(hello.name)) return sayHello({ name: hello.name });
          // A phone that wakes in a pocket must not take the account from the device that is in use.
          disconnect();
          return document.addEventListener("visibilitychange", resume, { once: true });
        }
        const needsPassword = reply.code === "password_needed" || reply.code === "guests_off";
        if (needsPassword) delete state.failures.hello;
        if (state.ticket) askForLogin(hello.name);
        state.needsPassword ||= needsPassword;
        disconnect();
      },
    },
  );
}

/** The visitor was away for too long, and must prove who they are. @param {string} name */
function askForLogin(name) {
  const wasPlaying = state.table?.turn.type === "turn" && state.table.turn.you !== null;
  const why = onReturn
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
    probed() {
      for (const pending of state.pending) pending.isProbed = true;
      return state.pending.some(({ isSlow }) => isSlow);
    },
    lost: loseConnection,
  });
}

/** @param {Message} message @param {number} arrivedAt */
function receive(message, arrivedAt) {
  if (message.type === "welcome") welcome(message);
  if (message.type === "goodbye") goodbye(message);
  HANDLERS[message.type]?.(/** @type {any} */ (message), arrivedAt);
  matchReply(message);
  if (state.pending.length) expectReply();
  redraw();
}

/** The connection knows nothing of the last one, so all that was going on is asked for again. @param {Messages["welcome"]} me */
function welcome(me) {
  const { table, seek } = state;
  const ticket = { name: me.name, token: me.token };
  Object.assign(state, {
    me,
    ticket,
    isOffline: false,
    needsPassword: false,
    followsLobby: false,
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
    isClosed: false,
    mutedUntil: 0,
  });
  delete state.drafts.name;
  delete state.passwords.login;
  delete unsentLanguage.tag;
  speak(me.language ?? deviceLanguage());
  lostAt = 0;
  saveState();
  keepSeat(false);
  if (loginTokenOf(me.name)) state.staysLoggedIn = true;
  else stayLoggedIn(state.staysLoggedIn);
  navigate(state.route, "replace", state.sheet);
  askAgain();
  if (table?.turn.type === "turn" && !isSeated()) {
    if (table.turn.you !== null) notify(t("page-ended-while-away"));
    state.table = undefined;
  } else if (table) {
    Object.assign(table, { rematch: undefined, away: [], offers: {}, before: undefined });
  }
  if (seek.status && seek.request && !isSeated()) seekGame(seek.request);
  onReturn?.();
  onReturn = undefined;
}

/** @param {Messages["goodbye"]} goodbye */
function goodbye({ reason, message }) {
  const willPass = ["shutdown", "server_full", "address_full"].includes(reason);
  state.isClosed ||= reason === "guests_off";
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
  // At random, so that a whole class does not come back in the same instant.
  const pause =
    Math.min(250 + (Date.now() - lostAt) / 2, LONGEST_PAUSE_MILLIS) * (0.5 + Math.random() / 2);
  retry = setTimeout(resume, pause);
}

/** @param {string} [why] */
function endVisit(why) {
  clearTimeout(retry);
  disconnect();
  resetState();
  [lostAt, onReturn] = [0, undefined];
  navigate({}, "replace");
  if (why) state.failures.hello = why;
}

/** Bye: nothing of the visitor stays in this browser. */
export function leave() {
  stayLoggedIn(false);
  send({ type: "bye" });
  if (storedSeat.get()?.name === state.ticket?.name) storedSeat.set();
  storedMute.set();
  storedLanguage.set();
  speak(deviceLanguage());
  endVisit();
}

/** @param {boolean} leftInGame Then the next tab takes the seat without asking. */
function keepSeat(leftInGame) {
  if (state.me && !state.me.registered) {
    storedSeat.set({ ...state.ticket, leftInGame, at: Date.now() });
  } else if (state.me && storedSeat.get()?.name === state.me.name) storedSeat.set();
}

addEventListener("online", () => state.isOffline && !isConnected() && resume());
addEventListener("pagehide", () => keepSeat(isSeated()));
// A phone may end a hidden tab without another word.
document.addEventListener("visibilitychange", () => document.hidden && saveState());
addEventListener("pagehide", saveState);
