// This tool makes accounts from a pasted or uploaded class list. The server parses the list.

/** @import { Messages } from "../protocol.js" */
/** @import { ListPreview, ListRows } from "../types.js" */
import { h } from "../dom.js";
import { HANDLERS } from "../messages.js";
import { addressOf, navigate } from "../routes.js";
import { invalidateQueries, isBusy } from "../rpc.js";
import { button, errorText, form, serverButton, textField } from "../screens/controls.js";
import { notify, redraw, state } from "../state.js";
import { t } from "../words.js";
import { sendAdminCommand, withoutFlags } from "./admin.js";
import { addCards } from "./cards.js";
import { choiceFlags, previewFields } from "./list-preview.js";
import { draftMenu, flag, progressBar } from "./fields.js";

const key = "import";
/**
 * A piece of this size fits one message in Base64. It is a multiple of 3, so that the pieces join.
 */
const PIECE_BYTES = 2700;
/** A file is cut at this size. That is over the server's limit, so the server refuses it. */
const MAX_BYTES = 1024 * 1024;

export function importScreen() {
  const { preview, notes = [] } = state.organizing;
  const listing = preview?.listing;
  const hasNames = listing?.rows.some(({ verdict }) => ["new", "exists"].includes(verdict));
  const canMake = hasNames && !listing?.faults;
  const view = form(
    "form.card.stack",
    () => (listing ? canMake && importList() : showList()),
    ...(listing ? [previewFields(preview, listing, showList)] : listFields()),
    serverButton(listing ? t("page-make-accounts") : t("page-show-list"), key, undefined, {
      type: "submit",
      class: "go big",
      disabled: listing && !canMake,
    }),
    listing &&
      button(t("page-change-list"), () => isBusy(key) || forgetPreview(), {
        disabled: isBusy(key),
      }),
    progressBar(key),
    errorText(key),
    notes.length > 0 &&
      h(
        "ul.notes",
        {
          oncreate: (/** @type {Element} */ list) => list.scrollIntoView({ block: "nearest" }),
        },
        notes.map((note) => h("li", {}, note)),
      ),
    // An organizer who lost the cards imports the list again. This link leads to new passwords.
    notes.length > 0 &&
      !state.failures[key] &&
      h("a.button", { href: addressOf({ organize: "accounts" }) }, t("page-accounts")),
  );
  // The preview is a form of its own, or the focus would pass to a button at its end.
  view.props.key = listing ? "preview" : "list";
  return { detail: t("page-class-list-detail"), body: [view] };
}

function forgetPreview() {
  delete state.organizing.preview;
  delete state.organizing.notes;
  delete state.failures[key];
}

