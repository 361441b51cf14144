//! A game in a reload's snapshot. One in turns goes as it is stored, so a new game needs no code.

use super::dice_race::{Piece, Race};
use super::roll::{Effect, Roll, Square};
use super::{Game, GameKind, Outcome, Played};
use crate::snapshot::v2::{self, tables};
use crate::snapshot::{damaged, ensure};
use std::io;

impl GameKind {
    pub fn save(self) -> v2::GameId {
        self.id().into()
    }

    pub fn restore(id: &str) -> io::Result<GameKind> {
        GameKind::from_id(id).ok_or_else(|| damaged("it has a game that this binary lacks"))
    }
}

impl Game {
    /// `last` is the latest step, which only a game with turns can tell from its moves.
    pub fn save(&self, last: Option<Played>) -> tables::Game {
        let open_race = match self {
            Game::Dice(race) => self.to_move().is_none().then(|| self.save_open(race, last)),
            Game::ConnectFour(_) | Game::TicTacToe(_) => None,
        };
        let (setup, moves) = (self.setup(), self.moves().to_vec());
        tables::Game { id: self.kind().save(), setup, moves, open_race }
    }

    fn save_open(&self, race: &Race, last: Option<Played>) -> tables::OpenRace {
        let piece = |Piece { square, resting }| tables::Piece { square, resting };
        tables::OpenRace {
            pieces: race.pieces().iter().map(|seat| seat.map(piece)).collect(),
            rolls: self.move_count(),
            outcome: self.outcome().map(Outcome::save),
            last: last.and_then(save_step),
        }
    }

    /// The game, and its latest step.
    pub fn restore(saved: tables::Game, seats: usize) -> io::Result<(Game, Option<Played>)> {
        let impossible = || damaged("a game breaks its rules");
        let kind = GameKind::restore(&saved.id)?;
        if let Some(tables::OpenRace { pieces, rolls, outcome, last }) = saved.open_race {
            ensure(pieces.len() == seats, "a race has not one piece for each seat")?;
            let piece = |tables::Piece { square, resting }| Piece { square, resting };
            let pieces: Vec<_> = pieces.into_iter().map(|seat| seat.map(piece)).collect();
            let race = Race::resume(&saved.setup, &pieces, rolls, outcome.map(Outcome::restore));
            let last = last.map(|step| restore_step(step).ok_or_else(impossible)).transpose()?;
            return Ok((Game::Dice(Box::new(race.ok_or_else(impossible)?)), last));
        }
        let mut game = Game::from_setup(kind, seats, &saved.setup).ok_or_else(impossible)?;
        let last = saved.moves.into_iter().try_fold(None, |_, step| game.replay(step).map(Some));
        Ok((game, last.map_err(|_| impossible())?))
    }
}

fn save_step(step: Played) -> Option<tables::Step> {
    match step {
        Played::Placed { .. } => None,
        Played::Left { seat } => Some(tables::Step::Left(seat)),
        Played::Rolled(Roll { seat, die, caught_on_landing, effect, square, caught_after }) => {
            let effect = match effect {
                Effect::Rested => tables::Effect::Rested,
                Effect::Landed(square) => tables::Effect::Landed(square as u8),
                Effect::Finished => tables::Effect::Finished,
            };
            let roll = tables::Roll { seat, die, caught_on_landing, effect, square, caught_after };
            Some(tables::Step::Rolled(roll))
        }
    }
}

fn restore_step(step: tables::Step) -> Option<Played> {
    let tables::Roll { seat, die, caught_on_landing, effect, square, caught_after } = match step {
        tables::Step::Left(seat) => return Some(Played::Left { seat }),
        tables::Step::Rolled(roll) => roll,
    };
    let effect = match effect {
        tables::Effect::Rested => Effect::Rested,
        tables::Effect::Landed(code) => Effect::Landed(Square::from_code(code)?),
        tables::Effect::Finished => Effect::Finished,
    };
    Some(Played::Rolled(Roll { seat, die, caught_on_landing, effect, square, caught_after }))
}

impl Outcome {
    pub(crate) fn save(self) -> v2::Outcome {
        self.winner().map_or(v2::Outcome::Draw, v2::Outcome::Won)
    }

    pub(crate) fn restore(saved: v2::Outcome) -> Outcome {
        match saved {
            v2::Outcome::Won(seat) => Outcome::Won(seat),
            v2::Outcome::Draw => Outcome::Draw,
        }
    }
}
