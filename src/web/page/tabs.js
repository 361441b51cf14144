// The tabs of one browser tell each other who is logged in. A message is a value that is stored
// and removed at once, so that it reaches the open tabs and is left for nobody.

/** @import { Ticket } from "./types.js" */
import { state, stored } from "./state.js";

const channel = stored("localStorage", "tabs");

/** @param {{ticket?: Ticket}} message */
function post(message) {
  channel.set(message);
  channel.set();
}

/** Asks who is logged in. Whatever was answered before no longer counts. */
export const callTabs = () => post({});

export function tellTabs() {
  if (state.me && !state.isOffline) post({ ticket: state.ticket });
}

/** @param {(ticket?: Ticket) => void} hear Gets every answer, and nothing for every call. */
export function hearTabs(hear) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== channel.key || !newValue) return;
    const { ticket } = JSON.parse(newValue);
    if (!ticket) tellTabs();
    hear(ticket);
  });
}
