// This tool shows who is online and what they are doing, and sends an announcement to them all.

import { h } from "../dom.js";
import { isBusy } from "../rpc.js";
import { errorText, form, serverButton, textField } from "../screens/controls.js";
import { stableSlots } from "../screens/people.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { rowsOf, runAdminCommand, withListing } from "./admin.js";
import { personRow, playersListing } from "./roster.js";

const key = "announcement";

export function onlineScreen() {
  const listing = playersListing();
  const players = [...rowsOf(listing, "players")].sort((one, other) =>
    one.name.localeCompare(other.name),
  );
  const playing = players.filter(({ status }) => status.startsWith("playing")).length;
  const rows = () =>
    stableSlots("present", players).map(({ row, goneAt }) =>
      personRow(row.name, goneAt ? undefined : row),
    );
  return {
    detail:
      listing &&
      t("page-present-detail", {
        count: players.filter(({ status }) => status !== "away").length,
        playing,
      }),
    body: [
      form(
        "form.row",
        announce,
        textField(key, {
          class: "grow",
          maxlength: 400,
          required: true,
          placeholder: t("page-announcement"),
          "aria-label": t("page-announcement"),
        }),
        serverButton(t("page-send"), key, undefined, {
          type: "submit",
          icon: "send",
          class: "primary",
        }),
      ),
      state.failures[key] && errorText(key),
      h(
        ".card.people",
        { key: "list" },
        withListing(listing, () => h("ul.rows", {}, rows())),
      ),
    ],
  };
}

async function announce() {
  if (!isBusy(key) && (await runAdminCommand(["announce", "--", state.drafts[key]], { key }))) {
    delete state.drafts[key];
  }
}
