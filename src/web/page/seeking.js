// This module finds a game by search, invitation, challenge or link, and handles their messages.

/** @import { Messages } from "./protocol.js" */
/** @import { Requests } from "./requests.js" */
/** @import { Handlers, Seek } from "./types.js" */
import { acrossOpening } from "./boards/commentary.js";
import { notifyFailure, request } from "./rpc.js";
import { chime } from "./sound.js";
import { isSeated, notify, state } from "./state.js";
import { shortName, t } from "./words.js";

/** Returns the game and the terms that the visitor has chosen. */
export const chosenTerms = () => ({
  ...state.choice.terms,
  game: state.choice.game,
  first: acrossOpening(state.choice.terms),
});

/** @param {NonNullable<Seek["request"]> | ["create_link", Requests["create_link"]]} made */
export function seekGame(made) {
  state.seek.isLinkDead = false;
  request(made[0], made[1], {
    onReply(reply) {
      if (reply.type === "error") {
        if (reply.code === "no_such_link") state.seek.isLinkDead = true;
        else notifyFailure(made[0]);
      } else if (reply.type === "link") state.shownLink = reply.secret;
      else if (reply.type !== "turn" && made[0] !== "create_link") state.seek.request = made;
    },
  });
}

/** @type {Handlers} */
export const LOBBY_HANDLERS = {
  lobby(lobby) {
    state.lobby = lobby;
    // The server lists links before the lobby, so a link that is missing now was lost in a restart.
    if (!state.shownLink || state.links.some(({ secret }) => secret === state.shownLink)) return;
    state.shownLink = undefined;
    state.seek.isLinkDead = true;
  },
  waiting: showWait,
  gathering: showWait,
  awaiting_host: showWait,
  cancelled({ what }) {
    state.inviting = state.inviting.filter(
      ({ type }) => what !== "inviting" || type !== "inviting",
    );
    if (what === "rematch" && state.table) state.table.rematch = undefined;
    else if (what !== "watching") state.seek = {};
  },
  inviting: addSent,
  challenging: addSent,
  invited: addReceived,
  challenged: addReceived,
  invitation_closed(closed) {
    // If the search goes on, the server announces it again.
    if (closed.yours || closed.reason === "declined" || closed.reason === "expired") {
      state.seek.status = undefined;
    }
    closeInvitation(closed);
  },
  challenge_closed: closeInvitation,
  link(link) {
    state.links = [...state.links.filter(({ secret }) => secret !== link.secret), link];
  },
  link_opened: () => chime("call"),
  link_guests({ secret, names }) {
    for (const link of state.links) if (link.secret === secret) link.guests = names;
  },
  link_closed({ secret, yours, reason }) {
    state.links = state.links.filter((link) => link.secret !== secret);
    if (secret === state.shownLink) state.shownLink = undefined;
    if (!yours) state.seek = {};
    if (!yours || reason === "expired") state.seek.isLinkDead = true;
  },
};

/** @param {Seek["status"]} status */
function showWait(status) {
  state.seek.status = status;
  // Nobody waits and has an invitation at once, so any invitation has ended.
  state.inviting = state.inviting.filter(({ type }) => type !== "inviting");
  state.invitedBy = state.invitedBy.filter(({ type }) => type !== "invited");
}

/** @param {Messages["inviting" | "challenging"]} sent */
function addSent(sent) {
  state.inviting = [...state.inviting.filter(({ name }) => name !== sent.name), sent];
}

/** @param {Messages["invited" | "challenged"]} received */
function addReceived(received) {
  state.invitedBy = [...state.invitedBy.filter(({ name }) => name !== received.name), received];
  if (isSeated()) {
    notify(
      t("page-invites-you-later", { name: shortName(received.name) }),
      () => isSeated() && state.invitedBy.includes(received),
    );
  }
  chime("call");
}

/** @param {Messages["invitation_closed" | "challenge_closed"]} closed */
function closeInvitation({ name, yours, reason }) {
  if (yours) state.inviting = state.inviting.filter((open) => open.name !== name);
  else state.invitedBy = state.invitedBy.filter((open) => open.name !== name);
  const holds = () => ![...state.inviting, ...state.invitedBy].some((open) => open.name === name);
  if (yours) notify(t("page-invitation-closed", { name: shortName(name), reason }), holds);
  else if (reason !== "declined") {
    notify(t("page-invitation-gone", { name: shortName(name) }), holds);
  }
}
