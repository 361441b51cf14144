// The lobby: choosing a game, who is here, and what is being played.

/** @import { Game, Paged, Player, RunningGame } from "./protocol.js" */
import { art, byId, dialog, field, fill, make, onClick, reveal, syncRows } from "./dom.js";
import { playComputer, seek } from "./invitations.js";
import { nameButton } from "./people.js";
import { on, send } from "./socket.js";
import { me } from "./visitor.js";
import { GAME_NAMES, counted, listed } from "./words.js";

let directory = { type: "players", page: 1 };

function chosenGame() {
  const form = /** @type {HTMLFormElement} */ (byId("choice"));
  return /** @type {Game} */ (new FormData(form).get("game"));
}

/** @param {"Invite" | "Watch"} verb @param {string} name */
function action(verb, name) {
  const onclick = () => {
    dialog("directory").close();
    send(verb.toLowerCase(), { name });
  };
  const className = verb === "Invite" ? "primary" : "";
  return make("button", { className, ariaLabel: `${verb} ${name}`, onclick }, verb);
}

/** @param {Player} player */
function playerRow({ name, registered, status, game, wins, losses }) {
  const letters = [...name];
  const avatar = make("span", { className: "avatar", ariaHidden: "true" }, letters[0].toUpperCase());
  const hue = letters.reduce((sum, letter) => (sum * 47 + (letter.codePointAt(0) ?? 0) * 67) % 360, 0);
  avatar.style.setProperty("--hue", `${hue}`);
  const doing = game ? `${status === "waiting" ? "Waits for" : "Plays"} ${GAME_NAMES[game]}` : "Online";
  const score = wins + losses ? [" · ", make("span", { className: "score" }, `${wins} won, ${losses} lost`)] : [];
  const isMe = name === me.name;
  const about = [nameButton(name, registered), isMe ? " (you)" : "", make("small", {}, doing, ...score)];
  const offer = isMe || !game ? "" : action(status === "waiting" ? "Invite" : "Watch", name);
  return make("li", {}, avatar, make("div", { className: "grow" }, ...about), offer);
}

/** @param {Omit<RunningGame, "moves_made">} running */
function gameRow({ game, names, watchers }) {
  const audience = watchers ? ` · ${counted(watchers, "watcher")}` : "";
  const about = [make("b", {}, listed(names)), make("small", {}, GAME_NAMES[game] + audience)];
  const person = names.find((name) => name.toLowerCase() !== "computer");
  return make("li", {}, art(game), make("div", { className: "grow" }, ...about), person ? action("Watch", person) : "");
}

/** @param {"players" | "games"} type @param {Paged} list @param {HTMLElement[]} rows */
function showDirectory(type, { page, pages }, rows) {
  directory = { type, page };
  fill("directory-title", `All ${type}`);
  fill("directory-page", `${page} of ${pages}`);
  fill("directory-rows", ...rows);
  field("directory-back").disabled = page <= 1;
  field("directory-next").disabled = page >= pages;
  if (!dialog("directory").open) dialog("directory").showModal();
  dialog("directory").scrollTop = 0;
}

on("lobby", ({ players, games, players_online, games_running }) => {
  fill("player-count", `${players_online}`);
  fill("game-count", `${games_running}`);
  syncRows("players", players, playerRow);
  syncRows("games", games.map(({ game, names, watchers }) => ({ game, names, watchers })), gameRow);
  reveal("more-players", players.length < players_online);
  reveal("more-games", games.length < games_running);
});
on("players", (list) => showDirectory("players", list, list.players.map(playerRow)));
on("games", (list) => showDirectory("games", list, list.games.map(gameRow)));
// Rows depend on who looks at them.
on("welcome", () => fill("players"));

onClick("quick-play", () => seek("play", chosenGame()));
onClick("invite-friend", () => seek(chosenGame() === "dice" ? "play" : "wait", chosenGame()));
onClick("play-computer", () => playComputer(chosenGame()));
onClick("more-players", () => send("players"));
onClick("more-games", () => send("games"));
onClick("directory-back", () => send(directory.type, { page: directory.page - 1 }));
onClick("directory-next", () => send(directory.type, { page: directory.page + 1 }));
byId("choice").addEventListener("change", () => {
  field("level").disabled = chosenGame() === "dice";
});
