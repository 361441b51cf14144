//! Reviews and last games in a reload's snapshot.

use super::Reviews;
use super::last_games::{LastGame, PackedMoves};
use super::queue::ReviewRequest;
use crate::games::GameKind;
use crate::hall::context::Shared;
use crate::hall::jobs::OnReply;
use crate::hall::roster::Roster;
use crate::model::PlayerId;
use crate::snapshot::{Reader, Writer, damaged, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(SavedLastGame = "reviews.last-game", ReviewRequest = "reviews.request");

#[derive(Serialize, Deserialize)]
struct SavedLastGame {
    player: PlayerId,
    /// The opponent is `None` for the computer, and may be gone.
    opponent: Option<PlayerId>,
    moved_first: bool,
    game: GameKind,
    moves: Vec<u8>,
}

impl Reviews {
    pub fn save(&self, out: &mut Writer<'_>, roster: &Roster) {
        // The slot of a player who has no name yet may still hold another's game.
        for (id, _) in roster.iter().filter(|(_, player)| player.is_named()) {
            out.add_all(self.last_games.get(id).map(|last| SavedLastGame {
                player: id,
                opponent: (last.opponent != id).then_some(last.opponent),
                moved_first: last.moved_first,
                game: last.game,
                moves: last.moves.unpack(),
            }));
        }
        out.add_borrowed(&self.queue.requests);
    }

    /// Call this after the job queue is restored.
    pub fn restore(input: &mut Reader, shared: &Shared) -> io::Result<Reviews> {
        let mut restored = Reviews::default();
        input.each(|SavedLastGame { player, opponent, moved_first, game, moves }| {
            let player = shared.roster.find_saved(player)?;
            let opponent = opponent.unwrap_or(player);
            let moves =
                PackedMoves::of(&moves).ok_or_else(|| damaged("a last game is too long"))?;
            restored.last_games.set(player, LastGame { game, moved_first, opponent, moves });
            Ok(())
        })?;
        input.each(|request: ReviewRequest| {
            shared.roster.find_saved(request.asker)?;
            restored.queue.requests.push_back(request);
            Ok(())
        })?;
        restored.queue.is_searching =
            shared.jobs.on_replies().any(|it| matches!(it, OnReply::Review));
        Ok(restored)
    }
}
