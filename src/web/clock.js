// The time left for a move, counted down on the page.

import { make } from "./dom.js";

const LOW_SECONDS = 30;

export const clock = make("span", { className: "clock", role: "timer" });
let timer = 0;

/** @param {number | null} millisLeft `null` stops the clock. */
export function setClock(millisLeft) {
  clearTimeout(timer);
  clock.hidden = millisLeft === null;
  if (millisLeft !== null) tick(performance.now() + millisLeft);
}

/** @param {number} deadline */
function tick(deadline) {
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  clock.classList.toggle("low", seconds <= LOW_SECONDS);
  if (left) timer = setTimeout(tick, (left % 1000) + 1, deadline);
}
