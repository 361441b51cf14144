// In this sheet the visitor registers, changes the password, deletes the account or logs out.

/** @import { Message } from "../protocol.js" */
/** @import { Child, SheetView } from "../types.js" */
import { h } from "../dom.js";
import { stayLoggedIn } from "../login.js";
import { closeSheet, openSheet } from "../routes.js";
import { can, request } from "../rpc.js";
import { button, checkbox, errorText, form, serverButton, textField } from "../screens/controls.js";
import { afterReconnect, logOut } from "../session.js";
import { isSeated, notify, state } from "../state.js";
import { t } from "../words.js";

/**
 * All account requests share this key, so only one runs at a time and failures show in one place.
 */
const key = "account";
const SAVING_MILLIS = 1000;

/** @returns {SheetView} */
export default function accountSheet() {
  const { me, sheet } = state;
  if (sheet?.name === "bye") {
    return question(
      t("page-leave-title"),
      t("page-leave-text"),
      button(t("page-bye"), logOut, { class: "danger" }),
    );
  }
  if (me?.companion) {
    const bye = button(t("page-bye"), logOut, { class: "danger" });
    return { title: me.name, body: [h("p", {}, t("page-other-tab-account")), bye] };
  }
  if (sheet?.name === "delete" && can("unregister")) return deletion();
  const bye = button(t("page-bye"), isSeated() ? () => openSheet("account", "bye") : logOut);
  const staying = checkbox(t("page-stay-logged-in"), state.staysLoggedIn, stayLoggedIn);
  const isOpen = state.settings?.registration ?? true;
  const obstacle =
    !me?.registered && !isOpen
      ? t("registration_off")
      : !can(me?.registered ? "change_password" : "register") &&
        t("page-account-later", { is_seated: isSeated() });
  if (obstacle) {
    return {
      title: me?.name ?? "",
      body: [h(".row", {}, h("p.soft.grow", {}, obstacle), bye), me?.registered && staying],
    };
  }
  return {
    title: me?.name ?? "",
    body: [
      h(
        ".row",
        {},
        h("p.soft.grow", {}, me?.registered ? t("page-account-kept") : t("page-account-guest")),
        bye,
      ),
      me?.registered && staying,
      form(
        "form.stack",
        savePassword,
        h("input", { hidden: true, autocomplete: "username", value: me?.name }),
        me?.registered && passwordField("present", t("page-present-password")),
        ...(isSecureContext
          ? [
              passwordField("chosen", t("page-new-password")),
              passwordField("repeated", t("page-repeat-password")),
            ]
          : madePassword()),
        !me?.registered && staying,
        serverButton(
          me?.registered ? t("page-change-password") : t("page-register"),
          key,
          undefined,
          {
            type: "submit",
            class: "primary",
            disabled: !isSecureContext && !state.passwords.chosen,
          },
        ),
        errorText(key),
      ),
      me?.registered &&
        isOpen &&
        button(t("page-delete-account"), () => openSheet("account", "delete"), { class: "danger" }),
    ],
  };
}

/** A password that somebody chooses may be in use elsewhere, so none is sent in the clear. */
function madePassword() {
  const { passwords } = state;
  if (!passwords.chosen && !state.isOffline && !state.failures.make_password) {
    /** @param {Message} reply */
    const onReply = (reply) =>
      reply.type === "made_password" && (passwords.chosen = passwords.repeated = reply.password);
    request("make_password", {}, { onReply });
  }
  return [
    h(
      "label",
      {},
      t("page-new-password"),
      h("input", { readonly: true, autocomplete: "new-password", value: passwords.chosen ?? "" }),
    ),
    h("p", {}, t("page-made-password")),
  ];
}

/** @param {string} name @param {string} label */
function passwordField(name, label) {
  const autocomplete = name === "present" ? "current-password" : "new-password";
  return h("label", {}, label, textField(name, { type: "password", required: true, autocomplete }));
}

/** @param {string} title @param {string} text @param {Child} yes @returns {SheetView} */
function question(title, text, yes) {
  return {
    title,
    body: [
      h("p", {}, text),
      h(".row.even", {}, button(t("page-keep-playing"), closeSheet, { class: "primary" }), yes),
    ],
  };
}

/** @returns {SheetView} */
function deletion() {
  const remove = () =>
    request(
      "unregister",
      { password: state.passwords.present },
      { key, onReply: onLostReply(() => state.me?.registered || succeed(t("page-unregistered"))) },
    );
  return {
    title: t("page-delete-title"),
    body: [
      form(
        "form.stack",
        remove,
        h("p", {}, t("page-delete-text")),
        passwordField("present", t("page-present-password")),
        serverButton(t("page-delete-account"), key, undefined, { type: "submit", class: "danger" }),
        errorText(key),
      ),
    ],
  };
}

function savePassword() {
  const { present, chosen, repeated } = state.passwords;
  if (chosen !== repeated) state.failures[key] = t("page-passwords-differ");
  else if (state.me?.registered) {
    request(
      "change_password",
      { password: present, new_password: chosen },
      { key, onReply: onLostReply(() => checkPasswordChanged(chosen)) },
    );
  } else {
    request(
      "register",
      { password: chosen },
      { key, onReply: onLostReply(() => state.me?.registered && succeed(t("page-registered"))) },
    );
  }
}

/**
 * Makes a reply handler for a lost connection, after which the server may or may not have acted.
 * @param {() => unknown} check Finds out which, once the connection is back.
 * @returns {(reply: Message) => void}
 */
function onLostReply(check) {
  return (reply) => {
    if (reply.type !== "error" || reply.code !== "offline") return;
    state.failures[key] = t("page-outcome-unknown");
    afterReconnect(() => {
      state.failures[key] = t("page-nothing-changed");
      check();
    });
  };
}

/**
 * Finds out whether the new password is in force, by changing it to itself, which alters nothing.
 * @param {string} password
 */
function checkPasswordChanged(password) {
  const again = onLostReply(() => checkPasswordChanged(password));
  request(
    "change_password",
    { password, new_password: password },
    {
      key,
      onReply(reply) {
        const code = reply.type === "error" && reply.code;
        if (code === "wrong_password") state.failures[key] = t("page-nothing-changed");
        else if (code === "account_busy") setTimeout(checkPasswordChanged, SAVING_MILLIS, password);
        else again(reply);
      },
    },
  );
}

/** @param {string} news */
function succeed(news) {
  state.passwords = {};
  closeSheet();
  notify(news);
}
