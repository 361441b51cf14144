//! A queue in which addresses take turns, and those at one address are served in order.

use crate::model::{Address, PlayerId};
use std::collections::{BTreeMap, BTreeSet};

/// A place in the queue. The order of the fields is the order of service.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    /// Its client has hung up, and may not be there for the answer.
    pub is_last: bool,
    /// An address has one place in each round.
    pub round: u64,
    pub player: PlayerId,
}

#[derive(Debug, Default)]
pub struct Turns {
    /// Those who can be served. Whoever else holds a `Turn` can come back with it.
    ready: BTreeSet<Turn>,
    /// The round that is being served.
    round: u64,
    /// The latest round in which an address has a place, if that is still to come.
    latest: BTreeMap<Address, u64>,
}

impl Turns {
    pub fn issue(&mut self, player: PlayerId, address: Address) -> Turn {
        let latest = self.latest.entry(address.network()).or_insert(self.round);
        *latest = self.round.max(*latest) + 1;
        Turn { is_last: false, round: *latest, player }
    }

    /// For a turn from a snapshot.
    pub fn adopt(&mut self, turn: Turn, address: Address) {
        self.round = if self.latest.is_empty() { turn.round } else { self.round.min(turn.round) };
        let latest = self.latest.entry(address.network()).or_default();
        *latest = turn.round.max(*latest);
    }

    pub fn insert(&mut self, turn: Turn) {
        self.ready.insert(turn);
    }

    /// Whether it was there.
    pub fn remove(&mut self, turn: Turn) -> bool {
        self.ready.remove(&turn)
    }

    pub fn contains(&self, turn: Turn) -> bool {
        self.ready.contains(&turn)
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty()
    }

    pub fn ahead_of(&self, turn: Turn) -> usize {
        self.ready.range(..turn).count()
    }

    pub fn pop(&mut self) -> Option<Turn> {
        let turn = self.ready.pop_first()?;
        if turn.round > self.round {
            self.round = turn.round;
            self.latest.retain(|_, latest| *latest > turn.round);
        }
        Some(turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_latecomer_from_elsewhere_does_not_wait_for_a_whole_school() {
        let mut turns = Turns::default();
        let join = |turns: &mut Turns, slot, address| {
            let turn =
                turns.issue(PlayerId { slot, generation: 0 }, Address::parse(address).unwrap());
            turns.insert(turn);
        };
        (0..5).for_each(|slot| join(&mut turns, slot, "192.0.2.1"));
        assert_eq!(turns.pop().unwrap().player.slot, 0);
        join(&mut turns, 9, "203.0.113.9");
        assert!(std::iter::from_fn(|| turns.pop()).map(|it| it.player.slot).eq([1, 9, 2, 3, 4]));
    }
}
