// This tool prints login cards. The server tells a password once, and the page holds it in memory
// only.

/** @import { Card } from "../types.js" */
import { addressForPupils } from "../address.js";
import { h } from "../dom.js";
import { addressOf, openSheet } from "../routes.js";
import { request } from "../rpc.js";
import { button, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { drawQrShape, isLocal, qrShape } from "../tournaments/qr.js";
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

/**
 * Makes the code on a new organizer's card lead to HTTPS, which the server speaks on the same port.
 * The card's secret has ended with the promotion, so the organizer types the password.
 * @param {string} name
 */
export function promoteCard(name) {
  const card = state.organizing.cards?.find((it) => it.name === name);
  // An organizer whose own page is not secure has come through a proxy that has no HTTPS.
  if (card) Object.assign(card, { isOrganizer: isSecureContext, card: undefined, code: undefined });
}

/** Returns the address that the cards show, and has their QR codes made for it. */
export function cardAddress() {
  const known = addressForPupils();
  if (known) state.drafts["card address"] ??= known;
  const address = state.drafts["card address"];
  // While an address is typed, one round of requests ends before the next begins.
  const isAsking = state.pending.some(({ key }) => key.startsWith("code of "));
  if (address === undefined || isAsking || state.isOffline) return address;
  const page = /^https?:\/\//i.test(address.trim()) ? address.trim() : `http://${address.trim()}`;
  for (const card of state.organizing.cards ?? []) {
    if (card.code?.address === address) continue;
    const target = card.isOrganizer ? page.replace(/^http:/i, "https:") : page;
    request(
      "qr_code",
      { text: card.card ? target + addressOf({ card: card.card }) : target },
      {
        key: `code of ${card.name}`,
        onReply(reply) {
          if (reply.type === "qr_code") card.code = { address, shape: qrShape(reply.rows) };
          else if (reply.type === "error" && reply.code !== "offline") card.code = { address };
        },
      },
    );
  }
  return address;
}

export function cardsScreen() {
  const { cards = [], cardNotes: notes = [] } = state.organizing;
  if (!cards.length) return { body: [h("p.card.soft", {}, t("page-no-cards"))] };
  const address = cardAddress();
  const hasCodes = cards.every(({ code }) => code?.address === address);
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
          button(t("page-print"), () => print(), { class: "go", disabled: !hasCodes }),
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
        isLocal(address ?? "") && h("small.problem", {}, t("page-address-is-local")),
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
export function loginCard({ name, password, group, code }, address) {
  return h(
    ".login-card",
    { key: name },
    code?.shape && drawQrShape(code.shape, t("page-scan-card")),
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
