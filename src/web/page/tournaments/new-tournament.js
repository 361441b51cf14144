// In this screen an organizer creates a tournament, or changes one. The defaults give one that fits
// a lesson.

/** @import { Format, Game, Tournament } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { queryListing, rowsOf, runAdminCommand } from "../organize/admin.js";
import { flag, menu } from "../organize/fields.js";
import { ownGroupMenu, ownGroups } from "../organize/groups.js";
import { navigate } from "../routes.js";
import { isBusy } from "../rpc.js";
import {
  checkbox,
  choices,
  errorText,
  form,
  picture,
  serverButton,
  textField,
} from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { notify, state } from "../state.js";
import { GAMES, gameName, t } from "../words.js";
import { groupMembers } from "./entrants.js";
import { formatName } from "./labels.js";
import { changeEntrants } from "./organizer-controls.js";
import { follow, tournamentPlaceholder } from "./queries.js";

/** @type {Format[]} */
const FORMATS = ["swiss", "round-robin", "knockout", "arena"];
const CLOCKS = ["1+0", "2+1", "3+2", "5+3", "10+5"];
const MOVE_SECONDS = [30, 10, 2, 0.5];
/**
 * The form's defaults. Times are in seconds, and an empty value leaves the choice to the server.
 */
const DEFAULTS = {
  game: GAMES[0],
  format: FORMATS[0],
  time: "--clock=3+2",
  rounds: "",
  length: "1200",
  group: "",
  against: "",
  league: "yes",
  enters: "yes",
  games: "1",
  openings: "",
  pause: "15",
  "no-show": "60",
  "starts-in": "",
  "start-with": "",
  casual: "",
};
const KEY = "create";

/** @typedef {keyof typeof DEFAULTS} Option */

/** Returns the tournament that is being changed, if there is one. */
function edited() {
  const it = state.route.edit ? follow() : undefined;
  return it?.type === "scoreboard" ? it : undefined;
}

/** @param {Tournament} it @returns {typeof DEFAULTS} */
function optionsOf(it) {
  const { clock, move_millis } = it;
  const time = clock && `--clock=${clock.base_millis / 60_000}+${clock.increment_millis / 1000}`;
  return {
    ...DEFAULTS,
    game: it.game,
    format: it.format,
    time: time ?? (move_millis ? `--move-time=${move_millis}ms` : ""),
    rounds: `${it.rounds ?? ""}`,
    length: `${Math.ceil((it.millis_left ?? 0) / 1000) || DEFAULTS.length}`,
    group: it.group ?? "",
    against: it.groups?.slice(1).join("\n") ?? "",
    league: it.league ? "yes" : "",
    games: `${it.games}`,
    openings: `${it.openings || ""}`,
    pause: `${it.pause_millis / 1000}`,
    "no-show": `${it.no_show_millis / 1000}`,
    "start-with": `${it.start_with ?? ""}`,
    casual: it.rated ? "" : "yes",
  };
}

/** @param {Option} option */
function initial(option) {
  const it = edited();
  return (it ? optionsOf(it) : DEFAULTS)[option];
}

/** @param {string} option */
const draftName = (option) => `tournament ${option}${state.route.edit ?? ""}`;

/**
 * Returns an option's value. The choices are drafts, and so outlast a reload.
 * @param {Option} option
 */
const chosen = (option) =>
  (option === "group" ? state.route.group : state.drafts[draftName(option)]) ?? initial(option);
/** @param {Option} option @returns {(value: string) => void} */
const choose = (option) => (value) => (state.drafts[draftName(option)] = value);

/** @param {(option: Option) => string} valueOf */
const groupsOf = (valueOf) =>
  valueOf("group")
    ? [...new Set([valueOf("group"), ...valueOf("against").split("\n")])].filter(Boolean)
    : [];

/** @param {Option} option @param {string} label */
const tickBox = (option, label) =>
  checkbox(label, Boolean(chosen(option)), (it) => choose(option)(it ? "yes" : ""));

/** @param {number} seconds */
function duration(seconds) {
  const [count, unit] = seconds < 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return t("page-duration", { unit, count });
}

/**
 * @param {string} label
 * @param {Option} option
 * @param {number[]} values
 * @param {(value: number) => string} text
 * @param {string} [unset]
 */
function numberMenu(label, option, values, text, unset) {
  /** @type {[string, string][]} */
  const options = [
    ...new Set([...values, ...(chosen(option) ? [Number(chosen(option))] : [])]),
  ].map((value) => [`${value}`, text(value)]);
  if (unset) options.unshift(["", unset]);
  return menu(label, options, chosen(option), choose(option));
}

