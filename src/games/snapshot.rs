//! A game in a reload's snapshot. A game in turns is saved as in the store, so a new kind of game
//! needs no code here.

use super::dice_race::{Piece, Race};
use super::{Game, GameKind, Outcome, Played};
use crate::snapshot::{damaged, ensure};
use serde::{Deserialize, Serialize};
use std::io;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    kind: GameKind,
    /// The setup and the moves are as the store keeps them.
    setup: Vec<u8>,
    pub moves: Vec<u8>,
    open_race: Option<OpenRace>,
}

/// A race with no turns keeps no moves, as it may go on for ever.
#[derive(Serialize, Deserialize)]
struct OpenRace {
    /// The piece of each seat, or `None` where a racer has left.
    pieces: Vec<Option<Piece>>,
    rolls: u32,
    outcome: Option<Outcome>,
    last: Option<Played>,
}

impl Game {
    /// `last` is the latest step, which only a game with turns can tell from its moves.
    pub fn save(&self, last: Option<Played>) -> SavedGame {
        let open_race = match self {
            Game::Dice(race) => self.to_move().is_none().then(|| OpenRace {
                pieces: race.pieces().to_vec(),
                rolls: self.move_count(),
                outcome: self.outcome(),
                last,
            }),
            Game::ConnectFour(_) | Game::TicTacToe(_) => None,
        };
        SavedGame {
            kind: self.kind(),
            setup: self.setup(),
            moves: self.moves().to_vec(),
            open_race,
        }
    }

    /// Returns the game and its latest step.
    pub fn restore(saved: SavedGame, seats: usize) -> io::Result<(Game, Option<Played>)> {
        let impossible = || damaged("a game breaks its rules");
        if let Some(OpenRace { pieces, rolls, outcome, last }) = saved.open_race {
            ensure(pieces.len() == seats, "a race has not one piece for each seat")?;
            ensure(!matches!(last, Some(Played::Placed { .. })), "a race has another game's move")?;
            let race =
                Race::resume(&saved.setup, &pieces, rolls, outcome).ok_or_else(impossible)?;
            return Ok((Game::Dice(Box::new(race)), last));
        }
        let mut game = Game::from_setup(saved.kind, seats, &saved.setup).ok_or_else(impossible)?;
        let last = game.replay_all(saved.moves).map_err(|_| impossible())?;
        Ok((game, last))
    }
}
