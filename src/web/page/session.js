// The session covers logging in, resuming after a reload or a lost connection, and logging out.

/** @import { Message, Messages } from "./protocol.js" */
/** @import { Requests } from "./requests.js" */
/** @import { Table, Ticket } from "./types.js" */
import { encryptedAddress, isEncrypted } from "./address.js";
import { deviceLanguage, storedLanguage, switchLanguage, unsentLanguage } from "./language.js";
import {
  endTokens,
  loginOf,
  seatOf,
  stayLoggedIn,
  storedLogin,
  storedSeat,
  updateLogin,
} from "./login.js";
import { HANDLERS } from "./messages.js";
import { lazyScreenName, navigate } from "./routes.js";
import { failPending, invalidateQueries, isBusy, matchReply, request } from "./rpc.js";
import { seekGame } from "./seeking.js";
import { connect, disconnect, expectReply, isConnected, send } from "./socket.js";
import { storedMute } from "./sound.js";
import { isSeated, notify, redraw, resetState, saveState, state } from "./state.js";
import { callTabs, hearTabs, tellTabs } from "./tabs.js";
import { t } from "./words.js";

const MAX_RETRY_MILLIS = 4000;
/** The server keeps no seat for longer than this. */
const SEAT_MILLIS = 30 * 60_000;

let lostAt = 0;
let retry = 0;
/** @type {(() => void) | undefined} */
let onReconnect;
/** @type {string | undefined} */
let refusedToken;
/**
 * What an organizer had in hand when her visit was ended for her, such as unprinted login cards.
 * @type {{name: string, organizing: typeof state.organizing} | undefined}
 */
let unfinished;

export function startSession() {
  // A phone that is unlocked, or finds its network again, does not wait for the next retry.
  const reconnect = () => isConnected() || resume();
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", reconnect);
  endTokens();
  if (useCard()) return;
  if (Date.now() - storedSeat.get()?.at > SEAT_MILLIS) storedSeat.set();
  const login = storedLogin.get();
  if (state.ticket) resume();
  else if (login && !login.asks) continueAs({ name: login.name, token: login.visit });
  else callTabs();
}

/**
 * Enters as somebody whom this browser knows, beside any tab in which they are already playing.
 * @param {Ticket} ticket
 */
export function continueAs(ticket) {
  state.ticket = { ...ticket, companion: true };
  resume();
}

/** Leaves the playing to this tab. The one that has played until now becomes a companion. */
export function playHere() {
  if (state.ticket) state.ticket.companion = false;
  failPending();
  resume();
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
  // Without encryption the name goes first, as the server stops an organizer before her password.
  if (password && !isSecureContext) return sayHello({ name }, password);
  sayHello(password ? { name, password } : { name, token: seatOf(name)?.token, companion: true });
}

function resume() {
  clearTimeout(retry);
  if (!state.ticket) return;
  const { name, token, companion } = state.ticket;
  sayHello({ name, token, companion });
}

/** @param {Requests["hello"]} hello @param {string} [password] Is sent if the server asks. */
function sayHello(hello, password) {
  openConnection();
  const { name = "", token } = hello;
  const login_token = token || hello.password || password ? undefined : loginOf(name)?.token;
  request(
    "hello",
    { ...hello, login_token, language: unsentLanguage.tag, default_language: deviceLanguage() },
    {
      onReply(reply) {
        if (reply.type !== "error" || reply.code === "offline") return;
        refusedToken = token ?? refusedToken;
        if (reply.code === "bad_token") return replaceToken(name);
        if (reply.code === "bad_login_token") {
          storedLogin.set();
          return askForLogin(name, true, t("page-login-ended", { name }));
        }
        const needsPassword = reply.code === "password_needed" || reply.code === "guests_off";
        if (needsPassword && password) return sayHello({ name, password });
        if (needsPassword) delete state.failures.hello;
        if (state.ticket) askForLogin(name, needsPassword, state.failures.hello);
        state.needsPassword ||= needsPassword;
        disconnect();
      },
    },
  );
}

/**
 * Looks for another way in, now that a visit's token has been refused.
 * @param {string} name
 */
