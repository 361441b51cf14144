// This tool lists the accounts of one group or of all, and shows who is online.

import { h } from "../dom.js";
import { addressOf, navigate, openSheet } from "../routes.js";
import { button, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { searchKey, t } from "../words.js";
import { queryListing, rowsOf, withListing } from "./admin.js";
import { flag, groupMenu } from "./fields.js";
import { isOwnGroup } from "./groups.js";
import { openStep } from "./manage.js";
import { onlinePlayers, personRow } from "./roster.js";

export function accountsScreen() {
  const group = state.route.group ?? "";
  const listing = queryListing(["accounts", "list", ...flag("--group", group)]);
  const [accounts, present] = [rowsOf(listing, "accounts"), onlinePlayers()];
  const search = searchKey(state.drafts["find account"] ?? "");
  const found = accounts.filter(({ name }) => searchKey(name).includes(search));
  /** @param {string} step */
  const groupButton = (step) =>
    button(t("page-action", { step }), () => openStep(group, step), {
      class: step === "disband" && "danger",
    });
  return {
    detail:
      listing &&
      t("page-accounts-count", {
        count: accounts.length,
        here: accounts.filter(({ name }) => present.has(name)).length,
      }),
    body: [
      h(
        ".fields",
        {},
        groupMenu(group, (it) =>
          navigate({ organize: "accounts", ...(it && { group: it }) }, "replace"),
        ),
        textField("find account", {
          type: "search",
          maxlength: 96,
          placeholder: t("page-search"),
          "aria-label": t("page-search"),
        }),
      ),
      !group && button(t("page-add-colleague"), () => openSheet("colleague")),
      group &&
        accounts.length > 0 &&
        !isOwnGroup(group) &&
        h("p.soft", {}, t("order_not_your_group", { group })),
      group &&
        accounts.length > 0 &&
        isOwnGroup(group) &&
        h(
          ".fields.values",
          {},
          h(
            "a.button",
            { href: addressOf({ "new-tournament": "", group }) },
            t("page-new-tournament"),
          ),
          button(t("page-action", { step: "share" }), () => openSheet("share", group)),
          groupButton("passwords"),
          groupButton("disband"),
        ),
      h(
        ".card.people",
        { key: "list" },
        withListing(listing, () =>
          h(
            "ul.rows",
            { "data-empty": search ? t("page-nobody-found") : t("page-no-accounts") },
            found.map(({ name, role, group: own }) =>
              personRow(name, present.get(name), [
                !group && own,
                role === "organizer" && !present.has(name) && t("page-kind", { kind: role }),
              ]),
            ),
          ),
        ),
      ),
    ],
  };
}
