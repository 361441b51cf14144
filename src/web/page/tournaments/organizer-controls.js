// An organizer gets these controls on a tournament's screens.

/** @import { Overview, Pairing, Tournament } from "../protocol.js" */
/** @import { Child, SheetView } from "../types.js" */
import { h } from "../dom.js";
import { adminButton, runAdminCommand } from "../organize/admin.js";
import { isOwnGroup } from "../organize/groups.js";
import { addressOf, openSheet } from "../routes.js";
import { button, errorText, serverButton, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { countdown, entrantName } from "./labels.js";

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
 * Tells whether the visitor may change a tournament, which takes an organizer of all its groups.
 * @param {Tournament} it
 */
export const mayRun = ({ group, groups }) => (groups ?? [group]).every(isOwnGroup);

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

/** @param {Tournament} it @param {string} [key] As in `runAdminCommand`. */
export function adjournButton({ tournament, state: stage, adjourned }, key) {
  if (adjourned || stage === "open" || stage === "finished") return undefined;
  const words = tournamentCommand("adjourn", tournament);
  const done = t("page-course-changed", { verb: "adjourn" });
  const act = () => runAdminCommand(words, { key, done });
  return serverButton(t("page-course", { verb: "adjourn" }), key ?? JSON.stringify(words), act);
}

/**
 * Says whom the games wait for. An organizer can stop waiting for each.
 * @param {Overview} it
 * @param {number} most
 */
export function waitingList(it, most = Infinity) {
  const awaited = it.waiting_for ?? [];
  const rows = awaited.slice(0, most).map(({ name, here, round, no_show_millis }, index) => {
    const words = tournamentCommand("forfeit", it.tournament, name);
    const time = no_show_millis !== undefined && countdown(it, no_show_millis);
    const why = here ? t("page-is-busy") : t("page-is-absent");
    return h(
      "li.row",
      { key: `${index} ${name}` },
      h(
        "span.grow",
        {},
        h("b", { dir: "auto" }, entrantName(name, 18)),
        h("small", {}, time ? `${why} · ${time}` : why),
      ),
      mayRun(it) &&
        round !== undefined &&
        adminButton(t("page-stop-waiting"), words, { done: t("page-no-show-counted") }),
    );
  });
  return (
    rows.length > 0 &&
    h(
      "section.card.awaited",
      {},
      h("h2", {}, t("standings_waiting_for")),
      h("ul", {}, rows),
      awaited.length > most && h("small", {}, t("page-and-more", { count: awaited.length - most })),
    )
  );
}

/** @param {Tournament} it */
export function organizerBar(it) {
  return h(
    ".row.course",
    { key: `${it.state} ${it.adjourned}` },
    mayRun(it) && [startPauseButton(it), adjournButton(it)],
    mayRun(it) && !it.finish && button(t("page-change-entrants"), () => openSheet("entrants")),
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
