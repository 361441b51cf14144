// In this sheet an organizer enters players in a tournament, and takes them out.

/** @import { Tournament } from "../protocol.js" */
/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { LIVE_MILLIS, queryListing, rowsOf } from "../organize/admin.js";
import { menu } from "../organize/fields.js";
import { accountsByName, ownGroups } from "../organize/groups.js";
import { isBusy } from "../rpc.js";
import { button, errorText, form, serverButton, spinner, textField } from "../screens/controls.js";
import { notify, state } from "../state.js";
import { language, t } from "../words.js";
import { entrantName, isComputer } from "./labels.js";
import { changeEntrants, organizersOnly, tournamentCommand } from "./organizer-controls.js";
import { follow } from "./queries.js";

const COMPUTERS = [1, 2, 3, 4, 5].map((level) => `Computer:${level}`);
const IN_GROUP = "group ";

/** Lists all players who are connected. */
const playersHere = () => rowsOf(queryListing(["players"], LIVE_MILLIS), "players");

/**
 * Lists a group's accounts, once they have loaded. It omits banned accounts and other organizers,
 * either of which would fail the whole command.
 * @param {string} group
 * @returns {string[] | undefined}
 */
export function groupMembers(group) {
  const [accounts, bans] = [
    queryListing(["accounts", "list", `--group=${group}`], LIVE_MILLIS),
    queryListing(["bans"], LIVE_MILLIS),
  ];
  const banned = rowsOf(bans, "bans")
    .filter(({ kind }) => kind !== "mute")
    .map(({ subject }) => subject);
  return (
    accounts &&
    bans &&
    rowsOf(accounts, "accounts")
      .filter(({ name, role }) => role !== "organizer" || name === state.me?.name)
      .map(({ name }) => name)
      .filter((name) => !banned.includes(name))
  );
}

/** @returns {SheetView} */
export default function entrantsSheet() {
  if (!state.me?.organizer) return organizersOnly();
  const it = follow();
  const standings =
    it?.type === "scoreboard" && queryListing(tournamentCommand("standings", it.tournament));
  if (it?.type !== "scoreboard" || !standings) {
    return { title: t("page-change-entrants"), body: [spinner()] };
  }
  const entered = new Set(
    rowsOf(standings, "standings")
      .filter(({ withdrawn }) => !withdrawn)
      .map(({ name }) => name),
  );
  const players = playersHere();
  const here = players
    .filter(({ status }) => status !== "away")
    .map(({ name }) => name)
    .filter(Boolean);
  const organizers = players.filter(({ kind }) => kind === "organizer").map(({ name }) => name);
  /** @param {string} name */
  const isAbsent = (name) => here.length > 0 && !here.includes(name) && !isComputer(name);
  const accounts = accountsByName();
  const source = state.drafts.entrants ?? (it.joinable ? "here" : "entered");
  const names =
    source === "entered"
      ? [...entered]
      : source === "computer"
        ? COMPUTERS
        : source === "here"
          ? here.filter((name) => accounts?.get(name.toLowerCase())?.isOwn !== false)
          : (groupMembers(source.slice(IN_GROUP.length)) ?? []);
  /** @type {[string, string][]} */
  const sources = ["here", "entered", "computer"].map((from) => [
    from,
    t("page-entrant-source", { from }),
  ]);
  for (const group of ownGroups()) sources.push([IN_GROUP + group, `${t("page-group")} ${group}`]);
  const missing = names.filter(
    (name) => !entered.has(name) && name !== state.me?.name && !organizers.includes(name),
  );
  const absent = names.filter(isAbsent);
  return {
    title: t("page-entrants", { count: entered.size }),
    body: [
      menu(t("page-entrants-shown"), sources, source, (chosen) => (state.drafts.entrants = chosen)),
      source === "entered"
        ? !it.league &&
          changeButton(it, "remove", absent, t("page-remove-absent", { count: absent.length }))
        : changeButton(it, "add", missing, t("page-add-all", { count: missing.length })),
      it.joinable && nameForm(it.tournament),
      h(
        "ul.rows",
        { "data-empty": t("page-nobody-entered") },
        [...names]
          .sort(new Intl.Collator(language, { numeric: true }).compare)
          .map((name, index) =>
            h(
              "li",
              { key: `${index} ${name}` },
              h(
                "span.grow",
                {},
                h("b", { dir: "auto" }, entrantName(name)),
                h(
                  "small",
                  {},
                  [entered.has(name) && t("page-is-entered"), isAbsent(name) && t("page-is-absent")]
                    .filter(Boolean)
                    .join(" · "),
                ),
              ),
              entered.has(name)
                ? changeButton(
                    it,
                    "remove",
                    [name],
                    t("page-remove-entrant"),
                    t("page-remove-name", { name: entrantName(name) }),
                  )
                : changeButton(
                    it,
                    "add",
                    [name],
                    t("page-add-entrant"),
                    t("page-add-name", { name: entrantName(name) }),
                  ),
            ),
          ),
      ),
    ],
  };
}

/**
 * Draws a button that adds or removes entrants. After the start, removal forfeits their games, so
 * it takes a second press.
 * @param {Tournament} it
 * @param {"add" | "remove"} verb
 * @param {string[]} names
 * @param {string} label
 * @param {string} [spoken]
 */
function changeButton({ tournament, joinable, state: stage }, verb, names, label, spoken) {
  const key = `${verb} ${spoken}`;
  const props = { "aria-label": spoken, disabled: !names.length || (verb === "add" && !joinable) };
  const isDestructive = verb === "remove" && stage !== "open";
  const { sheet } = state;
  if (isDestructive && sheet && sheet.armed !== key) {
    return button(label, () => (sheet.armed = key), props);
  }
  const act = async () => {
    if (!(await changeEntrants(verb, tournament, names, key))) notify(state.failures[key]);
    delete sheet?.armed;
  };
  return isDestructive
    ? serverButton(t("page-really-remove"), key, act, { class: "danger" })
    : serverButton(label, key, act, { ...props, class: verb === "add" && "primary" });
}

/** @param {string} tournament */
function nameForm(tournament) {
  const submit = async () => {
    if (isBusy("entrant")) return;
    const names = state.drafts.entrant
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
    if (await changeEntrants("add", tournament, names, "entrant")) delete state.drafts.entrant;
  };
  const label = t("page-type-entrant");
  return h(
    "div",
    {},
    form(
      "form.row",
      submit,
      textField("entrant", {
        class: "grow",
        required: true,
        maxlength: 800,
        placeholder: label,
        "aria-label": label,
      }),
      serverButton(t("page-add-entrant"), "entrant", undefined, { type: "submit" }),
    ),
    errorText("entrant"),
  );
}
