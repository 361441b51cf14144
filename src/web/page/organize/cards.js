// This tool prints login cards. The server tells a password once, and the page holds it in memory
// only.

/** @import { Card } from "../types.js" */
import { h } from "../dom.js";
import { addressOf, openSheet } from "../routes.js";
import { button, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** @param {Card[]} cards New cards, which replace older ones with the same names. */
export function addCards(cards) {
  cards.forEach(({ name }) => dropCards((card) => card.name === name));
  state.organizing.cards = [...(state.organizing.cards ?? []), ...cards];
  state.organizing.hasNewCards = true;
}

/** @param {(card: Card) => boolean} isOutdated */
export function dropCards(isOutdated) {
  state.organizing.cards = state.organizing.cards?.filter((card) => !isOutdated(card));
}

export function cardsScreen() {
  const { cards = [], cardNotes: notes = [] } = state.organizing;
  if (!cards.length) return { body: [h("p.card.soft", {}, t("page-no-cards"))] };
  const address = (state.drafts["card address"] ??= location.origin + location.pathname);
  const isLocal = /^(\w+:\/\/)?(localhost|127\.|\[::1\])/.test(address);
  const group = cards[cards.length - 1]?.group;
  return {
    detail: t("page-cards-detail"),
    body: [
      h(
        ".card.stack",
        {},
        notes.length > 0 &&
          h(
            "ul.notes",
            {},
            notes.map((note) => h("li", {}, note)),
          ),
        h(
          ".fields",
          {},
          button(t("page-print"), () => print(), { class: "go" }),
          h(
            "a.button",
            { href: addressOf({ "new-tournament": "", ...(group && { group }) }) },
            t("page-new-tournament"),
          ),
          button(t("page-clear-cards"), () => openSheet("clear-cards"), { class: "danger" }),
        ),
        h(
          "label",
          {},
          t("page-card-address"),
          textField("card address", {
            maxlength: 200,
            spellcheck: "false",
            autocapitalize: "none",
          }),
        ),
        isLocal && h("small.problem", {}, t("page-address-is-local")),
      ),
      h(
        ".login-cards",
        { oncreate: markForPrint },
        cards.map((card) => loginCard(card, address)),
      ),
    ],
  };
}

/** @param {Card} card @param {string} [address] */
export function loginCard({ name, password, group }, address) {
  return h(
    ".login-card",
    { key: name },
    h(
      ".row",
      {},
      h("img", { src: new URL("icon.svg", import.meta.url).href, alt: "" }),
      h("b.grow", {}, "Parlor"),
      group && h("bdi", {}, group),
    ),
    address && h("p", {}, address),
    h(
      "dl",
      {},
      h("dt", {}, t("page-name")),
      h("dd", {}, h("bdi", {}, name)),
      h("dt", {}, t("page-password")),
      h("dd", {}, h("code", {}, password)),
    ),
  );
}

addEventListener(
  "afterprint",
  () => document.querySelector(".login-cards") && (state.organizing.hasNewCards = false),
);
addEventListener(
  "beforeunload",
  (event) =>
    state.organizing.hasNewCards && state.organizing.cards?.length && event.preventDefault(),
);

/**
 * Marks the screen, of which then only the cards are printed.
 * @param {HTMLElement} cards
 */
function markForPrint(cards) {
  cards.parentElement?.classList.add("with-cards");
}
