//! Each game's title and rules, which all dialects and the page share.

use super::ids;
use super::message::{Arg, Phrase};
use crate::games::GameKind;

pub fn title(game: GameKind) -> Phrase {
    match game {
        GameKind::ConnectFour => ids::connect_four_title,
        GameKind::TicTacToe => ids::tic_tac_toe_title,
        GameKind::Dice => ids::dice_title,
    }
}

pub fn rules(game: GameKind) -> Phrase {
    match game {
        GameKind::ConnectFour => ids::connect_four_rules,
        GameKind::TicTacToe => ids::tic_tac_toe_rules,
        GameKind::Dice => ids::dice_rules,
    }
}

/// As an argument, a game is its title.
impl From<GameKind> for Arg<'_> {
    fn from(game: GameKind) -> Self {
        Arg::Phrase(title(game))
    }
}
