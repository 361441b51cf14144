// "Stay logged in": a token in place of the password, kept across visits.

import { request } from "./requests.js";
import { state, stored } from "./state.js";

export const storedLogin = stored("localStorage", "login");

/** @param {string} one @param {string | undefined} other */
export const isSameName = (one, other) => one.trim().toLowerCase() === other?.toLowerCase();

/** The token that this browser has for an account. @param {string} name @returns {string | undefined} */
export const loginTokenOf = (name) => (isSameName(name, storedLogin.get()?.name) ? storedLogin.get().token : undefined);

/** Forgets the visitor's token, and gets a new one if that is wanted. @param {boolean} isWanted */
export function stayLoggedIn(isWanted) {
  state.staysLoggedIn = isWanted;
  if (state.ticket && loginTokenOf(state.ticket.name)) storedLogin.set();
  if (isWanted && state.me?.registered) request("stay_logged_in", {});
}
