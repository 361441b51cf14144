// In this sheet an organizer manages a player or a group. It lists the actions, and each action has
// a step that explains and confirms it.

/** @import { Child, SheetView } from "../types.js" */
import { h } from "../dom.js";
import { addressOf, closeSheet, navigate } from "../routes.js";
import { invalidateQueries, isBusy } from "../rpc.js";
import {
  button,
  checkbox,
  choices,
  errorText,
  form,
  serverButton,
  spinner,
  textField,
} from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { adminButton, queryListing, rowsOf, runAdminCommand, sendAdminCommand } from "./admin.js";
import { addCards, cardAddress, dropCards, loginCard, promoteCard } from "./cards.js";
import { formatDuration } from "./durations.js";
import { progressBar } from "./fields.js";
import { accountsByName } from "./groups.js";
import {
  bansListing,
  onlinePlayers,
  playersListing,
  restrictionsOf,
  statusLine,
} from "./roster.js";

const key = "manage";
/** The lengths on offer are in seconds, and 0 means until it is lifted. */
const LENGTHS = { mute: [300, 2700, 86_400], ban: [2700, 86_400, 604_800, 0] };

/** Returns what is typed or chosen in the open step. */
const typed = () => state.drafts[key] ?? "";

/**
 * @typedef {{field?: () => Child, act: (name: string) => unknown, isDestructive?: boolean}} Step
 */

/**
 * The step of each action, by name. `field` draws its input, and `act` carries it out.
 * @type {Record<string, Step>}
 */
const STEPS = {
  mute: {
    field: () => lengthChoice("mute"),
    act: (name) => runStep(["mute", "--", name, `${chosenLength("mute")}s`]),
  },
  kick: { act: (name) => runStep(["kick", "--", name]) },
  ban: {
    field: () => lengthChoice("ban"),
    act: (name) =>
      runStep([
        "ban",
        ...(chosenLength("ban") ? [`--for=${chosenLength("ban")}s`] : []),
        "--",
        name,
      ]),
  },
  password: {
    act: async (name) =>
      (await resetPassword(name, accountsByName()?.get(name.toLowerCase())?.group)) &&
      isStillAt(name, "password") &&
      openStep(name, "card"),
  },
  rename: {
    field: () =>
      h(
        "label",
        {},
        t("page-new-name"),
        textField(key, { required: true, maxlength: 96, spellcheck: "false" }),
      ),
    act: (name, to = typed().trim()) =>
      runStep(["accounts", "rename", "--", name, to], () => changeCard(name, { name: to })),
  },
  move: {
    field: () =>
      h(
        "label",
        {},
        t("page-group"),
        textField(key, {
          maxlength: 96,
          autocapitalize: "none",
          placeholder: t("page-group-example"),
        }),
      ),
    act: (name, group = typed().trim()) =>
      runStep(["accounts", "move", `--group=${group}`, "--", name], () =>
        changeCard(name, { group }),
      ),
  },
  promote: { act: (name) => runStep(["role", "--", name, "organizer"], () => promoteCard(name)) },
  delete: {
    field: forgetBox,
    act: (name) =>
      runStep(["accounts", "delete", ...forgetFlag(), "--", name], () =>
        dropCards((card) => card.name === name),
      ),
    isDestructive: true,
  },
  forget: {
    act: (name) => runStep(["accounts", "delete", "--forget", "--", name]),
    isDestructive: true,
  },
  passwords: { field: () => progressBar(key), act: resetGroup, isDestructive: true },
  disband: {
    field: forgetBox,
    act: (group) =>
      runStep(["accounts", "delete", `--group=${group}`, ...forgetFlag()], () => leaveGroup(group)),
    isDestructive: true,
  },
};

/** @param {string} name The name of a player or a group. @param {string} [step] */
export function openStep(name, step) {
  delete state.drafts[key];
  delete state.failures[key];
  navigate(state.route, "push", { kind: "manage", name, step });
}

/** @returns {SheetView} */
export default function manageSheet() {
  const { name = "", step } = state.sheet ?? {};
  if (!state.me?.organizer) {
    return { title: t("page-organize"), body: [h("p", {}, t("not_organizer"))] };
  }
  const card = step === "card" && state.organizing.cards?.find((it) => it.name === name);
  if (card) {
    return {
      title: name,
      body: [
        loginCard(card, cardAddress()),
        h("a.button", { href: addressOf({ organize: "cards" }) }, t("page-cards")),
      ],
    };
  }
  if (!step || !STEPS[step]) return { title: name, body: actions(name) };
  const { field, act, isDestructive } = STEPS[step];
  const back = step === "passwords" || step === "disband" ? closeSheet : () => openStep(name);
  const body = form(
    "form.stack",
    () => isBusy(key) || act(name),
    h("p", {}, t("page-action-text", { step, name })),
    field?.(),
    h(
      ".row.even",
      {},
      button(t("page-cancel"), back, { disabled: isBusy(key) }),
      serverButton(t("page-action", { step }), key, undefined, {
        type: "submit",
        class: isDestructive ? "danger" : "primary",
      }),
    ),
    errorText(key),
  );
  return { title: name, body: [{ ...body, props: { ...body.props, key: step } }] };
}

