// The ladder, and an account's past games.

/** @import { Standing, StoredGame } from "./protocol.js" */
import { art, fill, make } from "./dom.js";
import { historyLink } from "./people.js";
import { show } from "./screens.js";
import { on } from "./socket.js";
import { me } from "./visitor.js";
import { GAME_NAMES, isolated, listed, winnerLine } from "./words.js";

/**
 * @param {string} heading
 * @param {Standing[]} standings
 * @param {(standing: Standing, index: number) => (Node | string)[]} label
 */
function standingsTable(heading, standings, label) {
  if (!standings.length) {
    return make("p", { className: "soft" }, "Nothing here yet. A game is rated when both players have registered.");
  }
  const headings = [heading, "Rating", "Won", "Lost", "Drawn"].map((text) => make("th", { scope: "col" }, text));
  const rows = standings.map((row, index) => {
    const figures = [row.rating ?? "–", row.wins, row.losses, row.draws].map((figure) => make("td", {}, `${figure}`));
    return make("tr", {}, make("th", { scope: "row" }, ...label(row, index)), ...figures);
  });
  return make("table", {}, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows));
}

/** @param {StoredGame} stored */
function gameRow(stored) {
  const when = new Date(stored.ended_at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const names = make("b", {}, listed(stored.players.map(({ name }) => name)));
  const about = make("div", { className: "grow" }, names, make("small", {}, `${winnerLine(stored)} · ${when}`));
  const ariaLabel = `Replay game ${stored.number}, ${GAME_NAMES[stored.game]}`;
  const link = make("a", { className: "button", href: `#replay=${stored.number}`, ariaLabel }, "Replay");
  return make("li", {}, art(stored.game), about, link);
}

on("ladder", ({ game, standings }) => {
  if (me.atTable) return;
  const tabs = Object.entries(GAME_NAMES).map(([id, name]) =>
    make("a", { href: `#ladder=${id}`, ariaCurrent: id === game ? "true" : null }, name));
  const hadFocus = document.activeElement?.closest("#ladder-games");
  fill("ladder-games", ...tabs);
  if (hadFocus) tabs.find((tab) => tab.ariaCurrent)?.focus();
  fill("ladder-rows", standingsTable("Player", standings, ({ name }, index) => [
    make("span", { className: "rank" }, `${index + 1}`),
    make("a", { href: historyLink(name), dir: "auto" }, name),
  ]));
  show("ladder");
});

on("history", ({ name, standings, games }) => {
  if (me.atTable) return;
  fill("history-title", name === me.name ? "Your games" : `Games of ${isolated(name)}`);
  fill("history-standings", standingsTable("Game", standings, ({ game }) => [GAME_NAMES[game]]));
  fill("history-games", ...games.map(gameRow));
  show("history");
});
