//! Talk on its way, in a reload's snapshot.

use super::Chat;
use super::broadcasts::{Broadcast, Broadcasts};
use crate::model::{Id, Name};
use crate::snapshot::v2::chat;
use crate::snapshot::{Reader, Writer, ensure};
use std::collections::VecDeque;
use std::io;

impl Chat {
    pub fn save(&self, out: &mut Writer<'_>) {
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
        Ok(Chat { broadcasts: Broadcasts { messages, in_round, next_slot } })
    }
}
