// The messages that the page reads, as docs/bots.md describes them. For the type checker only.

export type Game = "connect-four" | "tic-tac-toe" | "dice";
export type Cell = [row: number, column: number];
export type Closure = "declined" | "expired" | "withdrawn" | "left";
export type Ending = "played" | "resigned" | "left" | "disconnected" | "timed_out" | "abandoned";

export interface Score { wins: number; losses: number; draws: number }
export interface Player extends Score {
  name: string;
  registered: boolean;
  status: "online" | "waiting" | "playing";
  game?: Game;
}
export interface RunningGame { game: Game; names: string[]; moves_made: number; watchers: number }
export interface Standing extends Score { name: string; game: Game; rating: number | null }
export interface Seat { name: string; level?: number; left?: boolean }
export interface Piece { square: number; resting: boolean }

export interface Step {
  seat: number;
  move?: number;
  cell?: Cell;
  die?: number;
  effect?: string;
  square?: number;
  caught?: number[];
  left?: boolean;
}

export interface Position {
  game: Game;
  players: Seat[];
  last?: Step | null;
  you?: number | null;
  your_turn?: boolean;
  legal_moves?: number[];
  board?: (number | null)[][];
  moves?: number[];
  winning_cells?: Cell[];
  track?: string[];
  pieces?: (Piece | null)[];
}

export interface Outcome {
  players: Seat[];
  winner: number | null;
  reason: Ending;
  forfeited_by?: number | null;
}
export interface StoredGame extends Outcome { number: number; game: Game; ended_at: number }
export type Roll = [seat: number, die?: number, effect?: string, square?: number, caught?: number[]];
export interface Paged { page: number; pages: number }
export interface Invitation { name: string; game: Game; seconds: number }

export interface Messages {
  welcome: Player & { token?: string };
  goodbye: { reason: string; message: string };
  error: { code: string; message: string };
  lobby: { players_online: number; games_running: number; players: Player[]; games: RunningGame[] };
  players: Paged & { players: Player[] };
  games: Paged & { games: RunningGame[] };
  waiting: { game: Game; other?: string };
  gathering: { game: Game; names: string[] };
  cancelled: { what: string };
  inviting: Invitation;
  invited: Invitation;
  invitation_closed: { name: string; yours: boolean; reason: Closure };
  rematch_offered: { name: string };
  rematch_requested: { name: string };
  rematch_closed: { name: string; reason: Closure };
  turn: Position & { cause: string; to_move: number | null; millis_left: number | null; rated: boolean };
  ended: Position & Outcome & { result: "win" | "loss" | "draw" | "void" | null; rematch: boolean };
  time_warning: { seconds: number };
  player_away: { name: string; seconds: number };
  player_back: { name: string };
  hint: { game: Game; move: number; proven: "win" | "draw" | "loss" | null };
  talk: { channel: "lobby" | "game" | "private"; from: string; to?: string; text: string };
  announcement: { text: string };
  ignoring: { name: string; ignored: boolean };
  registered: object;
  password_changed: object;
  unregistered: object;
  saved: { number: number; old_rating?: number; rating?: number };
  not_saved: { what: string; queued: boolean };
  ladder: { game: Game; standings: Standing[] };
  history: { name: string; standings: Standing[]; games: StoredGame[] };
  replay: StoredGame & Position & { rolls?: Roll[] };
  /** Not from the server: the connection has gone. */
  lost: object;
}

/** A board on the page. */
export interface Board {
  element: HTMLElement;
  /** Returns for how many milliseconds the move should stay in view. */
  draw(position: Position, animate: boolean): number;
  suggest?(move: number): void;
  focus?(options?: FocusOptions): void;
}
