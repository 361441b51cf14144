//! The list of games. A new one starts here; the compiler then names what else it needs.

use super::dice_race::Race;
use super::rules::{Facts, Rules};
use super::{ConnectFour, TicTacToe};
use crate::snapshot::as_text;

/// Makes the enum and `ALL` from one list, as no compiler would miss a game in `ALL`.
macro_rules! game_kinds {
    ($($kind:ident: $rules:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum GameKind {
            $($kind,)*
        }

        impl GameKind {
            pub const ALL: [GameKind; [$(GameKind::$kind),*].len()] = [$(GameKind::$kind),*];

            fn facts(self) -> Facts {
                match self {
                    $(GameKind::$kind => <$rules>::FACTS,)*
                }
            }
        }
    };
}

game_kinds! {
    ConnectFour: ConnectFour,
    TicTacToe: TicTacToe,
    Dice: Race,
}

as_text!(GameKind);

impl GameKind {
    /// How programs name the game: in JSON, in metrics and in the store.
    pub fn id(self) -> &'static str {
        self.facts().id
    }

    pub fn from_id(id: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| game.id() == id)
    }

    pub fn most_seats(self) -> usize {
        self.facts().most_seats
    }

    /// Whether a move is the throw of a die rather than a choice.
    pub fn is_thrown(self) -> bool {
        self.facts().die.is_some()
    }

    /// The move that chance makes, in a game that `is_thrown`.
    pub fn throw(self, rng: &mut fastrand::Rng) -> Option<u8> {
        self.facts().die.map(|faces| rng.u8(faces))
    }
}
