//! The values that several parts hold.

use crate::snapshot::v2;
use crate::snapshot::variants::same_variants;
use std::collections::BTreeMap;

/// Declares types of the format. Only the test of the fixtures' coverage serializes them.
macro_rules! frozen {
    ($($declaration:item)+) => {
        $(
            #[derive(serde::Deserialize)]
            #[cfg_attr(test, derive(serde::Serialize))]
            $declaration
        )+
    };
}

pub(super) use frozen;

frozen! {
    /// The slot, and the generation.
    #[derive(Clone, Copy)]
    pub struct Id(pub u32, pub u32);

    /// Deadlines, each with its slot.
    pub struct Agenda { heap: Vec<(u64, u32)> }

    #[derive(Clone, Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum GameKind { ConnectFour, TicTacToe, Dice }

    #[derive(Default)]
    pub struct Score { wins: u32, losses: u32, draws: u32 }

    pub enum Outcome { Won(u8), Draw }

    pub enum Ending { Played, Resigned, Left, Disconnected, TimedOut }

    pub struct Chair { name: String, account: Option<v2::AccountId>, occupant: Occupant }

    #[derive(Clone, Copy)]
    pub enum Occupant { Player(Id), Computer { level: u8 }, Gone }
}

/// Deadlines by slot.
pub type Deadlines = BTreeMap<u32, u64>;

impl Agenda {
    pub fn by_slot(self) -> Deadlines {
        self.heap.into_iter().map(|(due, slot)| (slot, due)).collect()
    }
}

impl From<Id> for v2::Id {
    fn from(Id(slot, generation): Id) -> v2::Id {
        v2::Id { slot, generation }
    }
}

impl From<GameKind> for v2::GameId {
    fn from(game: GameKind) -> v2::GameId {
        String::from(match game {
            GameKind::ConnectFour => "connect-four",
            GameKind::TicTacToe => "tic-tac-toe",
            GameKind::Dice => "dice",
        })
    }
}

impl From<Score> for v2::Score {
    fn from(Score { wins, losses, draws }: Score) -> v2::Score {
        v2::Score { wins, losses, draws }
    }
}

impl From<Outcome> for v2::Outcome {
    fn from(outcome: Outcome) -> v2::Outcome {
        match outcome {
            Outcome::Won(seat) => v2::Outcome::Won(seat),
            Outcome::Draw => v2::Outcome::Draw,
        }
    }
}

same_variants!(Ending => v2::Ending: Played, Resigned, Left, Disconnected, TimedOut);

impl From<Chair> for v2::Participant {
    fn from(Chair { name, account, occupant }: Chair) -> v2::Participant {
        v2::Participant { name, account, occupant: occupant.into() }
    }
}

impl From<Occupant> for v2::Occupant {
    fn from(occupant: Occupant) -> v2::Occupant {
        match occupant {
            Occupant::Player(id) => v2::Occupant::Player(id.into()),
            Occupant::Computer { level } => v2::Occupant::Computer { level },
            Occupant::Gone => v2::Occupant::Gone,
        }
    }
}

pub fn convert_all<Old: Into<New>, New>(old: Vec<Old>) -> Vec<New> {
    old.into_iter().map(Into::into).collect()
}

pub fn counts<const N: usize>(named: [(&str, u64); N]) -> v2::Counts {
    named.into_iter().map(|(name, count)| (name.into(), count)).collect()
}
