//! A queue in which addresses take turns, and those at one address are served in order.

use crate::model::{Address, PlayerId};
use std::collections::{BTreeMap, BTreeSet};

/// A place in the queue. The order of the fields is the order of service.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket {
    /// The client has hung up and may not be there for the answer, so it is served last.
    pub has_hung_up: bool,
    /// An address has one place in each round.
    pub round: u64,
    pub player: PlayerId,
}

#[derive(Debug, Default)]
pub struct FairQueue {
    /// The tickets that can be served now. The holder of any other ticket can insert it later.
    ready: BTreeSet<Ticket>,
    /// The round that is being served.
    round: u64,
    /// The latest round in which an address has a place, if that is still to come.
    latest: BTreeMap<(Address, bool), u64>,
}

impl FairQueue {
    /// The suspects at an address count as another address, so that they take turns with the others.
    pub fn issue(&mut self, player: PlayerId, address: Address, is_suspect: bool) -> Ticket {
        let latest = self.latest.entry((address.network(), is_suspect)).or_insert(self.round);
        *latest = self.round.max(*latest) + 1;
        Ticket { has_hung_up: false, round: *latest, player }
    }

    /// Lets the next honest ticket of an address take turns with those that wait. After a wrong
    /// password from there, they may be a guesser's, who has sent them all at once.
    pub fn doubt_waiting(&mut self, address: Address) {
        self.latest.remove(&(address.network(), false));
    }

    /// Accounts for a ticket that was restored from a snapshot.
    pub fn adopt(&mut self, ticket: Ticket, address: Address) {
        self.round =
            if self.latest.is_empty() { ticket.round } else { self.round.min(ticket.round) };
        let latest = self.latest.entry((address.network(), false)).or_default();
        *latest = ticket.round.max(*latest);
    }

    pub fn insert(&mut self, ticket: Ticket) {
        self.ready.insert(ticket);
    }

    /// Returns whether the ticket was in the queue.
    pub fn remove(&mut self, ticket: Ticket) -> bool {
        self.ready.remove(&ticket)
    }

    pub fn contains(&self, ticket: Ticket) -> bool {
        self.ready.contains(&ticket)
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty()
    }

    pub fn ahead_of(&self, ticket: Ticket) -> usize {
        self.ready.range(..ticket).count()
    }

    pub fn first(&self) -> Option<Ticket> {
        self.ready.first().copied()
    }

    pub fn pop(&mut self) -> Option<Ticket> {
        let ticket = self.ready.pop_first()?;
        if ticket.round > self.round {
            self.round = ticket.round;
            self.latest.retain(|_, latest| *latest > ticket.round);
        }
        Some(ticket)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_latecomer_from_elsewhere_does_not_wait_for_a_whole_school() {
        let mut queue = FairQueue::default();
        let join = |queue: &mut FairQueue, slot, address| {
            let ticket = queue.issue(
                PlayerId { slot, generation: 0 },
                Address::parse(address).unwrap(),
                false,
            );
            queue.insert(ticket);
        };
        (0..5).for_each(|slot| join(&mut queue, slot, "192.0.2.1"));
        assert_eq!(queue.pop().unwrap().player.slot, 0);
        join(&mut queue, 9, "203.0.113.9");
        assert!(std::iter::from_fn(|| queue.pop()).map(|it| it.player.slot).eq([1, 9, 2, 3, 4]));
    }
}
