// The frame surrounds every screen: the header, the banner, the open questions and the tabs.

/** @import { Child, Screen, SheetView } from "../types.js" */
import { h } from "../dom.js";
import { addressOf, closeSheet, lazyScreenName, openSheet } from "../routes.js";
import { storedMute, toggleSound } from "../sound.js";
import { redraw, state } from "../state.js";
import { t } from "../words.js";
import { banner } from "./banner.js";
import { chatPane, hasChat, isChatBeside, unreadCount } from "./chat.js";
import { avatar, button, icon } from "./controls.js";
import { openQuestions, questionList } from "./questions.js";

/** @param {string} address @param {Screen} screen @param {SheetView} [sheet] @returns {Child[]} */
export function frame(address, screen, sheet) {
  const isCovered = Boolean(sheet) || (state.sheet?.kind === "chat" && !isChatBeside());
  const questions = [...(screen.questions ?? []), ...openQuestions()];
  const call = questions[0]?.text ?? (screen.isUrgent && screen.title);
  const unread = unreadCount() ? `(${unreadCount()}) ` : "";
  document.title = `${unread}${call ? `● ${call} · ` : ""}Parlor`;
  if (screen.layout === "projector") {
    return [h(".app.projector", {}, h("main", { key: address }, screen.body))];
  }
  return [
    h(
      ".app",
      { class: [screen.layout, hasChat() && "named"] },
      header(),
      banner(screen),
      h("main", { key: address, inert: isCovered }, screen.body),
      questionList(questions),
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
      { href: "#", "aria-label": "Parlor" },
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
