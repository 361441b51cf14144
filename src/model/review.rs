//! What perfect play says of a game, move by move.

use super::with_ids::with_ids;
use super::{GameNumber, Name};
use crate::games::Game;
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
}

impl ReviewView<'_> {
    /// Names two unknown players by the order in which they move.
    pub fn nameless_players() -> [Name; 2] {
        ["1", "2"].map(|number| Name::stored(number).unwrap_or_default())
    }

    pub fn is_complete(&self) -> bool {
        self.review.iter().all(Option::is_some)
    }
}
