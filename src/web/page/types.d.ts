// The types of the page's state and screens. Only the type checker reads this file.

import type { Child, View } from "./dom.js";
import type { Closure, Game, Message, Messages, Offer, Position, Terms } from "./protocol.js";
import type { Requests } from "./requests.js";

/** A ticket gets a visitor their name and seat back after a reconnect. */
export interface Ticket {
  name: string;
  token?: string;
  /** Whether this tab leaves the playing to another, if there is one. */
  companion?: boolean;
  registered?: boolean;
  /** What to say if the connection that has taken over was not a tab of this browser. */
  takenOver?: string;
}

/** The game on the screen, which is being played, being watched, or has just ended. */
export interface Table {
  /** The player's name in the game's address, `#game=NAME`. */
  address: string;
  /** Counts the games at this address, so that a rematch gets a new board. */
  round: number;
  turn: Messages["turn"] | Messages["ended"];
  /** The position before the latest move, if that move is to be animated. */
  before?: Position;
  /** The time at which `turn` arrived, by `performance.now`. */
  arrivedAt: number;
  away: string[];
  /** The time by which the last of those who are away must be back. */
  awayUntil?: number;
  /** The maker of each open offer. */
  offers: Partial<Record<Offer, "me" | "other">>;
  hint?: Messages["hint"];
  saved?: Messages["saved"];
  /** The tournament's latest news since this game ended. */
  news?: string;
  /** The state of the rematch vote. It is missing once no rematch is possible. */
  rematch?: "open" | "offered" | "requested";
  /** The reason why no rematch is possible. */
  rematchClosed?: Closure | "cut";
}

/** The visitor's search for a game. */
export interface Seek {
  status?: Messages["waiting" | "gathering" | "awaiting_host"];
  /** The request that began the search. It is sent again after a lost connection. */
  request?: ["play", Requests["play"]] | ["open_link", Requests["open_link"]];
  /** The latest link that the visitor has opened or shown does not work. */
  isLinkDead?: boolean;
}

export interface ChatLine {
  /** The speaker. An announcement has none. */
  from?: string;
  organizer?: boolean;
  text: string;
  number: number;
}

/** A private thread has a `name`, a table's has `players`, and the lobby's has neither. */
export interface Thread {
  name?: string;
  /** The server's number for the partner, which tells them from a namesake. */
  person?: number;
  players?: string[];
  lines: ChatLine[];
  unread: number;
  /** The number of the latest line that has counted as unread. */
  lastUnread?: number;
}

/** A sheet is a dialog over the screen. It is stored in the history entry, so Back closes it. */
export interface Sheet {
  kind: string;
  name?: string;
  step?: string;
  /** The button that has been pressed once, and asks again. No history entry stores this. */
  armed?: string;
}

/** A request that has been sent and not yet answered. */
export interface Pending {
  id: number;
  /** Only one request with each key is under way at a time. Its failure is stored under the key. */
  key: string;
  /** A worker must hash a password or search for a move, so the reply may be slow. */
  isSlow: boolean;
  queued?: Messages["queued"];
  onReply?: (reply: Message) => void;
}

/** A cached reply to a request for data. A stale one is fetched again when a screen draws it. */
export interface CachedQuery {
  reply?: Message;
  isStale: boolean;
  at: number;
  /** The type of the updates that follow the reply, until one of them is `complete`. */
  updateType?: string;
  /** The parts of an admin command's listing are still arriving. */
  isLoading?: boolean;
}

/** A row's place in a live list. The slot outlasts its row, so that other rows do not move. */
export interface Slot {
  key: string;
  row: any;
  goneAt?: number;
  /** When the server was last asked about the row, which a cut list no longer has. */
  askedAt?: number;
}

/** A login card holds what a pupil needs to log in. */
export interface Card {
  name: string;
  password: string;
  group?: string | null;
  /** The secret that logs in. */
  card?: string;
  isOrganizer?: boolean;
  /** The QR code, and the address for which it was asked. It has no shape if that was refused. */
  code?: { address: string; shape?: QrShape };
}

export interface QrShape {
  path: string;
  size: number;
}

/** The listing of `accounts import --dry-run --rows`. */
export interface ListRows {
  faults: number;
  sheets: { name: string }[];
  columns: { heading: string }[];
  name_columns: { number: number }[];
  group_columns: { number: number }[];
  rows: { row: string; name: string; group: string | null; verdict: string }[];
}

