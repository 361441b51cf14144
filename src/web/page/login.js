// "Stay logged in" keeps a token across visits, and sends it in place of the password.

import { request } from "./rpc.js";
import { state, stored } from "./state.js";

export const storedLogin = stored("localStorage", "login");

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
  if (login_token) storedLogin.set();
  if (login_token && state.me?.registered) {
    request("end_login_token", { login_token }, { onReply() {} });
  }
  if (isWanted && state.me?.registered) request("stay_logged_in", {});
}
