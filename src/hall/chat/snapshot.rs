//! Talk on its way, mutes and reports, in a reload's snapshot.

use super::Chat;
use super::broadcasts::{Broadcast, Broadcasts};
use super::reports::{InheritedReport, Line};
use crate::hall::roster::Roster;
use crate::jobs::Report;
use crate::model::{Instant, LoggedLine, Name, NameKey, PlayerId};
use crate::snapshot::{Reader, Writer, ensure, records};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::io;

records!(
    Round = "chat.round",
    Broadcast = "chat.broadcast",
    SavedPartners = "chat.partners",
    Mute = "school.mute",
    Line = "school.recent-line",
    InheritedReport = "school.report",
    Report = "chat.report",
    LoggedLine = "school.unlogged-line",
    Sweep = "school.sweep",
);

/// A round takes the oldest broadcasts to every player, slot by slot.
#[derive(Serialize, Deserialize)]
struct Round {
    broadcasts: u32,
    next_slot: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedPartners(PlayerId, Vec<(NameKey, u32)>);

#[derive(Serialize, Deserialize)]
struct Mute {
    name: Name,
    until: Instant,
}

/// When old lines are next taken out of the talk log.
#[derive(Serialize, Deserialize)]
struct Sweep(Instant);

impl Chat {
    pub fn save(&self, out: &mut Writer<'_>) {
        out.add_all(self.rules.mutes.values().cloned().map(|(name, until)| Mute { name, until }));
        out.add_all(self.partners.0.iter().map(|(&id, it)| SavedPartners(id, it.clone())));
        out.add_borrowed(&self.reports.recent);
        out.add_borrowed(&self.reports.inherited);
        out.add_borrowed(&self.reports.open);
        out.add_borrowed(&self.log.unlogged);
        out.add_all(self.log.sweep_at.map(Sweep));
        let Broadcasts { ref messages, in_round, next_slot } = self.broadcasts;
        out.add(Round { broadcasts: in_round as u32, next_slot: next_slot as u32 });
        out.add_borrowed(messages);
    }

    pub fn restore(input: &mut Reader, roster: &Roster) -> io::Result<Chat> {
        let messages: VecDeque<Broadcast> = input.collect()?;
        let Round { broadcasts, next_slot } = input.one()?;
        let (in_round, next_slot) = (broadcasts as usize, next_slot as usize);
        ensure(in_round <= messages.len(), "a broadcast is missing")?;
        let mut chat =
            Chat { broadcasts: Broadcasts { messages, in_round, next_slot }, ..Chat::default() };
        input.each(|Mute { name, until }| {
            chat.rules.mutes.insert(name.key(), (name, until));
            Ok(())
        })?;
        input.each(|SavedPartners(id, partners)| {
            roster.find_saved(id).map(|id| drop(chat.partners.0.insert(id, partners)))
        })?;
        chat.reports.recent = input.collect()?;
        chat.reports.inherited = input.collect()?;
        chat.reports.open = input.collect()?;
        chat.log.unlogged = input.collect()?;
        chat.log.sweep_at = input.optional()?.map(|Sweep(due)| due);
        Ok(chat)
    }
}
