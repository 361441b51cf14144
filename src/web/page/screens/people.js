// Lists the players and the running games. The lists are live, and their rows keep their places.

/** @import { Player, RunningGame } from "../protocol.js" */
/** @import { Slot } from "../types.js" */
import { termsLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { addressOf, navigate, openSheet } from "../routes.js";
import { can, query, request } from "../rpc.js";
import { chosenTerms } from "../seeking.js";
import { isBefore, state } from "../state.js";
import { formatList, gameName, searchKey, shortName, t } from "../words.js";
import { avatar, button, choices, picture, requestButton, textField } from "./controls.js";

/** The lobby's feed has only the first rows. A list that goes further is asked for this often. */
const LIST_MILLIS = 2000;
/** After this long, a newcomer may take the slot of a row that has gone. */
const VACANT_MILLIS = 5000;
/** This many of the longest names fit one request. */
const NAMES_ASKED = 30;

export function peopleCard() {
  const { route, lobby } = state;
  const list = route.list === "games" ? "games" : "players";
  const search = (state.drafts.search ?? "").trim();
  const total = (list === "games" ? lobby?.games_running : lobby?.players_online) ?? 0;
  const page = Math.max(Number(route.page) || 0, 0);
  const isCut = total > (lobby?.[list].length ?? 0);
  const answer =
    page || (search && isCut) ? query(list, { page: page || 1, search }, LIST_MILLIS) : undefined;
  const paged = answer?.type === "error" ? undefined : answer;
  /** @type {(Player | RunningGame)[]} */
  const rows = (paged?.type === "games" ? paged.games : paged?.players) ?? lobby?.[list] ?? [];
  const found = rows.filter(
    (row) => searchKey(keyOf(row)).includes(searchKey(search)) && keyOf(row) !== state.me?.name,
  );
  const isWhole = paged ? paged.pages === 1 : !isCut;
  const slots = stableSlots(`${list} ${paged?.page} ${search}`, found, isWhole);
  /** @param {string} label @param {number} to */
  const pageButton = (label, to) => button(label, () => navigate({ list, page: to }, "replace"));
  return h(
    "section.card.stack.people",
    { "aria-label": t("page-who-is-here") },
    choices(
      t("page-who-is-here"),
      [
        ["players", t("page-players", { count: lobby?.players_online ?? 0 })],
        ["games", t("page-games", { count: lobby?.games_running ?? 0 })],
      ],
      list,
      (it) => navigate(it === "games" ? { list: it } : {}, "replace"),
    ),
    textField("search", {
      oninput: () => page > 1 && navigate({ list, page: 1 }, "replace"),
      type: "search",
      maxlength: 96,
      placeholder: t("page-search"),
      "aria-label": t("page-search"),
    }),
    h(
      "ul.rows",
      { id: list, "data-empty": search ? t("page-nobody-found") : t("page-list-empty", { list }) },
      slots.map((slot) => (list === "games" ? runningRow(slot) : playerRow(slot))),
    ),
    h(
      ".row.even",
      {},
      page > 1 && pageButton(t("page-previous"), page - 1),
      paged
        ? page > 0 && page < paged.pages && pageButton(t("page-next"), page + 1)
        : isCut && pageButton(t("page-show-all"), 1),
    ),
  );
}

/** @param {Player | RunningGame} row */
const keyOf = (row) => ("names" in row ? row.names.join("\n") : row.name);

/**
 * Gives each row the place that it had before. The order is the server's only when a list opens.
 * @param {string} list
 * @param {(Player | RunningGame)[]} rows
 * @param {boolean} isWhole If the rows are only part of a list, one that is missing may be elsewhere.
 */
export function stableSlots(list, rows, isWhole = true) {
  if (state.slots.list !== list) state.slots = { list, all: [] };
  const [{ all }, now] = [state.slots, performance.now()];
  const unplaced = new Map(rows.map((row) => [keyOf(row), row]));
  if (!isWhole) askAbout(all.filter(({ key, goneAt }) => !goneAt && !unplaced.has(key)));
  for (const slot of all) {
    slot.row = unplaced.get(slot.key) ?? slot.row;
    if (unplaced.delete(slot.key)) slot.goneAt = undefined;
    else if (isWhole) slot.goneAt ??= now;
  }
  /** @param {Slot} [slot] */
  const isVacant = (slot) => now - (slot?.goneAt ?? now) > VACANT_MILLIS;
  for (const [key, row] of unplaced) {
    const vacant = all.findIndex(isVacant);
    all[vacant < 0 ? all.length : vacant] = { key, row };
  }
  while (isVacant(all[all.length - 1])) all.pop();
  return all;
}

/**
 * Keeps rows up to date that have dropped out of a part of a list.
 * @param {Slot[]} slots
 */
function askAbout(slots) {
  const due = slots
    .filter((it) => !isBefore((it.askedAt ?? -Infinity) + LIST_MILLIS))
    .slice(0, NAMES_ASKED);
  if (!due.length || state.isOffline) return;
  const names = due.map(({ row }) => row.name ?? personIn(row) ?? "");
  request(
    "who",
    { names },
    {
      onReply(reply) {
        for (const slot of due) {
          slot.askedAt = performance.now();
          if (reply.type !== "who") continue;
          const row = [...reply.players, ...reply.games].find((it) => keyOf(it) === slot.key);
          Object.assign(slot, row ? { row } : { goneAt: slot.askedAt });
        }
      },
    },
  );
}

/** @param {RunningGame} game */
const personIn = ({ names }) => names.find((name) => name !== "Computer");

/** @param {string} name */
export const watchLink = (name) =>
  h(
    "a.button",
    {
      href: addressOf({ game: name }),
      "aria-disabled": !can("watch") && "true",
      "aria-label": t("page-watch-name", { name }),
    },
    t("page-watch"),
  );

/**
 * Describes a waiting player's terms. It omits who begins, which is stated from that player's side.
 * @param {Player} player
 */
export const wantedTerms = ({ game, ...terms }) =>
  game ? termsLine({ ...terms, game, first: undefined }) : undefined;

/** @param {Slot} slot */
function playerRow({ key, row, goneAt }) {
  const player = /** @type {Player} */ (row);
  const { name, status, organizer } = player;
  const doing = goneAt
    ? t("page-has-left")
    : t("page-status", { status, game: wantedTerms(player) });
  return h(
    "li",
    { key, class: goneAt && "gone" },
    h(
      "button.person",
      { onclick: () => openSheet("player", name), "aria-label": name },
      avatar(name),
      h(
        "span.grow",
        {},
        h("b", { dir: "auto" }, t("speaker", { name, is_organizer: organizer })),
        h("small", {}, doing),
      ),
    ),
    !goneAt && (status === "playing" ? watchLink(name) : inviteButton(name, status === "waiting")),
  );
}

/**
 * Draws the button that invites a waiting player on their terms, or anybody else on the visitor's.
 * @param {string} name
 * @param {boolean} isWaiting
 */
export function inviteButton(name, isWaiting) {
  const named = { "aria-label": t("page-invite-name", { name }) };
  const sent = state.inviting.find((open) => open.name === name);
  if (sent) {
    return requestButton(t("page-cancel"), "cancel", sent.type === "challenging" ? { name } : {});
  }
  if (isWaiting) {
    return requestButton(t("page-play"), "invite", { name }, { class: "go", ...named });
  }
  return requestButton(t("page-invite"), "challenge", { ...chosenTerms(), name }, named);
}

/** @param {Slot} slot */
function runningRow({ key, row, goneAt }) {
  const { game, names, watchers } = /** @type {RunningGame} */ (row);
  const person = personIn(row);
  const about = goneAt
    ? t("page-game-over")
    : t("page-running", { game: gameName(game), watchers });
  return h(
    "li",
    { key, class: goneAt && "gone" },
    picture(game),
    h(
      "span.grow",
      {},
      h("b", {}, formatList(names.map((name) => shortName(name, Infinity)))),
      h("small", {}, about),
    ),
    !goneAt && person && watchLink(person),
  );
}
