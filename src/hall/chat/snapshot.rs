//! Talk on its way, mutes and reports, in a reload's snapshot.

use super::Chat;
use super::broadcasts::{Broadcast, Broadcasts};
use super::reports::{Hearers, Line, Report};
use crate::model::{Id, Instant, LoggedLine, Name, NameKey};
use crate::snapshot::v2::{chat, school};
use crate::snapshot::{Reader, Writer, ensure};
use std::collections::VecDeque;
use std::io;

impl Chat {
    pub fn save(&self, out: &mut Writer<'_>) {
        self.save_moderation(out);
        let Broadcasts { ref messages, in_round, next_slot } = self.broadcasts;
        out.add(chat::Round { broadcasts: in_round as u32, next_slot: next_slot as u32 });
        out.add_all(messages.iter().map(|Broadcast { from, table, text }| chat::Broadcast {
            from: from.clone().map(|(speaker, name)| (speaker.save(), name.save())),
            table: table.map(Id::save),
            text: text.clone(),
        }));
    }

    pub fn restore(input: &mut Reader) -> io::Result<Chat> {
        let messages = input.all().map(|saved| {
            let chat::Broadcast { from, table, text } = saved?;
            let from = from.map(|(id, name)| Name::restore(&name).map(|it| (Id::restore(id), it)));
            Ok(Broadcast { from: from.transpose()?, table: table.map(Id::restore), text })
        });
        let messages: VecDeque<_> = messages.collect::<io::Result<_>>()?;
        let chat::Round { broadcasts, next_slot } = input.one()?;
        let (in_round, next_slot) = (broadcasts as usize, next_slot as usize);
        ensure(in_round <= messages.len(), "a broadcast is missing")?;
        let mut chat =
            Chat { broadcasts: Broadcasts { messages, in_round, next_slot }, ..Chat::default() };
        chat.restore_moderation(input).map(|()| chat)
    }

    fn save_moderation(&self, out: &mut Writer<'_>) {
        let mutes = self.rules.mutes.values();
        out.add_all(
            mutes.map(|(name, until)| school::Mute { name: name.save(), until: until.millis() }),
        );
        out.add_all(self.reports.recent.iter().map(|line| school::RecentLine {
            said: line.said.millis(),
            from: line.from.to_bits(),
            hearers: match &line.hearers {
                Hearers::Named(names) => {
                    school::Hearers::Named(names.iter().map(|it| it.to_bits()).collect())
                }
                Hearers::Crowd(table) => school::Hearers::Crowd(table.map(Id::save)),
            },
            generation: line.generation,
            text: line.text.clone(),
        }));
        out.add_all(self.reports.made.iter().map(|Report { made, by, about, lines }| {
            school::Report {
                made: made.millis(),
                by: by.save(),
                about: about.save(),
                lines: lines.clone(),
            }
        }));
        out.add_all(self.log.unlogged.iter().cloned().map(LoggedLine::save));
        out.add_all(self.log.sweep_at.map(|due| school::Sweep(due.millis())));
    }

    fn restore_moderation(&mut self, input: &mut Reader) -> io::Result<()> {
        input.each(|school::Mute { name, until }| {
            let name = Name::restore(&name)?;
            self.rules.mutes.insert(name.key(), (name, Instant::from_millis(until)));
            Ok(())
        })?;
        input.each(|school::RecentLine { said, from, hearers, generation, text }| {
            let hearers = match hearers {
                school::Hearers::Named(names) => {
                    Hearers::Named(names.into_iter().map(NameKey::from_bits).collect())
                }
                school::Hearers::Crowd(table) => Hearers::Crowd(table.map(Id::restore)),
            };
            let (said, from) = (Instant::from_millis(said), NameKey::from_bits(from));
            self.reports.recent.push_back(Line { said, from, hearers, generation, text });
            Ok(())
        })?;
        input.each(|school::Report { made, by, about, lines }| {
            let (by, about) = (Name::restore(&by)?, Name::restore(&about)?);
            self.reports.made.push_back(Report {
                made: Instant::from_millis(made),
                by,
                about,
                lines,
            });
            Ok(())
        })?;
        self.log.unlogged =
            input.all().map(|line| LoggedLine::restore(line?)).collect::<io::Result<_>>()?;
        self.log.sweep_at =
            input.all().last().transpose()?.map(|school::Sweep(due)| Instant::from_millis(due));
        Ok(())
    }
}
