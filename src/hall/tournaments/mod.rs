//! Runs tournaments: who is entered, whose game is due, and when the next round is paired.
//!
//! An event elsewhere in the hall only marks its entrants as dirty. Each pass then visits a few
//! dirty entrants: it seats them, or starts their no-show timer. So a round of a thousand starts
//! over many passes, and no order of events can leave a pairing forgotten.
//!
//! Start reading at `Runner::work`. It leads to `rounds.rs`, which pairs the entrants, and to
//! `seating.rs`, which visits them. A finished tournament leaves memory through `archive.rs`.

pub mod api;

mod adjourning;
mod admin;
mod archive;
mod entries;
mod feed;
mod lifecycle;
mod listings;
mod places;
mod requests;
mod room;
mod rounds;
mod runner;
mod seating;
mod snapshot;
mod status;

#[cfg(test)]
mod checks;

pub use admin::Facts;

use crate::hall::api::{End, TableView};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::jobs::Lane;
use crate::jobs::{Job, Reply, StoredTournaments};
use crate::limits::TOURNAMENT_RETRY_TIME;
use crate::model::{GameNumber, Instant, Name, NameKey, TableId};
use crate::model::{TournamentGame, TournamentId, Wake};
use crate::tournament::{EntrantId, State, Tournament, Withdrawal};
use archive::Archived;
use feed::Feed;
use runner::{Runner, Views};

#[derive(Debug)]
pub struct Tournaments {
    /// The tournaments in memory, oldest first.
    all: Vec<Runner>,
    /// The others, oldest first.
    archive: Vec<Archived>,
    /// Tournaments of the archive that are being read back, the latest first.
    half_read: Vec<Runner>,
    feed: Feed,
    /// A time no later than any tournament's next work. It is cached, because every pass asks.
    wake: Wake,
    /// The index of the tournament that works next. Taking turns keeps a large one from holding up
    /// the others.
    next: usize,
}

impl Default for Tournaments {
    fn default() -> Tournaments {
        let (all, archive, half_read, feed) = <_>::default();
        Tournaments { all, archive, half_read, feed, wake: Wake::Never, next: 0 }
    }
}

impl Tournaments {
    /// Loads the stored tournaments after a restart. `running` are the games that have been
    /// adjourned.
    pub fn recover<'a>(
        &mut self,
        cx: &mut Context<'_>,
        stored: StoredTournaments,
        running: impl Iterator<Item = (TableId, &'a TournamentGame)>,
    ) {
        self.all =
            stored.unfinished.into_iter().map(Tournament::from_stored).map(Runner::new).collect();
        self.archive = stored.finished.iter().map(Archived::new).collect();
        for (table, game) in running {
            if !self.find_mut(game.tournament).is_some_and(|runner| runner.adopt(table, game)) {
                cx.publish(Happening::CallOffGame(table));
            }
        }
        self.all.iter_mut().for_each(|runner| runner.recover(cx));
        self.wake = Wake::now_if(!self.all.is_empty());
    }

    /// A start that has been set is a date. The breaks between rounds are only lengths of time.
    pub fn follow_wall_clock(&mut self, seconds: i64) {
        for runner in self.all.iter_mut().filter(|it| it.state() == State::Open) {
            runner.times.begin = runner.times.begin.map(|at| at.after_step(seconds));
            self.wake = Wake::Now;
        }
    }

    #[inline]
    pub fn wake(&self) -> Wake {
        self.wake.min(self.feed.wake())
    }

    #[inline]
    pub fn has_work(&self, now: Instant) -> bool {
        self.wake.is_due(now)
    }

    /// Does one piece of what is due. What it publishes must be passed on before the next.
    pub fn work(&mut self, cx: &mut Context<'_>, views: Views<'_>) {
        self.feed.is_stale = true;
        // No game starts whose result could find no room on its way to the store.
        if cx.jobs.is_half_full(Lane::Writes) {
            self.wake = Wake::At(cx.now + TOURNAMENT_RETRY_TIME);
            return;
        }
        let count = self.all.len();
        let mut turns = (0..count).map(|turn| (self.next + turn) % count);
        if let Some(at) = turns.find(|&at| self.all[at].wake().is_due(cx.now)) {
            self.all[at].work(cx, views);
            if self.all[at].state() == State::Finished {
                self.archive_if_due(cx, at);
            }
            self.next = at + 1;
        }
        self.wake = self.all.iter().map(Runner::wake).min().unwrap_or(Wake::Never);
    }

