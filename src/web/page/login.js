// "Stay logged in" keeps a token across visits, and sends it in place of the password.

import { request } from "./rpc.js";
import { socketAddress } from "./socket.js";
import { state, stored } from "./state.js";

export const storedLogin = stored("localStorage", "login");
/** The tokens whose end the server has not confirmed yet. */
const storedEndings = stored("localStorage", "endings");

/** @param {string} one @param {string | undefined} other */
export const isSameName = (one, other) => one.trim().toLowerCase() === other?.toLowerCase();

/**
 * Returns this browser's login token for an account.
 * @param {string} name
 * @returns {string | undefined}
 */
export const loginTokenOf = (name) =>
  isSameName(name, storedLogin.get()?.name) ? storedLogin.get().token : undefined;

/**
 * Ends the visitor's token, and gets a new one if that is wanted.
 * @param {boolean} isWanted
 */
export function stayLoggedIn(isWanted) {
  state.staysLoggedIn = isWanted;
  const login_token = state.ticket && loginTokenOf(state.ticket.name);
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
