// This sheet lists the visitor's open invitation links, to show one again or to withdraw it.

/** @import { SheetView } from "../types.js" */
import { termsLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { closeSheet } from "../routes.js";
import { button, requestButton } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** @returns {SheetView} */
export default function linksSheet() {
  const rows = state.links.map((link, place) =>
    h(
      "li",
      { key: `${place} ${link.secret}` },
      h("b.grow", {}, termsLine(link)),
      button(t("page-show"), () => showLink(link.secret)),
      requestButton(t("page-withdraw-link"), "cancel_link", { secret: link.secret }),
    ),
  );
  return {
    title: t("page-own-links"),
    body: [h("ul.rows", { "data-empty": t("page-no-links") }, rows)],
  };
}

/** @param {string} secret */
function showLink(secret) {
  state.shownLink = secret;
  closeSheet();
}
