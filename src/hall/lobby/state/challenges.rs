//! The challenges that are open, found by either of their players.

use super::index::Index;
use crate::hall::context::Context;
use crate::hall::roster::Roster;
use crate::hall::slots::Slots;
use crate::hall::timers::Timer;
use crate::model::{Address, ChallengeId, Name, PlayerId, Terms};

/// The names and the address are for when one of the two has left the roster.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub host: PlayerId,
    pub guest: PlayerId,
    pub host_name: Name,
    pub host_address: Address,
    pub guest_name: Name,
    /// As the host sees them.
    pub terms: Terms,
}

#[derive(Debug, Default)]
pub struct Challenges {
    pub all: Slots<Challenge, 'c'>,
    pub sent: Index<PlayerId, 'c'>,
    pub received: Index<PlayerId, 'c'>,
}

impl Challenge {
    pub fn new(roster: &Roster, host: PlayerId, guest: PlayerId, terms: Terms) -> Challenge {
        let [host_name, guest_name] = [host, guest].map(|id| roster[id].name.clone());
        Challenge { host, guest, host_name, host_address: roster[host].address, guest_name, terms }
    }
}

impl Challenges {
    pub fn insert(&mut self, challenge: Challenge) -> ChallengeId {
        let Challenge { host, guest, .. } = challenge;
        let id = self.all.insert(challenge);
        self.sent.insert(host, id);
        self.received.insert(guest, id);
        id
    }

    pub fn between(&self, host: PlayerId, guest: PlayerId) -> Option<ChallengeId> {
        self.sent.of(host).into_iter().find(|&id| self.all[id].guest == guest)
    }

    pub fn remove(&mut self, cx: &mut Context<'_>, id: ChallengeId) -> Challenge {
        let challenge = self.all.remove(id).expect("a challenge is closed once");
        self.sent.remove(challenge.host, id);
        self.received.remove(challenge.guest, id);
        cx.timers.clear(Timer::Challenge(id));
        challenge
    }
}
