// The frame surrounds every screen. Notices, questions and a lost connection all appear in the
// banner, whose place and size never change, so none of them covers or moves a control.

/** @import { Child, Screen, SheetView } from "../types.js" */
import { opponentName, termsLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { addressOf, closeSheet, lazyScreenName, openSheet } from "../routes.js";
import { storedMute, toggleSound } from "../sound.js";
import { isBefore, isSeated, redraw, state } from "../state.js";
import { shortName, t } from "../words.js";
import { chatPane, hasChat, isChatBeside, unreadCount } from "./chat.js";
import { avatar, button, icon, requestButton } from "./controls.js";

const GLYPH_OVERHANG_PIXELS = 4;

/** @param {string} address @param {Screen} screen @param {SheetView} [sheet] @returns {Child[]} */
export function frame(address, screen, sheet) {
  const isCovered = Boolean(sheet) || (state.sheet?.kind === "chat" && !isChatBeside());
  const news = invitationBanner(screen) ?? rematchBanner(screen) ?? screen;
  const unread = unreadCount() ? `(${unreadCount()}) ` : "";
  document.title = `${unread}${news.isUrgent ? `● ${news.title} · ` : ""}Parlor`;
  if (screen.layout === "projector") {
    return [h(".app.projector", {}, h("main", { key: address }, screen.body))];
  }
  return [
    h(
      ".app",
      { class: [screen.layout, hasChat() && "named"] },
      header(),
      banner(news),
      h("main", { key: address, inert: isCovered }, screen.body),
      !screen.layout && navigation(isCovered),
      hasChat() && chatPane(),
      sheet &&
        h(
          ".sheet",
          {
            key: `${state.sheet?.kind} ${state.sheet?.name}`,
            role: "dialog",
            "aria-label": sheet.title,
          },
          h(
            ".row",
            {},
            h("h2.grow", { tabindex: -1, oncreate: focusOn }, sheet.title),
            button(t("page-close"), closeSheet, { icon: "close" }),
          ),
          sheet.body,
        ),
    ),
  ];
}

/** @param {HTMLElement} element */
const focusOn = (element) => element.focus();

function header() {
  const { me } = state;
  const isMuted = storedMute.get();
  /** @param {string} kind */
  const toggle = (kind) => () => (state.sheet?.kind === kind ? closeSheet() : openSheet(kind));
  return h(
    "header",
    {},
    h(
      "a.brand",
      { href: "#" },
      h("img", { src: new URL("icon.svg", import.meta.url).href, alt: "" }),
      h("span", {}, "Parlor"),
    ),
    me &&
      button(t("page-sound"), toggleSound, {
        icon: isMuted ? "mute" : "sound",
        "aria-pressed": `${!isMuted}`,
      }),
    button(t("page-language"), toggle("language"), { icon: "language" }),
    button(t("page-help"), toggle("help"), { icon: "help" }),
    hasChat() &&
      !isChatBeside() &&
      button(t("page-chat"), toggle("chat"), { icon: "chat", "data-count": unreadCount() || null }),
    me &&
      h(
        "button.round",
        {
          id: "account",
          "aria-label": t("page-account-of", { name: me.name }),
          onclick: toggle("account"),
        },
        avatar(me.name),
      ),
  );
}

/**
 * Offers the oldest invitation, except during a game. After a game the result stays as the title.
 * @param {Screen} screen
 */
function invitationBanner({ layout, title }) {
  const [invitation] = state.invitedBy;
  if (!invitation || isSeated()) return undefined;
  const { name } = invitation;
  const [invites, terms] = [
    t("page-invites-you", { name: shortName(name, 14) }),
    termsLine(invitation),
  ];
  return {
    ...(layout ? { title, detail: `${invites}: ${terms}` } : { title: invites, detail: terms }),
    isUrgent: true,
    buttons: [
      requestButton(t("page-yes"), "accept", { name }, { class: "go", key: `yes ${name}` }),
      requestButton(t("page-no"), "decline", { name }, { key: `no ${name}` }),
    ],
  };
}

/**
 * Offers the opponent's rematch while the visitor looks at the review or the replay.
 * @param {Screen} screen
 */
function rematchBanner({ title }) {
  const { table } = state;
  if (table?.rematch !== "requested" || !lazyScreenName()) return undefined;
  return {
    title,
    detail: t("page-rematch-vote", { name: opponentName(table.turn), rematch: table.rematch }),
    isUrgent: true,
    buttons: [
      requestButton(t("page-yes"), "rematch", {}, { class: "go" }),
      requestButton(t("page-no"), "cancel", {}),
    ],
  };
}

/** @param {Omit<Screen, "body">} news */
function banner({ title, detail, isUrgent, buttons }) {
  const { notice, isOffline } = state;
  const noticed =
    notice && (!(buttons && isUrgent) || notice.isFailure) && isBefore(notice.until) && notice.text;
  const { ahead, seconds } = state.pending[0]?.queued ?? {};
  const queue =
    ahead !== undefined && (seconds ? t("queued_for", { seconds }) : t("queued", { ahead }));
  return h(
    ".banner",
    { class: [isUrgent && "urgent", isOffline && "offline"] },
    h(
      ".grow",
      { role: "status" },
      h("h1", { tabindex: -1, ondraw: fitToLine }, title),
      h(
        "p",
        { class: (queue || noticed) && "notice", ondraw: fitToBanner },
        isOffline ? t("page-offline") : queue || noticed || detail,
      ),
    ),
    buttons,
  );
}

/**
 * Shrinks a title with a long name in it, whose end would else be cut off.
 * @param {HTMLElement} title
 */
function fitToLine(title) {
  title.style.setProperty("--fit", "1");
  title.style.setProperty("--fit", `${title.clientWidth / title.scrollWidth}`);
}

/**
 * Gives a long text smaller letters and another line.
 * @param {HTMLElement} text
 */
function fitToBanner(text) {
  text.removeAttribute("data-long");
  text.toggleAttribute("data-long", text.scrollHeight > text.clientHeight + GLYPH_OVERHANG_PIXELS);
}

/** @param {boolean} inert */
function navigation(inert) {
  const { me, route } = state;
  /**
   * @param {Parameters<typeof icon>[0]} shape
   * @param {string} label
   * @param {Record<string, string>} to
   * @param {boolean} isHere
   */
  const tab = (shape, label, to, isHere) =>
    h(
      "a",
      {
        href: addressOf(to),
        "aria-current": isHere && "page",
        "data-count": "organize" in to && state.organizing.openReports,
      },
      icon(shape),
      label,
    );
  return h(
    "nav",
    { inert },
    tab("play", t("page-play"), {}, !lazyScreenName()),
    tab("ladder", t("page-ladder"), { ladder: state.choice.game }, "ladder" in route),
    tab(
      "bracket",
      t("page-tournaments"),
      { tournaments: "" },
      /tournament/.test(`${lazyScreenName()}`),
    ),
    me?.registered &&
      tab("history", t("page-my-games"), { history: me.name }, route.history === me.name),
    me?.organizer && tab("organize", t("page-organize"), { organize: "" }, "organize" in route),
  );
}

addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
addEventListener("resize", redraw);
