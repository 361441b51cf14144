//! What perfect play says of a game, move by move.

use super::lesson::Lesson;
use super::with_ids::with_ids;
use super::{GameNumber, Name};
use crate::games::{Game, Seat};
use serde::{Deserialize, Serialize};

with_ids! {
    /// How a game ends for one player if both play perfectly from here on. Worst first.
    #[derive(PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Verdict {
        Loss = "loss",
        Draw = "draw",
        Win = "win",
    }
}

impl Verdict {
    pub fn for_opponent(self) -> Verdict {
        match self {
            Verdict::Loss => Verdict::Win,
            Verdict::Draw => Verdict::Draw,
            Verdict::Win => Verdict::Loss,
        }
    }
}

/// What one move did to the verdict of the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub before: Verdict,
    pub after: Verdict,
    /// If the move was a mistake, one that would have kept `before`.
    pub better: Option<u8>,
}

impl Judgement {
    /// Who stands to win after the move with this index.
    pub fn leader(self, index: usize) -> Option<Seat> {
        let mover = (index % 2) as Seat;
        match self.after {
            Verdict::Win => Some(mover),
            Verdict::Draw => None,
            Verdict::Loss => Some(mover ^ 1),
        }
    }
}

/// A judgement for each move of a game; `None` where it is not proven yet.
pub type Review = Vec<Option<Judgement>>;

/// A legal move, with the mover's verdict after it once that is proven.
pub type Alternative = (u8, Option<Verdict>);

/// What is asked about a game, and as much of the answer as is proven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Findings {
    /// The judgements on the moves that were played.
    Played(Review),
    /// The verdicts on each move that could come next.
    Next(Vec<Alternative>),
}

impl Findings {
    pub fn is_complete(&self) -> bool {
        match self {
            Findings::Played(review) => review.iter().all(Option::is_some),
            Findings::Next(moves) => moves.iter().all(|(_, verdict)| verdict.is_some()),
        }
    }

    pub fn asks_the_same(&self, other: &Findings) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// A game with its review, as far as that has come.
#[derive(Clone, Copy, Debug)]
pub struct ReviewView<'a> {
    /// The game as it stood at the end. Its two players have moved in turn.
    pub game: &'a Game,
    /// The number is `None` if the game is not stored.
    pub number: Option<GameNumber>,
    pub players: &'a [Name; 2],
    pub review: &'a [Option<Judgement>],
    /// The lessons are by move, and empty until the first proofs have come.
    pub lessons: &'a [Option<Lesson>],
    /// The winner, if a record names one.
    pub winner: Option<Seat>,
}

impl<'a> ReviewView<'a> {
    /// Names two unknown players by the order in which they move.
    pub fn nameless_players() -> [Name; 2] {
        ["1", "2"].map(|number| Name::stored(number).unwrap_or_default())
    }

    pub fn is_complete(&self) -> bool {
        self.review.iter().all(Option::is_some)
    }

    pub fn lesson(&self, index: usize) -> Option<&'a Lesson> {
        self.lessons.get(index)?.as_ref()
    }

    /// Who stood to win where the game stopped.
    pub fn leader(&self) -> Option<Seat> {
        self.review.last()?.as_ref()?.leader(self.review.len() - 1)
    }

    /// The index of the move to show first: the loser's last lesson, or else the loser's last
    /// mistake. If there is neither, it is anybody's.
    pub fn key_move(&self) -> Option<usize> {
        let winner = self.winner.or(self.leader()).map(usize::from);
        let has_lesson = |index| self.lesson(index).is_some();
        let is_mistake = |index: usize| self.review[index].is_some_and(|it| it.better.is_some());
        let notable = (0..self.review.len()).filter(|&it| has_lesson(it) || is_mistake(it));
        notable.max_by_key(|&index| (winner != Some(index % 2), has_lesson(index)))
    }
}