/**
 * Lists the actions on a player. Every button keeps its place, whatever the player does meanwhile.
 * @param {string} name
 * @returns {Child[]}
 */
function actions(name) {
  const accounts = accountsByName();
  if ([playersListing(), bansListing(), accounts].includes(undefined)) return [spinner()];
  const { role, isOwn = true } = accounts?.get(name.toLowerCase()) ?? {};
  const [present, restricted] = [
    onlinePlayers().get(name),
    restrictionsOf(name).map(({ kind }) => kind),
  ];
  if (present?.kind === "organizer" || role === "organizer") {
    return [h("p", {}, t("order_target_is_organizer"))];
  }
  /** @param {string} step */
  const opener = (step, disabled = false) =>
    button(t("page-action", { step }), () => openStep(name, step), {
      disabled,
      class: STEPS[step].isDestructive && "danger",
    });
  /** @param {"mute" | "ban"} kind */
  const toggle = (kind) => (restricted.includes(kind) ? liftButton(kind, name) : opener(kind));
  const isGuest = present ? present.kind === "guest" : !accounts?.has(name.toLowerCase());
  return [
    h("p.soft.situation", {}, statusLine(name, present)),
    h(
      ".fields",
      {},
      toggle("mute"),
      opener("kick", !present),
      isOwn && [
        toggle("ban"),
        ...["password", "rename", "move", "promote"].map((step) => opener(step, isGuest)),
        opener(isGuest ? "forget" : "delete"),
      ],
    ),
    !isOwn && h("p.soft", {}, t("order_not_your_pupil", { name })),
  ];
}

/** @param {"mute" | "ban"} kind @param {string} name */
export const liftButton = (kind, name) =>
  adminButton(t("page-action", { step: `un${kind}` }), [`un${kind}`, "--", name]);

/** @param {"mute" | "ban"} kind */
const chosenLength = (kind) => Number(typed() || LENGTHS[kind][0]);

/** @param {"mute" | "ban"} kind */
function lengthChoice(kind) {
  /** @type {[number, string][]} */
  const options = LENGTHS[kind].map((seconds) => [
    seconds,
    seconds ? formatDuration(seconds) : t("page-until-lifted"),
  ]);
  return choices(
    t("page-how-long"),
    options,
    chosenLength(kind),
    (it) => (state.drafts[key] = `${it}`),
  );
}

function forgetBox() {
  return checkbox(
    t("page-forget-too"),
    Boolean(typed()),
    (it) => (state.drafts[key] = it ? "yes" : ""),
  );
}

const forgetFlag = () => (typed() ? ["--forget"] : []);

/** @param {string | undefined} name @param {string | undefined} step */
const isStillAt = (name, step) => state.sheet?.name === name && state.sheet?.step === step;

/** @param {string[]} words @param {() => void} [after] */
async function runStep(words, after) {
  const { name, step } = state.sheet ?? {};
  if (!(await runAdminCommand(words, { key }))) return;
  if (isStillAt(name, step)) closeSheet();
  after?.();
}

/** @param {string} name @param {object} change */
function changeCard(name, change) {
  Object.assign(state.organizing.cards?.find((card) => card.name === name) ?? {}, change);
}

/** @param {string} group */
function leaveGroup(group) {
  dropCards((card) => card.group?.toLowerCase() === group.toLowerCase());
  if (state.route.organize && state.route.group === group) {
    navigate({ organize: "accounts" }, "replace");
  }
}

/**
 * Resets a password and adds its login card. Returns whether that worked.
 * @param {string} name
 * @param {string} [group]
 */
async function resetPassword(name, group) {
  const reply = await sendAdminCommand(["reset-password", "--", name], key);
  if (reply.type === "admin" && reply.password) {
    addCards([{ name, password: reply.password, card: reply.card, group }]);
  }
  delete state.organizing.cardNotes;
  return reply.type === "admin";
}

/**
 * Resets a group's passwords one at a time, so that logins are not held up. A failure keeps the
 * cards made so far.
 * @param {string} group
 */
async function resetGroup(group) {
  const pupils = rowsOf(queryListing(["accounts", "list", `--group=${group}`]), "accounts").filter(
    ({ role }) => role !== "organizer",
  );
  const progress = (state.organizing.progress ??= {});
  let done = 0;
  for (const { name } of pupils) {
    progress[key] = { done, total: pupils.length };
    if (!(await resetPassword(name, group))) break;
    done++;
  }
  delete progress[key];
  invalidateQueries();
  if (done === pupils.length && isStillAt(group, "passwords")) navigate({ organize: "cards" });
}