/** @returns {Screen} */
export default function newTournamentScreen() {
  if (!state.me) return entryScreen();
  const title = t("page-new-tournament");
  if (!state.me.organizer) {
    return {
      title,
      detail: t("not_organizer"),
      body: [h("p.emblem", { "aria-hidden": "true" }, "🔒")],
    };
  }
  const it = edited();
  if (state.route.edit && !it) return tournamentPlaceholder(/** @type {any} */ (follow()));
  const [groups, name] = [groupsOf(chosen), freeName()];
  const members = chosen("enters") && !it ? groups.map(groupMembers) : [];
  const pupils = members.includes(undefined) ? undefined : members.flatMap((names) => names ?? []);
  const submit = () =>
    pupils &&
    !isBusy(KEY) &&
    (it ? change(it) : create(state.drafts["tournament name"]?.trim() || name, pupils));
  const fields =
    it && it.state !== "open"
      ? [h(".fields", {}, paceMenus())]
      : [
          ...mainOptions(it ? undefined : name),
          !it &&
            groups.length > 0 &&
            tickBox("enters", t("page-enter-group", { group: groups.join(", ") })),
          h(
            "details",
            { open: Boolean(it) },
            h("summary", {}, t("page-more-options")),
            moreOptions(),
          ),
        ];
  return {
    title: it?.tournament ?? title,
    detail: it ? t("page-edit-tournament") : t("page-new-tournament-detail"),
    body: [
      form(
        "form.stack.new-tournament",
        submit,
        ...fields,
        serverButton(it ? t("page-save-options") : t("page-create-tournament"), KEY, undefined, {
          type: "submit",
          class: "go big",
          disabled: !pupils,
        }),
        errorText(KEY),
      ),
    ],
  };
}

/** @param {string} [name] The name to suggest, unless the tournament has one. */
function mainOptions(name) {
  const format = chosen("format");
  return [
    choices(
      t("page-choose-game"),
      GAMES.map((game) => [game, picture(game), gameName(game)]),
      chosen("game"),
      choose("game"),
      "games",
    ),
    choices(
      t("page-format-label"),
      FORMATS.map((it) => [it, formatName(it)]),
      format,
      choose("format"),
      "formats",
    ),
    h("p.soft.about", {}, t("page-format-text", { format: isLeague(chosen) ? "league" : format })),
    h(
      ".fields",
      {},
      name &&
        h(
          "label",
          {},
          t("page-tournament-name"),
          textField("tournament name", { maxlength: 96, placeholder: name }),
        ),
      ownGroupMenu(chosen("group"), (group) => navigate({ ...state.route, group }, "replace")),
      againstMenus(),
      format === "arena" &&
        numberMenu(
          t("page-length"),
          "length",
          [300, 600, 900, 1200, 1800, 2700, 3600, 5400],
          duration,
        ),
    ),
  ];
}

/** @param {(option: Option) => string} valueOf */
const isLeague = (valueOf) => valueOf("format") === "round-robin" && Boolean(valueOf("league"));

/** Draws a menu for each group that plays against the first, and one for a further group. */
function againstMenus() {
  const groups = groupsOf(chosen);
  const all = ownGroups();
  return groups.map((_, index) => {
    const own = groups[index + 1] ?? "";
    const others = all.filter((group) => group && (group === own || !groups.includes(group)));
    /** @type {[string, string][]} */
    const options = others.map((group) => [group, group]);
    /** @param {string} group */
    const pick = (group) =>
      choose("against")(
        [...groups.slice(1, index + 1), group, ...groups.slice(index + 2)].join("\n"),
      );
    return (
      others.length > 0 &&
      menu(t("page-against-group", { count: index }), [["", "–"], ...options], own, pick)
    );
  });
}

/** Draws the options that can change after the start. */
const paceMenus = () => [
  chosen("format") === "swiss" &&
    numberMenu(
      t("page-rounds"),
      "rounds",
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 15],
      String,
      initial("rounds") ? "" : t("page-rounds-to-fit"),
    ),
  numberMenu(t("page-pause-between"), "pause", [0, 5, 15, 30, 60, 120, 300], duration),
  numberMenu(t("page-no-show"), "no-show", [15, 30, 60, 120, 300], duration),
];

function freeName() {
  const taken = rowsOf(queryListing(["tournament", "list"]), "tournaments").map(({ name }) => name);
  for (let number = 1; ; number++) {
    if (!taken.includes(t("page-cup", { number }))) return t("page-cup", { number });
  }
}

