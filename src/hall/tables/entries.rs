//! A game or a result, as the store keeps it for a restart.

use super::missed_result::Missed;
use super::snapshot::{save_missed, save_table};
use super::table::Table;
use crate::hall::context::Context;
use crate::model::TableId;
use crate::snapshot::v2::kept::{Entry, Person};

/// Room for most entries, so that the buffer seldom grows.
const USUAL_BYTES: usize = 256;

pub fn of_game(cx: &Context<'_>, id: TableId, table: &Table) -> Vec<u8> {
    let mut saved = save_table(id, table, cx.timers);
    (saved.deadline, saved.watchers, saved.watchers_behind) = (None, Vec::new(), 0);
    if let (Some(terms), Some(seat), Some(left)) =
        (&mut saved.terms, table.to_move(), table.time_left(cx.now))
        && let Some(clock) = terms.clocks.get_mut(usize::from(seat))
    {
        *clock = u32::try_from(left.as_millis()).unwrap_or(u32::MAX);
    }
    let people = table.players().map(|(_, id)| {
        let player = &cx.roster[id];
        let token = player.token_hash().map(|hash| hash.0);
        Person { score: player.score.into(), token, preferences: player.preferences().save() }
    });
    encode(&Entry::Game { table: saved, people: people.collect() })
}

pub fn of_result(cx: &Context<'_>, missed: &Missed) -> Vec<u8> {
    encode(&Entry::Result(save_missed(missed, cx.timers)))
}

fn encode(entry: &Entry) -> Vec<u8> {
    postcard::to_extend(entry, Vec::with_capacity(USUAL_BYTES)).unwrap_or_default()
}
