// This sheet explains the rules and the page.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { picture } from "../screens/controls.js";
import { GAMES, gameName, t } from "../words.js";

/** @returns {SheetView} */
export default function helpSheet() {
  const topics = [
    [t("page-help-finding"), t("page-help-finding-text")],
    [t("page-help-keys"), t("page-help-keys-text")],
    [t("page-help-more"), t("page-help-more-text")],
  ];
  return {
    title: t("page-help"),
    body: [
      h(
        ".help.stack",
        { tabindex: 0 },
        GAMES.map((game) =>
          h(
            "section",
            {},
            picture(game),
            h("h3", {}, gameName(game)),
            h("p", {}, t("page-rules", { game })),
          ),
        ),
        topics.map(([title, text]) => h("section", {}, h("h3", {}, title), h("p", {}, text))),
      ),
    ],
  };
}
