// Telling and asking the visitor: toasts, speech for screen readers, and yes-or-no questions.

import { byId, dialog, fill, make, onClick } from "./dom.js";

const TOAST_MILLIS = 6000;
const SPOKEN_LINES = 5;

let toastTimer = 0;
/** @type {((isYes: boolean) => void) | undefined} */
let answer;

/** @param {string} text */
export function toast(text) {
  fill("toast", make("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill("toast"), TOAST_MILLIS);
}

/** Shows what went wrong, in the open form if there is one. @param {string} text */
export function complain(text) {
  const place = document.querySelector("dialog[open] .problem, #door:not([hidden]) #door-problem");
  if (place) place.textContent = text;
  else toast(text);
}

/** For screen readers alone. Lines are added, so that a quick reply cuts none off. @param {string} text */
export function speak(text) {
  const spoken = byId("spoken");
  spoken.append(make("p", {}, text));
  if (spoken.children.length > SPOKEN_LINES) spoken.firstChild?.remove();
}

/**
 * Escape means no. A question that is replaced or withdrawn gets no answer.
 * @param {string} title
 * @param {string} text
 * @param {(isYes: boolean) => void} then
 */
export function ask(title, text, then) {
  fill("question-title", title);
  fill("question-text", text);
  answer = then;
  if (!dialog("question").open) dialog("question").showModal();
}

export function withdrawQuestion() {
  answer = undefined;
  dialog("question").close();
}

export function closeDialogs() {
  withdrawQuestion();
  document.querySelectorAll("dialog").forEach((open) => open.close());
}

/** @param {boolean} isYes */
function reply(isYes) {
  const then = answer;
  withdrawQuestion();
  then?.(isYes);
}

onClick("question-yes", () => reply(true));
onClick("question-no", () => reply(false));
dialog("question").addEventListener("close", () => dialog("question").open || reply(false));
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
