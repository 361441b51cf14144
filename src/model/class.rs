//! What a teacher puts before a group: a notice, and a position on which its pupils vote.

use super::{AccountId, Group, Lesson, Verdict};
use crate::games::{Game, GameKind};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub group: Group,
    /// The notice is empty if there is none.
    pub notice: String,
    pub question: Option<Question>,
    pub votes: BTreeMap<AccountId, u8>,
    /// Each legal move of the question, once all are proven. The store does not keep these.
    pub answers: Option<Vec<Answer>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The number tells a question from the group's previous one.
    pub number: u64,
    pub game: GameKind,
    pub moves: Vec<u8>,
    pub is_revealed: bool,
}

/// What a move that could be voted for is worth to its player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "ProvenAnswer")]
pub struct Answer {
    pub at: u8,
    pub verdict: Verdict,
    pub lesson: Option<Lesson>,
}

impl Class {
    pub fn new(group: Group) -> Class {
        Class {
            group,
            notice: String::new(),
            question: None,
            votes: BTreeMap::new(),
            answers: None,
        }
    }

    /// The answers, if they may be shown.
    pub fn revealed(&self) -> Option<&[Answer]> {
        self.answers.as_deref().filter(|_| self.question.as_ref().is_some_and(|it| it.is_revealed))
    }

    pub fn votes_for(&self, at: u8) -> usize {
        self.votes.values().filter(|&&vote| vote == at).count()
    }
}

impl Question {
    pub fn position(&self) -> Option<Game> {
        Game::from_moves(self.game, &self.moves)
    }

    /// Whether a game stands at this position, by whichever order of moves it got there.
    pub fn is_position_of(&self, game: &Game) -> bool {
        // A piece is known by its place, by how many went there before it, and by its player.
        let pieces = |moves: &[u8]| {
            let below =
                |index: usize| moves[..index].iter().filter(|&&it| it == moves[index]).count();
            let mut all: Vec<_> =
                (0..moves.len()).map(|it| (moves[it], below(it), it % 2)).collect();
            all.sort_unstable();
            all
        };
        game.kind() == self.game
            && game.moves().len() == self.moves.len()
            && pieces(game.moves()) == pieces(&self.moves)
    }
}
