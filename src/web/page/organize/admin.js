// An organizer's orders, in the words of `parlor admin`: sending one, and taking its listing or file.

/** @import { Messages } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { askAgain, isBusy, request } from "../requests.js";
import { button, serverButton, spinner } from "../screens/controls.js";
import { isBefore, notify, redraw, state } from "../state.js";
import { t } from "../words.js";

/** @typedef {Messages["admin"] | Messages["error"]} Outcome */

/** A listing that changes by itself is asked for this often. */
export const LIVE_MILLIS = 2000;
/** More rows than this are for a spreadsheet. */
const MOST_ROWS = 3000;
/** The browser has begun a download long before. */
const DOWNLOAD_MILLIS = 10_000;

/** Not from 0: the answer to an order from before a reload may still come. */
let lastId = Math.floor(Math.random() * 2 ** 30);

/**
 * Sends an order under `key`, where `problem` finds its failure. It never settles if one with
 * that key is under way, or if the visitor leaves.
 * @param {string[]} words A name goes after `--`, as it could look like a flag.
 * @param {string} key
 * @returns {Promise<Outcome>}
 */
export function sendOrder(words, key) {
  return new Promise((resolve) =>
    request(
      "admin",
      { words, id: ++lastId },
      { key, then: (reply) => resolve(/** @type {Outcome} */ (reply)) },
    ),
  );
}

/**
 * Sends an order that changes something, says in the banner how that went, and has all listings
 * asked for again.
 * @param {string[]} words
 * @param {object} options
 * @param {string} [options.key] The caller then shows a failure itself, with `problem`.
 * @param {string} [options.done] In place of the server's words.
 * @returns {Promise<Messages["admin"] | undefined>} Nothing after a failure.
 */
export async function giveOrder(words, { key, done } = {}) {
  const wasOffline = state.isOffline;
  const reply = await sendOrder(words, key ?? JSON.stringify(words));
  askAgain();
  if (reply.type === "admin") {
    notify(done ?? [reply.message, ...reply.notes].join(" "));
    return reply;
  }
  const failure = reply.code === "offline" && !wasOffline ? t("page-order-cut-off") : reply.message;
  if (key) state.failures[key] = failure;
  else notify(failure, true);
}

/** @param {string} label @param {string[]} words @param {Record<string, any>} props `done` is as in `giveOrder`. */
export function orderButton(label, words, { done, ...props } = {}) {
  return serverButton(label, JSON.stringify(words), () => giveOrder(words, { done }), props);
}

/**
 * A long listing comes in parts.
 * @param {string[]} words @param {string} key @param {(part: Messages["admin"]) => boolean | void} take Gives whether it has enough.
 * @returns {Promise<Outcome>} The last part, or the failure.
 */
async function eachPart(words, key, take) {
  for (let after = /** @type {string[]} */ ([]); ;) {
    const part = await sendOrder([...after, ...words], key);
    if (part.type === "error") return part;
    if (take(part) || part.next === undefined) return part;
    after = ["--after", `${part.next}`];
  }
}

/**
 * Like `answerTo`, for an order that lists. The parts are joined.
 * @param {string[]} words
 * @param {number} freshMillis
 * @returns {Outcome | undefined}
 */
export function listingOf(words, freshMillis = Infinity) {
  const key = `list ${JSON.stringify(words)}`;
  const answer = (state.answers[key] ??= { isStale: true, at: 0 });
  if (
    (answer.isStale || !isBefore(answer.at + freshMillis)) &&
    !answer.isLoading &&
    !state.isOffline &&
    !isBusy(key)
  ) {
    // If it goes stale meanwhile, it is asked for once more.
    Object.assign(answer, { isLoading: true, isStale: false });
    /** @type {Record<string, any>} */
    const list = {};
    /** @param {Messages["admin"]} part */
    const join = (part) => {
      for (const [name, value] of Object.entries(part.list ?? {})) {
        list[name] = Array.isArray(value) ? [...(list[name] ?? []), ...value] : value;
      }
      return Object.values(list).some((value) => Array.isArray(value) && value.length >= MOST_ROWS);
    };
    eachPart(words, key, join).then((last) => {
      const isLost = last.type === "error" && last.code === "offline";
      Object.assign(answer, { isLoading: false, at: performance.now() });
      if (!isLost) answer.reply = last.type === "error" ? last : { ...last, list };
      redraw();
    });
  }
  return /** @type {Outcome | undefined} */ (answer.reply);
}

/** The array called `name` in a listing; empty until that has come. @param {Outcome | undefined} listing @param {string} name @returns {any[]} */
export const rowsOf = (listing, name) => (listing?.type === "admin" && listing.list?.[name]) || [];

/**
 * A spinner, the failure, or else what `draw` makes of the listing.
 * @param {Outcome | undefined} listing @param {(list: Record<string, any>) => Child} draw @returns {Child}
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
    button(t("page-try-again"), askAgain),
  );
}

/** A spreadsheet that writes 1,5 wants semicolons. It follows the device, not the page's language. */
export const usualSeparator = () =>
  (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";

/**
 * Saves an order's listing as CSV. `state.organizing.progress` counts its lines meanwhile.
 * @param {string[]} words @param {string} file @param {string} key
 */
export async function download(words, file, key, separator = usualSeparator()) {
  if (isBusy(key)) return;
  const progress = (state.organizing.progress ??= {});
  /** @type {Blob[]} */
  const parts = [];
  const last = await eachPart(["--separator", separator, ...words], key, ({ csv = "" }) => {
    parts.push(new Blob([csv]));
    progress[key] = { done: (progress[key]?.done ?? 0) + csv.split("\n").length - 1 };
  });
  delete progress[key];
  if (last.type === "error") return notify(last.message, true);
  const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MILLIS, href);
  notify(t("page-downloaded", { file }));
}

/** @param {string[]} words @param {string} file */
export const downloadButton = (words, file, label = t("page-download")) =>
  serverButton(label, file, () => download(words, file, file));
