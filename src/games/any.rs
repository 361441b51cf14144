//! Every game behind one type, so that the hall needs to know none of them.

use super::dice_race::{Race, RaceSettings};
use super::rules::{LegalMoves, Played, Rules};
use super::{ConnectFour, GameKind, MoveError, Outcome, Seat, TicTacToe};
use fastrand::Rng;

/// The operator's choices, for each game that has any.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameSettings {
    pub race: RaceSettings,
}

/// A game of any kind. [`Rules`] explains most of its methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    ConnectFour(ConnectFour),
    TicTacToe(TicTacToe),
    /// A race is boxed, so that the two-player games stay small.
    Dice(Box<Race>),
}

/// Calls a method of [`Rules`] on whichever game this is.
macro_rules! by_its_rules {
    ($game:ident.$method:ident($($argument:expr),*)) => {
        match $game {
            Game::ConnectFour(board) => Rules::$method(board, $($argument),*),
            Game::TicTacToe(board) => Rules::$method(board, $($argument),*),
            Game::Dice(race) => <Race as Rules>::$method(race, $($argument),*),
        }
    };
}

impl Game {
    /// A game in turns, for `seats` players.
    pub fn new(kind: GameKind, seats: usize, settings: GameSettings, rng: &mut Rng) -> Game {
        match kind {
            GameKind::ConnectFour => Game::ConnectFour(Rules::start(seats, (), rng)),
            GameKind::TicTacToe => Game::TicTacToe(Rules::start(seats, (), rng)),
            GameKind::Dice => Game::Dice(Box::new(Rules::start(seats, settings.race, rng))),
        }
    }

    /// A game with no turns and no players yet: they `join`. Not every kind has such a form.
    pub fn open(kind: GameKind, settings: GameSettings, rng: &mut Rng) -> Option<Game> {
        Some(match kind {
            GameKind::ConnectFour => Game::ConnectFour(Rules::without_turns((), rng)?),
            GameKind::TicTacToe => Game::TicTacToe(Rules::without_turns((), rng)?),
            GameKind::Dice => Game::Dice(Box::new(Rules::without_turns(settings.race, rng)?)),
        })
    }

    /// The start of a stored game; `replay` takes it on from there.
    pub fn from_setup(kind: GameKind, seats: usize, setup: &[u8]) -> Option<Game> {
        if !(2..=kind.most_seats()).contains(&seats) {
            return None;
        }
        Some(match kind {
            GameKind::ConnectFour => Game::ConnectFour(Rules::from_setup(seats, setup)?),
            GameKind::TicTacToe => Game::TicTacToe(Rules::from_setup(seats, setup)?),
            GameKind::Dice => Game::Dice(Box::new(Rules::from_setup(seats, setup)?)),
        })
    }

    /// A game for two that needs no set-up, after `moves`. `None` if the rules refuse any of it.
    pub fn from_moves(kind: GameKind, moves: &[u8]) -> Option<Game> {
        let mut game = Game::from_setup(kind, 2, &[])?;
        game.replay_all(moves.iter().copied()).is_ok().then_some(game)
    }

    /// Returns a copy of a bounded size. The copy of a race has neither its moves nor its turns.
    pub(crate) fn position(&self) -> Game {
        match self {
            Game::ConnectFour(_) | Game::TicTacToe(_) => self.clone(),
            Game::Dice(race) => Game::Dice(Box::new(race.position())),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Game::ConnectFour(_) => GameKind::ConnectFour,
            Game::TicTacToe(_) => GameKind::TicTacToe,
            Game::Dice(_) => GameKind::Dice,
        }
    }

    pub fn to_move(&self) -> Option<Seat> {
        by_its_rules!(self.to_move())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        by_its_rules!(self.outcome())
    }

    pub fn legal_moves(&self) -> LegalMoves {
        by_its_rules!(self.legal_moves())
    }

    pub fn play(&mut self, seat: Seat, at: u8) -> Result<Played, MoveError> {
        by_its_rules!(self.play(seat, at))
    }

    pub fn join(&mut self) -> Option<Seat> {
        by_its_rules!(self.join())
    }

    pub fn leave(&mut self, seat: Seat) -> Played {
        by_its_rules!(self.leave(seat));
        Played::Left { seat }
    }

    pub fn progress(&self, seat: Seat) -> Option<u8> {
        by_its_rules!(self.progress(seat))
    }

    pub fn setup(&self) -> Vec<u8> {
        by_its_rules!(self.setup())
    }

    pub fn moves(&self) -> &[u8] {
        by_its_rules!(self.moves())
    }

    pub fn move_count(&self) -> u32 {
        by_its_rules!(self.move_count())
    }

    pub fn replay(&mut self, stored: u8) -> Result<Played, MoveError> {
        by_its_rules!(self.replay(stored))
    }

    /// Replays all of `moves`, and returns what the last one did.
    pub fn replay_all(
        &mut self,
        moves: impl IntoIterator<Item = u8>,
    ) -> Result<Option<Played>, MoveError> {
        moves.into_iter().try_fold(None, |_, stored| self.replay(stored).map(Some))
    }
}
