// This screen shows a group's question to the room. It names no pupil.

/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { recordPlaceholder } from "../records/common.js";
import { addressOf } from "../routes.js";
import { state } from "../state.js";
import { exitButtons } from "../tournaments/full-screen.js";
import { t } from "../words.js";
import { answerList, pieceToMove, questionTitle } from "./poll.js";
import {
  QUESTION_KEY,
  queryQuestion,
  questionButtons,
  teachersBoard,
  votesLine,
} from "./teacher.js";

/** @param {string} group @returns {Screen} */
export function wallScreen(group) {
  const reply = queryQuestion(group);
  if (reply?.type !== "question") return recordPlaceholder(reply);
  const it = reply.state === "none" ? undefined : reply;
  const title = it ? questionTitle(it) : t("page-class-question");
  const failure = state.isOffline ? t("page-offline") : state.failures[QUESTION_KEY];
  const line = it ? votesLine(it) : t("page-no-question-yet");
  const tool = addressOf({ organize: "question", group });
  return {
    layout: "projector",
    title,
    body: [
      h(
        ".heading.row.question-heading",
        {},
        it && pieceToMove(it),
        h(
          ".grow",
          {},
          h("h1", { tabindex: -1, style: { "--letters": title.length } }, title),
          h("p", { class: failure && "problem", role: "status" }, failure ?? line),
        ),
        exitButtons(tool),
      ),
      h(
        ".show.wall",
        {},
        it ? teachersBoard(group, it) : h("a.button.go", { href: tool }, t("page-new-question")),
        it &&
          h(
            ".stack.side",
            {},
            it.state === "open"
              ? h(
                  "p.card.voted",
                  {},
                  h("b", {}, `${it.voted}`),
                  t("page-have-voted", { count: it.voted }),
                )
              : answerList(it) || h(".grow", {}),
            h(".wall-buttons", {}, questionButtons(group, it)),
          ),
      ),
    ],
  };
}