function replaceToken(name) {
  const { companion, registered, takenOver } = state.ticket ?? {};
  const login = loginOf(name);
  if (storedSeat.get()?.token === refusedToken) storedSeat.set();
  if (login?.visit && login.visit !== refusedToken) {
    // Another tab has logged in since.
    sayHello({ name, token: login.visit, companion });
  } else if (takenOver) {
    endVisit(takenOver);
  } else if (login && document.hidden) {
    // A phone that wakes in a pocket must not take the account from the device that is in use.
    disconnect();
  } else if (login || !(registered || companion)) {
    sayHello({ name });
  } else {
    askForLogin(name, Boolean(registered));
  }
}

/**
 * Returns to the login form, because the visit cannot be resumed.
 * @param {string} name
 * @param {boolean} needsPassword
 * @param {string} [why]
 */
function askForLogin(name, needsPassword, why) {
  const wasPlaying = state.table?.turn.type === "turn" && state.table.turn.you !== null;
  why ??= onReconnect
    ? t("page-lapsed-password")
    : wasPlaying
      ? t("page-lapsed-in-game")
      : t("page-lapsed");
  endVisit(why);
  state.drafts.name = name;
  state.needsPassword = needsPassword;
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
  const { name, token, companion, registered } = me;
  if (companion) Object.assign(state, { table: undefined, seek: {} });
  if (unfinished?.name === name && me.organizer) state.organizing = unfinished.organizing;
  unfinished = undefined;
  const { table, seek } = state;
  Object.assign(state, {
    me,
    ticket: { name, token, companion, registered },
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
  if (state.passwords.login && !registered) notify(t("page-no-account"));
  delete state.passwords.login;
  delete unsentLanguage.tag;
  switchLanguage(me.language ?? deviceLanguage());
  lostAt = 0;
  saveState();
  saveSeat(false);
  tellTabs();
  updateLogin(loginOf(name) ? { visit: token, asks: false } : { asks: true });
  if (loginOf(name)) state.staysLoggedIn = true;
  else stayLoggedIn(state.staysLoggedIn && !companion);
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
  const willPass = /shutdown|_full|reconnect|taken_over/.test(reason);
  state.guestsOff ||= reason === "guests_off";
  // If it was a tab of this browser that took over, the token still holds, and this one joins it.
  if (state.ticket && reason === "taken_over") {
    Object.assign(state.ticket, { companion: true, takenOver: message });
  }
  if (state.ticket && willPass) return;
  if (state.ticket) return endVisit(reason === "bye" ? undefined : message);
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

/** @param {string} [why] Is given if the visitor did not mean to go, and may be back at once. */
function endVisit(why) {
  const { route, table, ticket, organizing } = state;
  if (!why) unfinished = undefined;
  else if (ticket) unfinished ??= { name: ticket.name, organizing };
  clearTimeout(retry);
  disconnect();
  resetState();
  [lostAt, onReconnect] = [0, undefined];
  navigate(why && !table ? route : {}, "replace");
  if (why) state.failures.hello = why;
  updateLogin({ asks: true });
  callTabs();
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

/** @param {boolean} leftInGame If true, the next tab offers the seat. */
function saveSeat(leftInGame) {
  const { me } = state;
  if (!me || me.companion) return;
  const { name, token } = me;
  if (!me.registered) storedSeat.set({ name, token, leftInGame, at: Date.now() });
  else if (seatOf(name)) storedSeat.set();
}

hearTabs((ticket) => {
  if (state.ticket) return;
  state.otherTab = ticket?.token === refusedToken ? undefined : ticket;
  // Whoever opens the lobby may mean to play under another name, and is asked first.
  if (state.otherTab && lazyScreenName() && !isBusy("hello")) continueAs(state.otherTab);
  redraw();
});

addEventListener("popstate", useCard);
addEventListener("online", () => endTokens());
addEventListener("pagehide", () => saveSeat(isSeated()));
// A phone may discard a hidden tab without any further event.
document.addEventListener("visibilitychange", () => saveState());
addEventListener("pagehide", () => saveState(true));