function timeMenu() {
  /** @type {[string, string][]} */
  const options = [];
  for (const clock of CLOCKS) {
    options.push([
      `--clock=${clock}`,
      t("page-clock-of", { minutes: parseInt(clock), seconds: Number(clock.split("+")[1]) }),
    ]);
  }
  for (const seconds of MOVE_SECONDS) {
    options.push([`--move-time=${seconds * 1000}ms`, t("page-limit-of", { seconds })]);
  }
  return menu(
    t("page-time"),
    [...options, ["", t("page-timing", { timing: "none" })]],
    chosen("time"),
    choose("time"),
  );
}

function moreOptions() {
  const openings = { "connect-four": [2, 4, 6, 8], "tic-tac-toe": [1, 2], dice: [] }[
    /** @type {Game} */ (chosen("game"))
  ];
  return h(
    ".stack",
    {},
    h(
      ".fields",
      {},
      timeMenu(),
      paceMenus(),
      numberMenu(
        t("page-begins"),
        "starts-in",
        [60, 120, 300, 600, 1800, 3600],
        (it) => t("page-begins-in", { time: duration(it) }),
        t("page-begins-by-hand"),
      ),
      numberMenu(
        t("page-start-with"),
        "start-with",
        [2, 4, 8, 12, 16, 20, 24, 32, 64],
        String,
        "–",
      ),
      numberMenu(t("page-games-a-pairing"), "games", [1, 2, 3, 4, 6, 10, 20, 50, 100], String),
      openings.length > 0 &&
        numberMenu(
          t("page-openings"),
          "openings",
          openings,
          (moves) => t("page-opening-moves", { moves }),
          t("page-no-openings"),
        ),
    ),
    chosen("format") === "round-robin" && tickBox("league", t("page-league-option")),
    tickBox("casual", t("page-just-for-fun")),
  );
}

/** @param {(option: Option) => string} valueOf */
function flagsOf(valueOf) {
  const format = valueOf("format");
  const openings = valueOf("game") === "dice" ? "" : valueOf("openings");
  // Each opening is played from both sides.
  const games = Number(valueOf("games")) + (openings ? Number(valueOf("games")) % 2 : 0);
  /** @param {Option} option */
  const seconds = (option) =>
    flag(`--${option}`, valueOf(option) && `${Math.round(1000 * Number(valueOf(option)))}ms`);
  return [
    `--format=${format}`,
    `--game=${valueOf("game")}`,
    `--games=${games}`,
    valueOf("time"),
    valueOf("casual") && "--casual",
    isLeague(valueOf) && "--league",
    groupsOf(valueOf).map((group) => `--group=${group}`),
    flag("--start-with", valueOf("start-with")),
    flag("--openings", openings),
    seconds("pause"),
    seconds("no-show"),
    seconds("starts-in"),
    format === "swiss" ? flag("--rounds", valueOf("rounds")) : [],
    format === "arena" ? seconds("length") : [],
  ]
    .flat()
    .filter((it) => typeof it === "string")
    .filter(Boolean);
}

/**
 * Sends the options that have changed or gone. The groups go together.
 * @param {Tournament} it
 */
async function change({ tournament, state: stage }) {
  const [before, after] = [flagsOf(initial), flagsOf(chosen)];
  const optionOf = (/** @type {string} */ flag) => flag.slice(2).split("=")[0];
  const gone = before.map(optionOf).filter((option) => !after.map(optionOf).includes(option));
  const flags = [
    ...after.filter((it) => !before.includes(it) || (stage === "open" && optionOf(it) === "group")),
    ...gone.map((option) => `--unset=${option}`),
  ];
  const words = ["tournament", "edit", ...flags, "--", tournament];
  if (flags.length && !(await runAdminCommand(words, { key: KEY }))) return;
  for (const option of Object.keys(DEFAULTS)) delete state.drafts[draftName(option)];
  navigate({ tournament }, "replace");
}

/** @param {string} name @param {string[]} pupils */
async function create(name, pupils) {
  if (
    !(await runAdminCommand(["tournament", "create", ...flagsOf(chosen), "--", name], {
      key: KEY,
      done: t("page-course-changed", { verb: "create" }),
    }))
  ) {
    return;
  }
  delete state.drafts["tournament name"];
  // The tournament exists even if this fails, and its own screen can add the pupils.
  if (!(await changeEntrants("add", name, pupils, KEY))) notify(state.failures[KEY]);
  if ("new-tournament" in state.route) navigate({ tournament: name }, "replace");
}
