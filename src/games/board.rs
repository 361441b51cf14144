//! What the board games share: two players place in turn, with no set-up and no chance.

use super::rules::{Facts, LegalMoves, Played, Rules};
use super::{MoveError, Outcome, Seat};

/// A short way to [`Rules`] for such a game. `Default` is its empty board.
pub trait Board: Default {
    const ID: &'static str;

    fn place(&mut self, at: u8) -> Result<(), MoveError>;

    /// Where the players have placed so far.
    fn placed(&self) -> &[u8];

    /// Where the next player may place; nowhere once the game is over.
    fn free_places(&self) -> impl Iterator<Item = u8>;

    fn result(&self) -> Option<Outcome>;
}

fn seat_to_move(board: &impl Board) -> Seat {
    (board.placed().len() % 2) as Seat
}

impl<B: Board> Rules for B {
    type Settings = ();

    const FACTS: Facts = Facts { id: B::ID, most_seats: 2, die: None };

    fn start(_: usize, (): (), _: &mut fastrand::Rng) -> B {
        B::default()
    }

    fn without_turns((): (), _: &mut fastrand::Rng) -> Option<B> {
        None
    }

    fn from_setup(_: usize, _: &[u8]) -> Option<B> {
        Some(B::default())
    }

    fn setup(&self) -> Vec<u8> {
        Vec::new()
    }

    fn to_move(&self) -> Option<Seat> {
        Some(seat_to_move(self))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.result()
    }

    fn legal_moves(&self) -> LegalMoves {
        // With `collect`, LLVM 22 takes many minutes over this function for 64-bit ARM.
        let mut moves = LegalMoves::new();
        self.free_places().for_each(|at| moves.push(at));
        moves
    }

    fn play(&mut self, seat: Seat, at: u8) -> Result<Played, MoveError> {
        self.place(at).map(|()| Played::Placed { seat, at })
    }

    fn join(&mut self) -> Option<Seat> {
        None
    }

    /// Nobody plays on alone, so the board stays as it is.
    fn leave(&mut self, _: Seat) {}

    fn progress(&self, _: Seat) -> Option<u8> {
        None
    }

    fn moves(&self) -> &[u8] {
        self.placed()
    }

    fn move_count(&self) -> u32 {
        self.placed().len() as u32
    }

    fn replay(&mut self, stored: u8) -> Result<Played, MoveError> {
        self.play(seat_to_move(self), stored)
    }
}
