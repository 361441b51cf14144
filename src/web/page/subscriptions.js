// Makes what the server sends agree with the address: the lobby's feed, a watched game, a link.

import { isBusy, request } from "./requests.js";
import { navigate } from "./routes.js";
import { seekGame } from "./seeking.js";
import { send } from "./socket.js";
import { isSeated, notify, state } from "./state.js";
import { GAMES, t } from "./words.js";

/** Who has sent the link that led here, and for which game. */
export function linkedInvitation() {
  const game = GAMES.find((known) => known === state.route.game);
  return game && state.route.invite ? { name: state.route.invite, game } : undefined;
}

/** Is run before every drawing. @param {boolean} showsLobby */
export function followAddress(showsLobby) {
  const { me, route, table } = state;
  if (!me || state.isOffline) return;
  const link = linkedInvitation();
  if (isSeated()) {
    // A position that is still to come would wipe the notice, so it brings its own.
    if (route.link && !table) return;
    if (route.link) notify(t("page-link-in-game"));
    if (route.game !== me.name) navigate({ game: me.name });
  } else if (table && table.address !== route.game) {
    // Back leads from a game's review or replay to its result, where the rematch is still open.
    if (table.turn.type === "turn" || !(route.review || route.replay)) {
      if (table.turn.type === "turn" || table.rematch) request("cancel", {});
      state.table = undefined;
    }
  } else if (route.link) {
    navigate({}, "replace");
    seekGame(["open_link", { secret: route.link }]);
  } else if (link) {
    // A link of the first release has no secret.
    navigate({}, "replace");
    if (link.game === "dice") seekGame(["play", { game: link.game, keep_searching: true }]);
    else request("challenge", link);
  } else if (route.game === me.name && !table) {
    navigate({}, "replace");
  } else if (route.game && !table && !state.failures.watch && !isBusy("cancel")) {
    request("watch", { name: route.game }, { then() {} });
  } else if (route.history === "") {
    navigate({ history: me.name }, "replace");
  }
  if (showsLobby === state.followsLobby) return;
  state.followsLobby = showsLobby;
  if (showsLobby) request("follow_lobby", {});
  else send({ type: "unfollow_lobby" });
}
