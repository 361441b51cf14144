//! The row of buttons under the stage. Most stand for a command that could be typed.

use crate::hall::Request;
use crate::words::{Phrase, ids};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Accept,
    Decline,
    Go,
    Cancel,
    Hint,
    Takeback,
    Draw,
    Abort,
    Resign,
    NextMistake,
    Rematch,
    Review,
    Join,
    Standings,
    Pairings,
    Withdraw,
    Again,
    NextPuzzle,
    Lobby,
    Close,
}

impl Button {
    /// Every button, in the order of display. A snapshot holds an index into this list.
    pub const ALL: [Button; 20] = {
        use Button::*;
        [
            Accept,
            Decline,
            Go,
            Cancel,
            Hint,
            Takeback,
            Draw,
            Abort,
            Resign,
            NextMistake,
            Rematch,
            Review,
            Join,
            Standings,
            Pairings,
            Withdraw,
            Again,
            NextPuzzle,
            Lobby,
            Close,
        ]
    };

    pub fn label(self) -> Phrase {
        match self {
            Button::Accept => ids::button_accept,
            Button::Decline => ids::button_decline,
            Button::Go => ids::button_go,
            Button::Cancel => ids::button_cancel,
            Button::Hint => ids::button_hint,
            Button::Takeback => ids::button_takeback,
            Button::Draw => ids::button_draw,
            Button::Abort => ids::button_abort,
            Button::Resign => ids::button_resign,
            Button::NextMistake => ids::button_next_mistake,
            Button::Rematch => ids::button_rematch,
            Button::Review => ids::button_review,
            Button::Join => ids::button_join,
            Button::Standings => ids::button_standings,
            Button::Pairings => ids::button_pairings,
            Button::Withdraw => ids::button_withdraw,
            Button::Again => ids::button_again,
            Button::NextPuzzle => ids::button_next_puzzle,
            Button::Lobby => ids::button_lobby,
            Button::Close => ids::button_close,
        }
    }

    pub fn request(self) -> Option<Request> {
        Some(match self {
            Button::Accept => Request::Yes,
            Button::Decline => Request::No,
            Button::Go => Request::Go,
            Button::Cancel => Request::Cancel,
            Button::Hint => Request::Hint,
            Button::Takeback => Request::Takeback,
            Button::Draw => Request::Draw,
            Button::Abort => Request::Abort,
            Button::Resign => Request::Resign,
            Button::Rematch => Request::Rematch,
            Button::Review => Request::Review,
            Button::Join => Request::Join,
            Button::Standings => Request::Standings,
            Button::Pairings => Request::Pairings,
            Button::Withdraw => Request::Withdraw,
            Button::Again | Button::NextPuzzle => Request::Puzzle,
            Button::NextMistake | Button::Lobby | Button::Close => return None,
        })
    }
}
