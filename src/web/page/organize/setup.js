// The setup link opens this screen, on which a teacher makes the first organizer's account.

/** @import { Screen } from "../types.js" */
import { encryptedAddress } from "../address.js";
import { h } from "../dom.js";
import { deviceLanguage } from "../language.js";
import { navigate } from "../routes.js";
import { request } from "../rpc.js";
import { errorText, form, serverButton, textField } from "../screens/controls.js";
import { logOut, openConnection } from "../session.js";
import { disconnect } from "../socket.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** @returns {Screen} */
export default function setupScreen() {
  if (!isSecureContext) location.replace(encryptedAddress());
  const password = { type: "password", required: true, autocomplete: "new-password" };
  const name = { required: true, maxlength: 96, autocapitalize: "words", autocomplete: "username" };
  return {
    layout: "entry",
    title: t("page-setup-title"),
    detail: t("page-setup-detail"),
    body: [
      form(
        "form.card.stack",
        makeOrganizer,
        h("label", {}, t("page-setup-name"), textField("name", name)),
        h("label", {}, t("page-new-password"), textField("chosen", password)),
        h("label", {}, t("page-repeat-password"), textField("repeated", password)),
        serverButton(t("page-setup-submit"), "setup", undefined, {
          type: "submit",
          class: "go big",
        }),
        errorText("setup"),
      ),
    ],
  };
}

function makeOrganizer() {
  const { route, drafts, passwords } = state;
  if (passwords.chosen !== passwords.repeated) {
    state.failures.setup = t("page-passwords-differ");
    return;
  }
  // The teacher may have tried the server as a guest first.
  if (state.ticket) {
    logOut();
    Object.assign(state, { drafts: { name: drafts.name }, passwords });
    navigate(route, "replace");
  }
  openConnection();
  const fields = { secret: route.setup, name: drafts.name, password: passwords.chosen };
  request(
    "setup",
    { ...fields, default_language: deviceLanguage() },
    {
      onReply(reply) {
        if (reply.type !== "welcome") return disconnect();
        state.passwords = {};
        navigate({ organize: "import" }, "replace");
      },
    },
  );
}
