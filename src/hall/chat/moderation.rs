//! Who may say what: the chat setting, and mutes. Organizers are bound by mutes alone.

use crate::hall::api::{ChatEvent, Refusal};
use crate::hall::context::Context;
use crate::model::{ChatMode, Instant, Name, NameKey, PlayerId, whole_seconds};
use std::collections::BTreeMap;

/// Finds the fixed phrase that was typed, in its proper spelling. The hall itself knows no words.
pub type FindPhrase = fn(&str) -> Option<&'static str>;

#[derive(Debug, Default)]
pub struct Moderation {
    pub find_phrase: Option<FindPhrase>,
    /// Mutes go by name, so that leaving and coming back does not end one. Some may have expired.
    pub(super) mutes: BTreeMap<NameKey, (Name, Instant)>,
}

impl Moderation {
    /// Returns the text that may be sent for `typed`. `is_at_own_table` is set if the hearers are
    /// at the speaker's own game.
    pub fn permit<'a>(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
        typed: &'a str,
        is_at_own_table: bool,
    ) -> Result<&'a str, Refusal> {
        let speaker = &cx.roster[id];
        if let Some(until) = self.muted_until(&speaker.name, cx.now) {
            return Err(Refusal::Muted { seconds: whole_seconds(cx.now.until(until)) });
        }
        let said = match cx.settings.chat {
            _ if speaker.is_organizer() => Some(typed),
            ChatMode::All => Some(typed),
            ChatMode::Games => is_at_own_table.then_some(typed),
            ChatMode::Phrases => self.find_phrase.and_then(|find| find(typed)),
            ChatMode::Off => None,
        };
        said.ok_or(Refusal::ChatOff(cx.settings.chat))
    }

    /// Tells a player who has just been welcomed of a mute that still holds.
    pub fn remind_of_mute(&self, cx: &mut Context<'_>, id: PlayerId) {
        if let Some(until) = self.muted_until(&cx.roster[id].name, cx.now) {
            cx.tell(id, &ChatEvent::Muted { seconds: whole_seconds(cx.now.until(until)) });
        }
    }

    pub fn muted_until(&self, name: &Name, now: Instant) -> Option<Instant> {
        self.mutes.get(&name.key()).map(|it| it.1).filter(|&until| until > now)
    }

    pub fn mutes(&self, now: Instant) -> impl Iterator<Item = &(Name, Instant)> {
        self.mutes.values().filter(move |it| it.1 > now)
    }

    pub fn mute(&mut self, name: Name, until: Instant, now: Instant) {
        self.mutes.insert(name.key(), (name, until));
        self.mutes.retain(|_, it| it.1 > now);
    }

    pub fn follow_wall_clock(&mut self, seconds: i64) {
        self.mutes.values_mut().for_each(|(_, end)| *end = end.after_step(seconds));
    }

    pub(super) fn replace_name(&mut self, old: &Name, new: Option<&Name>) {
        if let Some(((_, until), new)) = self.mutes.remove(&old.key()).zip(new) {
            self.mutes.insert(new.key(), (new.clone(), until));
        }
    }
}
