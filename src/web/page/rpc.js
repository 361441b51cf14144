// Tracks the requests that are under way, and caches the replies that screens draw from. Each
// request carries an `id`, which the server repeats in the one message that answers it.

/** @import { Message, Messages } from "./protocol.js" */
/** @import { Request, Requests } from "./requests.js" */
/** @import { Pending } from "./types.js" */
import { REFUSED_IN_GAME, REFUSED_WHILE_INVITED } from "./refusals.js";
import { isConnected, send } from "./socket.js";
import { isBefore, isSeated, notify, redraw, state } from "./state.js";
import { t } from "./words.js";

/** These errors only say that something was already over, and would hide how it ended. */
const HARMLESS_ERRORS = ["no_question", "no_challenge", "nothing_to_cancel", "not_in_game"];

/** Ids start at random, because the reply to a request from before a reload may still come. */
let lastId = Math.floor(Math.random() * 2 ** 30);

/** @param {string} key */
export const isBusy = (key) => state.pending.some((pending) => pending.key === key);

/**
 * Tells whether the server would take a request of this type now.
 * @param {string} type
 */
export function can(type) {
  if (isSeated()) return !REFUSED_IN_GAME.includes(type) || state.table?.turn.can?.includes(type);
  return (
    !REFUSED_WHILE_INVITED.includes(type) ||
    ![...state.inviting, ...state.invitedBy].some((open) => open.type.startsWith("invit"))
  );
}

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
  const id = ++lastId;
  const pending = { id, key, onReply, isSlow: type === "hint" || "password" in fields };
  if (!isConnected() || (state.isOffline && type !== "hello")) {
    return finish(pending, lossOfConnection());
  }
  state.pending.push(pending);
  send(/** @type {Request} */ ({ type, ...fields, id }));
  redraw();
}

/** @returns {Messages["error"]} */
const lossOfConnection = () => ({ type: "error", code: "offline", message: t("page-not-sent") });

/**
 * Finishes the request that a message answers, or updates the query that it continues.
 * @param {Message} message
 */
export function matchReply(message) {
  const { type, id } = message;
  // `admin_progress` repeats its command's id too, but does not answer it.
  const answered = type !== "admin_progress" && state.pending.find((it) => it.id === id);
  if (answered) finish(answered, message);
  // Unasked, `in_game` only ends a review that was still being proved when a game began.
  else if (type === "error" && message.code !== "in_game") notify(message.message);
  for (const cached of Object.values(state.queries)) {
    if (cached.updateType === type) cached.reply = message;
  }
}

/** Fails every request that is under way, because the connection has been lost. */
export function failPending() {
  for (const pending of state.pending.splice(0)) finish(pending, lossOfConnection());
  for (const cached of Object.values(state.queries)) {
    cached.isStale ||= Boolean(cached.updateType) && !isComplete(cached.reply);
  }
}

/**
 * Shows why the request with `key` failed, until it is sent again or the connection is back.
 * @param {string} key
 */
export const notifyFailure = (key) => notify(state.failures[key], () => state.failures[key]);

/** @param {Pending} pending @param {Message} reply */
function finish(pending, reply) {
  state.pending = state.pending.filter((other) => other !== pending);
  if (reply.type === "error") {
    state.failures[pending.key] = reply.message;
    if (!pending.onReply && !HARMLESS_ERRORS.includes(reply.code)) notifyFailure(pending.key);
  }
  pending.onReply?.(reply);
  redraw();
}

/**
 * Returns the cached reply to a request, and sends the request if that reply is missing or stale.
 * So a screen only names what it shows, and a reconnect brings it up to date.
 * @template {keyof Requests & keyof Messages} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @param {number} freshMillis How long a reply is good for.
 * @returns {Messages[Type] | Messages["error"] | undefined}
 */
export function query(type, fields, freshMillis = Infinity) {
  const key = JSON.stringify([type, fields]);
  const cached = (state.queries[key] ??= { isStale: true, at: 0 });
  // Only one query of a type runs at a time, so that a search does not queue one for each letter.
  if (
    (cached.isStale || !isBefore(cached.at + freshMillis)) &&
    isConnected() &&
    !state.isOffline &&
    !isBusy(type)
  ) {
    // The server stops updating an unfinished reply when it gets a newer request of its type.
    for (const other of Object.values(state.queries).filter((it) => it.updateType === type)) {
      Object.assign(other, { updateType: undefined, isStale: !isComplete(other.reply) });
    }
    request(type, fields, {
      onReply(reply) {
        const isLost = reply.type === "error" && reply.code === "offline";
        state.queries[key] = {
          reply: (isLost && cached.reply) || reply,
          isStale: isLost && Boolean(state.ticket),
          at: performance.now(),
        };
        if ("complete" in reply) state.queries[key].updateType = type;
      },
    });
  }
  return /** @type {any} */ (cached.reply);
}

/** @param {Message} [reply] */
const isComplete = (reply) => Boolean(reply && "complete" in reply && reply.complete);

/** Marks every cached query as stale, so that the screen asks again. */
export function invalidateQueries() {
  for (const cached of Object.values(state.queries)) cached.isStale = true;
  redraw();
}
