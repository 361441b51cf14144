// A live game, played or watched, and the vote on a rematch after it.

/** @import { Board, Messages, Position } from "./protocol.js" */
import { clock, setClock } from "./clock.js";
import { byId, fill, make, onClick, reveal } from "./dom.js";
import { gridBoard } from "./grid.js";
import { ask, closeDialogs, speak, toast } from "./notices.js";
import { seats } from "./pieces.js";
import { currentScreen, show } from "./screens.js";
import { hold, on, send } from "./socket.js";
import { trackBoard } from "./track.js";
import { me } from "./visitor.js";
import { GAME_NAMES, forfeitLine, isolated, lastMove, placeName, winnerLine } from "./words.js";

const RESULTS = { win: "You win!", loss: "You have lost", draw: "Draw", void: "No result" };
const PROOFS = { win: "It wins by force.", draw: "It holds the draw.", loss: "Best play beats you even so." };

/** @type {Board | undefined} */
let board;
/** The latest turn of the game that is going on. @type {Messages["turn"] | undefined} */
let turn;
/** @type {Set<string>} */
const away = new Set();
/** @type {"asked" | "offered" | null} */
let vote = null;
/** Moves may still be on their way after one has stopped watching. */
let hasWalkedAway = false;

/** Stops watching, or says no to a rematch. Was the table in view? */
export function leaveTable() {
  hasWalkedAway = me.atTable === "watching";
  if (hasWalkedAway || vote === "offered") send("cancel");
  else if (vote) send("decline");
  me.atTable = vote = null;
  turn = undefined;
  setClock(null);
  return currentScreen() === "table";
}

/** @param {Position} position */
function setUp({ game, track }) {
  board = track ? trackBoard(track) : gridBoard(game, (move) => send("move", { move }));
  away.clear();
  vote = null;
  fill("board", board.element);
  fill("saved");
  closeDialogs();
  history.replaceState(null, "", location.pathname);
}

/** @param {string} status @param {string} detail @param {(string | false)[]} controls */
function present(status, detail, controls) {
  fill("status", status);
  fill("detail", detail);
  for (const id of ["roll", "hint", "resign", "rematch", "leave-table"]) reveal(id, controls.includes(id));
  show("table");
  document.title = `${status} · Parlor`;
  speak(`${detail} ${status}`);
}

function drawSeats() {
  if (turn) fill("seats", ...seats(turn, turn.to_move, clock, away));
}

/** @param {Messages["turn"]} now */
function statusOf({ your_turn, to_move, players }) {
  if (your_turn) return "Your turn";
  if (to_move !== null) return `${isolated(players[to_move].name)} to move`;
  return "The race is on";
}

on("turn", (now) => {
  const isPlayer = now.you !== null;
  if (!isPlayer && hasWalkedAway) return;
  const isNew = !turn || now.cause === "start" || now.cause === "show";
  const isRace = now.game === "dice";
  if (isNew) setUp(now);
  turn = now;
  me.atTable = isPlayer ? "playing" : "watching";
  fill("table-title", `${isPlayer ? "" : "Watching "}${GAME_NAMES[now.game]}${now.rated ? " · rated" : ""}`);
  setClock(now.millis_left);
  drawSeats();
  const hasHints = isPlayer && !isRace && now.players.some(({ level }) => level);
  const controls = [isPlayer ? "resign" : "leave-table", isPlayer && isRace && "roll", hasHints && "hint"];
  const isOver = now.to_move === null && (!isRace || now.last?.effect === "finished");
  present(isOver ? "Game over" : statusOf(now), lastMove(now), controls);
  byId("roll").ariaDisabled = `${!now.your_turn}`;
  hold(board?.draw(now, now.cause === "move") ?? 0);
  if (isNew && isPlayer) (isRace ? byId("roll") : board)?.focus?.({ preventScroll: true });
});

on("ended", (end) => {
  if (end.you === null && me.atTable !== "watching") return;
  if (!turn) {
    setUp(end);
    fill("table-title", GAME_NAMES[end.game]);
  }
  const wasTyping = document.activeElement instanceof HTMLInputElement;
  turn = undefined;
  me.atTable = null;
  setClock(null);
  closeDialogs();
  fill("seats", ...seats(end, end.winner, make("span", { className: "clock" }, "won")));
  const detail = forfeitLine(end) || lastMove(end);
  present(end.result ? RESULTS[end.result] : winnerLine(end), detail, [end.rematch ? "rematch" : "leave-table"]);
  board?.draw(end, false);
  if (end.rematch) putVote("asked", "Play again?");
  // Not on a button: a key meant for the board must not answer.
  if (end.rematch && !wasTyping) byId("rematch").focus();
});

/** @param {typeof vote} state @param {string} text */
function putVote(state, text) {
  vote = state;
  fill("rematch-text", text);
  fill("rematch-no", state === "offered" ? "Cancel" : "No");
  reveal("rematch-yes", state === "asked");
  reveal("rematch", state !== null);
  reveal("leave-table", state === null);
  speak(text);
}

on("rematch_offered", ({ name }) => putVote("offered", `Waiting for ${isolated(name)}…`));
on("rematch_requested", ({ name }) => vote && putVote("asked", `${isolated(name)} wants to play again. Do you?`));
on("rematch_closed", ({ name, reason }) => {
  if (!vote) return;
  putVote(null, "");
  toast(`${isolated(name)} ${reason === "left" ? "has left" : "is not playing again"}.`);
});

on("hint", ({ game, move, proven }) => {
  const text = `Try ${placeName(game, move)}. ${proven ? PROOFS[proven] : "That is a best guess."}`;
  fill("detail", text);
  speak(text);
  board?.suggest?.(move);
});

on("saved", ({ number, old_rating, rating }) => {
  const change = rating === undefined ? "" : ` Your rating: ${old_rating} → ${rating}.`;
  if (turn || currentScreen() !== "table") toast(`Saved as game ${number}.${change}`);
  else fill("saved", make("a", { href: `#replay=${number}` }, `Saved as game ${number}`), `.${change}`);
});

on("time_warning", ({ seconds }) => toast(`${seconds} seconds left for your move.`));
on("player_away", ({ name, seconds }) => {
  away.add(name);
  drawSeats();
  toast(`${isolated(name)} has lost the connection, and has ${seconds} seconds to come back.`);
});
on("player_back", ({ name }) => {
  away.delete(name);
  drawSeats();
  toast(`${isolated(name)} is back.`);
});
on("cancelled", ({ what }) => {
  // Unasked, when the visitor turns to the account.
  if (what === "watching" && me.atTable === "watching" && leaveTable()) show("lobby");
  hasWalkedAway = false;
});
on("error", ({ code }) => {
  if (code === "no_rematch") putVote(null, "");
  hasWalkedAway = false;
});
on("welcome", () => {
  [turn, vote, hasWalkedAway] = [undefined, null, false];
});

onClick("roll", () => turn?.your_turn && send("roll"));
onClick("hint", () => send("hint"));
onClick("resign", () => ask("Resign?", "The game counts as lost.", (isYes) => isYes && send("resign")));
onClick("rematch-yes", () => send("rematch"));
onClick("rematch-no", () => leaveTable() && show("lobby"));
