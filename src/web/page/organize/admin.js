// Sends admin commands, in the words of `parlor admin`, and reads their listings and files.

/** @import { Messages } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { invalidateQueries, isBusy, request } from "../rpc.js";
import { button, serverButton, spinner } from "../screens/controls.js";
import { isBefore, notify, redraw, state } from "../state.js";
import { t } from "../words.js";

/** @typedef {Messages["admin"] | Messages["error"]} AdminReply */

/** A listing that changes by itself is asked for this often. */
export const LIVE_MILLIS = 2000;
/** The page shows no more rows than this. A download has them all. */
const MAX_ROWS = 3000;
/** A download's address is revoked after this long, well after the browser has begun to save it. */
const DOWNLOAD_MILLIS = 10_000;

/**
 * Sends an admin command under `key`, where `errorText` finds its failure. The promise never
 * settles if a request with that key is under way, or if the visitor logs out.
 * @param {string[]} words A name goes after `--`, as it could look like a flag.
 * @param {string} key
 * @returns {Promise<AdminReply>}
 */
export function sendAdminCommand(words, key) {
  return new Promise((resolve) =>
    request(
      "admin",
      { words },
      { key, onReply: (reply) => resolve(forThePage(/** @type {AdminReply} */ (reply), key)) },
    ),
  );
}

/**
 * Drops the flags and commands that a reply's sentences name in brackets, which are the operator's.
 * @param {string} text
 */
export const withoutFlags = (text) => text.replace(/ ?\((--|parlor admin )[^)]*\)/g, "");

/** @param {AdminReply} reply @param {string} key */
function forThePage(reply, key) {
  reply.message &&= withoutFlags(reply.message);
  reply.notes &&= reply.notes.map(withoutFlags);
  if (reply.type === "error") state.failures[key] = reply.message;
  return reply;
}

/**
 * Sends an admin command that changes something, shows the outcome in the banner, and marks all
 * listings as stale.
 * @param {string[]} words
 * @param {object} options
 * @param {string} [options.key] With a key, the caller shows a failure itself, by `errorText`.
 * @param {string} [options.done] The notice to show in place of the server's message.
 * @returns {Promise<Messages["admin"] | undefined>} The reply, or nothing after a failure.
 */
export async function runAdminCommand(words, { key, done } = {}) {
  const wasOffline = state.isOffline;
  const reply = await sendAdminCommand(words, key ?? JSON.stringify(words));
  invalidateQueries();
  if (reply.type === "admin") {
    notify(done ?? [reply.message, ...reply.notes].join(" "));
    return reply;
  }
  const failure = reply.code === "offline" && !wasOffline ? t("page-order-cut-off") : reply.message;
  if (key) state.failures[key] = failure;
  else notify(failure);
}

/**
 * @param {string} label
 * @param {string[]} words
 * @param {Record<string, any>} props `done` is as in `runAdminCommand`.
 */
export function adminButton(label, words, { done, ...props } = {}) {
  return serverButton(label, JSON.stringify(words), () => runAdminCommand(words, { done }), props);
}

/**
 * Fetches a long listing part by part.
 * @param {string[]} words
 * @param {string} key
 * @param {(part: Messages["admin"]) => boolean | void} take Returns true to stop early.
 * @returns {Promise<AdminReply>} The last part, or the failure.
 */
async function eachPart(words, key, take) {
  for (let after = /** @type {string[]} */ ([]); ;) {
    const part = await sendAdminCommand([...after, ...words], key);
    if (part.type === "error") return part;
    if (take(part) || part.next === undefined) return part;
    after = ["--after", `${part.next}`];
  }
}

/**
 * Works like `query`, for an admin command that lists. The listing's parts are joined.
 * @param {string[]} words
 * @param {number} freshMillis
 * @returns {AdminReply | undefined}
 */
export function queryListing(words, freshMillis = Infinity) {
  const key = `list ${JSON.stringify(words)}`;
  const cached = (state.queries[key] ??= { isStale: true, at: 0 });
  if (
    (cached.isStale || !isBefore(cached.at + freshMillis)) &&
    !cached.isLoading &&
    !state.isOffline &&
    !isBusy(key)
  ) {
    // A listing that goes stale while it loads is fetched once more.
    Object.assign(cached, { isLoading: true, isStale: false });
    /** @type {Record<string, any>} */
    const list = {};
    /** @param {Messages["admin"]} part */
    const join = (part) => {
      for (const [name, value] of Object.entries(part.list ?? {})) {
        list[name] = Array.isArray(value) ? [...(list[name] ?? []), ...value] : value;
      }
      return Object.values(list).some((value) => Array.isArray(value) && value.length >= MAX_ROWS);
    };
    eachPart(words, key, join).then((last) => {
      const isLost = last.type === "error" && last.code === "offline";
      Object.assign(cached, { isLoading: false, at: performance.now() });
      if (!isLost) cached.reply = last.type === "error" ? last : { ...last, list };
      redraw();
    });
  }
  return /** @type {AdminReply | undefined} */ (cached.reply);
}

/**
 * Returns the array called `name` in a listing. It is empty until the listing has come.
 * @param {AdminReply | undefined} listing
 * @param {string} name
 * @returns {any[]}
 */
export const rowsOf = (listing, name) => (listing?.type === "admin" && listing.list?.[name]) || [];

/**
 * Draws a spinner, the failure, or else what `draw` makes of the listing.
 * @param {AdminReply | undefined} listing
 * @param {(list: Record<string, any>) => Child} draw
 * @returns {Child}
 */
export function withListing(listing, draw) {
  if (!listing) return spinner();
  if (listing.type === "admin") {
    return h(
      ".stack",
      {},
      draw(listing.list ?? {}),
      listing.next !== undefined && h("p.soft", {}, t("page-list-cut")),
    );
  }
  return h(
    ".stack",
    { key: "failed" },
    h("p.problem", { role: "alert" }, listing.message),
    button(t("page-try-again"), invalidateQueries),
  );
}

/**
 * Returns the CSV separator for the device's locale. A spreadsheet that writes 1,5 needs
 * semicolons.
 */
export const localSeparator = () =>
  (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";

/**
 * Saves an admin command's listing as CSV. `state.organizing.progress` counts its lines meanwhile.
 * @param {string[]} words
 * @param {string} file
 * @param {string} key
 */
export async function download(words, file, key, separator = localSeparator()) {
  if (isBusy(key)) return;
  const progress = (state.organizing.progress ??= {});
  /** @type {Blob[]} */
  const parts = [];
  const last = await eachPart(["--separator", separator, ...words], key, ({ csv = "" }) => {
    parts.push(new Blob([csv]));
    progress[key] = { done: (progress[key]?.done ?? 0) + csv.split("\n").length - 1 };
  });
  delete progress[key];
  if (last.type === "error") return notify(last.message);
  const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MILLIS, href);
  notify(t("page-downloaded", { file }));
}

/** @param {string[]} words @param {string} file */
export const downloadButton = (words, file, label = t("page-download")) =>
  serverButton(label, file, () => download(words, file, file));
