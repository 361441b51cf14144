// The WebSocket: sends, hands out what arrives at a pace that can be followed, and notices when
// the connection has died.

/** @import { Message } from "./protocol.js" */

const IDLE_MILLIS = 25_000;
const REPLY_MILLIS = 3000;
const PONG_MILLIS = 8000;
/** A `pong` cannot overtake the reply to a password or a hint, which on a busy Pi is slow. */
const LATE_PONG_MILLIS = 40_000;
/** Past this many held messages, catching up matters more than showing each. */
const MOST_HELD = 4;
/** With less time than this on a clock, none of it is spent on a pause. */
const HURRY_MILLIS = 10_000;

/**
 * @typedef {object} Listener
 * @property {(message: Message, arrivedAt: number) => void} receive
 * @property {() => boolean} probed A `ping` has gone out. Gives whether it is behind slow work.
 * @property {() => void} lost
 */

/** @type {{socket: WebSocket, unsent: string[], listener: Listener} | undefined} */
let connection;
/** @type {[Message, number][]} */
let inbox = [];
let watchdog = 0;
/** @type {"nothing" | "reply" | "pong"} */
let awaited = "nothing";
let holding = 0;

export const isConnected = () => Boolean(connection);

/** Opens a connection, in place of any other. @param {Listener} listener */
export function connect(listener) {
  disconnect();
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  const { unsent } = (connection = { socket, unsent: /** @type {string[]} */ ([]), listener });
  socket.onopen = () => {
    unsent.splice(0).forEach((text) => socket.send(text));
    expect("reply");
  };
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    expect("nothing");
    inbox.push([message, performance.now()]);
    if ((message.millis_left ?? Infinity) < HURRY_MILLIS) deliver(0);
    else if (!holding || inbox.length > MOST_HELD) deliver();
  };
  expect("pong");
}

export function disconnect() {
  clearTimeout(watchdog);
  clearTimeout(holding);
  [inbox, holding] = [[], 0];
  if (!connection) return;
  const { socket } = connection;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  connection = undefined;
}

/** @param {object} request */
export function send(request) {
  const text = JSON.stringify(request);
  if (connection?.socket.readyState === WebSocket.OPEN) connection.socket.send(text);
  else connection?.unsent.push(text);
  expectReply();
}

/** Has the connection checked soon, unless something arrives. */
export function expectReply() {
  if (connection && awaited === "nothing") expect("reply");
}

/** Delays later messages, so that a move is seen before the next one. @param {number} millis */
export function hold(millis) {
  if (!document.hidden) holding = setTimeout(() => deliver(), millis);
}

function deliver(mostHeld = MOST_HELD) {
  do {
    clearTimeout(holding);
    holding = 0;
    const next = inbox.shift();
    if (next) connection?.listener.receive(...next);
  } while (inbox.length > (holding ? mostHeld : 0));
}

/** @param {typeof awaited} what */
function expect(
  what,
  millis = { nothing: IDLE_MILLIS, reply: REPLY_MILLIS, pong: PONG_MILLIS }[what],
) {
  awaited = what;
  clearTimeout(watchdog);
  watchdog = setTimeout(what === "pong" ? lose : probe, millis);
}

/** A network that has gone closes nothing: only silence shows it. */
function probe() {
  if (!connection || awaited === "pong") return;
  expect("pong", connection.listener.probed() ? LATE_PONG_MILLIS : PONG_MILLIS);
  send({ type: "ping" });
}

function lose() {
  // A goodbye that is still held must be heard first: it ends the visit.
  const lost = connection;
  deliver(0);
  if (!lost || lost !== connection) return;
  disconnect();
  lost.listener.lost();
}

addEventListener("offline", probe);
document.addEventListener("visibilitychange", probe);
