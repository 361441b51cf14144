// A tournament's screens share these queries. The server pushes a scoreboard after each change, and
// only then is anything else asked for again.

/** @import { Messages, Pairing } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { HANDLERS } from "../messages.js";
import { notFound, recordPlaceholder } from "../records/common.js";
import { invalidateQueries, isBusy, query, request } from "../rpc.js";
import { isConnected, send } from "../socket.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** Returns the name of the tournament in the address. */
export const shownTournament = () =>
  state.route.tournament ?? state.route.projector ?? state.route.edit ?? "";

/**
 * Follows the tournament in the address, or else the list, and returns the latest scoreboard.
 * @returns {Messages["scoreboard"] | Messages["error"] | undefined}
 */
export function follow() {
  const fields = { tournament: shownTournament() || undefined, boards: "projector" in state.route };
  const key = JSON.stringify(fields);
  if (state.followed?.key !== key) state.followed = { key, isStale: true };
  const { followed } = state;
  if (followed.isStale && isConnected() && !state.isOffline && !isBusy("follow_tournament")) {
    followed.isStale = false;
    request("follow_tournament", fields, {
      onReply(reply) {
        if (reply.type === "error" && reply.code === "offline") return;
        followed.reply = reply;
        // A tournament of that name may yet be created.
        if (reply.type === "error") send({ type: "follow_tournament" });
      },
    });
  }
  return /** @type {any} */ (followed.reply);
}

/** @param {number} page */
export function queryStandings(page = 1) {
  const answer = query("standings", { tournament: shownTournament(), page });
  return answer?.type === "standings" ? answer : undefined;
}

/** @param {Messages["error"]} [error] @returns {Screen} */
export const tournamentPlaceholder = (error) =>
  error?.code === "no_such_tournament"
    ? notFound(t("page-no-such-tournament"))
    : recordPlaceholder(error);

/**
 * Returns the pairings of all pages, once they have loaded.
 * @param {number} [round]
 * @returns {Pairing[] | undefined}
 */
export function allPairings(round) {
  /** @param {number} page */
  const ask = (page) => {
    const answer = query("pairings", { tournament: shownTournament(), round, page });
    return answer?.type === "pairings" ? answer : undefined;
  };
  const pages = ask(1)?.pages ?? 1;
  const all = Array.from({ length: pages }, (_, index) => ask(index + 1)?.pairings);
  return all.includes(undefined) ? undefined : all.flatMap((rows) => rows ?? []);
}

// The server sends these only to a follower, so the first game does without their handlers.
HANDLERS.scoreboard = (/** @type {Messages["scoreboard"]} */ scoreboard) => {
  if (!state.followed?.reply) return;
  state.followed.reply = scoreboard;
  for (const [key, cached] of Object.entries(state.queries)) {
    cached.isStale ||= key.includes('"tournament"');
  }
};
HANDLERS.boards = (/** @type {Messages["boards"]} */ { boards }) => {
  if (state.followed) state.followed.boards = boards;
};
HANDLERS.tournaments_changed = () => {
  if (state.followed) state.followed.isStale = true;
  invalidateQueries();
};
