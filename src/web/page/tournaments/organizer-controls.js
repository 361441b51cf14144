// An organizer gets these controls on a tournament's screens.

/** @import { Pairing, Tournament } from "../protocol.js" */
/** @import { Child, SheetView } from "../types.js" */
import { h } from "../dom.js";
import { runAdminCommand } from "../organize/admin.js";
import { addressOf, openSheet } from "../routes.js";
import { button, errorText, serverButton, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { entrantName } from "./labels.js";

/** This many names fit one request, even at the greatest length. */
const NAMES_PER_COMMAND = 25;

/** @param {string} verb @param {string} tournament @param {string[]} rest */
export const tournamentCommand = (verb, tournament, ...rest) => [
  "tournament",
  verb,
  "--",
  tournament,
  ...rest,
];

/**
 * Adds or removes entrants, and returns whether that worked for all of them.
 * @param {"add" | "remove"} verb
 * @param {string} tournament
 * @param {string[]} names
 * @param {string} [key] As in `runAdminCommand`.
 */
export async function changeEntrants(verb, tournament, names, key) {
  const who = { count: names.length, name: entrantName(names[0] ?? "", 18) };
  const done = verb === "add" ? t("page-entrants-added", who) : t("page-entrants-removed", who);
  for (let from = 0; from < names.length; from += NAMES_PER_COMMAND) {
    if (
      !(await runAdminCommand(
        tournamentCommand(verb, tournament, ...names.slice(from, from + NAMES_PER_COMMAND)),
        { key, done },
      ))
    ) {
      return false;
    }
  }
  return true;
}

/**
 * Replaces an organizer's sheet that is still open after a reload or the loss of the role.
 * @returns {SheetView}
 */
export const organizersOnly = () => ({
  title: t("page-organize"),
  body: [state.me ? h("p", {}, t("not_organizer")) : spinner()],
});

/**
 * Draws the button that starts, pauses or resumes the tournament, whichever is next.
 * @param {Tournament} it
 * @param {string} [key] As in `runAdminCommand`.
 */
export function startPauseButton({ tournament, state: stage }, key) {
  if (stage === "finished") return undefined;
  const verb = { open: "start", running: "pause", paused: "resume" }[stage];
  const words = tournamentCommand(verb, tournament);
  const act = () => runAdminCommand(words, { key, done: t("page-course-changed", { verb }) });
  return serverButton(t("page-course", { verb }), key ?? JSON.stringify(words), act, {
    class: verb !== "pause" && "go",
  });
}

/** @param {Tournament} it */
export function organizerBar(it) {
  return h(
    ".row.course",
    { key: it.state },
    startPauseButton(it),
    !it.finish && button(t("page-change-entrants"), () => openSheet("entrants")),
    h("a.button", { href: addressOf({ projector: it.tournament }) }, t("page-projector")),
    button(t("page-more"), () => openSheet("tournament-more")),
  );
}

/** @param {Tournament} it @param {Pairing} pairing @returns {Child[]} */
export function correction({ tournament, format }, { round, first, second, state: stage }) {
  /** @param {string} label @param {"win" | "draw" | "loss"} result */
  const choice = (label, result) => {
    const words = tournamentCommand("result", tournament, `${round}`, first, result);
    return serverButton(label, "correct", () =>
      runAdminCommand(words, { key: "correct", done: t("page-corrected") }),
    );
  };
  return [
    h(
      "details",
      { ontoggle: () => delete state.failures.correct },
      h("summary", {}, t("page-correct")),
      h(
        ".stack",
        {},
        h("p.soft", {}, t("page-correct-text", { state: stage })),
        choice(t("page-winner", { name: entrantName(first, 24) }), "win"),
        format !== "knockout" && choice(t("page-result", { result: "draw" }), "draw"),
        choice(t("page-winner", { name: entrantName(second ?? "", 24) }), "loss"),
        errorText("correct"),
      ),
    ),
  ];
}
