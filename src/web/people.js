// Another player's name as a button, and the dialog behind it.

import { byId, dialog, field, fill, make, onClick, onSubmit, reveal } from "./dom.js";
import { closeDialogs, toast } from "./notices.js";
import { on, send } from "./socket.js";
import { me } from "./visitor.js";
import { isolated } from "./words.js";

/** @type {Set<string>} */
const ignored = new Set();
let ignorer = "";
let chosen = "";

/** @param {string} name */
export const historyLink = (name) => `#${new URLSearchParams({ history: name })}`;

/** @param {string} name @param {boolean} mayHaveAccount */
export function nameButton(name, mayHaveAccount = true) {
  if (name === me.name) return make("b", { dir: "auto" }, name);
  const onclick = () => {
    chosen = name;
    fill("player-name", name);
    fill("player-ignore", ignored.has(name) ? "Stop ignoring" : "Ignore");
    byId("player-history").setAttribute("href", historyLink(name));
    reveal("player-history", mayHaveAccount && me.atTable !== "playing");
    dialog("directory").close();
    dialog("player").showModal();
    field("tell-text").focus();
  };
  return make("button", { className: "name", dir: "auto", onclick }, name);
}

onSubmit("tell-form", () => {
  if (!send("tell", { name: chosen, text: field("tell-text").value })) return;
  field("tell-text").value = "";
  closeDialogs();
});
onClick("player-ignore", () => send(ignored.has(chosen) ? "unignore" : "ignore", { name: chosen }));

on("welcome", ({ name }) => {
  if (name !== ignorer) ignored.clear();
  ignorer = name;
});
on("ignoring", (change) => {
  if (change.ignored) ignored.add(change.name);
  else ignored.delete(change.name);
  toast(`You ${change.ignored ? "no longer hear" : "hear"} from ${isolated(change.name)}.`);
});
