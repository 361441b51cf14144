// Subscribes to what the address shows: the lobby's feed, a watched game or an invitation link.

import { lazyScreenName, navigate } from "./routes.js";
import { isBusy, request } from "./rpc.js";
import { seekGame } from "./seeking.js";
import { send } from "./socket.js";
import { isSeated, notify, state } from "./state.js";
import { GAMES, t } from "./words.js";

/** Returns the sender and the game of the invitation link in the address. */
export function linkedInvitation() {
  const game = GAMES.find((known) => known === state.route.game);
  return game && state.route.invite ? { name: state.route.invite, game } : undefined;
}

/**
 * Sends the requests that the address calls for. It runs before every draw.
 * @param {boolean} showsLobby
 */
export function syncSubscriptions(showsLobby) {
  const { me, route, table } = state;
  if (!me || state.isOffline) return;
  const link = linkedInvitation();
  if (me.companion && !lazyScreenName()) {
    // The address waits for "Play here".
  } else if (isSeated()) {
    // The position would clear the notice on arrival, so `showTable` shows it instead.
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
    // A link of the form `#invite=NAME` has no secret.
    navigate({}, "replace");
    if (link.game === "dice") seekGame(["play", { game: link.game, keep_searching: true }]);
    else request("challenge", link);
  } else if (route.game === me.name && !table) {
    navigate({}, "replace");
  } else if (route.game && !table && !state.failures.watch && !isBusy("cancel")) {
    request("watch", { name: route.game }, { onReply() {} });
  } else if (route.history === "") {
    navigate({ history: me.name }, "replace");
  }
  if (state.followed && !/tournament|projector/.test(`${lazyScreenName()}`)) {
    state.followed = undefined;
    send({ type: "unfollow_tournament" });
  }
  if (showsLobby === state.followsLobby) return;
  state.followsLobby = showsLobby;
  if (showsLobby) request("follow_lobby", {});
  else send({ type: "unfollow_lobby" });
}
