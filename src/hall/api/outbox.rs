//! Where the hall's output goes.

use super::{Event, OrderResult};
use crate::model::{ClientId, OrderId};

pub trait Outbox {
    fn tell(&mut self, client: ClientId, event: Event<'_>);
    /// Answers an order of the operator's.
    fn answer(&mut self, order: OrderId, result: OrderResult);
}
