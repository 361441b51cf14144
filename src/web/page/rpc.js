// Every request is under way, done or failed, and is never under way twice.

/** @import { Message, Messages, Requests } from "./protocol.js" */
/** @import { Pending } from "./types.js" */
import { isConnected, send } from "./socket.js";
import { isBefore, notify, redraw, state } from "./state.js";
import { t } from "./words.js";

/**
 * The messages that end each request, where they are not of its own type.
 * @type {Partial<Record<keyof Requests, string[]>>}
 */
const REPLIES = {
  hello: ["welcome"],
  play: ["turn", "inviting", "waiting", "gathering"],
  play_computer: ["turn"],
  challenge: ["challenging", "inviting", "gathering", "turn"],
  create_link: ["link"],
  open_link: ["turn", "gathering", "awaiting_host", "link"],
  cancel_link: ["link_closed"],
  invite: ["inviting", "gathering", "turn"],
  accept: ["turn"],
  decline: ["invitation_closed", "challenge_closed", "cancelled"],
  rematch: ["rematch_offered", "turn"],
  cancel: ["cancelled", "invitation_closed", "challenge_closed"],
  go: ["turn"],
  move: ["turn"],
  roll: ["turn"],
  resign: ["ended"],
  abort: ["ended"],
  offer_draw: ["offer_sent", "ended"],
  takeback: ["offer_sent", "turn"],
  watch: ["turn"],
  follow_lobby: ["lobby"],
  join: ["joined"],
  withdraw: ["withdrawn"],
  say: ["talk"],
  tell: ["talk"],
  ignore: ["ignoring", "ignored"],
  unignore: ["ignoring"],
  report: ["reported"],
  stay_logged_in: ["login_token"],
  end_login_token: ["login_token_ended"],
  register: ["registered", "not_saved"],
  change_password: ["password_changed", "not_saved"],
  unregister: ["unregistered", "not_saved"],
};
/** No worker has a part in these, so no `pong` overtakes their reply. */
const PROMPT_REQUESTS = [
  "play",
  "challenge",
  "invite",
  "accept",
  "decline",
  "rematch",
  "cancel",
  "go",
];
/** These only say that something was over already, and would hide how it ended. */
const HARMLESS_ERRORS = ["no_question", "no_challenge", "nothing_to_cancel", "not_in_game"];

/** @param {string} key */
export const isBusy = (key) => state.pending.some((pending) => pending.key === key);

/**
 * Sends a request, unless one with its key is under way.
 * @template {keyof Requests} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @param {object} options
 * @param {string} [options.key]
 * @param {Pending["onReply"]} [options.onReply] Gets the reply or the error. Without it, the banner
 *   shows an error.
 */
export function request(type, fields, { key = type, onReply } = {}) {
  if (isBusy(key)) return;
  delete state.failures[key];
  const pending = {
    key,
    type,
    onReply,
    isSlow: type === "hint" || "password" in fields,
    id: "id" in fields ? fields.id : undefined,
  };
  if (!isConnected() || (state.isOffline && type !== "hello")) {
    return finish(pending, lossOfConnection());
  }
  state.pending.push(pending);
  send({ type, ...fields });
  redraw();
}

/** @returns {Messages["error"]} */
const lossOfConnection = () => ({ type: "error", code: "offline", message: t("page-not-sent") });

/**
 * The server answers in order, so an error is about the oldest request. Orders overtake, and have
 * an `id`.
 * @param {Message} message
 */
export function matchReply(message) {
  const { type } = message;
  const isOthersTalk = type === "talk" && message.from !== state.me?.name;
  const id = "id" in message ? message.id : undefined;
  const answered = state.pending.find(
    (it) =>
      it.id === id && (type === "error" || (REPLIES[it.type]?.includes(type) ?? it.type === type)),
  );
  if (answered && !isOthersTalk) finish(answered, message);
  // Unasked, `in_game` only ends a review that was still being proved when a game began.
  else if (type === "error" && message.code !== "in_game") notify(message.message);
  for (const answer of Object.values(state.queries)) {
    if (answer.updateType === type) answer.reply = message;
  }
  if (type !== "pong") return;
  // All that went before the ping is done, even if no reply has said so.
  for (const it of state.pending) {
    if (it.isProbed && PROMPT_REQUESTS.includes(it.type)) finish(it, message);
  }
}

export function failPending() {
  for (const pending of state.pending.splice(0)) finish(pending, lossOfConnection());
  for (const answer of Object.values(state.queries)) {
    answer.isStale ||= Boolean(answer.updateType) && !isComplete(answer.reply);
  }
}

/** @param {Pending} pending @param {Message} reply */
function finish(pending, reply) {
  state.pending = state.pending.filter((other) => other !== pending);
  if (reply.type === "error") {
    state.failures[pending.key] = reply.message;
    if (!pending.onReply && !HARMLESS_ERRORS.includes(reply.code)) notify(reply.message, true);
  }
  pending.onReply?.(reply);
  redraw();
}

/**
 * The latest reply to a question, which is asked if need be. So a screen names what it shows, and a
 * reconnect brings it up to date.
 * @template {keyof Requests & keyof Messages} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @param {number} freshMillis How long a reply is good for.
 * @returns {Messages[Type] | Messages["error"] | undefined}
 */
export function query(type, fields, freshMillis = Infinity) {
  const key = JSON.stringify([type, fields]);
  const answer = (state.queries[key] ??= { isStale: true, at: 0 });
  // One at a time: typing in a search field must not queue a question for each letter.
  if (
    (answer.isStale || !isBefore(answer.at + freshMillis)) &&
    isConnected() &&
    !state.isOffline &&
    !isBusy(type)
  ) {
    // The server drops an unfinished answer for the newer question.
    for (const other of Object.values(state.queries).filter((it) => it.updateType === type)) {
      Object.assign(other, { updateType: undefined, isStale: !isComplete(other.reply) });
    }
    request(type, fields, {
      onReply(reply) {
        const isLost = reply.type === "error" && reply.code === "offline";
        state.queries[key] = {
          reply: (isLost && answer.reply) || reply,
          isStale: isLost && Boolean(state.ticket),
          at: performance.now(),
        };
        if ("complete" in reply) state.queries[key].updateType = type;
      },
    });
  }
  return /** @type {any} */ (answer.reply);
}

/** @param {Message} [reply] */
const isComplete = (reply) => Boolean(reply && "complete" in reply && reply.complete);

/** Marks every cached query as stale, so that the screen asks again. */
export function invalidateQueries() {
  for (const answer of Object.values(state.queries)) answer.isStale = true;
  redraw();
}
