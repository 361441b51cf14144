// This tool downloads standings or games as a file for a spreadsheet.

import { h } from "../dom.js";
import { choices, errorText, form, serverButton, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { GAMES, gameName, t } from "../words.js";
import { download, localSeparator } from "./admin.js";
import { draftMenu, flag, progressBar } from "./fields.js";
import { ownGroupMenu } from "./groups.js";

const key = "export";

export function resultsScreen() {
  const { drafts } = state;
  drafts["export rows"] ??= "standings";
  drafts.separator ??= localSeparator();
  /** @type {[string, string][]} */
  const games = GAMES.map((game) => [game, gameName(game)]);
  return {
    detail: t("page-results-detail"),
    body: [
      form(
        "form.card.stack",
        save,
        choices(
          t("page-results"),
          ["standings", "games"].map((rows) => [rows, t("page-export", { rows })]),
          drafts["export rows"],
          (it) => (drafts["export rows"] = it),
        ),
        h(
          ".fields",
          {},
          ownGroupMenu(
            drafts["export group"] ?? "",
            (it) => (drafts["export group"] = it),
            t("page-own-groups"),
          ),
          draftMenu("export game", t("page-game-heading"), [["", t("page-all-games")], ...games]),
          h("label", {}, t("page-since"), textField("export since", { type: "date" })),
          draftMenu(
            "separator",
            t("page-separator"),
            [",", ";"].map((it) => [it, t("page-separator-name", { is_comma: it === "," })]),
          ),
        ),
        serverButton(t("page-download"), key, undefined, { type: "submit", class: "go big" }),
        progressBar(key),
        errorText(key),
      ),
    ],
  };
}

function save() {
  const [rows, group, game, since] = ["rows", "group", "game", "since"].map(
    (name) => state.drafts[`export ${name}`],
  );
  const file = `${[rows, group, game, since].filter(Boolean).join("-")}.csv`;
  download(
    ["export", rows, ...flag("--group", group), ...flag("--game", game), ...flag("--since", since)],
    file,
    key,
    state.drafts.separator,
  );
}
