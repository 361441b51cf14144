// Every request with its fields. A test writes this from the table in hall/requests.rs.

import type { Game } from "./protocol.js";

export interface Requests {
  hello: {
    name?: string;
    password?: string;
    token?: string;
    companion?: boolean;
    login_token?: string;
    card?: string;
    language?: string;
    default_language?: string;
    id?: number;
  };
  setup: {
    secret: string;
    name: string;
    password: string;
    default_language?: string;
    id?: number;
  };
  go: {
    id?: number;
  };
  move: {
    move: number;
    id?: number;
  };
  roll: {
    id?: number;
  };
  board: {
    id?: number;
  };
  hint: {
    id?: number;
  };
  clock: {
    id?: number;
  };
  offer_draw: {
    id?: number;
  };
  takeback: {
    id?: number;
  };
  decline_draw: {
    id?: number;
  };
  decline_takeback: {
    id?: number;
  };
  abort: {
    id?: number;
  };
  resign: {
    id?: number;
  };
  rematch: {
    id?: number;
  };
  cancel: {
    name?: string;
    id?: number;
  };
  play: {
    game?: Game;
    keep_searching?: boolean;
    clock?: { base_millis: number; increment_millis: number };
    move_millis?: number;
    rated?: boolean;
    first?: "me" | "you" | "random";
    opening?: number[];
    id?: number;
  };
  play_computer: {
    game?: Game;
    level?: number;
    second?: boolean;
    practice?: boolean;
    clock?: { base_millis: number; increment_millis: number };
    move_millis?: number;
    rated?: boolean;
    first?: "me" | "you" | "random";
    opening?: number[];
    id?: number;
  };
  wait: {
    game?: Game;
    clock?: { base_millis: number; increment_millis: number };
    move_millis?: number;
    rated?: boolean;
    first?: "me" | "you" | "random";
    opening?: number[];
    id?: number;
  };
  invite: {
    name: string;
    id?: number;
  };
  challenge: {
    name: string;
    game?: Game;
    clock?: { base_millis: number; increment_millis: number };
    move_millis?: number;
    rated?: boolean;
    first?: "me" | "you" | "random";
    opening?: number[];
    id?: number;
  };
  accept: {
    name?: string;
    id?: number;
  };
  decline: {
    name?: string;
    id?: number;
  };
  create_link: {
    game?: Game;
    clock?: { base_millis: number; increment_millis: number };
    move_millis?: number;
    rated?: boolean;
    first?: "me" | "you" | "random";
    opening?: number[];
    id?: number;
  };
  open_link: {
    secret: string;
    id?: number;
  };
  cancel_link: {
    secret?: string;
    id?: number;
  };
  partners: {
    game?: Game;
    id?: number;
  };
  players: {
    page?: number;
    search?: string;
    id?: number;
  };
  games: {
    page?: number;
    search?: string;
    id?: number;
  };
  who: {
    names: string[];
    id?: number;
  };
  follow_lobby: {
    id?: number;
  };
  unfollow_lobby: {
    id?: number;
  };
  watch: {
    name: string;
    id?: number;
  };
  resume_watching: {
    names: string[];
    id?: number;
  };
  say: {
    text: string;
    channel?: "lobby" | "game";
    players?: string[];
    id?: number;
  };
  tell: {
    name: string;
    text: string;
    person?: number;
    id?: number;
  };
  ignore: {
    name?: string;
    id?: number;
  };
  unignore: {
    name: string;
    id?: number;
  };
  report: {
    name: string;
    id?: number;
  };
  register: {
    password: string;
    id?: number;
  };
  change_password: {
    password: string;
    new_password: string;
    id?: number;
  };
  unregister: {
    password: string;
    id?: number;
  };
  make_password: {
    id?: number;
  };
  stay_logged_in: {
    id?: number;
  };
  end_login_token: {
    login_token: string;
    id?: number;
  };
  ladder: {
    game?: Game;
    page?: number;
    group?: string;
    id?: number;
  };
  history: {
    name?: string;
    page?: number;
    id?: number;
  };
  ratings: {
    name?: string;
    game?: Game;
    id?: number;
  };
  replay: {
    number: number;
    id?: number;
  };
  review: {
    number?: number;
    id?: number;
  };
  review_position: {
    played: number;
    number?: number;
    id?: number;
  };
  learn: {
    brief?: boolean;
    id?: number;
  };
  puzzle: {
    number?: number;
    theme?: string;
    game?: Game;
    daily?: boolean;
    mine?: boolean;
    homework?: string | boolean;
    step?: number;
    id?: number;
  };
  homework: {
    id?: number;
  };
  tournaments: {
    page?: number;
    id?: number;
  };
  join: {
    tournament?: string;
    id?: number;
  };
  withdraw: {
    tournament?: string;
    id?: number;
  };
  standings: {
    tournament?: string;
    page?: number;
    id?: number;
  };
  pairings: {
    tournament?: string;
    round?: number;
    current?: boolean;
    page?: number;
    id?: number;
  };
  boards: {
    tournament?: string;
    id?: number;
  };
  follow_tournament: {
    tournament?: string;
    boards?: boolean;
    id?: number;
  };
  unfollow_tournament: {
    id?: number;
  };
  question: {
    group?: string;
    id?: number;
  };
  vote: {
    move: number;
    number?: number;
    id?: number;
  };
  admin: {
    words: string[];
    id?: number;
  };
  qr_code: {
    text: string;
    id?: number;
  };
  language: {
    language?: string;
    default_language?: string;
    id?: number;
  };
  rules: {
    game?: Game;
    id?: number;
  };
  help: {
    id?: number;
  };
  ping: {
    id?: number;
  };
  bye: {
    id?: number;
  };
}

export type Request = { [T in keyof Requests]: { type: T } & Requests[T] }[keyof Requests];
