// The chat has one thread for the lobby or the game, and one for each private partner. Each thread
// keeps its own draft.

/** @import { ChatLine } from "../types.js" */
import { h } from "../dom.js";
import { lazySheet } from "../loader.js";
import { closeSheet, openSheet } from "../routes.js";
import { request } from "../rpc.js";
import { redraw, state } from "../state.js";
import { shortName, t } from "../words.js";
import { button, errorText, form, serverButton, textField } from "./controls.js";

/**
 * The log is laid out in reverse, so it stays at its end by itself. New lines stay unread while it
 * is scrolled back further than this.
 */
const NEAR_END_PIXELS = 40;
const wideWindow = matchMedia("(min-width: 62rem) and (min-height: 32rem)");
wideWindow.onchange = redraw;

/** Tells whether the chat fits beside the screen. On a small screen it is a sheet. */
export const isChatBeside = () => wideWindow.matches;
export const unreadCount = () => Object.values(state.unread).reduce((sum, count) => sum + count, 0);

export function chatPane() {
  const { thread, lines } = state;
  const isSheet = !isChatBeside();
  if (isSheet && state.sheet?.kind !== "chat") return undefined;
  const isAtTable = state.table?.turn.type === "turn" || state.table?.rematch;
  const everybody = isAtTable ? t("page-this-game") : t("page-everybody");
  // Threads are in the order of their first lines, so that a new one moves no other.
  const threads = [...new Set(["", ...lines.map((line) => line.thread), thread])];
  const placeholder = thread
    ? t("page-only-to", { name: shortName(thread) })
    : t("page-to-all", { where: isAtTable ? "game" : "lobby" });
  return h(
    "aside.chat",
    { key: "chat", class: [isSheet && "sheet", thread && "private"], "aria-label": t("page-chat") },
    h(
      ".row",
      {},
      h(
        ".threads.grow",
        {},
        threads.map((name) =>
          button(name ? shortName(name, 12) : everybody, () => (state.thread = name), {
            key: `to ${name}`,
            "aria-pressed": `${name === thread}`,
            "data-count": state.unread[`to ${name}`] || null,
          }),
        ),
      ),
      isSheet && button(t("page-close"), closeSheet, { icon: "close" }),
    ),
    h(
      ".log",
      {
        key: `to ${thread}`,
        role: "log",
        tabindex: 0,
        "aria-label": t("page-chat"),
        ondraw: markRead,
        onscroll: redraw,
      },
      h(
        "",
        { "data-empty": t("page-nothing-said") },
        lines.filter((line) => line.thread === thread).map(chatLine),
      ),
    ),
    errorText(`to ${thread}`),
    h(".rules", {}, (state.settings || state.mutedUntil > 0) && lazySheet("talk-rules").body),
    mayType() &&
      form(
        "form.row",
        sendLine,
        textField(`to ${thread}`, {
          id: "message",
          class: "grow",
          maxlength: 400,
          required: true,
          placeholder,
          "aria-label": t("page-message"),
        }),
        serverButton(t("page-send"), `to ${thread}`, undefined, {
          type: "submit",
          icon: "send",
          class: "primary",
        }),
      ),
  );
}

/**
 * Tells whether to show the chat's field. If chat is limited to games, the field stays, because
 * only the server knows who is still at the table.
 */
const mayType = () =>
  state.me?.organizer || !["phrases", "off"].includes(`${state.settings?.chat}`);

/** @param {ChatLine} line */
function chatLine({ from, text, number, organizer }) {
  const isMine = from === state.me?.name;
  const speaker =
    from &&
    !isMine &&
    h(
      "button.name",
      { dir: "auto", onclick: () => openSheet("player", from) },
      t("speaker", { name: from, is_organizer: organizer }),
    );
  return h(
    "p",
    { key: number, class: isMine ? "mine" : organizer ? "organizer" : !from && "announcement" },
    speaker,
    h("bdi", {}, text),
  );
}

/** @param {HTMLElement} log */
function markRead(log) {
  const key = `to ${state.thread}`;
  if (!state.unread[key] || document.hidden || log.scrollTop < -NEAR_END_PIXELS) return;
  delete state.unread[key];
  state.notice = undefined;
  redraw();
}

/** Sends the draft. The text stays in the field until the server has accepted it. */
function sendLine() {
  const { thread, drafts } = state;
  const [key, text] = [`to ${thread}`, drafts[`to ${thread}`]];
  /** @param {import("../protocol.js").Message} reply */
  const onReply = (reply) => {
    if (reply.type !== "error" && drafts[key].startsWith(text)) {
      drafts[key] = drafts[key].slice(text.length);
    }
  };
  if (thread) request("tell", { name: thread, text }, { key, onReply });
  else request("say", { text }, { key, onReply });
}

document.addEventListener("visibilitychange", redraw);
