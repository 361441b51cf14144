// A companion tab shows this screen in place of everything that only the playing tab can do.

/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { serverButton } from "../screens/controls.js";
import { playHere } from "../session.js";
import { t } from "../words.js";

/** @returns {Screen} */
export default function otherTabScreen() {
  return {
    title: t("page-other-tab-title"),
    body: [
      h(
        ".card.stack",
        {},
        h("p", {}, t("page-other-tab-text")),
        serverButton(t("page-play-here"), "hello", playHere, { class: "go big" }),
      ),
    ],
  };
}
