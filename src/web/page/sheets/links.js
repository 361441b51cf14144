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
      "li.stack",
      { key: `${place} ${link.secret}` },
      h("b", {}, termsLine(link)),
      h(
        ".row.even",
        {},
        button(t("page-show"), () => showLink(link.secret)),
        requestButton(t("page-withdraw-link"), "cancel_link", { secret: link.secret }),
      ),
    ),
  );
  return {
    title: t("page-own-links"),
    body: [h("ul.stack", { "data-empty": t("page-no-links") }, rows)],
  };
}

/** @param {string} secret */
function showLink(secret) {
  state.shownLink = secret;
  closeSheet();
}
