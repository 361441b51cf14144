//! What the tournaments need of the rest of the hall to seat their entrants.

use super::api::CloseReason;
use super::context::Context;
use super::happening::Happening;
use super::lobby::Lobby;
use super::roster::PlayerState;
use super::tournaments::Tournaments;
use crate::hall::api::LobbyEvent;
use crate::model::{NameKey, PlayerId};

/// Lets the tournaments know of whatever may have made an entrant free, or absent.
#[inline]
pub fn note_whereabouts(cx: &Context<'_>, tournaments: &mut Tournaments, happening: &Happening) {
    let (id, is_welcome) = match *happening {
        Happening::PlayerEntered(id) | Happening::PlayerReturned { player: id, .. } => (id, true),
        Happening::PlayerFree(id) | Happening::ConnectionEnded(id) => (id, false),
        _ => return,
    };
    if let Some(player) = cx.roster.get(id).filter(|player| player.is_named()) {
        tournaments.note_change(cx, &player.name, is_welcome);
    }
}

/// Takes a player out of whatever could lead to a game. One who watches may go on with that.
pub fn stop_seeking(cx: &mut Context<'_>, lobby: &mut Lobby, id: PlayerId) {
    use PlayerState::{Absent, Idle, Naming, Password, Seated, Watching};
    let is_seeking =
        |state| !matches!(state, Naming | Password | Idle | Absent | Seated { .. } | Watching(_));
    if cx.roster.get(id).is_some_and(|player| is_seeking(player.state))
        && let Some(activity) = lobby.withdraw(cx, id, CloseReason::Withdrawn)
    {
        cx.tell(id, &LobbyEvent::Cancelled(activity));
    }
}

/// Lets the lobby pair a player whom it passed over while a tournament had reserved them.
pub fn return_to_lobby(cx: &mut Context<'_>, lobby: &mut Lobby, name: NameKey) {
    let is_idle = |&id: &_| cx.roster[id].state == PlayerState::Idle && !cx.roster.is_reserved(id);
    if let Some(id) = cx.roster.named(name).filter(is_idle) {
        lobby.return_to_lobby(cx, id);
    }
}
