// Which screen is in view.

import { byId, reveal } from "./dom.js";
import { send } from "./socket.js";

export const currentScreen = () => document.body.dataset.screen;

/** @param {"door" | "lobby" | "table" | "ladder" | "history" | "replay"} screen */
export function show(screen) {
  reveal("nav", screen !== "door" && screen !== "table");
  if (screen === currentScreen()) return;
  // Nobody needs news of a lobby that is out of view.
  if (screen === "lobby") send("follow_lobby");
  else if (currentScreen() === "lobby") send("unfollow_lobby");
  document.body.dataset.screen = screen;
  document.title = "Parlor";
  for (const { id } of document.querySelectorAll(".screen")) reveal(id, id === screen);
  for (const link of byId("nav").querySelectorAll("a")) {
    link.ariaCurrent = link.dataset.for === screen ? "page" : null;
  }
  byId(screen).querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
