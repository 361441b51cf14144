//! Every game behind one type, so that the hall needs to know none of them.

use super::dice_race::{self, Race, RaceSettings, Roll};
use super::{ConnectFour, MoveError, Outcome, Seat, TicTacToe};
use crate::limits::DICE_TABLE_SEATS;
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    ConnectFour,
    TicTacToe,
    Dice,
}

impl GameKind {
    pub const ALL: [GameKind; 3] = [GameKind::ConnectFour, GameKind::TicTacToe, GameKind::Dice];

    /// How programs name the game: in JSON, in metrics and in the store.
    pub fn id(self) -> &'static str {
        match self {
            GameKind::ConnectFour => "connect-four",
            GameKind::TicTacToe => "tic-tac-toe",
            GameKind::Dice => "dice",
        }
    }

    pub fn from_id(id: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| game.id() == id)
    }

    pub fn most_seats(self) -> usize {
        match self {
            GameKind::ConnectFour | GameKind::TicTacToe => 2,
            GameKind::Dice => DICE_TABLE_SEATS,
        }
    }

    /// Whether a move is the throw of a die rather than a choice.
    pub fn is_thrown(self) -> bool {
        self == GameKind::Dice
    }
}

/// What a step of a game did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Played {
    /// `at` is the column or cell, as players number them.
    Placed {
        seat: Seat,
        at: u8,
    },
    Rolled(Roll),
    /// A racer has left, and the others go on.
    Left {
        seat: Seat,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub enum Game {
    ConnectFour(ConnectFour),
    TicTacToe(TicTacToe),
    /// Boxed, so that the two-player games stay small.
    Dice(Box<Race>),
}

impl Game {
    /// A game in turns, for `seats` players.
    pub fn new(kind: GameKind, seats: usize, race: RaceSettings, rng: &mut fastrand::Rng) -> Game {
        match kind {
            GameKind::ConnectFour => Game::ConnectFour(ConnectFour::new()),
            GameKind::TicTacToe => Game::TicTacToe(TicTacToe::new()),
            GameKind::Dice => Game::Dice(Box::new(Race::open(race, rng).in_turns(seats))),
        }
    }

    /// A game with no turns and no players yet: they `join`.
    pub fn open_race(race: RaceSettings, rng: &mut fastrand::Rng) -> Game {
        Game::Dice(Box::new(Race::open(race, rng)))
    }

    /// The start of a stored game; `replay` takes it on from there.
    pub fn from_setup(kind: GameKind, seats: usize, setup: &[u8]) -> Option<Game> {
        Some(match kind {
            _ if !(2..=kind.most_seats()).contains(&seats) => return None,
            GameKind::ConnectFour => Game::ConnectFour(ConnectFour::new()),
            GameKind::TicTacToe => Game::TicTacToe(TicTacToe::new()),
            GameKind::Dice => Game::Dice(Box::new(Race::from_setup(setup)?.in_turns(seats))),
        })
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Game::ConnectFour(_) => GameKind::ConnectFour,
            Game::TicTacToe(_) => GameKind::TicTacToe,
            Game::Dice(_) => GameKind::Dice,
        }
    }

    /// `None` in an open race.
    pub fn to_move(&self) -> Option<Seat> {
        match self {
            Game::ConnectFour(board) => Some(board.to_move()),
            Game::TicTacToe(board) => Some(board.to_move()),
            Game::Dice(race) => race.to_move(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Game::ConnectFour(board) => board.outcome(),
            Game::TicTacToe(board) => board.outcome(),
            Game::Dice(race) => race.outcome(),
        }
    }

    /// What the player to move can choose from; nothing where the die decides.
    pub fn legal_moves(&self) -> ArrayVec<u8, 9> {
        match self {
            Game::ConnectFour(board) => board.legal_moves().collect(),
            Game::TicTacToe(board) => board.legal_moves().collect(),
            Game::Dice(_) => ArrayVec::new(),
        }
    }

    /// The move that chance makes in a game that `is_thrown`.
    pub fn throw(rng: &mut fastrand::Rng) -> u8 {
        rng.u8(dice_race::FACES)
    }

    /// Plays a column, a cell or a die. Whose turn it is, the caller has checked.
    pub fn play(&mut self, seat: Seat, at: u8) -> Result<Played, MoveError> {
        match self {
            Game::ConnectFour(board) => board.play(at).map(|()| Played::Placed { seat, at }),
            Game::TicTacToe(board) => board.play(at).map(|()| Played::Placed { seat, at }),
            Game::Dice(race) => race.roll(seat, at).map(Played::Rolled),
        }
    }

    /// Seats a latecomer, if this game has room for one.
    pub fn join(&mut self) -> Option<Seat> {
        match self {
            Game::Dice(race) if race.to_move().is_none() => race.join(),
            _ => None,
        }
    }

    /// Takes a player out of a game that the others play on.
    pub fn leave(&mut self, seat: Seat) -> Played {
        if let Game::Dice(race) = self {
            race.leave(seat);
        }
        Played::Left { seat }
    }

    /// With `moves`, this is how a game is stored: the bytes must keep their meaning for good.
    pub fn setup(&self) -> Vec<u8> {
        match self {
            Game::Dice(race) => race.setup(),
            _ => Vec::new(),
        }
    }

    pub fn moves(&self) -> &[u8] {
        match self {
            Game::ConnectFour(board) => board.moves(),
            Game::TicTacToe(board) => board.moves(),
            Game::Dice(race) => race.moves(),
        }
    }

    /// An open race keeps no `moves`, but counts them.
    pub fn move_count(&self) -> u32 {
        match self {
            Game::Dice(race) => race.move_count(),
            board => board.moves().len() as u32,
        }
    }

    /// Repeats one byte of a stored game's `moves`.
    pub fn replay(&mut self, stored: u8) -> Result<Played, MoveError> {
        let (seat, at) = match self {
            Game::Dice(_) => Race::unpack(stored),
            _ => (self.to_move().unwrap_or(0), stored),
        };
        match self {
            // A die of 0 for a seat with no piece is refused as a roll.
            Game::Dice(race) if at == 0 && race.piece(seat).is_some() => Ok(self.leave(seat)),
            _ => self.play(seat, at),
        }
    }
}

/// A game in a snapshot. Boards go as their moves, which keeps serde out of the public types.
#[derive(Serialize, Deserialize)]
enum Saved {
    Moves(GameKind, Vec<u8>),
    Race(Box<Race>),
}

impl From<Game> for Saved {
    fn from(game: Game) -> Saved {
        match game {
            Game::Dice(race) => Saved::Race(race),
            board => Saved::Moves(board.kind(), board.moves().to_vec()),
        }
    }
}

impl TryFrom<Saved> for Game {
    type Error = MoveError;

    fn try_from(saved: Saved) -> Result<Game, MoveError> {
        match saved {
            Saved::Race(race) => Ok(Game::Dice(race)),
            Saved::Moves(kind, moves) => {
                let mut game = Game::from_setup(kind, 2, &[]).ok_or(MoveError::OutOfRange)?;
                moves.into_iter().try_for_each(|stored| game.replay(stored).map(drop))?;
                Ok(game)
            }
        }
    }
}
