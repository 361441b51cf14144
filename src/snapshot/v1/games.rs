//! The position at a table.

use super::values::{GameKind, Outcome, frozen};
use crate::snapshot::v2::tables;

frozen! {
    pub enum Game { Moves(GameKind, Vec<u8>), Race(Race) }

    pub struct Race {
        track: Vec<Square>,
        catch: CatchRule,
        pieces: Vec<Option<Piece>>,
        turn: Option<u8>,
        log: Vec<u8>,
        unlogged: u32,
        outcome: Option<Outcome>,
    }

    /// These two are numbered as in a stored game's set-up.
    enum Square { Plain = 0, Jump = 1, Back = 2, Island = 3 }

    enum CatchRule { IgnoreSquare = 0, ApplySquare = 1 }

    struct Piece { square: u8, resting: bool }

    pub enum Played { Placed {}, Rolled(Roll), Left { seat: u8 } }

    pub struct Roll {
        seat: u8,
        die: u8,
        caught_on_landing: Option<u8>,
        effect: Effect,
        square: u8,
        caught_after: Option<u8>,
    }

    enum Effect { Rested, Landed(Square), Finished }
}

impl Game {
    pub fn convert(self, last: Option<Played>) -> tables::Game {
        let race = match self {
            Game::Moves(game, moves) => {
                return tables::Game { id: game.into(), setup: Vec::new(), moves, open_race: None };
            }
            Game::Race(race) => race,
        };
        let squares = race.track.into_iter().map(|square| square as u8);
        let piece = |Piece { square, resting }| tables::Piece { square, resting };
        let open_race = race.turn.is_none().then(|| tables::OpenRace {
            pieces: race.pieces.into_iter().map(|seat| seat.map(piece)).collect(),
            rolls: race.unlogged,
            outcome: race.outcome.map(Into::into),
            last: last.and_then(Played::into_step),
        });
        let setup = std::iter::once(race.catch as u8).chain(squares).collect();
        tables::Game { id: GameKind::Dice.into(), setup, moves: race.log, open_race }
    }
}

impl Played {
    fn into_step(self) -> Option<tables::Step> {
        match self {
            Played::Placed {} => None,
            Played::Left { seat } => Some(tables::Step::Left(seat)),
            Played::Rolled(roll) => Some(tables::Step::Rolled(tables::Roll {
                seat: roll.seat,
                die: roll.die,
                caught_on_landing: roll.caught_on_landing,
                effect: match roll.effect {
                    Effect::Rested => tables::Effect::Rested,
                    Effect::Landed(square) => tables::Effect::Landed(square as u8),
                    Effect::Finished => tables::Effect::Finished,
                },
                square: roll.square,
                caught_after: roll.caught_after,
            })),
        }
    }
}
