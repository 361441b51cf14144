//! What pupils are told of their group's notice and question, and what organizers do with them.

use crate::games::{Game, GameKind, Seat};
use crate::model::{Class, GameNumber, Group, Issuer, NameKey};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub enum ClassCommand<'a> {
    /// Shows the question of the player's group. An organizer names one of theirs instead.
    Show(Option<Cow<'a, str>>),
    /// With a `number`, the vote counts only for that question.
    Vote { at: u8, number: Option<u64> },
}

#[derive(Debug)]
pub enum ClassEvent<'a> {
    /// Notice: the group's notice, which is empty if it has been removed.
    Notice(&'a str),
    /// The group's question, if it has one.
    Question(Option<&'a QuestionView<'a>>, Occasion),
}

/// Why a player is told of a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Occasion {
    /// Notice: it has been asked, revealed or closed.
    Changed,
    /// Notice: the player has arrived, or has finished a game.
    Reminder,
    Requested,
    Voted,
}

#[derive(Debug)]
pub struct QuestionView<'a> {
    pub class: &'a Class,
    pub number: u64,
    pub game: Game,
    pub is_open: bool,
    /// The viewer's own vote.
    pub vote: Option<u8>,
    /// An organizer is told how many pupils are here, and not in a game.
    pub present: Option<usize>,
}

impl QuestionView<'_> {
    /// Nobody is to move if the teacher has played on to the end.
    pub fn to_move(&self) -> Option<Seat> {
        self.game.to_move().filter(|_| self.game.outcome().is_none())
    }

    pub fn awaits_vote(&self) -> bool {
        self.is_open && self.vote.is_none()
    }
}

/// An admin command about a group's notice or question.
#[derive(Clone, Debug, PartialEq)]
pub enum ClassAdminCommand {
    ShowNotice,
    /// An empty text removes the notice.
    SetNotice(String),
    Ask(GameKind, Vec<u8>),
    AskPuzzle(u32),
    /// Asks about a stored game, after so many of its moves.
    AskGame(GameNumber, usize),
    /// Asks about the position that these moves lead to from the present question.
    PlayOn(Vec<u8>),
    Show,
    Reveal,
    Close,
}

/// What a job about a question is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ClassStep {
    /// The job reads the game of `ClassAdminCommand::AskGame`.
    Replay { issuer: Issuer, group: Group, played: usize },
    /// The job is a slice of the proofs. If an issuer waits, the question is then revealed.
    Prove { group: NameKey, number: u64, issuer: Option<Issuer> },
}
