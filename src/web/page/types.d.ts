// All that the page knows. For the type checker only.

import type { Child, View } from "./dom.js";
import type { Game, Message, Messages, Offer, Position, Requests, Terms } from "./protocol.js";

/** What gets a visitor their name and seat back. */
export interface Ticket {
  name: string;
  token?: string;
}

/** The game that is on show: being played, watched, or just ended. */
export interface Table {
  /** The name in its address. */
  address: string;
  /** Counts the games at this address, so that a rematch gets a new board. */
  round: number;
  turn: Messages["turn"] | Messages["ended"];
  /** The position before the latest move, if that move is to be animated. */
  before?: Position;
  /** When `turn` arrived, by `performance.now`. */
  arrivedAt: number;
  away: string[];
  /** Who has made each offer that is open. */
  offers: Partial<Record<Offer, "me" | "other">>;
  hint?: Messages["hint"];
  saved?: Messages["saved"];
  /** What has happened in the tournament since this game of it ended. */
  news?: string;
  /** Missing once no rematch can be had. */
  rematch?: "open" | "offered" | "requested";
  /** Why not. */
  rematchClosed?: Messages["rematch_closed"];
}

/** A wait for a game. */
export interface Seek {
  status?: Messages["waiting" | "gathering" | "awaiting_host"];
  /** The request that began it, and begins it again after a lost connection. */
  request?: ["play", Requests["play"]] | ["open_link", Requests["open_link"]];
}

export interface Line {
  /** The other player of a private talk; empty for the lobby and the game. */
  thread: string;
  /** Missing in an announcement. */
  from?: string;
  organizer?: boolean;
  text: string;
  number: number;
}

/** What lies over the screen. It is part of the history's entry, so Back closes it. */
export interface Sheet {
  kind: string;
  name?: string;
  step?: string;
}

export interface Pending {
  key: string;
  type: keyof Requests;
  /** An order's, which its answer repeats. */
  id?: unknown;
  /** Set once a `ping` has followed it. */
  isProbed?: boolean;
  /** A worker must hash or search for it. */
  isSlow: boolean;
  queued?: Messages["queued"];
  then?: (reply: Message) => void;
}

/** The latest reply to a question that a screen asks. A stale one is asked again when it is drawn. */
export interface Answer {
  reply?: Message;
  isStale: boolean;
  at: number;
  /** The type of the messages that go on arriving, until one is `complete`. */
  continuedBy?: string;
  /** The parts of an order's listing are still arriving. */
  isLoading?: boolean;
}

/** A row's place in a live list. It outlasts the row, so that the others hold still. */
export interface Slot {
  key: string;
  row: any;
  goneAt?: number;
}

/** What a pupil needs to log in. */
export interface Card {
  name: string;
  password: string;
  group?: string | null;
}

/** What only an organizer has. It ends with the role. */
export interface Organizing {
  /** Reports that have come since the list was last on show. */
  newReports?: number;
  /** Passwords that the server tells only once. */
  cards?: Card[];
  /** Some have not been printed. */
  hasNewCards?: boolean;
  file?: { name: string; bytes: Uint8Array };
  /** Of work that takes many answers, by the key of its request. `total` may be unknown. */
  progress?: Record<string, { done: number; total?: number }>;
  /** What the server has said of the class list that the cards come from. */
  cardNotes?: string[];
  /** The same of one that has made no account. */
  notes?: string[];
}

export interface State {
  // These outlast a reload.
  /** Marks this visitor's entries in the tab's history. */
  visit: string;
  ticket?: Ticket;
  table?: Table;
  seek: Seek;
  /** The secret of the link that is on show. */
  shownLink?: string;
  /** By tournament, the opponent in a game that waits for another to end. */
  dueOpponents: Record<string, string | undefined>;
  lines: Line[];
  /** By thread. */
  unread: Record<string, number>;
  thread: string;
  /** What is typed and not yet sent, by field. */
  drafts: Record<string, string>;
  /** `level` and `goesSecond` are for games against the computer only. */
  choice: { game: Game; level: number; goesSecond?: boolean; terms: Terms };
  staysLoggedIn: boolean;

  // These do not.
  passwords: Record<string, string>;
  isOffline: boolean;
  me?: Messages["welcome"];
  needsPassword: boolean;
  /** Guests are off, as far as the page has heard. It outlasts Bye, being about the server. */
  isClosed: boolean;
  /** Missing until the server has been asked. */
  ignored?: string[];
  route: Record<string, string>;
  sheet?: Sheet;
  lobby?: Messages["lobby"];
  followsLobby: boolean;
  slots: { list: string; all: Slot[] };
  invitedBy: Messages["invited" | "challenged"][];
  inviting: Messages["inviting" | "challenging"][];
  links: Messages["link"][];
  pending: Pending[];
  /** By the key of the request. */
  failures: Record<string, string>;
  answers: Record<string, Answer>;
  notice?: { text: string; until: number; isFailure: boolean };
  /** Missing while all are as by default. */
  settings?: Messages["settings"];
  /** By `performance.now`. */
  mutedUntil: number;
  organizing: Organizing;
}

export type Handlers = {
  [Type in keyof Messages]?: (message: Messages[Type], arrivedAt: number) => void;
};

/** What a screen gives the frame. */
export interface Screen {
  /** The class of the frame: `play` fits a board to the window, and `projector` has no frame. */
  layout?: "play" | "entry" | "projector";
  title: string;
  detail?: string;
  /** The title calls for the visitor, and is also the tab's. */
  isUrgent?: boolean;
  buttons?: Child[];
  body: Child[];
}

export interface SheetView {
  title: string;
  body: Child[];
}
export type { Child, View };
