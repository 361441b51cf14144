// The time before a game: waiting, inviting, being invited, and gathering a dice table.

/** @import { Game } from "./protocol.js" */
import { byId, field, fill, onClick, reveal } from "./dom.js";
import { ask, speak, toast, withdrawQuestion } from "./notices.js";
import { on, send } from "./socket.js";
import { me, memory, remember } from "./visitor.js";
import { GAME_NAMES, isolated, listed } from "./words.js";

/** @type {Game} */
let awaited = "connect-four";
let searchType = "play";
/** Who waits for the same game. */
let rival = "";
/** The game of a friend's link, until the server has answered. @type {Game | undefined} */
let linkedGame;

/** @param {string} type @param {string} game */
export function seek(type, game) {
  searchType = type;
  send(type, { game });
}

/** @param {Game} game */
export function playComputer(game) {
  send("play_computer", { game, level: Number(field("level").value), second: field("second").checked });
}

/** @param {{name: string, game: Game}} link */
export function followLink({ name, game }) {
  if (game === "dice") return seek("play", game);
  linkedGame = game;
  send("invite", { name });
}

/** @param {Game} game @param {string} title @param {string} text @param {string[]} controls */
function pending(game, title, text, controls) {
  awaited = game;
  fill("pending-title", title);
  fill("pending-text", text);
  field("pending-link").value = new URL(`#${new URLSearchParams({ invite: me.name, game })}`, location.href).href;
  for (const id of ["share", "go", "invite", "computer"]) reveal(`pending-${id}`, controls.includes(id));
  reveal("pending", true);
  byId("pending").scrollIntoView({ block: "nearest" });
  speak(`${title}. ${text}`);
}

function settle() {
  reveal("pending", false);
  remember({ search: undefined });
}

on("waiting", ({ game, other = "" }) => {
  remember({ search: { type: searchType, game } });
  rival = other;
  fill("pending-invite", `Play ${isolated(other)}`);
  const text = other ? `${isolated(other)} waits for it too.` : "Anyone here can invite you.";
  const controls = ["share", other ? "invite" : "computer"];
  pending(game, `Waiting for ${GAME_NAMES[game]}`, `${text} Or send a friend this link:`, controls);
});

on("gathering", ({ game, names }) => {
  remember({ search: { type: "play", game } });
  pending(game, `${names.length} at the dice table`, `${listed(names)}. More can join by this link:`, ["share", "go"]);
});

on("cancelled", settle);
on("turn", settle);
on("lost", withdrawQuestion);

// The server ends a search with its connection, and a phone drops that while its owner sends the link.
on("welcome", ({ status }) => {
  const { search } = memory;
  settle();
  if (search && status !== "playing") seek(search.type, search.game);
});

// So the friend may come first, and then waits to be found.
on("error", ({ code }) => {
  if (linkedGame && (code === "no_such_player" || code === "not_waiting")) seek("wait", linkedGame);
  linkedGame = undefined;
});

on("inviting", ({ name, game, seconds }) => {
  linkedGame = undefined;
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
onClick("pending-invite", () => send("invite", { name: rival }));
onClick("pending-go", () => send("go"));
onClick("pending-computer", () => playComputer(awaited));
onClick("pending-copy", async () => {
  const link = field("pending-link");
  link.select();
  // The clipboard interface needs TLS, which a classroom's server may well lack.
  const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  toast(isCopied || document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
});
