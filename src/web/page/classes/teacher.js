// With these an organizer follows and runs a group's question, on a laptop or on the wall.

/** @import { Question } from "../protocol.js" */
import { h } from "../dom.js";
import { sendAdminCommand } from "../organize/admin.js";
import { addressOf } from "../routes.js";
import { invalidateQueries, query } from "../rpc.js";
import { serverButton } from "../screens/controls.js";
import { t } from "../words.js";
import { questionBoard } from "./poll.js";

export const QUESTION_KEY = "run question";
const POLL_MILLIS = 1000;

/** @param {string} group */
export const queryQuestion = (group) => query("question", { group }, POLL_MILLIS);

/**
 * Returns whether the command has worked. If not, `errorText(QUESTION_KEY)` says why.
 * @param {string[]} words
 */
export async function runQuestion(...words) {
  const reply = await sendAdminCommand(["question", ...words], QUESTION_KEY);
  invalidateQueries();
  return reply.type === "admin";
}

/** A tap plays on, unless that would throw away votes that nobody has seen. @param {Question} it */
const mayPlayOn = (it) => it.to_move !== null && (it.state === "revealed" || !it.voted);

/** @param {string} group @param {Question} it */
export const teachersBoard = (group, it) =>
  questionBoard(
    it,
    mayPlayOn(it) ? (move) => runQuestion("play", "--", group, `${move}`) : undefined,
  );

/** @param {Question} it */
export const votesLine = (it) =>
  it.state === "open"
    ? t("page-votes-so-far", { count: it.voted, here: it.present })
    : mayPlayOn(it)
      ? t("page-tap-to-play-on")
      : "";

/** @param {string} group @param {Question} it */
export function questionButtons(group, { state: stage, game, moves, voted }) {
  /** @param {string} label @param {string[]} words @param {Record<string, any>} [props] */
  const command = (label, words, props) =>
    serverButton(label, QUESTION_KEY, () => runQuestion(...words), props);
  const back = ["ask", `--game=${game}`, "--", group, moves.slice(0, -1).join("")];
  const anew = addressOf({ organize: "question", group, game, moves: "" });
  return [
    command(t("page-reveal"), ["reveal", "--", group], { class: "go", disabled: stage !== "open" }),
    command(t("page-move-back"), back, { disabled: !moves.length || (stage === "open" && voted) }),
    h("a.button", { href: anew }, t("page-new-question")),
    command(t("page-end-question"), ["close", "--", group]),
  ];
}
