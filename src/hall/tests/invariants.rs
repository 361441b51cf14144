//! What must hold of the hall between any two calls. Each part checks its own lists against the
//! roster, and says how many players are in them.

use crate::hall::Hall;
use crate::hall::api::{PlayerRow, WhenFree};
use crate::hall::context::Shared;
use crate::hall::jobs::Lane;
use crate::hall::parts::Parts;
use crate::hall::roster::{Player, PlayerState};
use crate::hall::timers::Timer;
use crate::jobs::Nonce;
use crate::model::{ClientId, Instant, Name, NameKey, PlayerId, Token, Wake};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

impl Hall {
    pub fn check(&self) {
        use PlayerState::{Absent, Companion, Idle, Naming};
        let (shared, Parts { accounts, lobby, tables, feed, .. }) = (&self.shared, &self.parts);
        assert!(shared.happenings.is_empty());
        shared.roster.check();
        let mut busy = 0;
        for (id, player) in shared.roster.iter() {
            check_player(shared, id, player, accounts.is_waiting(id));
            busy += usize::from(!matches!(player.state, Naming | Idle | Absent | Companion(_)));
        }
        let in_lists = accounts.check(shared) + lobby.check(shared) + tables.check(shared);
        assert_eq!(in_lists, busy, "somebody is in no list");
        feed.check(shared);
        self.parts.classes.check(&shared.roster);
        self.parts.puzzles.check(shared);
        self.parts.reviews.check(shared);
        self.parts.tournaments.check(shared, tables.tournament_games());
        let counters = &shared.counters;
        assert_eq!(tables.running_count() as u64, counters.games_started - counters.games_ended);
        for asker in shared.jobs.on_replies().filter_map(|on_reply| on_reply.asker()) {
            assert!(shared.roster[asker].awaiting);
        }
    }

    /// The checks that hash names, which are too slow for every step.
    pub fn check_names(&self) {
        let roster = &self.shared.roster;
        for (id, player) in roster.iter().filter(|(_, player)| player.is_named()) {
            let key = player.name.key();
            assert_eq!(roster.named(key), Some(roster.first_tab(id)));
            assert!(player.account.is_none() || self.parts.accounts.is_registered(key));
        }
    }

    /// Checks the hall once all players have left and every deadline has passed.
    pub fn check_deserted(&self, stored_names: Vec<NameKey>) {
        self.check();
        assert_eq!((self.shared.roster.len(), self.wake()), (0, Wake::Never));
        assert_eq!(Lane::ALL.map(|lane| self.jobs().len(lane)), [0; Lane::ALL.len()]);
        assert_eq!(self.parts.accounts.count(), stored_names.len());
        assert!(stored_names.into_iter().all(|key| self.parts.accounts.is_registered(key)));
    }

    pub fn tournaments(&self) -> Vec<crate::tournament::Tournament> {
        self.parts.tournaments.all().cloned().collect()
    }

    /// The finished tournaments that may leave memory.
    pub fn tournaments_at_rest(&self) -> impl Iterator<Item = &crate::tournament::Tournament> {
        self.parts.tournaments.at_rest(&self.shared)
    }

    pub fn row_of(&self, client: ClientId) -> Option<PlayerRow> {
        self.shared.roster.of_client(client).map(|id| self.shared.roster[id].row())
    }

    /// The moves of each game that is kept on disk.
    pub fn kept_games(&self) -> BTreeMap<Nonce, Vec<u8>> {
        self.parts.tables.kept(Instant::default()).map(|(nonce, moves, _)| (nonce, moves)).collect()
    }

    /// Like `kept_games`, with the clocks.
    pub fn kept_games_at(&self, now: Instant) -> BTreeSet<(Nonce, Vec<u8>, Vec<Duration>)> {
        self.parts.tables.kept(now).collect()
    }

    pub fn tokens(&self) -> Vec<(Name, Token)> {
        self.shared
            .roster
            .iter()
            .filter_map(|(_, it)| Some((it.name.clone(), it.token()?)))
            .collect()
    }

    pub fn link_secrets(&self) -> Vec<Token> {
        self.parts.lobby.link_secrets()
    }

    pub fn away_count(&self) -> usize {
        self.shared.roster.away_count()
    }
}

fn check_player(shared: &Shared, id: PlayerId, player: &Player, is_in_queue: bool) {
    let runs = |timer| shared.timers.get(timer).is_some();
    let (is_naming, is_seated) = (player.state == PlayerState::Naming, player.seat().is_some());
    assert_eq!(runs(Timer::Name(id)), is_naming, "{player:?}");
    assert_eq!(runs(Timer::ComeBack(id)), player.client.is_none(), "{player:?}");
    let owes_password = player.state == PlayerState::Password && !player.awaiting;
    assert_eq!(runs(Timer::Password(id)), owes_password || is_in_queue, "{player:?}");
    if player.client.is_none() {
        assert!((is_seated || player.state == PlayerState::Absent) && !player.awaiting);
    }
    assert!(player.awaiting || !is_in_queue);
    if player.awaiting && !is_in_queue {
        let jobs = shared.jobs.on_replies().filter(|on_reply| on_reply.asker() == Some(id));
        assert_eq!(jobs.count(), 1, "waits for nothing: {player:?}");
    }
    let is_here_for_one_game = matches!(player.policy.when_free, WhenFree::JoinOpenGame(_));
    assert!(is_naming || is_seated || !is_here_for_one_game);
}

impl crate::hall::Call<'_> {
    /// Seats idle players, as if the lobby had paired them.
    pub fn start_game(&mut self, terms: crate::model::Terms, clients: &[ClientId]) {
        let player = |&client| self.cx.roster.of_client(client).unwrap();
        let seats: Vec<_> =
            clients.iter().map(player).map(crate::model::Occupant::Player).collect();
        self.parts.tables.start(&mut self.cx, terms, &seats);
    }
}
