//! Who has given an order, and so gets its result.

use super::ids::{AdminCommandId, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Issuer {
    Operator(AdminCommandId),
    Organizer {
        player: PlayerId,
        /// The client's own number for the order.
        request: u64,
        /// With it, a listing is sent as CSV with this separator.
        csv: Option<u8>,
    },
}

impl Issuer {
    pub fn is_operator(self) -> bool {
        matches!(self, Issuer::Operator(_))
    }
}
