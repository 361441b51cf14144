//! Who waits for which game, and for how long.

use super::PlayerId;
use crate::games::GameKind;
use std::collections::BTreeSet;

/// The order of the fields is the order of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket {
    pub game: GameKind,
    pub keenness: Keenness,
    pub(super) number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keenness {
    /// Has said `play`, and so agreed to a game with anybody.
    Eager,
    /// Wants to be asked.
    Patient,
}

#[derive(Debug, Default)]
pub struct Queue {
    waiting: BTreeSet<(Ticket, PlayerId)>,
    /// In the order of `GameKind::ALL`.
    lengths: [usize; GameKind::ALL.len()],
    pub(super) issued: u32,
}

impl Queue {
    pub fn issue(&mut self, game: GameKind, keenness: Keenness) -> Ticket {
        self.issued = self.issued.wrapping_add(1);
        Ticket { game, keenness, number: self.issued }
    }

    pub fn insert(&mut self, ticket: Ticket, player: PlayerId) {
        self.lengths[ticket.game as usize] += usize::from(self.waiting.insert((ticket, player)));
    }

    pub fn remove(&mut self, ticket: Ticket, player: PlayerId) {
        self.lengths[ticket.game as usize] -= usize::from(self.waiting.remove(&(ticket, player)));
    }

    pub fn len(&self, game: GameKind) -> usize {
        self.lengths[game as usize]
    }

    /// The eager first; then whoever has waited longest.
    pub fn for_game(&self, game: GameKind) -> impl Iterator<Item = (Ticket, PlayerId)> {
        let first = (Ticket { game, keenness: Keenness::Eager, number: 0 }, PlayerId::default());
        self.waiting.range(first..).copied().take_while(move |(ticket, _)| ticket.game == game)
    }
}
