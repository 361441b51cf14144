// Who is at this page, what they are doing, and what a reload must not forget.

export const me = {
  /** Empty before the welcome. */
  name: "",
  registered: false,
  /** @type {"playing" | "watching" | null} */
  atTable: null,
};

/**
 * @typedef {object} Memory
 * @property {{name: string, token?: string}} [ticket] What gets this tab its seat back.
 * @property {{type: string, game: string}} [search] The request that has the visitor waiting.
 */

/** @type {Memory} */
export const memory = {};
try {
  Object.assign(memory, JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}"));
} catch {
  // With storage forbidden, only a reload loses the seat.
}

/** @param {Memory} change */
export function remember(change) {
  Object.assign(memory, change);
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify(memory));
  } catch {
    // As above.
  }
}
