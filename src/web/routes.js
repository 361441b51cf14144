// The address's fragment: it makes the Back button work, and lets a link lead to a game.

import { followLink } from "./invitations.js";
import { show } from "./screens.js";
import { send } from "./socket.js";
import { leaveTable } from "./table.js";
import { me } from "./visitor.js";
import { isGame } from "./words.js";

const fragment = () => new URLSearchParams(location.hash.slice(1));

/** Who has sent the link that led here, and for which game. */
export function linkedInvitation() {
  const [name, game] = [fragment().get("invite"), fragment().get("game")];
  return name && isGame(game) ? { name, game } : undefined;
}

/** Goes where the address says. A record's screen opens when its reply comes. */
export function route() {
  if (!me.name || me.atTable === "playing") return;
  if (leaveTable()) show("lobby");
  const asked = fragment();
  const invitation = linkedInvitation();
  if (asked.has("ladder")) send("ladder", { game: asked.get("ladder") || null });
  else if (asked.has("history")) send("history", { name: asked.get("history") || null });
  else if (asked.has("replay")) send("replay", { number: Number(asked.get("replay")) });
  else show("lobby");
  if (invitation) {
    history.replaceState(null, "", location.pathname);
    followLink(invitation);
  }
}

addEventListener("hashchange", route);
// A link to the present address changes nothing, and so fires no event.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link?.href === location.href) route();
});
