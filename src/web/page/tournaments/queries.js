// What the screens of a tournament ask the server. They ask again every few seconds, and so stay live.

/** @import { Messages, Pairing } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { notFound, withoutRecord } from "../records/common.js";
import { answerTo } from "../requests.js";
import { state } from "../state.js";
import { t } from "../words.js";

export const LIVE_MILLIS = 2000;

/** The tournament that the address names. */
export const shownTournament = () => state.route.tournament ?? state.route.projector ?? "";

/** @param {number} page */
export const askStandings = (page = 1) =>
  answerTo("standings", { tournament: shownTournament(), page }, LIVE_MILLIS);

/** @param {Messages["error"]} [error] @returns {Screen} */
export const withoutTournament = (error) =>
  error?.code === "no_such_tournament"
    ? notFound(t("page-no-such-tournament"))
    : withoutRecord(error);

/**
 * All pages of the pairings, once they have come. The more there are, the less often each is asked for.
 * @param {number} [round]
 * @returns {Pairing[] | undefined}
 */
export function allPairings(round) {
  /** @param {number} page @param {number} freshMillis */
  const ask = (page, freshMillis) => {
    const answer = answerTo(
      "pairings",
      { tournament: shownTournament(), round, page },
      freshMillis,
    );
    return answer?.type === "pairings" ? answer : undefined;
  };
  const pages = ask(1, LIVE_MILLIS)?.pages ?? 1;
  const all = Array.from(
    { length: pages },
    (_, index) => ask(index + 1, LIVE_MILLIS * pages)?.pairings,
  );
  return all.includes(undefined) ? undefined : all.flatMap((rows) => rows ?? []);
}
