//! What a record is, and the values that records of several owners hold.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Record: Serialize + DeserializeOwned {
    /// Its name in the file.
    const KIND: &'static str;
}

/// Makes records of some types, each with the name of its kind.
macro_rules! records {
    ($($record:ty = $kind:literal),+ $(,)?) => {
        $(impl super::values::Record for $record {
            const KIND: &'static str = $kind;
        })+
    };
}

pub(super) use records;

/// An instant: milliseconds on the server's clock, which the next binary takes over.
pub type Millis = u64;
/// The slot of a connection.
pub type Client = u32;
/// A descriptor that the next binary inherits.
pub type Descriptor = i32;
/// An IPv6 /64, or an IPv4 address under `0:ffff::/32`; with bit 64, a link-local host's last half.
pub type Address = u128;
/// The digest of a name without its letter case.
pub type NameKey = u64;
pub type AccountId = std::num::NonZeroU32;
pub type OrderId = u64;
/// A game's name in JSON and in the store, such as `connect-four`.
pub type GameId = String;
/// A port's name in the `listening` lines.
pub type PortId = String;
pub type Seat = u8;
pub type TokenHash = [u64; 2];
pub type PlayerId = Id;
pub type TableId = Id;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Id {
    pub slot: u32,
    pub generation: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// Who has given an order. An organizer may be gone.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Asker {
    Operator(OrderId),
    Organizer { player: PlayerId, request: u64, csv: Option<u8> },
}

#[derive(Serialize, Deserialize)]
pub enum Ban {
    Name(String),
    Address(Address),
    /// As in `203.0.113.0/24`.
    Range(String),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Outcome {
    Won(Seat),
    Draw,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Ending {
    Played,
    Resigned,
    Left,
    Disconnected,
    TimedOut,
    Agreed,
    Aborted,
    Abandoned,
}

/// Who sits, or sat, in a seat.
#[derive(Serialize, Deserialize)]
pub struct Participant {
    pub name: String,
    pub account: Option<AccountId>,
    pub occupant: Occupant,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Occupant {
    Player(PlayerId),
    Computer { level: u8 },
    Gone,
}

/// As the player who holds them sees them.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub game: GameId,
    pub time: TimeControl,
    pub rated: bool,
    pub first: First,
    pub opening: Vec<u8>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub enum TimeControl {
    #[default]
    Standard,
    PerMove {
        millis: u32,
    },
    Clock {
        base_millis: u32,
        increment_millis: u32,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum First {
    Any,
    Me,
    You,
    Random,
}

/// A request for a game. The lower number has waited longer.
#[derive(Serialize, Deserialize)]
pub struct Seek {
    pub terms: Terms,
    pub mode: SeekMode,
    pub number: u32,
    /// Its holder has been told of somebody who has come to wait later.
    pub knows_of_newcomer: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SeekMode {
    /// Plays with anybody.
    Play,
    /// Wants to be asked.
    Wait,
    /// Has let an invitation lapse.
    Unresponsive,
}

/// Counts by their names. One that is missing is 0, and one that is unknown is dropped.
pub type Counts = std::collections::BTreeMap<String, u64>;
