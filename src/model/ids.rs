//! The numbers by which things are known, and the issuer of an admin command.

use serde::{Deserialize, Serialize};

/// An account's id. It is never used again, even after the account is deleted.
pub type AccountId = std::num::NonZeroU32;
/// The N of `Saved as game N`.
pub type GameNumber = u64;
/// An id that matches the result of an operator's admin command to that command.
pub type AdminCommandId = u64;

pub type PlayerId = Id<'p'>;
pub type TableId = Id<'t'>;
pub type InvitationId = Id<'i'>;
pub type ChallengeId = Id<'c'>;
pub type LinkId = Id<'l'>;
pub type GatheringId = Id<'g'>;
pub type RematchId = Id<'r'>;

/// An id that is an index into a slab.
pub trait Slot: Copy + Ord {
    fn slot(self) -> usize;
}

/// A connection. The hall forgets it on `Goodbye` or `disconnect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ClientId(pub u32);

impl Slot for ClientId {
    fn slot(self) -> usize {
        self.0 as usize
    }
}

/// A slot with a generation, so that an old id never names what is put into the slot next.
/// `KIND` keeps the ids of different things apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id<const KIND: char> {
    pub slot: u32,
    pub generation: u32,
}

impl<const KIND: char> Slot for Id<KIND> {
    fn slot(self) -> usize {
        self.slot as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Issuer {
    Operator(AdminCommandId),
    Organizer {
        player: PlayerId,
        /// The client's own number for the command.
        request: u64,
        /// If this is set, a listing is sent as CSV with this separator.
        csv: Option<u8>,
    },
}

impl Issuer {
    pub fn is_operator(self) -> bool {
        matches!(self, Issuer::Operator(_))
    }
}
