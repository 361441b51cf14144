// The visitor's own dialog: registering, the password, deleting the account, and Bye.

import { byId, dialog, field, fill, onClick, onSubmit, reveal } from "./dom.js";
import { leave } from "./door.js";
import { ask, complain, toast } from "./notices.js";
import { on, send } from "./socket.js";
import { me } from "./visitor.js";

function refresh() {
  fill("open-account", me.name);
  byId("open-account").ariaLabel = `${me.name}: your account`;
  reveal("open-account", true);
  fill("account-name", me.name);
  field("account-user").value = me.name;
  fill("account-state", me.registered
    ? "Your name, games and ratings are kept on this server."
    : "You are a guest. Register to keep your name and your games, and to get on the ladder.");
  fill("account-save", me.registered ? "Change password" : "Register");
  for (const id of ["account-current-label", "account-delete", "my-games"]) reveal(id, me.registered);
  reveal("guest-note", !me.registered);
  reveal("account-plain", !isSecureContext);
}

/** @param {boolean} registered @param {string} news */
function changed(registered, news) {
  me.registered = registered;
  dialog("account").close();
  refresh();
  toast(news);
}

/** @param {(password: string) => void} then */
function withPresentPassword(then) {
  const present = field("account-current");
  if (present.value) return then(present.value);
  complain("Give your present password first.");
  present.focus();
}

on("welcome", refresh);
on("registered", () => changed(true, "Registered. From now on your games are kept."));
on("password_changed", () => changed(true, "Your password is changed."));
on("unregistered", () => changed(false, "Your account is deleted. You are a guest now."));
on("not_saved", ({ what, queued }) => {
  complain(`The ${what} ${queued ? "is not saved yet. The server keeps trying" : "could not be saved"}.`);
});

for (const id of ["open-account", "open-register"]) {
  onClick(id, () => {
    dialog("account").showModal();
    complain("");
  });
}
dialog("account").addEventListener("close", () => {
  for (const id of ["current", "new", "repeat"]) field(`account-${id}`).value = "";
});

onSubmit("account-form", () => {
  const chosen = field("account-new").value;
  if (chosen !== field("account-repeat").value) return complain("The two passwords differ.");
  complain("");
  if (!me.registered) send("register", { password: chosen });
  else withPresentPassword((password) => send("change_password", { password, new_password: chosen }));
});

onClick("account-delete", () => withPresentPassword((password) => {
  ask("Delete your account?", "Your ratings are lost, and anybody can take your name.", (isYes) => {
    if (isYes) send("unregister", { password });
  });
}));

onClick("bye", () => {
  if (me.atTable !== "playing") leave();
  else ask("Leave now?", "You lose the game that you are playing.", (isYes) => isYes && leave());
});
