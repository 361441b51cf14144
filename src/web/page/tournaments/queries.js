// A tournament's screens share these queries. Each is repeated every few seconds, to stay live.

/** @import { Messages, Pairing } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { notFound, recordPlaceholder } from "../records/common.js";
import { query } from "../rpc.js";
import { state } from "../state.js";
import { t } from "../words.js";

export const LIVE_MILLIS = 2000;

/** Returns the name of the tournament in the address. */
export const shownTournament = () => state.route.tournament ?? state.route.projector ?? "";

/** @param {number} page */
export const queryStandings = (page = 1) =>
  query("standings", { tournament: shownTournament(), page }, LIVE_MILLIS);

/** @param {Messages["error"]} [error] @returns {Screen} */
export const tournamentPlaceholder = (error) =>
  error?.code === "no_such_tournament"
    ? notFound(t("page-no-such-tournament"))
    : recordPlaceholder(error);

/**
 * Returns the pairings of all pages, once they have loaded. With more pages, each is fetched less
 * often.
 * @param {number} [round]
 * @returns {Pairing[] | undefined}
 */
export function allPairings(round) {
  /** @param {number} page @param {number} freshMillis */
  const ask = (page, freshMillis) => {
    const answer = query("pairings", { tournament: shownTournament(), round, page }, freshMillis);
    return answer?.type === "pairings" ? answer : undefined;
  };
  const pages = ask(1, LIVE_MILLIS)?.pages ?? 1;
  const all = Array.from(
    { length: pages },
    (_, index) => ask(index + 1, LIVE_MILLIS * pages)?.pairings,
  );
  return all.includes(undefined) ? undefined : all.flatMap((rows) => rows ?? []);
}
