//! Arriving and leaving, as far as that needs no part of the hall. Any part may call these.

use super::api::{Event, Farewell, Refusal};
use super::context::Context;
use super::fairness::Cost;
use super::happening::Happening;
use super::roster::PlayerState;
use super::timers::Timer;
use crate::hall::api::{AccountEvent, AdminEvent};
use crate::limits::NAMING_TIME;
use crate::model::{Ending, PlayerId, StoredSettings};
use crate::tournament::EntryError;

pub fn ask_name(cx: &mut Context<'_>, id: PlayerId) {
    cx.roster.set_state(id, PlayerState::Naming);
    cx.start_timer(Timer::Name(id), NAMING_TIME);
    cx.tell(id, Event::AskName);
}

pub fn welcome(cx: &mut Context<'_>, id: PlayerId) {
    if cx.roster[id].policy.gets_token && cx.roster[id].token().is_none() {
        cx.roster.set_token(id, Some(cx.random.token()));
    }
    let player = &cx.roster[id];
    cx.tell(
        id,
        &AccountEvent::Welcome {
            you: player.row(),
            token: player.token(),
            style: player.style(),
            language: player.language(),
        },
    );
    let settings = *cx.settings;
    if settings != (StoredSettings { language: settings.language, ..StoredSettings::default() }) {
        cx.tell(id, &AdminEvent::Settings { settings, changed: None });
    }
}

/// The one check before the lobby puts anybody into a game, whoever has asked for it.
pub fn check_may_play(cx: &Context<'_>, id: PlayerId) -> Result<(), Refusal> {
    let player = cx.roster.get(id).filter(|player| player.client.is_some());
    match player.ok_or(Refusal::NoSuchPlayer)?.state {
        PlayerState::Naming | PlayerState::Password => Err(Refusal::PasswordNeeded),
        PlayerState::Seated { .. } => Err(Refusal::InGame),
        _ if cx.stop.is_some() => Err(Refusal::Stopping),
        _ if cx.roster.is_reserved(id) => Err(Refusal::Tournament(EntryError::GameDue)),
        _ => Ok(()),
    }
}

/// The caller has taken the player out of its own lists.
pub fn set_free(cx: &mut Context<'_>, id: PlayerId) {
    cx.roster.set_state(id, PlayerState::Idle);
    cx.publish(Happening::PlayerFree(id));
}

/// Parts a player from the connection, and from the reply that it was waiting for.
pub fn detach(cx: &mut Context<'_>, id: PlayerId) {
    cx.roster.detach(id);
    if cx.roster.set_awaiting(id, false) && cx.jobs.forget_asker(id, cx.roster[id].table()) {
        cx.charge(id, Cost::AbandonedSearch);
    }
    let player = &cx.roster[id];
    if player.is_named() && !cx.ledger.is_empty() {
        cx.ledger.pass_on(player.name.key(), player.address, cx.now);
    }
    cx.publish(Happening::ConnectionEnded(id));
}

/// Says goodbye for good: there is no time to come back.
pub fn dismiss(cx: &mut Context<'_>, id: PlayerId, farewell: Farewell) {
    cx.tell(id, Event::Goodbye(farewell));
    remove(cx, id, Ending::Left);
}

/// A player on whom others depend stays in the roster until `PlayerLeft` has been handled. So
/// `Parts::drain` must come before the next is removed, who may be one of those others.
pub fn remove(cx: &mut Context<'_>, id: PlayerId, ending: Ending) {
    use PlayerState::{Absent, Idle, Naming, Password};
    detach(cx, id);
    for timer in [Timer::Name(id), Timer::Password(id), Timer::ComeBack(id)] {
        cx.timers.clear(timer);
    }
    if matches!(cx.roster[id].state, Naming | Password | Idle | Absent) {
        if cx.roster[id].is_named() {
            cx.publish(Happening::PlayerGone(cx.roster[id].name.clone()));
        }
        cx.roster.remove(id);
    } else {
        cx.publish(Happening::PlayerLeft { player: id, ending });
    }
}
