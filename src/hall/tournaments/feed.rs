//! Pushes a tournament's scoreboard to the screens that show it. The more who follow, the rarer an
//! entrant's update is, so the traffic has a ceiling.

use super::Tournaments;
use super::runner::{Runner, Views};
use crate::hall::api::TournamentEvent;
use crate::hall::context::Context;
use crate::limits::{SCOREBOARD_PAUSE, SCOREBOARD_PAUSE_EACH, SKIPS_PER_PASS};
use crate::limits::{SUMMARIES_PER_PASS, TOURNAMENT_BOARDS};
use crate::model::{Instant, PlayerId, TournamentId, Wake};
use crate::tournament::State;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Debug, Default)]
pub struct Feed {
    pub followers: BTreeMap<PlayerId, Follower>,
    /// A follower may be owed something that the round under way will not bring.
    pub is_stale: bool,
    /// Where the round under way goes on, and the version of the list as it began.
    round: Option<(PlayerId, u64)>,
    next_round: Instant,
}

#[derive(Clone, Copy, Debug)]
pub struct Follower {
    /// The tournament, or `None` for the list.
    pub tournament: Option<TournamentId>,
    pub boards: bool,
    /// The versions of the scoreboard or the list, and of the boards, that were last sent.
    seen: [Option<u64>; 2],
    not_before: Instant,
}

impl Follower {
    pub fn new(tournament: Option<TournamentId>, boards: bool) -> Follower {
        Follower { tournament, boards, seen: [None; 2], not_before: Instant::default() }
    }
}

impl Feed {
    #[inline]
    pub fn wake(&self) -> Wake {
        match self.round {
            Some(_) => Wake::Now,
            None if self.is_stale && !self.followers.is_empty() => Wake::At(self.next_round),
            None => Wake::Never,
        }
    }
}

impl Tournaments {
    pub(super) fn follow(&mut self, cx: &mut Context<'_>, id: PlayerId, at: usize, boards: bool) {
        let mut follower = Follower::new(Some(self.all[at].id()), boards);
        self.send_scoreboard(cx, at, id, &mut follower);
        self.feed.followers.insert(id, follower);
        self.feed.is_stale |= boards;
    }

    pub(super) fn follow_list(&mut self, id: PlayerId) {
        let seen = [Some(self.list_version()), None];
        self.feed.followers.insert(id, Follower { seen, ..Follower::new(None, false) });
    }

    pub fn unfollow(&mut self, id: PlayerId) {
        self.feed.followers.remove(&id);
    }

    /// Does one pass's share of a round, if one is due.
    #[inline]
    pub fn spread(&mut self, cx: &mut Context<'_>, views: Views<'_>) {
        if self.feed.wake().is_due(cx.now) {
            self.go_on_with_round(cx, views);
        }
    }

    #[inline(never)]
    fn go_on_with_round(&mut self, cx: &mut Context<'_>, views: Views<'_>) {
        let (first, list) = self.feed.round.take().unwrap_or_else(|| {
            (self.feed.is_stale, self.feed.next_round) = (false, cx.now + SCOREBOARD_PAUSE);
            (PlayerId::default(), self.list_version())
        });
        let share = self.feed.followers.range(first..).take(SKIPS_PER_PASS / 4 + 1);
        let mut sent = 0;
        for (turn, (id, mut follower)) in
            share.map(|(&id, &it)| (id, it)).collect::<Vec<_>>().into_iter().enumerate()
        {
            if sent >= SUMMARIES_PER_PASS || turn == SKIPS_PER_PASS / 4 {
                self.feed.round = Some((id, list));
                break;
            }
            let seen = follower.seen;
            self.update(cx, (id, &mut follower), list, views);
            sent += usize::from(follower.seen != seen);
            self.feed.followers.insert(id, follower);
        }
    }

    fn update(
        &mut self,
        cx: &mut Context<'_>,
        (id, follower): (PlayerId, &mut Follower),
        list: u64,
        views: Views<'_>,
    ) {
        let Some(at) = self.all.iter().position(|it| Some(it.id()) == follower.tournament) else {
            let revision = |id| Some(self.archived(id)?.summary.tournament.head.revision.into());
            let version = follower.tournament.map_or(Some(list), revision).unwrap_or(u64::MAX);
            if follower.seen[0].replace(version) != Some(version) {
                cx.tell(id, &TournamentEvent::Changed);
            }
            return;
        };
        let runner = &mut self.all[at];
        if follower.boards {
            let tables = runner.tables.iter().take(TOURNAMENT_BOARDS);
            let version = digest(tables.map(|(pairing, &it)| (pairing, views(it).game.moves())));
            if follower.seen[1].replace(version) != Some(version) {
                runner.show_boards(cx, id, views);
            }
            // A move tells the tournament nothing, so the boards are looked at in every round.
            self.feed.is_stale |= !runner.tables.is_empty();
        }
        if follower.seen[0] == Some(runner.version()) && !runner.is_table_stale {
            return;
        }
        if cx.now < follower.not_before {
            self.feed.is_stale = true;
        } else if !runner.refresh_table(cx.now) {
            (runner.wants_table, runner.may_advance, self.wake) = (true, true, Wake::Now);
        } else {
            self.feed.is_stale |= runner.is_table_stale;
            if follower.seen[0] != Some(runner.version()) {
                self.send_scoreboard(cx, at, id, follower);
            }
        }
    }

    fn send_scoreboard(
        &self,
        cx: &mut Context<'_>,
        at: usize,
        id: PlayerId,
        follower: &mut Follower,
    ) {
        let runner = &self.all[at];
        let (view, awaited) = (runner.view_for(cx, id), runner.awaited(cx));
        cx.tell(id, &TournamentEvent::Scoreboard { view, table: &runner.table, awaited: &awaited });
        let is_for_the_room = follower.boards || cx.roster[id].is_organizer();
        let crowd = if is_for_the_room { 0 } else { self.feed.followers.len() as u32 };
        follower.not_before = cx.now + SCOREBOARD_PAUSE_EACH * crowd;
        follower.seen[0] = Some(runner.version());
    }

    fn list_version(&self) -> u64 {
        let current = self.all.iter().filter(|it| it.state() != State::Finished).map(|runner| {
            let head = &runner.data.head;
            let is_break = runner.times.begin.is_some();
            (head.id, head.state.id(), [head.round, head.rounds], runner.entrant_count(), is_break)
        });
        digest(current).wrapping_add((self.all.len() + self.archive.len()) as u64)
    }
}

impl Runner {
    /// A finished tournament keeps its version in the archive.
    fn version(&self) -> u64 {
        match self.state() {
            State::Finished => self.data.head.revision.into(),
            _ => self.changes | 1 << 62,
        }
    }
}

fn digest(items: impl Iterator<Item: Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    items.for_each(|item| item.hash(&mut hasher));
    hasher.finish()
}
