// The messages that the page reads, as docs/json.md describes them. Only the type checker reads
// this file, and the browser tests check all that the server sends against it.

export type Game = "connect-four" | "tic-tac-toe" | "dice";
export type Cell = [row: number, column: number];
export type Closure = "declined" | "expired" | "withdrawn" | "left" | "busy";
export type Ending =
  | "played"
  | "resigned"
  | "left"
  | "disconnected"
  | "timed_out"
  | "abandoned"
  | "agreed"
  | "aborted";
export type Verdict = "win" | "draw" | "loss";
export type ChatMode = "all" | "games" | "phrases" | "off";

/** The terms of a game. `first` is seen from the side of whoever sends or receives them. */
export interface Terms {
  clock?: { base_millis: number; increment_millis: number };
  move_millis?: number;
  rated?: boolean;
  first?: "me" | "you" | "random";
  opening?: number[];
}
export type Offer = "draw" | "takeback";

export type Format = "round-robin" | "swiss" | "knockout" | "arena";
export type TournamentState = "open" | "running" | "paused" | "finished";
export type TieBreak = "buchholz" | "sonneborn_berger";
export type Withdrawal = "asked" | "no_shows" | "removed" | "absent";
export type GameReason =
  | Exclude<Ending, "abandoned" | "aborted">
  | "illegal_moves"
  | "corrected"
  | "bye"
  | "no_show"
  | "withdrawn";

export interface Homework {
  name: string;
  theme: Theme;
  count: number;
  done: number;
  due?: string;
}
export interface CourseStep {
  step: number;
  game: Game;
  moves: number[];
  cells: Cell[];
  puzzles: number[];
  solved: number[];
}

export interface Score {
  wins: number;
  losses: number;
  draws: number;
}
export interface Player extends Score, Terms {
  name: string;
  registered: boolean;
  organizer?: boolean;
  status: "online" | "waiting" | "playing";
  game?: Game;
}
export interface RunningGame {
  game: Game;
  names: string[];
  watchers: number;
}
export interface Standing extends Score {
  name: string;
  game: Game;
  rating: number | null;
  provisional: boolean;
  rated: Score;
  rank?: number;
}
export interface Seat {
  name: string;
  level?: number;
  left?: boolean;
  old_rating?: number;
  rating?: number;
}
export interface Piece {
  square: number;
  resting: boolean;
}

export interface Step {
  seat: number;
  move?: number;
  cell?: Cell;
  die?: number;
  effect?: string;
  square?: number;
  caught?: number[];
  left?: boolean;
  reason?: Ending;
}

/** A position on which a group's pupils vote. */
export interface Question {
  state: "open" | "revealed";
  number: number;
  game: Game;
  to_move: number | null;
  legal_moves: number[];
  vote: number | null;
  voted: number;
  present?: number;
  board: (number | null)[][];
  moves: number[];
  winning_cells: Cell[];
  answers?: Answer[];
}

export interface Answer {
  move: number;
  votes: number;
  verdict: "win" | "draw" | "loss";
  lesson: Lesson | null;
}

export interface Position {
  game: Game;
  players: Seat[];
  last?: Step | null;
  you?: number | null;
  board?: (number | null)[][];
  moves?: number[];
  winning_cells?: Cell[];
  track?: string[];
  pieces?: (Piece | null)[];
  places?: (number | null)[];
  forfeited_by?: number | null;
}

export interface Outcome {
  players: Seat[];
  winner: number | null;
  reason: Ending;
  forfeited_by?: number | null;
  aborted_by?: number;
}
export interface StoredGame extends Outcome, Terms {
  number: number;
  game: Game;
  ended_at: number;
}
export type Roll = [
  seat: number,
  die?: number,
  effect?: string,
  square?: number,
  caught?: number[],
];
export type Theme =
  "four" | "block" | "under" | "open-three" | "fork" | "stack" | "zugzwang" | "attack";
