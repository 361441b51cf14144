//! Reviews of finished games: which game is meant, and whose review the worker proves next.

pub mod api;

mod last_games;
mod look_up;
mod queue;
mod snapshot;

#[cfg(test)]
mod tests;

use crate::hall::api::TableView;
use crate::hall::context::Context;
use crate::jobs::Reply;
use crate::model::{Name, NameKey, OwnGame, PlayerId};
use last_games::LastGames;
use queue::ReviewQueue;

#[derive(Debug, Default)]
pub struct Reviews {
    last_games: LastGames,
    queue: ReviewQueue,
}

impl Reviews {
    pub fn after_game(&mut self, table: &TableView<'_>) {
        self.last_games.remember(table);
    }

    /// Call this for a newcomer, who may have another's slot, and for a player who begins a new
    /// game.
    pub fn forget_last_game(&mut self, id: PlayerId) {
        self.last_games.forget(id);
    }

    pub fn own_last_game(&self, id: PlayerId) -> Option<OwnGame> {
        let last = self.last_games.get(id).filter(|last| !last.game.is_thrown())?;
        let (moves, seat) = (last.moves.unpack(), (!last.moved_first).into());
        Some(OwnGame { game: last.game, moves, seat, opening: 0 })
    }

    pub fn replace_name(&mut self, old: NameKey, new: &Name) {
        let names = self.queue.requests.iter_mut().flat_map(|request| &mut request.players);
        names.filter(|name| name.key() == old).for_each(|name| *name = new.clone());
    }

    pub fn cancel(&mut self, id: PlayerId) {
        self.queue.cancel(id);
    }

    pub fn take_findings(&mut self, cx: &mut Context<'_>, reply: Reply) {
        self.queue.take_findings(cx, reply);
    }
}
