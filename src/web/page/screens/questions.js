// What others ask of the visitor is shown near the bottom of every screen, each question with its
// own Yes and No.

/** @import { Offer } from "../protocol.js" */
/** @import { Requests } from "../requests.js" */
/** @import { Question } from "../types.js" */
import { opponentName, termsLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { isSeated, state } from "../state.js";
import { formatList, shortName, t } from "../words.js";
import { requestButton } from "./controls.js";

/** More questions than this wait for their turn, so that a board still fits. */
const SHOWN_QUESTIONS = 2;
/** @type {Record<Offer, [yes: keyof Requests, no: keyof Requests]>} */
export const OFFER_ANSWERS = {
  draw: ["offer_draw", "decline_draw"],
  takeback: ["takeback", "decline_takeback"],
};

/**
 * @param {string} text
 * @param {[yes: keyof Requests, no: keyof Requests]} types
 * @param {object} fields
 * @param {string} [detail]
 * @returns {Question}
 */
const yesOrNo = (text, [yes, no], fields = {}, detail) => ({
  text,
  detail,
  answers: [
    requestButton(t("page-yes"), yes, fields, { class: "go" }),
    requestButton(t("page-no"), no, fields),
  ],
});

/** The game of a link starts once its host stops doing anything else. */
export const linkQuestions = () =>
  state.links.flatMap(({ guests = [], secret }) => {
    const name = formatList(guests.map((guest) => shortName(guest)));
    const text = t("page-link-opened", { name, count: guests.length });
    return name ? [yesOrNo(text, ["cancel", "cancel_link"], { secret })] : [];
  });

/** @returns {Question[]} */
export function openQuestions() {
  const { table, invitedBy, route, question } = state;
  const name = table && opponentName(table.turn);
  if (isSeated()) {
    return /** @type {Offer[]} */ (Object.keys(OFFER_ANSWERS))
      .filter((what) => table?.offers[what] === "other")
      .map((what) => yesOrNo(t("page-offer-received", { name, what }), OFFER_ANSWERS[what]));
  }
  return [
    ...(table?.rematch === "requested"
      ? [yesOrNo(t("page-rematch-requested", { name }), ["rematch", "cancel"])]
      : []),
    ...linkQuestions(),
    // The class's question opens by itself on every other screen.
    ...((route.game || route.link) && question?.state === "open" && question.vote === null
      ? [
          {
            text: t("page-class-question"),
            answers: [h("a.button.go", { href: "#question" }, t("page-show"))],
          },
        ]
      : []),
    ...invitedBy.map((it) =>
      yesOrNo(
        t("page-invites-you", { name: shortName(it.name) }),
        ["accept", "decline"],
        { name: it.name },
        termsLine(it),
      ),
    ),
  ];
}

/**
 * Draws the questions. The key holds a question's place, so one that moves ignores stray taps.
 * @param {Question[]} questions
 */
export const questionList = (questions) =>
  h(
    "ul.questions",
    { "aria-live": "polite" },
    questions
      .slice(0, SHOWN_QUESTIONS)
      .map(({ text, detail, answers }, place) =>
        h(
          "li.row",
          { key: `${place} ${text} ${detail}` },
          h("p.grow", {}, h("b", {}, text), detail),
          answers,
        ),
      ),
  );
