//! Companions: further tabs of a player's browser, which show and organize, but never play or talk.
//!
//! A companion is an entry of the roster with its player's name, account and role, so requests and
//! their jobs need know nothing of it. Nobody else can see it. Any part may call these functions.

use super::api::{Farewell, Refusal};
use super::context::Context;
use super::happening::Happening;
use super::presence;
use super::timers::Timer;
use crate::limits::COMPANIONS;
use crate::model::PlayerId;

/// Makes a newcomer, who has shown the token of `first`, that player's companion.
pub fn join(cx: &mut Context<'_>, id: PlayerId, first: PlayerId) -> Result<(), Refusal> {
    if cx.roster.companions_of(first).count() >= COMPANIONS {
        return Err(Refusal::TooManyTabs);
    }
    cx.timers.clear(Timer::Name(id));
    cx.roster.make_companion(id, first);
    cx.roster.set_score(id, cx.roster[first].score);
    if let Some(language) = cx.roster[id].language().or(cx.roster[first].language()) {
        cx.roster.set_language(id, language);
    }
    presence::welcome(cx, id);
    cx.publish(Happening::CompanionJoined(id));
    Ok(())
}

/// Has the player's companions sent away, once the part that calls this has returned.
pub fn end(cx: &mut Context<'_>, first: PlayerId, farewell: Farewell) {
    if cx.roster.companions_of(first).next().is_some() {
        cx.publish(Happening::CompanionsEnd { first, farewell });
    }
}

pub fn dismiss_all(cx: &mut Context<'_>, first: PlayerId, farewell: Farewell) {
    for id in cx.roster.companions_of(first).collect::<Vec<_>>() {
        presence::dismiss(cx, id, farewell);
    }
}
