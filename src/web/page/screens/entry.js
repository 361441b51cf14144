// The first screen asks for a name, and for a password if the name has an account.

/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { remembered } from "../login.js";
import { isBusy } from "../rpc.js";
import { continueAs, logIn, logOut } from "../session.js";
import { state } from "../state.js";
import { linkedInvitation } from "../subscriptions.js";
import { GAMES, gameName, shortName, t } from "../words.js";
import {
  button,
  checkbox,
  errorText,
  form,
  picture,
  serverButton,
  spinner,
  textField,
} from "./controls.js";

/** @returns {Screen} */
export function entryScreen() {
  const { guestsOff, ticket } = state;
  const needsPassword = state.needsPassword || guestsOff;
  if (ticket) {
    const body = [spinner(), state.isOffline && button(t("page-bye"), logOut)];
    return {
      layout: "entry",
      title: t("page-welcome-back", { name: shortName(ticket.name) }),
      body,
    };
  }
  const link = linkedInvitation();
  const submit = () =>
    isBusy("hello") || logIn(state.drafts.name, needsPassword ? state.passwords.login : undefined);
  const oninput = () => {
    // Where everybody needs a password, a password manager may fill it in before the name.
    if (!guestsOff) state.passwords = {};
    state.needsPassword = false;
  };
  const offers = remembered().map(offer);
  /** @param {HTMLInputElement} field */
  const oncreate = (field) => field.focus();
  return {
    layout: "entry",
    title: link ? t("page-invites-you", { name: shortName(link.name) }) : t("page-entry-title"),
    detail: link ? gameName(link.game) : guestsOff ? t("guests_off") : t("page-entry-detail"),
    body: [
      ...offers,
      !offers.length && h(".showcase", {}, [GAMES[1], GAMES[0], GAMES[2]].map(picture)),
      form(
        "form.card.stack",
        submit,
        h(
          "label",
          {},
          t("page-your-name"),
          textField("name", {
            required: true,
            // The browser counts a rare letter or a loose accent twice; the server has the real
            // limit.
            maxlength: 96,
            autocapitalize: "words",
            spellcheck: "false",
            autocomplete: needsPassword ? "username" : "off",
            oninput,
            oncreate: matchMedia("(hover)").matches && oncreate,
          }),
        ),
        needsPassword &&
          !guestsOff &&
          !state.failures.hello &&
          h("p.soft", {}, t("page-has-account")),
        needsPassword &&
          h(
            "label",
            {},
            t("page-password"),
            // The password is optional until the server asks: guests may have been allowed since
            // the page loaded.
            textField("login", {
              type: "password",
              required: state.needsPassword,
              autocomplete: "current-password",
              oncreate: state.needsPassword && oncreate,
            }),
          ),
        needsPassword &&
          checkbox(
            t("page-stay-logged-in"),
            state.staysLoggedIn,
            (it) => (state.staysLoggedIn = it),
          ),
        serverButton(needsPassword ? t("page-log-in") : t("page-start"), "hello", undefined, {
          type: "submit",
          class: "go big",
        }),
        errorText("hello"),
      ),
    ],
  };
}

/** @param {ReturnType<typeof remembered>[number]} known */
function offer({ ticket, forget }) {
  const { name } = ticket;
  return h(
    ".card.stack",
    { key: `offer ${name}` },
    h("p", {}, forget ? t("page-remembers", { name }) : t("page-in-other-tab", { name })),
    h(
      ".row.even",
      {},
      button(t("page-that-is-me"), () => continueAs(ticket), { class: "primary" }),
      forget && button(t("page-forget"), forget),
    ),
  );
}
