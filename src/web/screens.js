// Which screen is in view.

import { byId, reveal } from "./dom.js";

export const currentScreen = () => document.body.dataset.screen;

/** @param {"door" | "lobby" | "table" | "ladder" | "history" | "replay"} screen */
export function show(screen) {
  reveal("nav", screen !== "door" && screen !== "table");
  if (screen === currentScreen()) return;
  document.body.dataset.screen = screen;
  document.title = "Parlor";
  for (const { id } of document.querySelectorAll(".screen")) reveal(id, id === screen);
  for (const link of byId("nav").querySelectorAll("a")) {
    link.ariaCurrent = link.dataset.for === screen ? "page" : null;
  }
  byId(screen).querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