function listFields() {
  const { file } = state.organizing;
  const readonly = isBusy(key);
  /** @type {[string, string][]} */
  const encodings = [
    ["", "usual"],
    ["windows-1252", "western"],
    ["euc-kr", "korean"],
  ].map(([value, label]) => [value, t("page-encoding-name", { label })]);
  const names = textField("class list", {
    rows: 6,
    required: true,
    readonly,
    spellcheck: "false",
    wrap: "off",
  });
  return [
    file
      ? h(
          ".row",
          { key: "file" },
          h("b.grow", {}, file.name),
          button(t("page-remove-file"), () => delete state.organizing.file, {
            icon: "close",
            disabled: readonly,
          }),
        )
      : h("label", {}, t("page-paste-names"), { ...names, tag: "textarea" }),
    h(
      ".fields",
      {},
      file
        ? draftMenu("encoding", t("page-encoding"), encodings)
        : h(
            "label.button.file",
            {},
            t("page-choose-file"),
            h("input", {
              type: "file",
              accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods,text/*",
              onchange: readFile,
            }),
          ),
      h(
        "label",
        { key: "group" },
        t("page-group-for-list"),
        textField("list group", {
          maxlength: 96,
          readonly,
          autocapitalize: "none",
          placeholder: t("page-group-example"),
        }),
      ),
    ),
  ];
}

/** @param {{target: HTMLInputElement}} event */
async function readFile({ target }) {
  const [chosen, { organizing }] = [target.files?.[0], state];
  if (!chosen) return;
  try {
    organizing.file = {
      name: chosen.name,
      bytes: new Uint8Array(await chosen.slice(0, MAX_BYTES).arrayBuffer()),
    };
    delete state.failures[key];
    delete organizing.notes;
  } catch {
    state.failures[key] = t("page-file-unreadable", { file: chosen.name });
  }
  redraw();
}

/** Asks what the list would make, and asks again if the choices have changed meanwhile. */
async function showList() {
  if (isBusy(key)) return;
  const { organizing } = state;
  /** @type {ListPreview} */
  const preview = organizing.preview?.listing ? organizing.preview : { ticks: {} };
  organizing.preview = preview;
  const flags = choiceFlags(preview);
  const reply = await sendList(["--dry-run", "--rows", ...flags]);
  const listing = reply.type === "admin" && /** @type {ListRows} */ (reply.list);
  if (listing && !listing.columns.length && listing.sheets.length < 2) {
    // There is nothing to choose, so the list or its encoding has to change.
    delete organizing.preview;
    [state.failures[key], organizing.notes] = [reply.message ?? "", reply.notes];
  } else if (listing) {
    preview.listing = listing;
    preview.notes = [reply.message ?? "", ...reply.notes];
    preview.shownFor = `${flags}`;
    if (`${choiceFlags(preview)}` !== `${flags}`) showList();
  }
  redraw();
}

/** Makes what is shown, and nothing else. A row in doubt that has no tick is left out. */
async function importList() {
  const { preview } = state.organizing;
  if (isBusy(key) || !preview?.listing) return;
  if (preview.shownFor !== `${choiceFlags(preview)}`) return showList();
  const doubts = preview.listing.rows.filter(({ verdict }) => verdict === "unsure");
  const ticks = { ...preview.ticks, ...Object.fromEntries(doubts.map(({ row }) => [row, false])) };
  const reply = await sendList(choiceFlags({ ...preview, ticks }));
  if (reply.type === "error" && reply.code === "offline") {
    state.failures[key] = t("page-order-cut-off");
  }
  redraw();
}

/** Uploads the list, and imports it with these flags. @param {string[]} flags */
async function sendList(flags) {
  const { organizing, drafts } = state;
  const bytes = organizing.file?.bytes ?? new TextEncoder().encode(drafts["class list"]);
  const options = [
    ...flag("--group", drafts["list group"]),
    ...flag("--encoding", organizing.file && drafts.encoding),
    ...flags,
  ];
  const progress = (organizing.progress ??= {});
  [progress[key], organizing.notes] = [{ done: 0 }, []];
  let [reply, sent] = [await sendPiece(bytes, 0), PIECE_BYTES];
  for (; reply.type === "admin" && sent < bytes.length; sent += PIECE_BYTES) {
    reply = await sendPiece(bytes, sent);
  }
  if (reply.type === "admin") {
    reply = await sendAdminCommand(["accounts", "import", "-", ...options], key);
  }
  delete progress[key];
  if (reply.type === "error") organizing.notes = reply.notes;
  return reply;
}

/** @param {Uint8Array} bytes @param {number} from */
const sendPiece = (bytes, from) =>
  sendAdminCommand(
    [
      "upload",
      from ? "more" : "first",
      btoa(String.fromCharCode(...bytes.subarray(from, from + PIECE_BYTES))),
    ],
    key,
  );

// These handlers take the replies even if no request is pending, so that a short loss of the
// connection drops no passwords.
HANDLERS.admin_progress = ({ done, total }) =>
  isBusy(key) && ((state.organizing.progress ??= {})[key] = { done, total });
HANDLERS.admin = (/** @type {Messages["admin"]} */ { list, message, notes }) => {
  if (!list?.accounts || !message) return;
  state.organizing[list.accounts.length ? "cardNotes" : "notes"] = [message, ...notes].map(
    withoutFlags,
  );
  delete state.failures[key];
  invalidateQueries();
  if (!list.accounts.length) return;
  addCards(list.accounts);
  delete state.organizing.file;
  delete state.organizing.preview;
  for (const name of ["class list", "list group", "encoding"]) delete state.drafts[name];
  if (state.route.organize === "import") navigate({ organize: "cards" });
  else notify(message);
};