export interface Lesson {
  kind: "missed_win" | "allowed_win";
  in: number;
  theme: Theme;
  move: number;
  line: number[];
  cells: Cell[];
}
export interface JudgedMove {
  seat: number;
  move: number;
  before: Verdict | null;
  after: Verdict | null;
  better: number | null;
  lesson: Lesson | null;
}
export interface Paged {
  page: number;
  pages: number;
}
interface Invitation extends Terms {
  name: string;
  game: Game;
}
/** The requests that depend on the game: those possible now, and those that may be later. */
export interface Possible {
  can?: string[];
  not_now?: string[];
}
interface AtTable extends Position, Terms, Possible {
  you: number | null;
  rated: boolean;
  clocks?: number[];
  tournament?: string;
  round?: number;
}

/** The visitor's own status in a tournament. */
export interface Entry {
  status:
    | "entered"
    | "waiting"
    | "paired"
    | "playing"
    | "bye"
    | "done"
    | "paused"
    | "withdrawn"
    | "finished";
  points: number;
  rank?: number;
  round?: number;
  opponent?: string;
  waits_for?: "round" | "opponent" | "other_game";
  no_show_millis?: number;
  own_no_show_millis?: number;
  new?: true;
  code?: string;
  reason?: Withdrawal;
}
export interface Progress {
  tournament: string;
  state: TournamentState;
  round: number;
  rounds?: number;
  begins_in_millis?: number;
  millis_left?: number;
  finish?: "complete" | "stopped" | "no_pairing" | "too_few_entrants" | "too_many_games";
  adjourned?: true;
  pairing_failed?: true;
  you?: Entry;
}
export interface Tournament extends Progress, Terms {
  format: Format;
  game: Game;
  games: number;
  openings: number;
  group?: string;
  groups?: string[];
  league?: true;
  start_with?: number;
  pause_millis: number;
  no_show_millis: number;
  entrants: number;
  joinable: boolean;
  tie_breaks: TieBreak[];
}
export interface Overview extends Tournament {
  teams?: { rank: number; group: string; points: number }[];
  waiting_for?: { name: string; here: boolean; round?: number; no_show_millis?: number }[];
}
export interface Entrant extends Score, Record<TieBreak, number> {
  rank: number;
  name: string;
  level?: number;
  points: number;
  rating: number | null;
  margin: number | null;
  withdrawn?: Withdrawal;
  group?: string;
  timeouts: number;
  illegal_moves: number;
}
export interface Pairing {
  round: number;
  first: string;
  second: string | null;
  state: "due" | "playing" | "complete";
  points: [number, number];
  advances?: string | null;
  games: { winner: string | null; reason: GameReason; number?: number }[];
}

