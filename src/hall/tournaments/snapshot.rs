//! The tournaments in a reload's snapshot.

use super::Tournaments;
use super::runner::{Runner, Unsaved};
use crate::hall::context::Shared;
use crate::hall::jobs::OnReply;
use crate::hall::roster::Roster;
use crate::model::{Instant, NameKey, TableId, TournamentGame, TournamentId, Wake};
use crate::snapshot::{Reader, Writer, ensure, records};
use crate::tournament::{EntrantId, PairingId, Rows, Tournament};
use serde::{Deserialize, Serialize};
use std::io;

records!(SavedTournament = "tournaments.tournament", Reservation = "tournaments.hold");

/// Tournaments are saved oldest first. The tables say which of their games are under way.
#[derive(Serialize, Deserialize)]
struct SavedTournament {
    rows: Rows,
    /// There is one attendance for each entrant.
    attendance: Vec<SavedAttendance>,
    to_visit: Vec<EntrantId>,
    begins_at: Option<Instant>,
    ends_at: Option<Instant>,
    pairs_at: Option<Instant>,
    grace_until: Option<Instant>,
    unsaved: Option<Unsaved>,
}

#[derive(Serialize, Deserialize)]
struct SavedAttendance {
    pairing: Option<PairingId>,
    deadline: Option<Instant>,
    is_awaited: bool,
}

/// A name for which no other game may start. It is saved because it does not follow from the
/// tournament, which may have yet to visit the entrant.
#[derive(Serialize, Deserialize)]
struct Reservation {
    name: NameKey,
    tournament: TournamentId,
}

impl Tournaments {
    pub fn save(&self, out: &mut Writer<'_>, roster: &Roster) {
        out.add_all(self.all.iter().map(save_runner));
        let holds = roster.holds();
        out.add_all(holds.map(|(name, tournament)| Reservation { name, tournament }));
    }

    /// Rebuilds the tournaments from a snapshot. `running` are the tournament games under way.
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
                jobs.on_replies().any(|it| matches!(*it, OnReply::Tournament(id) if id == own));
        }
        let are_all_due = running.all(|(table, game)| {
            restored.find_mut(game.tournament).is_some_and(|runner| runner.adopt(table, game))
        });
        ensure(are_all_due, "a game is of no tournament")?;
        input.each(|Reservation { name, tournament }| {
            roster.hold(name, tournament);
            ensure(restored.find_mut(tournament).is_some(), "a hold is of no tournament")
        })?;
        Ok(restored)
    }
}

fn save_runner(runner: &Runner) -> SavedTournament {
    let attendance = runner.attendance.iter().map(|it| SavedAttendance {
        pairing: it.pairing,
        deadline: it.deadline,
        is_awaited: it.is_awaited,
    });
    SavedTournament {
        rows: runner.data.all_rows(),
        attendance: attendance.collect(),
        to_visit: runner.to_visit.iter().copied().collect(),
        begins_at: runner.times.begin,
        ends_at: runner.times.arena_end,
        pairs_at: runner.times.arena_pairing,
        grace_until: runner.times.grace,
        unsaved: runner.unsaved.clone(),
    }
}

fn restore_runner(saved: SavedTournament) -> io::Result<Runner> {
    let pairings = saved.rows.pairings.len();
    let mut runner = Runner::new(Tournament::from_rows(saved.rows));
    let (entrants, unsaved) =
        (runner.data.entrant_ids(), saved.unsaved.clone().unwrap_or_default());
    let is_whole = runner.data.pairings.len() == pairings
        && saved.attendance.len() == entrants.len()
        && saved.to_visit.iter().chain(&unsaved.entrants).all(|id| entrants.contains(id))
        && unsaved.pairings.iter().all(|&id| (id as usize) < pairings);
    ensure(is_whole, "a tournament names what it does not have")?;

    for (id, saved) in entrants.zip(saved.attendance) {
        let attendance = runner.attendance_mut(id);
        ensure(
            saved.pairing.is_none_or(|it| attendance.open.contains(&it)),
            "a pairing is another's",
        )?;
        (attendance.pairing, attendance.is_awaited) = (saved.pairing, saved.is_awaited);
        saved.deadline.into_iter().for_each(|due| runner.set_deadline(id, due));
    }
    saved.to_visit.into_iter().for_each(|id| runner.queue(id));
    let times = &mut runner.times;
    (times.begin, times.arena_end) = (saved.begins_at, saved.ends_at);
    (times.arena_pairing, times.grace) = (saved.pairs_at, saved.grace_until);
    runner.unsaved = saved.unsaved;
    Ok(runner)
}