/** What an organizer has chosen of a class list, and what the server makes of that. */
export interface ListPreview {
  sheet?: string;
  /** Columns go by their numbers, and the empty string stands for none. */
  names?: string[];
  group?: string;
  ticks: Record<string, boolean>;
  listing?: ListRows;
  notes?: string[];
  /** The flags that the listing is the answer to. */
  shownFor?: string;
}

/** The state of an organizer's tools. It is cleared when the role ends. */
export interface Organizing {
  /** The number of reports that no organizer has closed. */
  openReports?: number;
  /** The login cards, whose passwords the server tells only once. */
  cards?: Card[];
  /** Some cards have not been printed yet. */
  hasNewCards?: boolean;
  file?: { name: string; bytes: Uint8Array };
  preview?: ListPreview;
  /** The progress of long tasks, by the key of their request. `total` may be unknown. */
  progress?: Record<string, { done: number; total?: number }>;
  /** The server's notes on the class list that the cards come from. */
  cardNotes?: string[];
  /** The server's notes on a class list that has made no account. */
  notes?: string[];
}

export interface State {
  // The fields from here to `staysLoggedIn` outlast a reload.
  /** A random value that marks this visitor's entries in the tab's history. */
  visit: string;
  ticket?: Ticket;
  /** Who is logged in in another tab, while nobody is in this one. */
  otherTab?: Ticket;
  table?: Table;
  seek: Seek;
  /** The secret of the invitation link on the screen. */
  shownLink?: string;
  /** For each tournament, the opponent who waits for the visitor's present game to end. */
  dueOpponents: Record<string, string | undefined>;
  /** A thread's key is also that of its draft, and of the request that sends it. */
  threads: Record<string, Thread>;
  /** The keys of the open thread, of that of where the visitor is, and of the latest table's. */
  thread: string;
  localThread: string;
  tableThread: string;
  /** The number of the latest line in any thread. */
  lastLine: number;
  /** The text that is typed but not yet sent, by the name of its field. */
  drafts: Record<string, string>;
  /** The choices made in the lobby. `level` applies only against the computer. */
  choice: { game: Game; level: number; terms: Terms };
  staysLoggedIn: boolean;

  // A reload resets the fields below.
  passwords: Record<string, string>;
  isOffline: boolean;
  me?: Messages["welcome"];
  needsPassword: boolean;
  /** The server admits no guests, as far as the page has heard. Logging out does not reset this. */
  guestsOff: boolean;
  /** The names that the visitor ignores. They are missing until the server has been asked. */
  ignored?: string[];
  route: Record<string, string>;
  sheet?: Sheet;
  /** Where a screen that Back has led to was scrolled to, until it is there again. */
  scroll?: number;
  lobby?: Messages["lobby"];
  followsLobby: boolean;
  /** The lobby offers the course and puzzles above the games. */
  practiceFirst?: boolean;
  /** The tournament, or the list of them, whose changes the server pushes. */
  followed?: { key: string; isStale?: boolean; reply?: Message; boards?: Messages["turn"][] };
  slots: { list: string; all: Slot[] };
  invitedBy: Messages["invited" | "challenged"][];
  inviting: Messages["inviting" | "challenging"][];
  /** The visitor's own links, each with the friends who wait at it. */
  links: (Messages["link"] & { guests?: string[] })[];
  pending: Pending[];
  /** The text of each failure, by the key of its request. */
  failures: Record<string, string>;
  queries: Record<string, CachedQuery>;
  notice?: { text: string; until: number; holds: () => unknown };
  /** The server's settings. They are missing while all have their defaults. */
  settings?: Messages["settings"];
  /** The notice and the question of the visitor's group. */
  groupNotice: string;
  question?: Messages["question"];
  /** The time at which the visitor's mute ends, by `performance.now`. */
  mutedUntil: number;
  organizing: Organizing;
}

export type Handlers = {
  [Type in keyof Messages]?: (message: Messages[Type], arrivedAt: number) => void;
};

/** A question stays on every screen, and over every sheet, until it is answered or lapses. */
export interface Question {
  text: string;
  detail?: string;
  answers: Child[];
}

/** A screen describes the banner and the main area, and `frame` draws the rest. */
export interface Screen {
  /** The class of the frame: `play` fits a board to the window, and `projector` has no frame. */
  layout?: "play" | "entry" | "projector";
  title: string;
  detail?: string;
  /** More that is true now. No notice hides these, the title or the detail. */
  facts?: (string | false | undefined)[];
  questions?: Question[];
  /** The visitor must act, so the title is highlighted and repeated in the tab's title. */
  isUrgent?: boolean;
  buttons?: Child[];
  body: Child[];
}

export interface SheetView {
  title: string;
  body: Child[];
}
export type { Child, View };
