// The one state. Messages and controls change it and call `redraw`; screens only read it.

/** @import { State } from "./types.js" */

const NOTICE_MILLIS = 6000;
/** @type {(keyof State)[]} */
const KEPT_FOR_RELOAD = [
  "visit",
  "ticket",
  "table",
  "seek",
  "shownLink",
  "lines",
  "unread",
  "thread",
  "drafts",
  "choice",
  "staysLoggedIn",
];

/** @returns {Omit<State, "isClosed">} */
function freshState() {
  return {
    visit: `${Math.random()}`,
    ticket: undefined,
    table: undefined,
    seek: {},
    shownLink: undefined,
    lines: [],
    unread: {},
    thread: "",
    drafts: {},
    choice: { game: "connect-four", level: 2, terms: {} },
    staysLoggedIn: false,
    passwords: {},
    isOffline: false,
    me: undefined,
    needsPassword: false,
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
    answers: {},
    notice: undefined,
    settings: undefined,
    mutedUntil: 0,
    organizing: {},
  };
}

/**
 * A value in the browser's storage. That may be forbidden or full, and then only a reload forgets.
 * @param {"sessionStorage" | "localStorage"} area
 * @param {string} name
 */
export function stored(area, name) {
  const key = `parlor ${location.pathname} ${name}`;
  return {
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
        // As above.
      }
    },
  };
}

const storedTab = stored("sessionStorage", "tab");

/** @type {State} */
export const state = {
  ...freshState(),
  isClosed: document.body.dataset.guests === "off",
  ...storedTab.get(),
};

export function saveState() {
  storedTab.set(
    state.ticket && Object.fromEntries(KEPT_FOR_RELOAD.map((name) => [name, state[name]])),
  );
}

/** Leaves nothing of this visitor in the tab. */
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

/** Draws once the present event is over. Not at the next frame: a hidden tab has none, but has a title. */
export function redraw() {
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    drawPage();
  });
}

/** Whether `time` is still to come. If so, the page is drawn again then. @param {number} time */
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

/** Shows news in the banner for a while. Only a failure hides an invitation's terms. @param {string} text */
export function notify(text, isFailure = false) {
  state.notice = { text, isFailure, until: performance.now() + NOTICE_MILLIS };
  redraw();
}

/** Whether the visitor sits in a game, even one whose position is still to arrive. */
export const isSeated = () => state.me?.status === "playing";
