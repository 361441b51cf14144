// What the browser remembers across visits: the token of "Stay logged in", and a guest's seat.

/** @import { Ticket } from "./types.js" */
import { request } from "./rpc.js";
import { socketAddress } from "./socket.js";
import { state, stored } from "./state.js";

/**
 * Holds an account's `name` and `token`; `visit`, the token by which a further tab joins; and
 * `asks`, which is true if somebody else may have had the device since.
 */
export const storedLogin = stored("localStorage", "login");
/** A guest's ticket is stored for the next tab, because a guest has no password to come back with. */
export const storedSeat = stored("localStorage", "seat");
/** The tokens whose end the server has not confirmed yet. */
const storedEndings = stored("localStorage", "endings");

/** @param {typeof storedLogin} store @param {string} name */
function entryOf(store, name) {
  const entry = store.get();
  return entry?.name.toLowerCase() === name.trim().toLowerCase() ? entry : undefined;
}

/** @param {string} name */
export const loginOf = (name) => entryOf(storedLogin, name);
/** @param {string} name */
export const seatOf = (name) => entryOf(storedSeat, name);

/** @param {{visit?: string, asks: boolean}} change */
export function updateLogin(change) {
  const login = storedLogin.get();
  if (login) storedLogin.set({ ...login, ...change });
}

/**
 * Lists whom this browser could enter as without a password.
 * @returns {{ticket: Ticket, forget?: () => void}[]}
 */
export function remembered() {
  const { otherTab } = state;
  const known = [storedLogin, storedSeat].flatMap((store) => {
    const { name, token, visit, leftInGame } = store.get() ?? {};
    if (name === otherTab?.name || !(store === storedLogin ? name : leftInGame)) return [];
    const forget = () => {
      store.set();
      endTokens(...[token, visit].filter(Boolean));
    };
    return { ticket: { name, token: leftInGame ? token : visit }, forget };
  });
  return otherTab ? [{ ticket: otherTab }, ...known] : known;
}

/**
 * Ends the visitor's token, and gets a new one if that is wanted.
 * @param {boolean} isWanted
 */
export function stayLoggedIn(isWanted) {
  state.staysLoggedIn = isWanted;
  const login_token = state.ticket && loginOf(state.ticket.name)?.token;
  if (login_token) {
    storedLogin.set();
    endTokens(login_token);
  }
  if (isWanted && state.me?.registered) request("stay_logged_in", {});
}

/**
 * Ends these tokens, and those that a lost network has left over. They get a connection of their
 * own, because the visitor's may be closing or dead.
 * @param {string[]} tokens
 */
export function endTokens(...tokens) {
  /** @type {string[]} */
  const pending = [...(storedEndings.get() ?? []), ...tokens];
  if (!pending.length) return;
  storedEndings.set(pending);
  const socket = new WebSocket(socketAddress());
  socket.onopen = () =>
    pending.forEach((login_token, id) =>
      socket.send(JSON.stringify({ type: "end_login_token", login_token, id })),
    );
  socket.onmessage = ({ data }) => {
    const { type, id } = JSON.parse(data);
    if (type === "login_token_ended") {
      const rest = storedEndings.get()?.filter((/** @type {string} */ it) => it !== pending[id]);
      storedEndings.set(rest?.length && rest);
    }
    if (id === pending.length - 1) socket.close();
  };
}
