// Tells which groups and accounts are this organizer's, so that screens offer only what works.

/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { addressOf, navigate } from "../routes.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { queryListing, rowsOf, withListing } from "./admin.js";
import { groupMenu, menu } from "./fields.js";

const groupsListing = () => queryListing(["groups"]);
const accountsListing = () => queryListing(["accounts", "list"]);

/** @param {boolean} isOwn @returns {string[]} */
const groupNames = (isOwn) =>
  rowsOf(groupsListing(), "groups")
    .filter(({ yours }) => yours === isOwn)
    .map(({ group }) => group);

export const ownGroups = () => groupNames(true);

/**
 * Tells whether the visitor may change a group. What is in no group belongs to all organizers.
 * @param {string | null | undefined} group
 */
export const isOwnGroup = (group) =>
  Boolean(state.me?.organizer && (!group || groupsListing())) &&
  !groupNames(false).some((it) => it.toLowerCase() === group?.toLowerCase());

/**
 * Returns the accounts by their names in lower case, once they and their groups have loaded.
 * @returns {Map<string, {role: string, group?: string, isOwn: boolean}> | undefined}
 */
export function accountsByName() {
  const [accounts, foreign] = [accountsListing(), new Set(groupNames(false))];
  if (!accounts || !groupsListing()) return undefined;
  return new Map(
    rowsOf(accounts, "accounts").map(({ name, group, role }) => [
      name.toLowerCase(),
      { role, group, isOwn: !foreign.has(group) },
    ]),
  );
}

/**
 * Draws a menu of the visitor's own groups, in which the empty string stands for no single one.
 * @param {string} chosen
 * @param {(group: string) => void} choose
 * @param {string} [allLabel]
 */
export const ownGroupMenu = (chosen, choose, allLabel) =>
  groupMenu(chosen, choose, ownGroups(), allLabel);

/**
 * Draws a screen about one of the visitor's groups: the one in the address, or else the first.
 * @param {(group: string) => Child[]} draw
 * @param {Child} [field] A further field beside the menu of groups.
 * @returns {Child[]}
 */
export function withOwnGroup(draw, field) {
  const [listing, groups] = [groupsListing(), ownGroups()];
  if (listing?.type !== "admin") return [withListing(listing, () => undefined)];
  const group = groups.find((it) => it.toLowerCase() === state.route.group?.toLowerCase());
  if (!groups.length) {
    return [
      h("p.card", {}, t("page-no-own-group")),
      h("a.button.go", { href: addressOf({ organize: "import" }) }, t("page-class-list")),
    ];
  }
  const choose = (/** @type {string} */ it) => navigate({ ...state.route, group: it }, "replace");
  /** @type {[string, string][]} */
  const options = groups.map((it) => [it, it]);
  return [
    h(
      ".fields",
      { key: "group" },
      menu(t("page-group"), options, group ?? groups[0], choose),
      field,
    ),
    ...draw(group ?? groups[0]),
  ];
}
