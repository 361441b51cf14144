//! The tournaments in a reload's snapshot.

use super::Tournaments;
use super::runner::{Runner, Unsaved};
use crate::hall::context::Shared;
use crate::hall::jobs::Purpose;
use crate::hall::roster::Roster;
use crate::model::{Instant, NameKey, TableId, TournamentGame, Wake};
use crate::snapshot::v2::tournaments as saved;
use crate::snapshot::{Reader, Writer, ensure};
use crate::tournament::{Rows, Tournament};
use std::io;

impl Tournaments {
    pub fn save(&self, out: &mut Writer<'_>, roster: &Roster) {
        out.add_all(self.all.iter().map(save_runner));
        let holds = roster.holds();
        out.add_all(
            holds.map(|(name, tournament)| saved::Hold { name: name.to_bits(), tournament }),
        );
    }

    /// `running` are the tournament games under way.
    pub fn restore<'a>(
        input: &mut Reader,
        Shared { jobs, roster, .. }: &mut Shared,
        mut running: impl Iterator<Item = (TableId, &'a TournamentGame)>,
    ) -> io::Result<Tournaments> {
        let all =
            input.all().map(|saved| restore_runner(saved?)).collect::<io::Result<Vec<_>>>()?;
        let mut restored = Tournaments { wake: Wake::now_if(!all.is_empty()), all, next: 0 };
        for runner in &mut restored.all {
            let own = runner.data.head.id;
            runner.awaits_worker =
                jobs.purposes().any(|it| matches!(*it, Purpose::Tournament(id) if id == own));
        }
        let are_all_due = running.all(|(table, game)| {
            restored.find_mut(game.tournament).is_some_and(|runner| runner.adopt(table, game))
        });
        ensure(are_all_due, "a game is of no tournament")?;
        input.each(|saved::Hold { name, tournament }| {
            roster.hold(NameKey::from_bits(name), tournament);
            ensure(restored.find_mut(tournament).is_some(), "a hold is of no tournament")
        })?;
        Ok(restored)
    }
}

fn save_runner(runner: &Runner) -> saved::Tournament {
    let millis = |time: Option<Instant>| time.map(Instant::millis);
    let attendance = runner.attendance.iter().map(|it| saved::Attendance {
        pairing: it.pairing,
        deadline: millis(it.deadline),
        is_awaited: it.is_awaited,
    });
    let unsaved = runner.unsaved.clone();
    saved::Tournament {
        rows: runner.data.all_rows().save(),
        attendance: attendance.collect(),
        to_visit: runner.to_visit.iter().copied().collect(),
        begins_at: millis(runner.times.begin),
        ends_at: millis(runner.times.arena_end),
        pairs_at: millis(runner.times.arena_pairing),
        grace_until: millis(runner.times.grace),
        unsaved: unsaved.map(|it| (Vec::from_iter(it.entrants), Vec::from_iter(it.pairings))),
    }
}

fn restore_runner(saved: saved::Tournament) -> io::Result<Runner> {
    let pairings = saved.rows.pairings.len();
    let mut runner = Runner::new(Tournament::from_rows(Rows::restore(saved.rows)?));
    let (entrants, unsaved) =
        (runner.data.entrant_ids(), saved.unsaved.clone().unwrap_or_default());
    let is_whole = runner.data.pairings.len() == pairings
        && saved.attendance.len() == entrants.len()
        && saved.to_visit.iter().chain(&unsaved.0).all(|id| entrants.contains(id))
        && unsaved.1.iter().all(|&id| (id as usize) < pairings);
    ensure(is_whole, "a tournament names what it does not have")?;

    let instant = |millis: Option<u64>| millis.map(Instant::from_millis);
    for (id, saved) in entrants.zip(saved.attendance) {
        let attendance = runner.attendance_mut(id);
        ensure(
            saved.pairing.is_none_or(|it| attendance.open.contains(&it)),
            "a pairing is another's",
        )?;
        (attendance.pairing, attendance.is_awaited) = (saved.pairing, saved.is_awaited);
        instant(saved.deadline).into_iter().for_each(|due| runner.set_deadline(id, due));
    }
    saved.to_visit.into_iter().for_each(|id| runner.queue(id));
    let times = &mut runner.times;
    (times.begin, times.arena_end) = (instant(saved.begins_at), instant(saved.ends_at));
    (times.arena_pairing, times.grace) = (instant(saved.pairs_at), instant(saved.grace_until));
    runner.unsaved = saved.unsaved.map(|(entrants, pairings)| Unsaved {
        entrants: entrants.into_iter().collect(),
        pairings: pairings.into_iter().collect(),
    });
    Ok(runner)
}
