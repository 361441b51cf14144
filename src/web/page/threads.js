// Talk is kept in threads: the lobby's, one for each table, and one for each private partner. Each
// has its own history and draft, and a line goes to its thread's audience or to nobody.

/** @import { Message } from "./protocol.js" */
/** @import { ChatLine, Handlers, Thread } from "./types.js" */
import { request } from "./rpc.js";
import { notify, state } from "./state.js";
import { shortName, t } from "./words.js";

const MAX_LINES = 200;
const MAX_THREADS = 50;

/**
 * Returns a thread, and begins it if it is new. The oldest thread that is read makes room.
 * @param {string} key
 * @param {Partial<Thread>} audience
 */
export function threadAt(key, audience = {}) {
  const { threads, drafts } = state;
  const keys = Object.keys(threads);
  if (!threads[key] && keys.length >= MAX_THREADS) {
    const spare = keys.filter((it) => !["lobby", state.thread, state.tableThread].includes(it));
    const dropped = spare.find((it) => !threads[it].unread && !drafts[it]) ?? spare[0];
    delete threads[dropped];
    delete drafts[dropped];
  }
  return Object.assign((threads[key] ??= { lines: [], unread: 0 }), audience);
}

/** Returns the key of the thread with a player. @param {string} name */
export function privateThread(name) {
  const key = `to ${name.toLowerCase()}`;
  threadAt(key, { name });
  return key;
}

/** Returns the key of the thread where the visitor is. A rematch has the thread of its first game. */
export function localThread() {
  const players = state.table?.turn.players.map(({ name }) => name).sort();
  if (!players) return "lobby";
  threadAt((state.tableThread = `game ${players}`), { players });
  return state.tableThread;
}

/** Tells whether a thread's audience can hear the visitor now. @param {string} key */
export function isHeard(key) {
  const isLive = state.table?.turn.type === "turn";
  if (key === "lobby") return !isLive;
  return !threadAt(key).players || (key === localThread() && (isLive || state.table?.rematch));
}

/**
 * Sends a line to the open thread.
 * @param {string} text
 * @param {() => void} [onSent]
 */
export function sendLine(text, onSent) {
  const key = state.thread;
  const thread = threadAt(key);
  const { name, person, players } = thread;
  /** @param {Message} reply */
  const onReply = (reply) => {
    if (reply.type !== "error") onSent?.();
    // The error has warned the visitor, who may now write to the newcomer.
    else if (reply.code === "namesake") delete thread.person;
  };
  if (name) request("tell", { name, text, person }, { key, onReply });
  else request("say", { text, players, channel: players ? "game" : "lobby" }, { key, onReply });
}

/** @type {Handlers} */
export const TALK_HANDLERS = {
  talk({ channel, from, to, text, organizer, person }) {
    const isMine = from === state.me?.name;
    localThread();
    const key = to
      ? privateThread(isMine ? to : from)
      : channel === "game"
        ? state.tableThread
        : "lobby";
    const thread = threadAt(key);
    if (!isMine && person !== (thread.person ?? person)) {
      addLine(key, { text: t("page-namesake", { name: from }) });
    }
    // A draft stays meant for the partner whom it was begun for.
    if (isMine || !state.drafts[key]) thread.person = person;
    addLine(key, { from, text, organizer }, !isMine && (organizer || channel !== "lobby"));
  },
  announcement: ({ text }) => addLine(localThread(), { text }, true),
};

/** @param {string} key @param {Omit<ChatLine, "number">} line @param {boolean} [isForMe] */
function addLine(key, line, isForMe) {
  const thread = threadAt(key);
  const number = ++state.lastLine;
  thread.lines = [...thread.lines.slice(1 - MAX_LINES), { ...line, number }];
  if (!isForMe) return;
  Object.assign(thread, { unread: thread.unread + 1, lastUnread: number });
  const { from, organizer, text } = line;
  const name = from && t("speaker", { name: shortName(from), is_organizer: organizer });
  notify(name ? t("page-says", { name, text }) : text, () => thread.unread);
}
