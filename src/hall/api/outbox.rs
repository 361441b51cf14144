//! Where the hall's output goes.

use super::{Event, OrderResult};
use crate::model::{ClientId, OrderId};

pub trait Outbox {
    fn tell(&mut self, client: ClientId, event: &Event<'_>);
    /// Lets a client's next command through, where its wait has ended with nothing to tell.
    fn resume(&mut self, client: ClientId);
    /// Answers an order of the operator's.
    fn answer(&mut self, order: OrderId, result: OrderResult);
}
