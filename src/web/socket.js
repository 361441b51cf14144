// The WebSocket: sends requests, hands out messages by type, and notices a dead connection.

/** @import { Messages } from "./protocol.js" */

const IDLE_MILLIS = 25_000;
const REPLY_MILLIS = 3000;
const PONG_MILLIS = 8000;
/** Past this many held messages, catching up matters more than showing each. */
const MOST_HELD = 4;

/** @type {Map<string, ((message: any) => void)[]>} */
const handlers = new Map();
/** @type {{type: string}[]} */
const inbox = [];
/** @type {WebSocket | undefined} */
let socket;
let watchdog = 0;
let isProbing = false;
let holding = 0;

/**
 * @template {keyof Messages} Type
 * @param {Type} type
 * @param {(message: Messages[Type]) => void} handle
 */
export function on(type, handle) {
  handlers.set(type, [...(handlers.get(type) ?? []), handle]);
}

/** @param {string} type @param {object} fields */
export function send(type, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ type, ...fields }));
  if (!isProbing) watch(probe, REPLY_MILLIS);
  return true;
}

/** Opens a new connection, in place of any other. @param {object} hello */
export function connect(hello) {
  disconnect();
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => send("hello", hello);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    isProbing = false;
    watch(probe, IDLE_MILLIS);
    inbox.push(JSON.parse(data));
    if (!holding || inbox.length > MOST_HELD) deliver();
  };
  watch(lose, PONG_MILLIS);
}

export function disconnect() {
  clearTimeout(watchdog);
  isProbing = false;
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = undefined;
}

/** Delays later messages, so that a move is seen before the next one. @param {number} millis */
export function hold(millis) {
  if (millis && !document.hidden) holding = setTimeout(deliver, millis);
}

function deliver() {
  do {
    clearTimeout(holding);
    holding = 0;
    const message = inbox.shift();
    if (message) handlers.get(message.type)?.forEach((handle) => handle(message));
  } while (inbox.length > (holding ? MOST_HELD : 0));
}

/** @param {() => void} then @param {number} millis */
function watch(then, millis) {
  clearTimeout(watchdog);
  watchdog = setTimeout(then, millis);
}

/** A network that has gone closes nothing: only silence shows it. */
function probe() {
  if (isProbing || !send("ping")) return;
  isProbing = true;
  watch(lose, PONG_MILLIS);
}

function lose() {
  // A goodbye that is still held must be heard first: it ends the visit.
  while (inbox.length) deliver();
  if (!socket) return;
  disconnect();
  inbox.push({ type: "lost" });
  deliver();
}

addEventListener("online", probe);
document.addEventListener("visibilitychange", probe);
