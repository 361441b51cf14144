//! The row of buttons under the stage. Most stand for a command that could be typed.

use crate::hall::Request;
use crate::words::{Phrase, ids};

/// Declares each button with its label, and the request that it sends.
macro_rules! buttons {
    ($($button:ident: $label:expr, $request:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Button {
            $($button),+
        }

        impl Button {
            /// Every button, in the order of display. A snapshot holds an index into this list.
            pub const ALL: [Button; [$(Button::$button),+].len()] = [$(Button::$button),+];

            pub fn label(self) -> Phrase {
                [$($label),+][self as usize]
            }

            pub fn request(self) -> Option<Request> {
                [$($request),+][self as usize]
            }
        }
    };
}

buttons! {
    Accept: ids::button_accept, Some(Request::Yes);
    Decline: ids::button_decline, Some(Request::No);
    Go: ids::button_go, Some(Request::Go);
    Cancel: ids::button_cancel, Some(Request::Cancel);
    Hint: ids::button_hint, Some(Request::Hint);
    Takeback: ids::button_takeback, Some(Request::Takeback);
    Draw: ids::button_draw, Some(Request::Draw);
    Abort: ids::button_abort, Some(Request::Abort);
    Resign: ids::button_resign, Some(Request::Resign);
    NextMistake: ids::button_next_mistake, None;
    Rematch: ids::button_rematch, Some(Request::Rematch);
    Review: ids::button_review, Some(Request::Review);
    Join: ids::button_join, Some(Request::Join);
    Standings: ids::button_standings, Some(Request::Standings);
    Pairings: ids::button_pairings, Some(Request::Pairings);
    Withdraw: ids::button_withdraw, Some(Request::Withdraw);
    Again: ids::button_again, Some(Request::Puzzle);
    NextPuzzle: ids::button_next_puzzle, Some(Request::Puzzle);
    Lobby: ids::button_lobby, None;
    Close: ids::button_close, None;
}
