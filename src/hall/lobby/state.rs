//! What the lobby keeps: seeks, challenges, rematch votes and tables that are filling up.

use crate::games::GameKind;
use crate::hall::roster::{Seek, SeekMode};
use crate::model::{Occupant, PlayerId, Terms};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    pub host: PlayerId,
    pub guest: PlayerId,
    pub terms: Terms,
    /// The guest's place in the queue, which is restored if the host withdraws.
    pub seek: Seek,
}

/// The vote after a game of two. Two yeses start another; the computer's is taken for granted.
#[derive(Clone, Copy, Debug)]
pub struct Rematch {
    pub terms: Terms,
    /// Of the next game.
    pub seats: [Occupant; 2],
    pub first_yes: Option<PlayerId>,
}

impl Rematch {
    pub fn partner_of(&self, id: PlayerId) -> Occupant {
        self.seats[usize::from(self.seats[0] == Occupant::Player(id))]
    }
}

/// Who waits for which game.
#[derive(Debug, Default)]
pub struct Seeks {
    waiting: BTreeSet<(Seek, PlayerId)>,
    /// In the order of `GameKind::ALL`.
    lengths: [usize; GameKind::ALL.len()],
    /// The number of the latest seek.
    pub issued: u32,
}

impl Seeks {
    /// A place behind all who wait in the same way.
    pub fn issue(&mut self, game: GameKind, mode: SeekMode) -> Seek {
        self.issued = self.issued.wrapping_add(1);
        Seek { game, mode, number: self.issued }
    }

    pub fn insert(&mut self, seek: Seek, player: PlayerId) {
        self.lengths[seek.game as usize] += usize::from(self.waiting.insert((seek, player)));
    }

    pub fn remove(&mut self, seek: Seek, player: PlayerId) {
        self.lengths[seek.game as usize] -= usize::from(self.waiting.remove(&(seek, player)));
    }

    pub fn len(&self, game: GameKind) -> usize {
        self.lengths[game as usize]
    }

    /// Those who play anybody first; then whoever has waited longest.
    pub fn for_game(&self, game: GameKind) -> impl Iterator<Item = (Seek, PlayerId)> {
        let first = (Seek { game, mode: SeekMode::Automatic, number: 0 }, PlayerId::default());
        self.waiting.range(first..).copied().take_while(move |(seek, _)| seek.game == game)
    }
}

/// Everybody at a table that has not started, in the order of arrival. A game has at most one such
/// table, with at least two at it.
#[derive(Debug, Default)]
pub struct Gatherings(Vec<(GameKind, PlayerId)>);

impl Gatherings {
    pub fn members(&self, game: GameKind) -> impl Iterator<Item = PlayerId> {
        self.0.iter().filter(move |member| member.0 == game).map(|member| member.1)
    }

    pub fn add(&mut self, game: GameKind, id: PlayerId) {
        self.0.push((game, id));
    }

    pub fn remove(&mut self, id: PlayerId) {
        self.0.retain(|member| member.1 != id);
    }

    pub fn disband(&mut self, game: GameKind) -> impl Iterator<Item = PlayerId> {
        self.0.extract_if(.., move |member| member.0 == game).map(|member| member.1)
    }
}
