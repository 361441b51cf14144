//! Arriving and leaving, as far as that needs no part of the hall. Any part may call these.

use super::api::{Event, Farewell, Refusal};
use super::context::Context;
use super::fairness::Cost;
use super::happening::Happening;
use super::roster::{Player, PlayerState};
use super::timers::Timer;
use super::{companions, visits};
use crate::hall::api::{AccountEvent, AdminEvent};
use crate::limits::{AWAY_PLAYERS, COME_BACK_TIME, NAMING_TIME};
use crate::model::{Address, Ending, PlayerId, StoredSettings};
use crate::tournament::EntryError;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub fn ask_name(cx: &mut Context<'_>, id: PlayerId) {
    cx.roster.set_state(id, PlayerState::Naming);
    cx.start_timer(Timer::Name(id), NAMING_TIME);
    cx.tell(id, Event::AskName);
}

pub fn welcome(cx: &mut Context<'_>, id: PlayerId) {
    let first = cx.roster.first_tab(id);
    if first == id && cx.roster[id].policy.gets_token && cx.roster[id].token().is_none() {
        cx.roster.set_token(id, Some(cx.random.token()));
    }
    visits::save(cx, id);
    let player = &cx.roster[id];
    cx.tell(
        id,
        &AccountEvent::Welcome {
            you: player.row(),
            token: cx.roster[first].token(),
            move_limit: cx.rules.move_limit.filter(|_| player.policy.gets_token),
            appearance: player.appearance(),
            language: player.language(),
            is_companion: player.is_companion(),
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

/// Makes a player idle. The caller has taken the player out of its own lists.
pub fn set_free(cx: &mut Context<'_>, id: PlayerId) {
    cx.roster.set_state(id, PlayerState::Idle);
    cx.publish(Happening::PlayerFree(id));
}

/// Detaches a player from their connection, and from any reply that it was waiting for.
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
    say_goodbye(cx, id, farewell);
    remove(cx, id, Ending::Left);
}

/// Ends the player's visit, and tells them why.
pub fn say_goodbye(cx: &mut Context<'_>, id: PlayerId, farewell: Farewell) {
    if let Some(token) = cx.roster[id].token_hash() {
        cx.visits.end(token);
    }
    cx.tell(id, Event::Goodbye(farewell));
    companions::end(cx, id, farewell);
}

/// Removes a player. One on whom others depend stays in the roster until `PlayerLeft` has been
/// handled. So call `Parts::drain` before removing the next player, who may be one of those others.
pub fn remove(cx: &mut Context<'_>, id: PlayerId, ending: Ending) {
    use PlayerState::{Absent, Companion, Idle, Naming, Password};
    detach(cx, id);
    companions::end(cx, id, Farewell::Reconnect);
    for timer in [Timer::Name(id), Timer::Password(id), Timer::ComeBack(id)] {
        cx.timers.clear(timer);
    }
    if matches!(cx.roster[id].state, Naming | Password | Idle | Absent | Companion(_)) {
        if cx.roster[id].is_named() && !cx.roster[id].is_companion() {
            cx.publish(Happening::PlayerGone(cx.roster[id].name.clone()));
        }
        cx.roster.remove(id);
    } else {
        cx.publish(Happening::PlayerLeft { player: id, ending });
    }
}

/// Ends the time to come back for some players, if too many are away. They are taken from the
/// address that has the most, so whoever fills the list pays for it. Players for whom nobody waits
/// go first, and among them the latest to arrive.
pub fn limit_away_players(cx: &mut Context<'_>, is_awaited: impl Fn(&Player) -> bool) {
    // The timers that are made due here take some passes to be acted on.
    if cx.roster.away_count() < AWAY_PLAYERS || cx.timers.is_come_back_due(cx.now) {
        return;
    }
    let mut by_address = BTreeMap::<Address, Vec<PlayerId>>::new();
    // Players with more time are in adjourned games, which no client can make more of.
    let is_brief =
        |id| cx.timers.get(Timer::ComeBack(id)).is_some_and(|due| due <= cx.now + COME_BACK_TIME);
    for (id, player) in cx.roster.iter().filter(|&(id, _)| is_brief(id)) {
        by_address.entry(player.address.network()).or_default().push(id);
    }
    if by_address.values().map(Vec::len).sum::<usize>() < AWAY_PLAYERS {
        return;
    }
    // Every address loses its nth player before any address loses its (n-1)th.
    let mut ranked = Vec::new();
    for mut players in by_address.into_values() {
        players.sort_by_cached_key(|&id| (!is_awaited(&cx.roster[id]), cx.roster[id].number));
        ranked.extend(players.into_iter().enumerate().map(|(rank, id)| (Reverse(rank), id)));
    }
    // Many are dropped at once, so that this search is rare.
    for &mut (_, id) in ranked.select_nth_unstable(AWAY_PLAYERS / 8).0 {
        cx.timers.set(Timer::ComeBack(id), cx.now);
    }
}