interface Fields {
  welcome: Player & { token: string; companion?: true; language?: string; move_seconds?: number };
  goodbye: { reason: string; message: string };
  error: { code: string; message: string; notes?: string[]; password?: string };
  ok: object;
  pong: object;
  queued: { ahead: number; seconds?: number };
  lobby: {
    players_online: number;
    games_running: number;
    players: Player[];
    games: RunningGame[];
    tournament?: { name: string; state: TournamentState };
  };
  players: Paged & { players: Player[] };
  games: Paged & { games: RunningGame[] };
  who: { players: Player[]; games: RunningGame[] };
  waiting: Terms & { game: Game };
  gathering: Terms & { game: Game; names: string[] };
  challenging: Invitation;
  challenged: Invitation;
  challenge_closed: { name: string; yours: boolean; reason: Closure };
  link: Terms & { secret: string; game: Game };
  link_opened: { name: string };
  link_guests: { secret: string; names: string[] };
  link_closed: { secret: string; name: string; yours: boolean; reason: Closure | "used" };
  awaiting_host: Invitation & { reason: "away" | "busy" };
  rematch_open: object;
  cancelled: { what: string };
  inviting: Invitation;
  invited: Invitation;
  invitation_closed: { name: string; yours: boolean; reason: Closure };
  rematch_offered: { name: string };
  rematch_requested: { name: string };
  rematch_closed: { name: string; reason: Closure };
  turn: AtTable & {
    cause: string;
    your_turn: boolean;
    to_move: number | null;
    legal_moves: number[];
    millis_left: number | null;
    adjourned?: true;
  };
  ended: AtTable &
    Outcome & {
      result: Verdict | "void" | null;
      rematch: boolean;
      missed?: boolean;
      adjourned?: true;
    };
  offer_sent: Possible & { what: Offer };
  draw_offered: Possible & { name: string };
  takeback_requested: Possible & { name: string };
  offer_closed: Possible & { what: Offer; yours: boolean };
  time_warning: { seconds: number };
  player_away: { name: string; seconds: number };
  player_back: { name: string };
  continued: object;
  hint: { move: number; proven: Verdict | null; reason: string | null };
  talk: {
    channel: "lobby" | "game" | "private";
    from: string;
    to?: string;
    text: string;
    organizer?: true;
    person?: number;
  };
  announcement: { text: string };
  group_notice: { text: string };
  question: Question | { state: "none"; number?: undefined };
  ignoring: { name: string; ignored: boolean };
  ignored: { names: string[] };
  settings: {
    guests: boolean;
    registration: boolean;
    chat: ChatMode;
    talk_log_seconds: number | null;
    phrases?: string[];
  };
  muted: { seconds: number };
  reported: { name: string };
  report: { by: string; name: string; lines: string[] };
  reports: { open: number };
  role: { organizer: boolean };
  /**
   * In this reply, `list` is what `parlor admin --json` prints, and `next` is the `--after` that
   * fetches the next part.
   */
  admin: {
    id: number;
    message?: string;
    notes: string[];
    password?: string;
    card?: string;
    list?: Record<string, any>;
    csv?: string;
    next?: number;
  };
  admin_progress: { id: number; done: number; total: number };
  login_token: { name: string; token: string };
  made_password: { password: string };
  registered: object;
  password_changed: object;
  unregistered: object;
  saved: { number: number; old_rating?: number; rating?: number };
  not_saved: { what: string; queued: boolean };
  tournaments: Paged & { tournaments: Tournament[] };
  tournament: Progress;
  joined: Progress;
  withdrawn: Progress;
  standings: Paged & Overview & { standings: Entrant[] };
  scoreboard: Overview & {
    places: number;
    rows: [rank: number, name: string, points: number, withdrawn?: true][];
  };
  tournaments_changed: object;
  place_code: { tournament: string; code: string };
  pairings: Paged & Progress & { pairings: Pairing[] };
  boards: { boards: Messages["turn"][] };
  qr_code: { rows: string[] };
  ladder: Paged & {
    game: Game;
    standings: Standing[];
    own: Standing | null;
    group?: string;
    own_group?: string;
  };
  ratings: { points: { ended_at: number; old_rating: number; rating: number }[] };
  history: Paged & { name: string; standings: Standing[]; games: StoredGame[] };
  review: {
    game: Game;
    players: string[];
    complete: boolean;
    won: boolean;
    key_move: number | null;
    moves: JudgedMove[];
  };
  review_position: {
    played: number;
    complete: boolean;
    moves: { move: number; verdict: Verdict | null; lesson: Lesson | null }[];
  };
  puzzle: {
    number: number | null;
    state: "open" | "solved" | "failed";
    game: Game;
    goal: "win" | "defend";
    in: number;
    you: number;
    moves: number[];
    legal_moves: number[];
    winning_cells: Cell[];
    theme?: Theme;
    loses?: boolean;
    line?: number[];
    cells?: Cell[];
    solutions?: number[];
    old_rating?: number;
    rating?: number;
    homework?: Homework;
  };
  learn: {
    done: number;
    count: number;
    daily_solved: boolean;
    open_homework: number;
    levels: Partial<Record<Game, number[]>>;
    rating?: number;
    solved?: number;
    steps?: CourseStep[];
  };
  homework: { homework: Homework[] };
  replay: StoredGame & Position & { rolls?: Roll[]; times?: number[] };
}

export type Messages = { [Type in keyof Fields]: Fields[Type] & { type: Type; id?: number } };
export type Message = Messages[keyof Messages];
