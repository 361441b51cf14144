// This screen ranks the accounts in one game.

/** @import { Messages } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { groupMenu } from "../organize/fields.js";
import { addressOf, navigate } from "../routes.js";
import { choices, spinner } from "../screens/controls.js";
import { state } from "../state.js";
import { GAMES, gameName, t } from "../words.js";
import {
  notFound,
  pageNumber,
  pager,
  queryRecord,
  recordPlaceholder,
  standingsTable,
} from "./common.js";

const MEDALS = ["🥇", "🥈", "🥉"];

/** @returns {Screen} */
export default function ladderScreen() {
  const game = GAMES.find((known) => known === (state.route.ladder || GAMES[0]));
  if (!game) return notFound();
  const group = state.route.group || undefined;
  const ladder = queryRecord("ladder", { game, page: pageNumber(), group });
  if (ladder?.type === "error") return recordPlaceholder(ladder);
  return {
    title: t("page-ladder"),
    detail: group ? t("page-group-named", { group }) : t("page-ladder-detail"),
    body: [
      choices(
        t("page-choose-game"),
        GAMES.map((it) => [it, gameName(it)]),
        game,
        (it) => show(it, group),
      ),
      groupChoice(group ?? "", (it) => show(game, it)),
      h(".card", {}, ladder ? ladderTable(ladder) : spinner()),
      ladder && pager(ladder),
    ],
  };
}

/** @param {string} ladder @param {string} [group] */
const show = (ladder, group) => navigate(group ? { ladder, group } : { ladder }, "replace");

/**
 * Draws the group filter. An organizer can choose any group, and anybody else their own.
 * @param {string} chosen
 * @param {(group: string) => void} choose
 */
function groupChoice(chosen, choose) {
  if (state.me?.organizer) return groupMenu(chosen, choose);
  // The group is read from any cached ladder, so that the filter stays while the next one loads.
  const own = Object.values(state.queries)
    .map(({ reply }) => reply?.type === "ladder" && reply.own_group)
    .find(Boolean);
  /** @type {[string, string][]} */
  const groups = [...new Set([own || "", chosen])]
    .filter(Boolean)
    .map((group) => [group, t("page-group-named", { group })]);
  return (
    groups.length > 0 &&
    choices(t("page-group"), [["", t("page-all-groups")], ...groups], chosen, choose)
  );
}

/**
 * Draws the ladder, and adds the visitor's own row if that is on another page.
 * @param {Messages["ladder"]} ladder
 */
function ladderTable({ standings, own }) {
  const others = standings.filter(({ name }) => name !== own?.name);
  const rows = [...others, ...(own ? [own] : [])].sort(
    (one, other) => (one.rank ?? 0) - (other.rank ?? 0),
  );
  return standingsTable(t("page-player"), rows, ({ name, rank = 0, rated }) => ({
    label: [
      h("span.rank", {}, MEDALS[rank - 1] ?? `${rank}`),
      h("a", { href: addressOf({ history: name }), dir: "auto" }, name),
    ],
    score: rated,
    isOwn: name === own?.name,
  }));
}
