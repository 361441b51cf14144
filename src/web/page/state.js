// The page has one state. Messages and controls change it and call `redraw`; screens only read it.

/** @import { State } from "./types.js" */

const NOTICE_MILLIS = 6000;
/** @type {(keyof State)[]} */
const SAVED_FIELDS = [
  "visit",
  "ticket",
  "table",
  "seek",
  "shownLink",
  "threads",
  "thread",
  "localThread",
  "tableThread",
  "lastLine",
  "drafts",
  "choice",
  "staysLoggedIn",
];

/** @returns {Omit<State, "guestsOff">} */
function freshState() {
  return {
    visit: `${Math.random()}`,
    ticket: undefined,
    table: undefined,
    seek: {},
    shownLink: undefined,
    threads: { lobby: { lines: [], unread: 0 } },
    thread: "lobby",
    localThread: "",
    tableThread: "game",
    lastLine: 0,
    drafts: {},
    choice: { game: "connect-four", level: 2, terms: {} },
    staysLoggedIn: false,
    passwords: {},
    isOffline: false,
    me: undefined,
    needsPassword: false,
    otherTab: undefined,
    ignored: undefined,
    route: {},
    sheet: undefined,
    lobby: undefined,
    followsLobby: false,
    slots: { list: "", all: [] },
    invitedBy: [],
    inviting: [],
    links: [],
    dueOpponents: {},
    pending: [],
    failures: {},
    queries: {},
    notice: undefined,
    settings: undefined,
    groupNotice: "",
    question: undefined,
    mutedUntil: 0,
    organizing: {},
  };
}

/**
 * Wraps one value in the browser's storage. If storage is forbidden or full, nothing is saved.
 * @param {"sessionStorage" | "localStorage"} area
 * @param {string} name
 */
export function stored(area, name) {
  const key = `parlor ${location.pathname} ${name}`;
  return {
    key,
    /** @returns {any} */
    get() {
      try {
        return JSON.parse(window[area].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {unknown} [value] */
    set(value) {
      try {
        if (value) window[area].setItem(key, JSON.stringify(value));
        else window[area].removeItem(key);
      } catch {
        // The page works without storage, and only forgets more at a reload.
      }
    },
  };
}

const storedTab = stored("sessionStorage", "tab");

/** @type {State} */
export const state = {
  ...freshState(),
  guestsOff: document.body.dataset.guests === "off",
  ...storedTab.get(),
};

/**
 * Saves what a reload needs. A copy of this tab gets it too, and must not take over from this one.
 * @param {boolean} isLeaving
 */
export function saveState(isLeaving = document.hidden) {
  const saved = Object.fromEntries(SAVED_FIELDS.map((name) => [name, state[name]]));
  const ticket = isLeaving ? state.ticket : { ...state.ticket, companion: true };
  storedTab.set(state.ticket && { ...saved, ticket });
}

/** Erases all that the tab knows of this visitor. */
export function resetState() {
  Object.assign(state, freshState());
  saveState();
}

let drawPage = () => {};
let isDrawDue = false;
let alarm = { at: Infinity, timer: 0 };

/** @param {() => void} draw */
export function drawWith(draw) {
  drawPage = draw;
}

/**
 * Draws the page once the present event is over. It does not wait for an animation frame, because a
 * hidden tab gets none and must still update its title.
 */
export function redraw() {
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    drawPage();
  });
}

/**
 * Tells whether `time` is still to come, and if so schedules a redraw for that moment.
 * @param {number} time
 */
export function isBefore(time) {
  const left = time - performance.now();
  if (left > 0 && time < alarm.at) {
    clearTimeout(alarm.timer);
    const ring = () => {
      alarm.at = Infinity;
      redraw();
    };
    alarm = { at: time, timer: setTimeout(ring, Math.ceil(left)) };
  }
  return left > 0;
}

/**
 * Shows passing news in the banner for a while.
 * @param {string} text
 * @param {() => unknown} holds The notice ends early once this is false.
 */
export function notify(text, holds = () => true) {
  state.notice = { text, holds, until: performance.now() + NOTICE_MILLIS };
  redraw();
}

/** Tells whether the visitor is in a game, even one whose position is still to arrive. */
export const isSeated = () => state.me?.status === "playing";
