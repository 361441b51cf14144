// The chat pane shows one thread, and a button for each of the others.

/** @import { ChatLine, Thread } from "../types.js" */
import { h } from "../dom.js";
import { lazySheet } from "../loader.js";
import { closeSheet, openSheet } from "../routes.js";
import { redraw, state } from "../state.js";
import { isHeard, localThread, sendLine, threadAt } from "../threads.js";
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
/** A companion tab hears no talk. */
export const hasChat = () => state.me && !state.me.companion;
const unreadThreads = () =>
  Object.entries(state.threads).filter(([, { unread }]) => unread && hasChat());
export const unreadCount = () => unreadThreads().reduce((sum, [, { unread }]) => sum + unread, 0);

/**
 * Opens the thread of where the visitor has gone, but never under their fingers. A closed chat is
 * made ready to open on the newest unread line.
 * @param {boolean} isShown
 */
function chooseThread(isShown) {
  const local = localThread();
  const isInUse = isShown && (threadAt(state.thread).name || state.drafts[state.thread]);
  if (local !== state.localThread && !isInUse) state.thread = local;
  state.localThread = local;
  const [newest] = unreadThreads().sort(
    ([, a], [, b]) => Number(b.lastUnread) - Number(a.lastUnread),
  );
  if (newest && !isShown) state.thread = newest[0];
}

export function chatPane() {
  const isSheet = !isChatBeside();
  const isShown = !isSheet || state.sheet?.kind === "chat";
  chooseThread(isShown);
  if (!isShown) return undefined;
  const key = state.thread;
  const { name, players, lines } = threadAt(key);
  const turn = state.table?.turn;
  const where = players ? (turn?.you === null && turn.rated ? "watchers" : "game") : "lobby";
  const rule = !isHeard(key)
    ? t("page-not-heard", { where })
    : where === "watchers" && t("page-watchers-only");
  const placeholder = name
    ? t("page-only-to", { name: shortName(name) })
    : t("page-to-all", { where });
  return h(
    "aside.chat",
    { key: "chat", class: [isSheet && "sheet", name && "private"], "aria-label": t("page-chat") },
    h(
      ".row",
      {},
      h(".threads.grow", {}, Object.entries(state.threads).map(threadButton)),
      isSheet && button(t("page-close"), closeSheet, { icon: "close" }),
    ),
    h(
      ".log",
      {
        key,
        role: "log",
        tabindex: 0,
        "aria-label": t("page-chat"),
        ondraw: markRead,
        onscroll: redraw,
      },
      h("", { "data-empty": t("page-nothing-said") }, lines.map(chatLine)),
    ),
    errorText(key),
    h(
      ".rules",
      {},
      rule && h("p.soft", {}, rule),
      (state.settings || state.mutedUntil > 0) && lazySheet("talk-rules").body,
    ),
    mayType() &&
      form(
        "form.row",
        sendDraft,
        textField(key, {
          id: "message",
          class: "grow",
          maxlength: 400,
          required: true,
          placeholder,
          "aria-label": t("page-message"),
        }),
        serverButton(t("page-send"), key, undefined, {
          type: "submit",
          icon: "send",
          class: "primary",
          disabled: !isHeard(key),
        }),
      ),
  );
}

/**
 * Threads keep the order of their beginnings, so that a new one moves no other. That of an earlier
 * game shows only while it is open or unread.
 * @param {[string, Thread]} entry
 */
function threadButton([key, { name, players, unread }]) {
  const [isOpen, isLocal] = [key === state.thread, key === state.localThread];
  const label = name
    ? shortName(name, 12)
    : t("page-thread", { where: players ? (isLocal ? "game" : "earlier") : "lobby" });
  return (
    Boolean(!players || isLocal || isOpen || unread) &&
    button(label, () => (state.thread = key), {
      key,
      "aria-pressed": `${isOpen}`,
      "data-count": unread || null,
    })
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
  const thread = threadAt(state.thread);
  if (!thread.unread || document.hidden || log.scrollTop < -NEAR_END_PIXELS) return;
  thread.unread = 0;
  redraw();
}

/** The text stays in the field until the server has accepted it. */
function sendDraft() {
  const { thread, drafts } = state;
  const text = drafts[thread];
  sendLine(text, () => {
    if (drafts[thread].startsWith(text)) drafts[thread] = drafts[thread].slice(text.length);
  });
}

document.addEventListener("visibilitychange", redraw);
