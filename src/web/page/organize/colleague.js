// In this sheet an organizer makes an account for a colleague, who becomes an organizer too.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { isBusy } from "../rpc.js";
import { errorText, form, serverButton, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { runAdminCommand } from "./admin.js";
import { promoteCard } from "./cards.js";
import { openStep } from "./manage.js";

const key = "colleague";

/** @returns {SheetView} */
export default function colleagueSheet() {
  const title = t("page-add-colleague");
  const fields = [
    h("p", {}, t("page-add-colleague-text")),
    h("label", {}, t("page-name"), textField(key, { required: true, maxlength: 96 })),
    serverButton(title, key, undefined, { type: "submit", class: "primary" }),
    errorText(key),
  ];
  return { title, body: [form("form.stack", () => isBusy(key) || add(), ...fields)] };
}

/** The handler of `admin` in `class-list.js` keeps the new account's card. */
async function add() {
  const made = await runAdminCommand(["accounts", "add", "--", state.drafts[key]], { key });
  const name = made?.list?.accounts[0].name;
  if (name && (await runAdminCommand(["role", "--", name, "organizer"], { key }))) {
    delete state.drafts[key];
    promoteCard(name);
    openStep(name, "card");
  }
}
