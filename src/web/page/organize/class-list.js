// This tool makes accounts from a pasted or uploaded class list. The server parses the list.

/** @import { Messages } from "../protocol.js" */
import { h } from "../dom.js";
import { HANDLERS } from "../messages.js";
import { addressOf, navigate } from "../routes.js";
import { invalidateQueries, isBusy } from "../rpc.js";
import { button, errorText, form, serverButton, textField } from "../screens/controls.js";
import { notify, redraw, state } from "../state.js";
import { t } from "../words.js";
import { sendAdminCommand } from "./admin.js";
import { addCards } from "./cards.js";
import { draftMenu, flag, progressBar } from "./fields.js";

const key = "import";
/**
 * A piece of this size fits one message in Base64. It is a multiple of 3, so that the pieces join.
 */
const PIECE_BYTES = 2700;
/** A file is cut at this size. That is over the server's limit, so the server refuses it. */
const MAX_BYTES = 1024 * 1024;

export function importScreen() {
  const { file, notes = [] } = state.organizing;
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
  return {
    detail: t("page-class-list-detail"),
    body: [
      form(
        "form.card.stack",
        importList,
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
                h("input", { type: "file", accept: ".csv,.tsv,.txt,text/*", onchange: readFile }),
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
        serverButton(t("page-make-accounts"), key, undefined, { type: "submit", class: "go big" }),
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
      ),
    ],
  };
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

async function importList() {
  if (isBusy(key)) return;
  const { organizing, drafts } = state;
  const bytes = organizing.file?.bytes ?? new TextEncoder().encode(drafts["class list"]);
  const options = [
    ...flag("--group", drafts["list group"]),
    ...flag("--encoding", organizing.file && drafts.encoding),
  ];
  const progress = (organizing.progress ??= {});
  [progress[key], organizing.notes] = [{ done: 0 }, []];
  let [reply, sent] = [await sendPiece(bytes, 0), PIECE_BYTES];
  for (; reply.type === "admin" && sent < bytes.length; sent += PIECE_BYTES) {
    reply = await sendPiece(bytes, sent);
  }
  if (reply.type === "admin") {
    reply = await sendAdminCommand(["accounts", "import", "-", ...options], key);
    if (reply.type === "error" && reply.code === "offline") {
      state.failures[key] = t("page-order-cut-off");
    }
  }
  delete progress[key];
  if (reply.type === "error") organizing.notes = reply.notes;
  redraw();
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
  state.organizing[list.accounts.length ? "cardNotes" : "notes"] = [message, ...notes];
  delete state.failures[key];
  invalidateQueries();
  if (!list.accounts.length) return;
  addCards(list.accounts);
  delete state.organizing.file;
  for (const name of ["class list", "list group", "encoding"]) delete state.drafts[name];
  if (state.route.organize === "import") navigate({ organize: "cards" });
  else notify(message);
};
