// The time before a game: waiting, inviting, being invited, and gathering a dice table.

/** @import { Game } from "./protocol.js" */
import { byId, field, fill, onClick, reveal } from "./dom.js";
import { playComputer } from "./lobby.js";
import { ask, speak, toast, withdrawQuestion } from "./notices.js";
import { on, send } from "./socket.js";
import { me } from "./visitor.js";
import { GAME_NAMES, isolated, listed } from "./words.js";

/** @type {Game} */
let awaited = "connect-four";

/** @param {Game} game @param {string} title @param {string} text @param {string[]} controls */
function pending(game, title, text, controls) {
  awaited = game;
  fill("pending-title", title);
  fill("pending-text", text);
  field("pending-link").value = new URL(`#${new URLSearchParams({ invite: me.name, game })}`, location.href).href;
  for (const id of ["share", "go", "computer"]) reveal(`pending-${id}`, controls.includes(id));
  reveal("pending", true);
  byId("pending").scrollIntoView({ block: "nearest" });
  speak(`${title}. ${text}`);
}

/** @param {{game: Game, other?: string}} waiting */
function wait({ game, other }) {
  const text = other
    ? `${isolated(other)} waits for it too: invite them from the list of players.`
    : "Anyone here can invite you. Or send a friend this link:";
  pending(game, `Waiting for ${GAME_NAMES[game]}`, text, ["share", "computer"]);
}

const settle = () => reveal("pending", false);

on("waiting", wait);
on("cancelled", settle);
on("turn", settle);
on("welcome", ({ status, game }) => (status === "waiting" && game ? wait({ game }) : settle()));
on("lost", withdrawQuestion);

on("gathering", ({ game, names }) => {
  if (names.length > 1) pending(game, `${names.length} at the dice table`, `${listed(names)}.`, ["share", "go"]);
  else pending(game, "Waiting at the dice table", "A race needs two. Send a friend this link:", ["share", "computer"]);
});

on("inviting", ({ name, game, seconds }) => {
  pending(game, `You have invited ${isolated(name)}`, `${GAME_NAMES[game]}. They have ${seconds} seconds to answer.`, []);
});

on("invited", ({ name, game, seconds }) => {
  const text = `Do you want to play ${GAME_NAMES[game]}? You have ${seconds} seconds to answer.`;
  document.title = `${name} invites you · Parlor`;
  ask(`${isolated(name)} invites you`, text, (isYes) => send(isYes ? "accept" : "decline"));
});

on("invitation_closed", ({ name, yours, reason }) => {
  document.title = "Parlor";
  settle();
  if (!yours) withdrawQuestion();
  const other = isolated(name);
  const news = {
    declined: yours && `${other} said no.`,
    expired: yours ? `${other} did not answer.` : `The invitation from ${other} has expired.`,
    withdrawn: !yours && `${other} has withdrawn the invitation.`,
    left: `${other} has left.`,
  }[reason];
  if (news) toast(news);
});

onClick("pending-cancel", () => send("cancel"));
onClick("pending-go", () => send("go"));
onClick("pending-computer", () => playComputer(awaited));
onClick("pending-copy", async () => {
  const link = field("pending-link");
  link.select();
  // The clipboard interface needs TLS, which a classroom's server may well lack.
  const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  toast(isCopied || document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
});
