//! Reviews and last games in a reload's snapshot.

use super::Reviews;
use super::last_games::{LastGame, PackedMoves};
use super::queue::Request;
use crate::games::GameKind;
use crate::hall::context::Shared;
use crate::hall::jobs::Purpose;
use crate::hall::roster::Roster;
use crate::jobs::ReviewJob;
use crate::model::{Id, Name};
use crate::snapshot::v2::reviews;
use crate::snapshot::{Reader, Writer, damaged};
use std::io;

impl Reviews {
    pub fn save(&self, out: &mut Writer<'_>, roster: &Roster) {
        // The slot of one who has no name yet may still hold another's game.
        for (id, _) in roster.iter().filter(|(_, player)| player.is_named()) {
            out.add_all(self.last_games.get(id).map(|last| reviews::LastGame {
                player: id.save(),
                opponent: (last.opponent != id).then(|| last.opponent.save()),
                moved_first: last.moved_first,
                game: last.game.save(),
                moves: last.moves.unpack(),
            }));
        }
        out.add_all(self.queue.requests.iter().map(|request| reviews::Request {
            asker: request.asker.save(),
            number: request.number,
            players: request.players.each_ref().map(|name| name.as_str().into()),
            work: request.work.save(),
            has_turn: request.has_turn,
        }));
    }

    /// Call it after the job queue.
    pub fn restore(input: &mut Reader, shared: &Shared) -> io::Result<Reviews> {
        let mut restored = Reviews::default();
        input.each(|reviews::LastGame { player, opponent, moved_first, game, moves }| {
            let player = shared.roster.find_saved(player)?;
            let (game, opponent) =
                (GameKind::restore(&game)?, opponent.map_or(player, Id::restore));
            let moves =
                PackedMoves::of(&moves).ok_or_else(|| damaged("a last game is too long"))?;
            restored.last_games.set(player, LastGame { game, moved_first, opponent, moves });
            Ok(())
        })?;
        input.each(
            |reviews::Request { asker, number, players: [first, second], work, has_turn }| {
                let (asker, work) = (shared.roster.find_saved(asker)?, ReviewJob::restore(work)?);
                let players = [Name::restore(&first)?, Name::restore(&second)?];
                restored.queue.requests.push_back(Request {
                    asker,
                    number,
                    players,
                    work,
                    has_turn,
                });
                Ok(())
            },
        )?;
        restored.queue.is_searching =
            shared.jobs.purposes().any(|it| matches!(it, Purpose::Review));
        Ok(restored)
    }
}
