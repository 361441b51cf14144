//! The tables in a reload's snapshot.

use super::Tables;
use super::missed::Missed;
use super::open_offers::Offers;
use super::table::{Audience, Table};
use crate::games::{Game, Outcome};
use crate::hall::api::{End, Offer};
use crate::hall::arena::Arena;
use crate::hall::context::Shared;
use crate::hall::roster::PlayerState;
use crate::hall::timers::{Timer, Timers};
use crate::model::{Id, Instant, Occupant, Participant, TableId, TermsInPlay};
use crate::model::{RatingChange, Token};
use crate::snapshot::v2::tables;
use crate::snapshot::{Reader, Writer, damaged, ensure, same_variants};
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

same_variants!(Offer, tables::Offer: Draw, Takeback);

impl Tables {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add(tables::Tables {
            last_generation: self.tables.last_generation(),
            joinable: self.joinable.iter().map(|id| id.save()).collect(),
            crowded: self.crowded.iter().map(|id| id.save()).collect(),
        });
        out.add_all(self.tables.iter().map(|(id, table)| save_table(id, table, timers)));
        let mut missed: Vec<_> = self.missed.values().collect();
        missed.sort_by_key(|missed| missed.number);
        out.add_all(missed.into_iter().map(|missed| save_missed(missed, timers)));
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Tables> {
        let tables::Tables { last_generation, joinable, crowded } = input.one()?;
        let crowded = crowded.into_iter().map(Id::restore).collect();
        let mut alarms = Vec::new();
        let tables = input.all().map(|saved| {
            let saved: tables::Table = saved?;
            alarms.extend(saved.deadline.map(|deadline| (Id::restore(saved.id), deadline)));
            Ok((saved.id, restore_table(saved, shared, &crowded)?))
        });
        let tables = Arena::restore(tables, last_generation)?;
        for (id, tables::Deadline { at, is_warned }) in alarms {
            let lead = tables[id].alarm_lead(shared.rules.move_limit);
            let early = if is_warned { Duration::ZERO } else { lead };
            shared.timers.set(Timer::Flag(id), Instant::from_millis(at) - early);
        }
        let running = tables.iter().filter(|(_, table)| !table.is_over).count();
        let joinable = joinable.into_iter().map(Id::restore).collect();
        let mut restored = Tables { tables, running, joinable, crowded, ..Tables::default() };
        input.each(|saved| {
            restored.last_missed += 1;
            let missed = restore_missed(saved, restored.last_missed, shared)?;
            restored.missed.insert(missed.table.at(missed.seat).name.key(), Box::new(missed));
            Ok(())
        })?;
        let can_join = |&id: &TableId| restored.is_running(id) && !restored.tables[id].has_turns();
        ensure(restored.joinable.iter().all(can_join), "a game cannot be joined")?;
        Ok(restored)
    }
}

fn save_table(id: TableId, table: &Table, timers: &Timers) -> tables::Table {
    let audience = table.audience.as_deref();
    tables::Table {
        id: id.save(),
        terms: table.terms.as_deref().map(TermsInPlay::save),
        took_back: table.took_back,
        offers: tables::Offers {
            open: table.offers.open().map(|(by, offer)| (by, offer.into())).collect(),
            made: table.offers.made,
        },
        game: table.game.save(table.last),
        participants: table.participants.iter().map(Participant::save).collect(),
        deadline: table.deadline.map(|at| tables::Deadline {
            at: at.millis(),
            is_warned: timers.get(Timer::Flag(id)) == Some(at),
        }),
        watchers: table.watchers().iter().map(|id| id.save()).collect(),
        watchers_behind: audience.map_or(0, |audience| audience.behind as u32),
        end: audience.and_then(|audience| audience.end).map(save_end),
    }
}

fn save_end(End { outcome, forfeit, .. }: End) -> tables::End {
    let forfeit = forfeit.map(|(seat, ending)| (seat, ending.into()));
    tables::End { outcome: outcome.map(Outcome::save), forfeit }
}

fn save_missed(missed: &Missed, timers: &Timers) -> tables::Missed {
    let table = save_table(TableId::default(), &missed.table, timers);
    let (number, rating) = missed.saved.unzip();
    tables::Missed {
        table: tables::Table { end: Some(save_end(missed.end)), ..table },
        seat: missed.seat,
        token: missed.token.map(|token| token.0),
        number,
        rating: rating.flatten().map(|it| (it.before, it.after, it.provisional)),
    }
}

fn restore_missed(saved: tables::Missed, number: u64, shared: &mut Shared) -> io::Result<Missed> {
    let (seat, token) = (saved.seat, saved.token.map(Token));
    let mut table = restore_table(saved.table, shared, &VecDeque::new())?;
    let end = table.audience.take().and_then(|audience| audience.end);
    let end = end.filter(|_| usize::from(seat) < table.participants.len());
    let end = end.ok_or_else(|| damaged("a result is nobody's"))?;
    let rating = (saved.rating).map(|(before, after, provisional)| RatingChange {
        before,
        after,
        provisional,
    });
    Ok(Missed { table, seat, end, token, saved: saved.number.map(|it| (it, rating)), number })
}

fn restore_table(
    saved: tables::Table,
    shared: &mut Shared,
    crowded: &VecDeque<TableId>,
) -> io::Result<Table> {
    let (id, (game, last)) =
        (Id::restore(saved.id), Game::restore(saved.game, saved.participants.len())?);
    let participants = saved.participants.into_iter().map(Participant::restore);
    let mut table = Table::new(game, participants.collect::<io::Result<_>>()?);
    table.terms = saved.terms.map(TermsInPlay::restore).transpose()?.map(Box::new);
    (table.took_back, table.offers) = (saved.took_back, restore_offers(saved.offers));
    ensure(table.offers.is_empty() || table.is_for_two(), "an offer is to nobody")?;
    (table.last, table.is_over) = (last, saved.end.is_some());
    table.deadline = saved.deadline.map(|deadline| Instant::from_millis(deadline.at));
    let has_mover = table.mover().is_none_or(|(_, mover)| mover != Occupant::Gone);
    ensure(has_mover, "it is the turn of an empty seat")?;
    for (seat, player) in table.players().filter(|_| !table.is_over) {
        let seated = PlayerState::Seated { table: id, seat, game: table.game.kind() };
        shared.roster.restore_state(player.save(), seated)?;
    }

    let watch = |watcher| shared.roster.restore_state(watcher, PlayerState::Watching(id));
    let watchers: VecDeque<_> = saved.watchers.into_iter().map(watch).collect::<io::Result<_>>()?;
    let (behind, queued) = (saved.watchers_behind as usize, crowded.contains(&id));
    ensure(behind <= watchers.len(), "more watchers are behind than there are")?;
    if queued || table.is_over || !watchers.is_empty() {
        let end = saved.end.map(|end| End {
            outcome: end.outcome.map(Outcome::restore),
            forfeit: end.forfeit.map(|(seat, ending)| (seat, ending.into())),
            rematch: false,
        });
        table.audience = Some(Box::new(Audience { watchers, behind, end, queued }));
    }
    Ok(table)
}

fn restore_offers(saved: tables::Offers) -> Offers {
    let mut offers = Offers::default();
    offers.made = saved.made;
    saved.open.into_iter().for_each(|(by, offer)| offers.set_open(by, offer.into()));
    offers
}
