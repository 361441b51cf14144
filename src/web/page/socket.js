// This module owns the WebSocket. It sends requests, delivers messages at a pace that a player can
// follow, and detects a dead connection.

/** @import { Message } from "./protocol.js" */
/** @import { Request } from "./requests.js" */

const IDLE_MILLIS = 25_000;
const REPLY_MILLIS = 3000;
const PONG_MILLIS = 8000;
/** A `pong` cannot overtake the reply to a password or a hint, which on a busy Pi is slow. */
const LATE_PONG_MILLIS = 40_000;
/** This close code tells the server that its last messages may not have arrived. */
const CLOSE_SILENT = 4000;
/** With more delayed messages than this, catching up matters more than showing each. */
const MAX_DELAYED = 4;
/** Messages are not delayed while a clock has less time left than this. */
const HURRY_MILLIS = 10_000;

/**
 * @typedef {object} Listener
 * @property {(message: Message, arrivedAt: number) => void} receive
 * @property {() => boolean} awaitsWorker Tells whether a slow request would hold up a `pong`.
 * @property {() => void} lost
 */

/** @type {{socket: WebSocket, unsent: string[], listener: Listener} | undefined} */
let connection;
/** @type {[Message, number][]} */
let inbox = [];
let watchdog = 0;
/** @type {"nothing" | "reply" | "pong"} */
let awaited = "nothing";
let delayTimer = 0;

export const isConnected = () => Boolean(connection);

export function socketAddress() {
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return address;
}

/**
 * Opens a connection, in place of any other.
 * @param {Listener} listener
 */
export function connect(listener) {
  disconnect();
  const socket = new WebSocket(socketAddress());
  const { unsent } = (connection = { socket, unsent: /** @type {string[]} */ ([]), listener });
  socket.onopen = () => {
    unsent.splice(0).forEach((text) => socket.send(text));
    armWatchdog("reply");
  };
  socket.onclose = dropConnection;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    armWatchdog("nothing");
    inbox.push([message, performance.now()]);
    if ((message.millis_left ?? Infinity) < HURRY_MILLIS) deliver(0);
    else if (!delayTimer || inbox.length > MAX_DELAYED) deliver();
  };
  armWatchdog("pong");
}

/** @param {number} [code] */
export function disconnect(code) {
  clearTimeout(watchdog);
  clearTimeout(delayTimer);
  [inbox, delayTimer] = [[], 0];
  if (!connection) return;
  const { socket } = connection;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close(code);
  connection = undefined;
}

/** @param {Request} request */
export function send(request) {
  const text = JSON.stringify(request);
  if (connection?.socket.readyState === WebSocket.OPEN) connection.socket.send(text);
  else connection?.unsent.push(text);
  expectReply();
}

/** Schedules a ping, unless some message arrives soon. */
export function expectReply() {
  if (connection && awaited === "nothing") armWatchdog("reply");
}

/**
 * Delays later messages, so that a move is seen before the next one.
 * @param {number} millis
 */
export function delayMessages(millis) {
  if (!document.hidden) delayTimer = setTimeout(() => deliver(), millis);
}

function deliver(maxDelayed = MAX_DELAYED) {
  do {
    clearTimeout(delayTimer);
    delayTimer = 0;
    const next = inbox.shift();
    if (next) connection?.listener.receive(...next);
  } while (inbox.length > (delayTimer ? maxDelayed : 0));
}

/** @param {typeof awaited} what */
function armWatchdog(
  what,
  millis = { nothing: IDLE_MILLIS, reply: REPLY_MILLIS, pong: PONG_MILLIS }[what],
) {
  awaited = what;
  clearTimeout(watchdog);
  watchdog = setTimeout(what === "pong" ? dropConnection : sendPing, millis);
}

/** Sends a ping. A lost network closes no socket, so only silence reveals it. */
function sendPing() {
  if (!connection || awaited === "pong") return;
  armWatchdog("pong", connection.listener.awaitsWorker() ? LATE_PONG_MILLIS : PONG_MILLIS);
  send({ type: "ping" });
}

function dropConnection() {
  // A delayed goodbye must be delivered first, because it ends the visit.
  const lost = connection;
  deliver(0);
  if (!lost || lost !== connection) return;
  disconnect(CLOSE_SILENT);
  lost.listener.lost();
}

addEventListener("offline", sendPing);
document.addEventListener("visibilitychange", sendPing);
