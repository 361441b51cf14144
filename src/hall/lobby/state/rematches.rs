//! The votes on a rematch, and the watchers who would be taken along.

use super::index::Index;
use crate::hall::context::Context;
use crate::hall::slots::Slots;
use crate::hall::timers::Timer;
use crate::model::{Name, Occupant, PlayerId, RematchId, Terms};
use std::collections::BTreeMap;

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

#[derive(Debug, Default)]
pub struct Rematches {
    pub all: Slots<Rematch, 'r'>,
    /// Voters whose browser reloads or sends a password, with a name for when they do not return.
    pub paused: BTreeMap<PlayerId, (RematchId, Name)>,
    /// Those who have watched the game and done nothing since, and the same by vote.
    pub watchers: BTreeMap<PlayerId, RematchId>,
    pub audiences: Index<RematchId, 'p'>,
}

impl Rematches {
    /// Whether the partner of `id` has said yes.
    pub fn is_asked(&self, rematch: RematchId, id: PlayerId) -> bool {
        self.all[rematch].first_yes.is_some_and(|by| by != id)
    }

    pub fn is_asked_by(&self, rematch: RematchId, partner: PlayerId) -> bool {
        self.all[rematch].first_yes == Some(partner)
    }

    /// The partner of `id`, once one of the two has said yes.
    pub fn awaited_partner(&self, rematch: RematchId, id: PlayerId) -> Option<PlayerId> {
        self.all[rematch].first_yes.and(self.all[rematch].partner_of(id).player())
    }

    pub fn add_watcher(&mut self, rematch: RematchId, id: PlayerId) {
        self.forget_watcher(id);
        self.watchers.insert(id, rematch);
        self.audiences.insert(rematch, id);
    }

    pub fn forget_watcher(&mut self, id: PlayerId) {
        if let Some(rematch) = self.watchers.remove(&id) {
            self.audiences.remove(rematch, id);
        }
    }

    pub fn remove(&mut self, cx: &mut Context<'_>, rematch: RematchId) -> Option<Rematch> {
        cx.timers.clear(Timer::Rematch(rematch));
        self.audiences.of(rematch).into_iter().for_each(|id| self.forget_watcher(id));
        self.all.remove(rematch)
    }
}
