//! Saves and loads an account's appearance, language and ignore list. Any part may call these functions.
//!
//! A change holds at once and nobody waits for its write, since it may be made during a game.

use super::api::{Event, Unsaved};
use super::context::Context;
use super::fairness::Cost;
use super::jobs::{OnReply, WriteResult};
use super::roster::Ignored;
use super::visits;
use crate::jobs::Job;
use crate::model::{Account, Appearance, Language, PlayerId, Preferences};

pub fn set_appearance(cx: &mut Context<'_>, id: PlayerId, appearance: Appearance) {
    if cx.roster[id].appearance() != appearance {
        cx.roster.set_appearance(id, appearance);
        save(cx, id);
    }
}

/// Sets the player's language, from whichever tab. `None` changes nothing.
pub fn set_language(cx: &mut Context<'_>, id: PlayerId, language: Option<Language>) {
    let Some(language) = language else { return };
    let first = cx.roster.first_tab(id);
    let is_new = cx.roster[first].language() != Some(language);
    [id, first].into_iter().for_each(|tab| cx.roster.set_language(tab, language));
    if is_new {
        save(cx, first);
    }
}

/// Switches the players who have chosen no language. No bytes are sent to them, so even a crowd is
/// handled in one pass.
pub fn change_default_language(cx: &mut Context<'_>, language: Language) {
    let followers = cx.roster.iter().filter(|(_, player)| player.language().is_none());
    for id in followers.map(|(id, _)| id).collect::<Vec<_>>() {
        cx.tell(id, Event::DefaultLanguage(language));
    }
}

/// Applies the newest queued write of preferences to an account that was just read, because a read
/// can overtake a write.
pub fn bring_up_to_date(cx: &Context<'_>, read: &mut Account) {
    let queued = cx.jobs.writes().rev().find_map(|job| match job {
        Job::SetPreferences { account, preferences } if *account == read.id => Some(preferences),
        _ => None,
    });
    if let Some(newest) = queued {
        read.preferences.clone_from(newest);
    }
}

/// Applies an account's stored preferences at login. A choice made before the login is newer, and
/// wins.
pub fn load(cx: &mut Context<'_>, id: PlayerId, stored: Preferences) {
    if !stored.ignored.is_empty() {
        *cx.roster.ignored_mut(id) = stored.ignored.into_iter().map(Ignored::from).collect();
    }
    let style = cx.roster[id].appearance().style.or(stored.appearance.style);
    let language = cx.roster[id].language().or(stored.language);
    cx.roster.set_appearance(id, Appearance { style, ..stored.appearance });
    if let Some(language) = language {
        cx.roster.set_language(id, language);
    }
    if (style, language) != (stored.appearance.style, stored.language) {
        save(cx, id);
    }
}

/// Saves what a guest has chosen to the account that they have just made.
pub fn save_if_any(cx: &mut Context<'_>, id: PlayerId) {
    if cx.roster[id].preferences() != Preferences::default() {
        save(cx, id);
    }
}

/// Queues a write of all the player's preferences, so each write makes up for a lost one.
pub fn save(cx: &mut Context<'_>, id: PlayerId) {
    let player = &cx.roster[id];
    let Some(account) = player.account else { return visits::save(cx, id) };
    let preferences = player.preferences();
    if let Some(unsent) = cx.jobs.unsent_preferences(account) {
        *unsent = preferences;
        return;
    }
    if cx.check_rate(id, Cost::SavedPreferences).is_ok() {
        cx.charge(id, Cost::SavedPreferences);
        let job = Job::SetPreferences { account, preferences };
        if cx.jobs.push_write(cx.now, job, OnReply::SavePreferences(id)).is_ok() {
            return;
        }
    }
    take_write_result(cx, id, WriteResult::Lost);
}

pub fn take_write_result(cx: &mut Context<'_>, id: PlayerId, result: WriteResult<'_>) {
    if let WriteResult::Lost = result {
        cx.tell(id, Event::NotSaved { what: Unsaved::Preferences, queued: false });
    }
}