    /// Marks an entrant who has come, gone or become free. After a new welcome they are told their
    /// status again.
    #[inline]
    pub fn note_change(&mut self, cx: &Context<'_>, name: &Name, is_welcome: bool) {
        self.for_entrant(name, |runner, entrant| {
            runner.attendance_mut(entrant).told.take_if(|_| is_welcome);
            runner.note_change(cx, entrant);
        });
    }

    /// Notes that an entrant has said goodbye during a game.
    pub fn note_goodbye(&mut self, name: &Name) {
        self.for_entrant(name, |runner, entrant| runner.attendance_mut(entrant).has_left = true);
    }

    pub fn has_said_goodbye(&self, name: &Name) -> bool {
        self.all.iter().any(|it| it.find(name.key()).is_some_and(|id| it.attendance(id).has_left))
    }

    pub fn await_login(&mut self, now: Instant, name: &Name) {
        self.for_entrant(name, |runner, entrant| runner.await_login(now, entrant));
    }

    /// Acts on a name's entrant in each unfinished tournament.
    #[inline]
    fn for_entrant(&mut self, name: &Name, mut act: impl FnMut(&mut Runner, EntrantId)) {
        let mut key = None;
        for runner in self.all.iter_mut().filter(|it| it.state() != State::Finished) {
            if let Some(entrant) = runner.find(*key.get_or_insert_with(|| name.key())) {
                act(runner, entrant);
                self.wake = Wake::Now;
            }
        }
    }

    /// Notes the table of the game that `Happening::StartTournamentGame` asked for.
    pub fn note_table(&mut self, table: TableId, game: &TournamentGame) {
        if let Some(runner) = self.find_mut(game.tournament) {
            runner.adopt(table, game);
        }
    }

    /// Handles the end of any game, since its players may be due in a tournament.
    #[inline]
    pub fn after_game(&mut self, cx: &Context<'_>, id: TableId, table: &TableView<'_>, end: End) {
        table.participants.iter().for_each(|it| self.note_change(cx, &it.name, false));
        if let Some(game) = table.tournament()
            && let Some(runner) = self.find_mut(game.tournament)
        {
            runner.after_game(cx.now, id, game, end.outcome.map(|it| (it, table.ending(end))));
        }
    }

    pub fn note_saved(&mut self, game: &TournamentGame, number: GameNumber) {
        let runner = self.all.iter_mut().find(|it| it.data.head.id == game.tournament);
        let pairing = runner.and_then(|it| it.data.pairings.get_mut(game.pairing as usize));
        if let Some(result) = pairing.and_then(|it| it.games.get_mut(usize::from(game.index))) {
            result.number = Some(number);
        }
    }

    pub fn take_reply(&mut self, cx: &mut Context<'_>, id: TournamentId, job: &Job, reply: Reply) {
        if let Some(runner) = self.find_mut(id) {
            runner.take_reply(cx, job, reply);
        }
    }

    /// Withdraws a banned or deleted name from every unfinished tournament.
    pub fn expel(&mut self, cx: &mut Context<'_>, name: NameKey) {
        for runner in self.all.iter_mut().filter(|it| it.state() != State::Finished) {
            if let Some(entrant) = runner.find(name) {
                runner.withdraw(cx, entrant, Withdrawal::Removed);
                self.wake = Wake::Now;
            }
        }
    }

    /// Gives an entrant their account's new name. Without one, the name is forgotten. The store
    /// does the same for the archive.
    pub fn replace_name(&mut self, cx: &mut Context<'_>, old: NameKey, new: Option<&Name>) {
        self.half_read.clear();
        for runner in &mut self.all {
            runner.replace_name(cx, old, new);
        }
        self.wake = Wake::now_if(!self.all.is_empty());
    }

    /// Finds a tournament and wakes this part, since a change may give it work.
    fn find_mut(&mut self, id: TournamentId) -> Option<&mut Runner> {
        self.wake = Wake::Now;
        self.all.iter_mut().find(|runner| runner.data.head.id == id)
    }
}
