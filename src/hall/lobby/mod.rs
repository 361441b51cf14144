//! Finding an opponent. Whatever leads to a game ends in `Happening::StartGame`.

mod challenges;
mod gatherings;
mod leaving;
mod pairing;
mod rematches;
mod snapshot;
mod state;

#[cfg(test)]
mod tests;

use crate::games::GameKind;
use crate::hall::arena::Arena;
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::roster::{PlayerState, Seek};
use crate::model::{Occupant, PlayerId, Terms};
use smallvec::SmallVec;
use state::{Challenge, Gatherings, Rematch, Seeks};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Lobby {
    seeks: Seeks,
    /// Of those who have left the queue to type a password, and get their place back.
    suspended: BTreeMap<PlayerId, Seek>,
    challenges: Arena<Challenge, 'c'>,
    rematches: Arena<Rematch, 'r'>,
    gatherings: Gatherings,
}

impl Lobby {
    /// In the order in which they would be paired.
    pub fn waiting_for(&self, game: GameKind) -> impl Iterator<Item = PlayerId> {
        self.seeks.for_game(game).map(|(_, id)| id)
    }

    /// Keeps the queue in step with the roster, and gives the state that was left.
    fn set_state(&mut self, cx: &mut Context<'_>, id: PlayerId, state: PlayerState) -> PlayerState {
        let left = cx.roster.set_state(id, state);
        if let PlayerState::Waiting(seek) = left {
            self.seeks.remove(seek, id);
        }
        if let PlayerState::Waiting(seek) = state {
            self.seeks.insert(seek, id);
        }
        left
    }

    /// The terms are those of the first of `seats`.
    fn start(&mut self, cx: &mut Context<'_>, terms: Terms, seats: SmallVec<[Occupant; 2]>) {
        for id in seats.iter().filter_map(|occupant| occupant.player()) {
            self.set_state(cx, id, PlayerState::Idle);
        }
        cx.publish(Happening::StartGame { terms, seats });
    }
}
