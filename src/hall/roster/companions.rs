//! Which entries of the roster are further tabs of which player.

use super::player::PlayerState;
use super::players::Roster;
use crate::model::PlayerId;

impl Roster {
    /// Gives a newcomer the name, account and role of `first`.
    pub fn make_companion(&mut self, id: PlayerId, first: PlayerId) {
        self.set_state(id, PlayerState::Companion(first));
        self.players[id].name = self[first].name.clone();
        self.set_account(id, self[first].account);
        self.companions.insert((first, id));
    }

    pub fn companions_of(&self, first: PlayerId) -> impl Iterator<Item = PlayerId> {
        let from_here = self.companions.range((first, PlayerId::default())..);
        from_here.take_while(move |pair| pair.0 == first).map(|pair| pair.1)
    }

    /// The player and the player's companions.
    pub fn with_companions(&self, first: PlayerId) -> impl Iterator<Item = PlayerId> {
        [first].into_iter().chain(self.companions_of(first))
    }

    /// The player whose companion `id` is, or else `id` itself.
    pub fn first_tab(&self, id: PlayerId) -> PlayerId {
        if let PlayerState::Companion(first) = self[id].state { first } else { id }
    }

    /// Whether the player is in a game, in this tab or in the first.
    pub fn is_playing(&self, id: PlayerId) -> bool {
        self.get(self.first_tab(id)).is_some_and(|player| player.seat().is_some())
    }
}
