// Coming in, coming back after a reload or a lost connection, and leaving.

import { byId, field, fill, onSubmit, reveal } from "./dom.js";
import { closeDialogs, complain, toast } from "./notices.js";
import { linkedInvitation, route } from "./routes.js";
import { currentScreen, show } from "./screens.js";
import { connect, disconnect, on, send } from "./socket.js";
import { me, memory, remember } from "./visitor.js";
import { GAME_NAMES, isolated } from "./words.js";

/** Twice as long as the server keeps a seat. */
const PATIENCE_MILLIS = 120_000;
const LONGEST_PAUSE_MILLIS = 4000;
const USUAL_LEAD = byId("door-lead").textContent ?? "";

let lostAt = 0;
let retry = 0;
let isEntering = false;

export function arrive() {
  const { ticket } = memory;
  greet();
  if (!ticket) return;
  reveal("door", false);
  field("door-name").value = ticket.name;
  enter(ticket);
}

function greet() {
  const link = linkedInvitation();
  const invited = link && `${isolated(link.name.slice(0, 32))} invites you to play ${GAME_NAMES[link.game]}.`;
  fill("door-lead", invited ?? USUAL_LEAD);
}

/** @param {object} hello */
function enter(hello) {
  clearTimeout(retry);
  isEntering = true;
  connect(hello);
}

/** @param {string} why */
function backToDoor(why) {
  clearTimeout(retry);
  disconnect();
  remember({ ticket: undefined, search: undefined });
  [lostAt, isEntering] = [0, false];
  Object.assign(me, { name: "", atTable: null });
  closeDialogs();
  for (const id of ["offline", "open-account", "pending"]) reveal(id, false);
  show("door");
  reveal("door", true);
  greet();
  fill("door-problem", why);
  field(byId("door-login").hidden ? "door-name" : "door-password").select();
}

/** @param {boolean} isAsked */
function askPassword(isAsked) {
  reveal("door-login", isAsked);
  field("door-password").value = "";
  fill("door-start", isAsked ? "Log in" : "Start");
}

onSubmit("door-form", () => {
  fill("door-problem");
  enter({ name: field("door-name").value, password: field("door-password").value || null });
});
field("door-name").addEventListener("input", () => askPassword(false));
addEventListener("hashchange", greet);

on("welcome", ({ name, registered, token, status }) => {
  if (me.atTable === "playing" && status !== "playing") toast("The game ended while you were away.");
  remember({ ticket: { name, token } });
  [lostAt, isEntering] = [0, false];
  Object.assign(me, { name, registered, atTable: status === "playing" ? "playing" : null });
  askPassword(false);
  reveal("offline", false);
  if (currentScreen() === "lobby") send("follow_lobby");
  if (status === "playing") return;
  show("lobby");
  route();
});

on("error", ({ code, message }) => {
  // These only say that what the visitor has backed out of was over already.
  if (code === "no_question" || code === "nothing_to_cancel") return;
  if (!isEntering) return complain(message);
  if (code === "bad_token" && memory.ticket?.token) {
    // The seat is gone, but the name may still be free.
    const ticket = { name: memory.ticket.name };
    remember({ ticket });
    return enter(ticket);
  }
  if (code === "password_needed" || code === "wrong_password") askPassword(true);
  backToDoor(code === "password_needed" ? "" : message);
});

on("goodbye", ({ reason, message }) => backToDoor(reason === "bye" ? "" : message));

on("lost", () => {
  const { ticket } = memory;
  lostAt ||= Date.now();
  const away = Date.now() - lostAt;
  if (!ticket || away > PATIENCE_MILLIS) return backToDoor("The server cannot be reached. Try again in a moment.");
  reveal("offline", true);
  // At random, so that a whole class does not come back in the same instant.
  const pause = Math.min(250 + away / 2, LONGEST_PAUSE_MILLIS) * (0.5 + Math.random() / 2);
  retry = setTimeout(enter, pause, ticket);
});

export function leave() {
  send("bye");
  backToDoor("");
}
