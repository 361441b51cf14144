// In this screen an organizer creates a tournament. The defaults give one that fits a lesson.

/** @import { Format, Game } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { queryListing, rowsOf, runAdminCommand } from "../organize/admin.js";
import { flag, groupMenu, menu } from "../organize/fields.js";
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
import { GAMES, gameName, language, t } from "../words.js";
import { groupMembers } from "./entrants.js";
import { formatName } from "./labels.js";
import { changeEntrants } from "./organizer-controls.js";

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
  enters: "yes",
  games: "1",
  openings: "",
  pause: "15",
  "no-show": "60",
  "starts-in": "",
  casual: "",
};
const KEY = "create";

/** @typedef {keyof typeof DEFAULTS} Option */

/**
 * Returns an option's value. The choices are drafts, and so outlast a reload.
 * @param {Option} option
 */
const chosen = (option) =>
  option === "group"
    ? (state.route.group ?? "")
    : (state.drafts[`tournament ${option}`] ?? DEFAULTS[option]);
/** @param {Option} option @returns {(value: string) => void} */
const choose = (option) => (value) => (state.drafts[`tournament ${option}`] = value);

/** @param {number} seconds */
function duration(seconds) {
  const [value, unit] = seconds < 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return value.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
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
  const options = values.map((value) => [`${value}`, text(value)]);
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
  const [format, group, name] = [chosen("format"), chosen("group"), freeName()];
  const pupils = group && chosen("enters") ? groupMembers(group) : [];
  const submit = () =>
    pupils && !isBusy(KEY) && create(state.drafts["tournament name"]?.trim() || name, pupils);
  return {
    title,
    detail: t("page-new-tournament-detail"),
    body: [
      form(
        "form.stack.new-tournament",
        submit,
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
        h("p.soft.about", {}, t("page-format-text", { format })),
        h(
          ".fields",
          {},
          h(
            "label",
            {},
            t("page-tournament-name"),
            textField("tournament name", { maxlength: 96, placeholder: name }),
          ),
          groupMenu(group, (it) =>
            navigate({ "new-tournament": "", ...(it && { group: it }) }, "replace"),
          ),
          timeMenu(),
          format === "swiss" &&
            numberMenu(
              t("page-rounds"),
              "rounds",
              [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 15],
              String,
              t("page-rounds-to-fit"),
            ),
          format === "arena" &&
            numberMenu(
              t("page-length"),
              "length",
              [300, 600, 900, 1200, 1800, 2700, 3600, 5400],
              duration,
            ),
        ),
        group &&
          checkbox(t("page-enter-group", { group }), Boolean(chosen("enters")), (it) =>
            choose("enters")(it ? "yes" : ""),
          ),
        h("details", {}, h("summary", {}, t("page-more-options")), moreOptions()),
        serverButton(t("page-create-tournament"), KEY, undefined, {
          type: "submit",
          class: "go big",
          disabled: !pupils,
        }),
        errorText(KEY),
      ),
    ],
  };
}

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
      numberMenu(
        t("page-begins"),
        "starts-in",
        [60, 120, 300, 600, 1800, 3600],
        (it) => t("page-begins-in", { time: duration(it) }),
        t("page-begins-by-hand"),
      ),
      numberMenu(t("page-pause-between"), "pause", [0, 5, 15, 30, 60, 120, 300], duration),
      numberMenu(t("page-no-show"), "no-show", [15, 30, 60, 120, 300], duration),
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
    checkbox(t("page-just-for-fun"), Boolean(chosen("casual")), (it) =>
      choose("casual")(it ? "yes" : ""),
    ),
  );
}

function chosenFlags() {
  const format = chosen("format");
  const openings = chosen("game") === "dice" ? "" : chosen("openings");
  // Each opening is played from both sides.
  const games = Number(chosen("games")) + (openings ? Number(chosen("games")) % 2 : 0);
  /** @param {Option} option */
  const seconds = (option) => flag(`--${option}`, chosen(option) && `${chosen(option)}s`);
  return [
    `--format=${format}`,
    `--game=${chosen("game")}`,
    `--games=${games}`,
    chosen("time"),
    chosen("casual") && "--casual",
    flag("--group", chosen("group")),
    flag("--openings", openings),
    seconds("pause"),
    seconds("no-show"),
    seconds("starts-in"),
    format === "swiss" ? flag("--rounds", chosen("rounds")) : [],
    format === "arena" ? seconds("length") : [],
  ]
    .flat()
    .filter(Boolean);
}

/** @param {string} name @param {string[]} pupils */
async function create(name, pupils) {
  if (
    !(await runAdminCommand(["tournament", "create", ...chosenFlags(), "--", name], {
      key: KEY,
      done: t("page-course-changed", { verb: "create" }),
    }))
  ) {
    return;
  }
  delete state.drafts["tournament name"];
  // The tournament exists even if this fails, and its own screen can add the pupils.
  if (!(await changeEntrants("add", name, pupils, KEY))) notify(state.failures[KEY], true);
  if ("new-tournament" in state.route) navigate({ tournament: name }, "replace");
}
