// The message pane.

import { byId, field, fill, make, onSubmit } from "./dom.js";
import { toast } from "./notices.js";
import { nameButton } from "./people.js";
import { on, send } from "./socket.js";
import { me } from "./visitor.js";
import { isolated } from "./words.js";

const MOST_LINES = 200;
const NEAR_END_PIXELS = 40;

const input = field("chat-text");
let owner = "";
/** Comes back into the field if the server refuses it. */
let unconfirmed = "";

/** @param {HTMLElement} line */
function add(line) {
  const log = byId("chat-log");
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PIXELS;
  log.append(line);
  if (log.children.length > MOST_LINES) log.firstChild?.remove();
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

/** @param {boolean} isAtTable */
function address(isAtTable) {
  input.placeholder = isAtTable ? "To this game" : "To the lobby";
}

on("talk", ({ channel, from, to = "", text }) => {
  const isMine = from === me.name;
  if (isMine) unconfirmed = "";
  const audience = { lobby: "", game: "game", private: isMine ? `to ${isolated(to)}` : "to you" }[channel];
  const tag = make("small", {}, audience && ` (${audience})`);
  add(make("p", {}, nameButton(from), tag, ": ", make("bdi", {}, text)));
  // On a phone the pane is often below the screen's edge.
  const isOutOfView = byId("chat-log").getBoundingClientRect().bottom > innerHeight;
  if (isOutOfView && channel !== "lobby" && !isMine) toast(`${isolated(from)} says: ${text}`);
});

on("announcement", ({ text }) => {
  add(make("p", { className: "note" }, `Announcement: ${text}`));
  toast(text);
});

on("error", ({ code }) => {
  if (code === "talk_too_fast" || code === "talk_too_long") input.value ||= unconfirmed;
});

on("welcome", ({ name }) => {
  // The next person at a shared computer must not find these messages.
  if (name !== owner) fill("chat-log");
  owner = name;
  address(false);
});
on("turn", () => address(true));
on("ended", () => address(false));
on("cancelled", () => address(false));

onSubmit("chat-form", () => {
  if (!send("say", { text: input.value })) return;
  unconfirmed = input.value;
  input.value = "";
});
