//! Where the hall's output goes.

use super::{AdminResult, Event};
use crate::model::{AdminCommandId, ClientId};

pub trait Outbox {
    fn tell(&mut self, client: ClientId, event: Event<'_>);
    /// Answers an order of the operator's.
    fn answer(&mut self, order: AdminCommandId, result: AdminResult);
}
