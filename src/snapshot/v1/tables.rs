//! Tables.

use super::games::{Game, Played};
use super::values::{Chair, Deadlines, Ending, Id, Outcome, convert_all, frozen};
use crate::snapshot::blocks::Writer;
use crate::snapshot::v2::{self, tables};
use std::collections::BTreeMap;

frozen! {
    /// By slot, each with its generation.
    pub struct Tables { slots: BTreeMap<u32, (u32, Table)>, generation: u32 }

    struct Table {
        game: Game,
        chairs: Vec<Chair>,
        last: Option<Played>,
        deadline: Option<u64>,
        audience: Option<Audience>,
    }

    #[derive(Default)]
    struct Audience { watchers: Vec<Id>, behind: u32, end: Option<End> }

    struct End { outcome: Option<Outcome>, forfeit: Option<(u8, Ending)> }
}

impl Tables {
    /// A table's alarm rang first for the warning, and was then set to the deadline itself.
    pub fn convert(
        self,
        joinable: Vec<v2::Id>,
        crowded: Vec<v2::Id>,
        alarms: &Deadlines,
        out: &mut Writer<'_>,
    ) {
        out.add(tables::Tables { last_generation: self.generation, joinable, crowded });
        for (slot, (generation, table)) in self.slots {
            let Audience { watchers, behind, end } = table.audience.unwrap_or_default();
            let deadline = |at| tables::Deadline { at, is_warned: alarms.get(&slot) == Some(&at) };
            out.add(tables::Table {
                id: v2::Id { slot, generation },
                terms: None,
                game: table.game.convert(table.last),
                took_back: false,
                offers: Default::default(),
                participants: convert_all(table.chairs),
                deadline: table.deadline.map(deadline),
                watchers: convert_all(watchers),
                watchers_behind: behind,
                end: end.map(|End { outcome, forfeit }| tables::End {
                    outcome: outcome.map(Into::into),
                    forfeit: forfeit.map(|(seat, ending)| (seat, ending.into())),
                }),
            });
        }
    }
}
