// This card replaces the lobby's choices while the visitor waits for a game.

/** @import { Game, Messages, Terms } from "../protocol.js" */
/** @import { Child } from "../types.js" */
import { termsLine } from "../boards/commentary.js";
import { addressForPupils } from "../address.js";
import { h } from "../dom.js";
import { addressOf } from "../routes.js";
import { chosenTerms } from "../seeking.js";
import { notify, state } from "../state.js";
import { formatList, shortName, t } from "../words.js";
import { button, picture, requestButton } from "./controls.js";
import { wantedTerms } from "./people.js";

export const computerButton = () =>
  requestButton(t("page-play-computer"), "play_computer", {
    ...chosenTerms(),
    level: state.choice.level,
  });

export function waitingCard() {
  const {
    seek: { status },
    lobby,
    me,
  } = state;
  const cancel = requestButton(t("page-cancel"), "cancel", {});
  const invitation = state.inviting.find(({ type }) => type === "inviting");
  const link = state.links.find(({ secret }) => secret === state.shownLink);
  if (invitation) {
    return card(
      invitation,
      t("page-you-invited", { name: shortName(invitation.name) }),
      t("page-awaiting-answer"),
      [cancel],
    );
  }
  if (status?.type === "gathering") {
    const start = requestButton(t("page-start-race"), "go", {}, { class: "go" });
    return card(
      status,
      t("page-at-table", { count: status.names.length }),
      formatList(status.names.map((name) => shortName(name))),
      [cancel, start],
      link,
    );
  }
  if (status?.type === "awaiting_host") {
    return card(
      status,
      t("page-waiting-for", { name: shortName(status.name) }),
      t("page-host-is", { reason: status.reason }),
      [cancel],
    );
  }
  if (status) {
    const rival = lobby?.players.find(
      (it) => it.status === "waiting" && it.game === status.game && it.name !== me?.name,
    );
    const terms = rival && wantedTerms(rival);
    const alone = status.game === "dice" ? t("page-race-needs-two") : t("page-starts-by-itself");
    const text = rival ? t("page-waits-too", { name: shortName(rival.name), terms }) : alone;
    const instead = rival
      ? requestButton(
          t("page-play-name", { name: shortName(rival.name, 14) }),
          "invite",
          { name: rival.name },
          { class: "go", key: `${rival.name} ${terms}` },
        )
      : computerButton();
    return card(status, t("page-searching"), text, [cancel, instead]);
  }
  if (!link) return undefined;
  const withdraw = requestButton(t("page-cancel"), "cancel_link", { secret: link.secret });
  return card(
    link,
    t("page-send-link"),
    t("page-starts-when-opened"),
    [withdraw, button(t("page-keep-link"), () => (state.shownLink = undefined))],
    link,
  );
}

/**
 * @param {Terms & {game: Game}} terms
 * @param {string} title
 * @param {string} text
 * @param {Child[]} buttons
 * @param {Messages["link"]} [link]
 */
function card(terms, title, text, buttons, link) {
  const page = link && addressForPupils();
  const address =
    page && page + addressOf({ link: link.secret, invite: state.me?.name ?? "", game: link.game });
  return h(
    ".card.stack.waiting",
    { id: "waiting" },
    picture(terms.game),
    h(
      ".grow",
      { role: "status" },
      h("h2", { tabindex: -1 }, title),
      h("b", {}, termsLine(terms)),
      h("p.soft", {}, text),
    ),
    address &&
      h(
        ".row",
        {},
        h("input.grow", {
          id: "link",
          readonly: true,
          value: address,
          "aria-label": t("page-link"),
        }),
        button(t("page-copy-link"), copyLink, { class: "primary" }),
      ),
    h(".row.even", {}, buttons),
  );
}

async function copyLink() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("link"));
  field.select();
  // The clipboard interface needs TLS, which a classroom's server may well lack.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  notify(
    isCopied || document.execCommand("copy") ? t("page-link-copied") : t("page-copy-yourself"),
  );
}
