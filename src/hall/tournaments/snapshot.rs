//! The tournaments in a reload's snapshot.

use super::Tournaments;
use super::feed::Follower;
use super::runner::{Room, Runner, Unsaved};
use crate::hall::context::Shared;
use crate::hall::jobs::{JobQueue, OnReply};
use crate::hall::roster::Roster;
use crate::model::{Instant, NameKey, PlayerId, TableId, TournamentGame, TournamentId, Wake};
use crate::snapshot::{Reader, Writer, ensure, records};
use crate::tournament::{EntrantId, Extras, PairingId, Rows, State, Stored, Summary, Tournament};
use serde::{Deserialize, Serialize};
use std::io;

records!(
    SavedTournament = "tournaments.tournament",
    SavedExtras = "tournaments.extras",
    Summary = "tournaments.summary",
    SavedFollower = "tournaments.follower",
    Reservation = "tournaments.hold",
);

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

/// Each `SavedTournament` has one of these, in the same order, but in a snapshot of 0.2.0.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "SavedTournamentExtras")]
struct SavedExtras {
    extras: Extras,
    room: Room,
    bell: Option<Instant>,
    wants_table: bool,
    /// For each entrant: `was_here`, `has_left` and `owner`.
    attendance: Vec<(bool, bool, Option<PlayerId>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "TournamentFollower")]
struct SavedFollower {
    player: PlayerId,
    tournament: Option<TournamentId>,
    boards: bool,
}

/// A name for which no other game may start. It is saved because it does not follow from the
/// tournament, which may have yet to visit the entrant.
#[derive(Serialize, Deserialize)]
struct Reservation {
    name: NameKey,
    tournament: TournamentId,
}

impl Tournaments {
    pub fn save(&self, out: &mut Writer<'_>, roster: &Roster, jobs: &JobQueue) {
        let bare = |it: &Tournament| it.with_extras(it.rows([], []));
        let mut summaries: Vec<_> = self.archive.iter().map(|it| it.summary.map(bare)).collect();
        let mut whole = Vec::new();
        for runner in &self.all {
            match runner.summary(jobs) {
                Some(summary) => summaries.push(summary),
                None => whole.push(runner),
            }
        }
        summaries.sort_by_key(|it| it.tournament.rows.head.id);
        out.add_all(summaries);
        out.add_all(whole.iter().copied().map(save_runner));
        out.add_all(whole.into_iter().map(save_extras));
        out.add_all(self.feed.followers.iter().map(|(&player, it)| SavedFollower {
            player,
            tournament: it.tournament,
            boards: it.boards,
        }));
        let holds = roster.holds();
        out.add_all(holds.map(|(name, tournament)| Reservation { name, tournament }));
    }

    /// Rebuilds the tournaments from a snapshot. `running` are the tournament games under way.
    pub fn restore<'a>(
        input: &mut Reader,
        Shared { jobs, roster, .. }: &mut Shared,
        mut running: impl Iterator<Item = (TableId, &'a TournamentGame)>,
    ) -> io::Result<Tournaments> {
        let mut extras = input.all::<SavedExtras>().collect::<io::Result<Vec<_>>>()?.into_iter();
        let all = input.all().map(|saved| restore_runner(saved?, extras.next(), roster));
        let all = all.collect::<io::Result<Vec<_>>>()?;
        let mut restored =
            Tournaments { wake: Wake::now_if(!all.is_empty()), all, ..<_>::default() };
        input.each(|summary: Summary| {
            restored.add_to_archive(&summary);
            Ok(())
        })?;
        restored.feed.is_stale = true;
        input.each(|SavedFollower { player, tournament, boards }| {
            let follower = Follower::new(tournament, boards);
            restored.feed.followers.insert(roster.find_saved(player)?, follower);
            Ok(())
        })?;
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

fn save_extras(runner: &Runner) -> SavedExtras {
    SavedExtras {
        extras: runner.data.extras.clone(),
        room: runner.room,
        bell: runner.times.bell,
        wants_table: runner.wants_table,
        attendance: runner
            .attendance
            .iter()
            .map(|it| (it.was_here, it.has_left, it.owner))
            .collect(),
    }
}

fn restore_runner(
    saved: SavedTournament,
    more: Option<SavedExtras>,
    roster: &Roster,
) -> io::Result<Runner> {
    let (pairings, is_of_last_release) = (saved.rows.pairings.len(), more.is_none());
    let SavedExtras { extras, room, bell, wants_table, attendance } = more.unwrap_or_default();
    let mut runner = Runner::new(Tournament::from_stored(Stored { rows: saved.rows, extras }));
    (runner.room, runner.times.bell, runner.wants_table) = (room, bell, wants_table);
    for (own, saved) in runner.attendance.iter_mut().zip(attendance) {
        (own.was_here, own.has_left, own.owner) = saved;
    }
    let (entrants, unsaved) =
        (runner.data.entrant_ids(), saved.unsaved.clone().unwrap_or_default());
    let is_whole = runner.data.pairings.len() == pairings
        && saved.attendance.len() == entrants.len()
        && saved.to_visit.iter().chain(&unsaved.entrants).all(|id| entrants.contains(id))
        && unsaved.pairings.iter().all(|&id| (id as usize) < pairings);
    ensure(is_whole, "a tournament names what it does not have")?;

    for (id, saved) in entrants.zip(saved.attendance) {
        let is_here = runner.is_connected(roster, id);
        let attendance = runner.attendance_mut(id);
        attendance.is_here = is_here;
        attendance.was_here |= is_here && is_of_last_release;
        ensure(
            saved.pairing.is_none_or(|it| attendance.open.contains(&it)),
            "a pairing is another's",
        )?;
        (attendance.pairing, attendance.is_awaited) = (saved.pairing, saved.is_awaited);
        saved.deadline.into_iter().for_each(|due| runner.set_deadline(id, due));
    }
    saved.to_visit.into_iter().for_each(|id| runner.queue(id));
    // The last release had other rules for who is kept from other games.
    if is_of_last_release && runner.state() != State::Finished {
        runner.queue_all();
    }
    let times = &mut runner.times;
    (times.begin, times.arena_end) = (saved.begins_at, saved.ends_at);
    (times.arena_pairing, times.grace) = (saved.pairs_at, saved.grace_until);
    runner.unsaved = saved.unsaved;
    Ok(runner)
}
