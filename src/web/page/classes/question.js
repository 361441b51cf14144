// On this screen a pupil votes on the class's question. With a group in its address, it is the wall.

/** @import { Screen } from "../types.js" */
import { placeName } from "../boards/commentary.js";
import { h } from "../dom.js";
import { lazyScreen } from "../loader.js";
import { query, request } from "../rpc.js";
import { spinner } from "../screens/controls.js";
import { entryScreen } from "../screens/entry.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { answerList, questionBoard, questionTitle } from "./poll.js";
import { wallScreen } from "./wall.js";

/** @returns {Screen} */
export default function questionScreen() {
  if (!state.me) return entryScreen();
  if (state.route.question) return wallScreen(state.route.question);
  if (state.me.companion) return lazyScreen("other-tab");
  // The reply, like every later change, arrives in `state.question`.
  const reply = query("question", {});
  const it = state.question;
  if (!it && reply?.type !== "error") return { title: t("page-loading"), body: [spinner()] };
  if (!it || it.state === "none") {
    return {
      title: t("page-class-question"),
      detail: reply?.type === "error" ? reply.message : t("question_none"),
      body: [h("a.button.go", { href: "#" }, t("page-to-lobby"))],
    };
  }
  const isOpen = it.state === "open";
  /** Each move has its own key, so that a change of mind does not wait. @param {number} move */
  const vote = (move) => request("vote", { move, number: it.number }, { key: `vote ${move}` });
  return {
    title: questionTitle(it),
    detail:
      it.vote !== null
        ? t("question_voted", { place: placeName(it.game, it.vote), is_open: isOpen })
        : isOpen
          ? t("page-tap-to-vote")
          : "",
    isUrgent: isOpen && it.vote === null,
    body: [questionBoard(it, isOpen ? vote : undefined), answerList(it)],
  };
}
