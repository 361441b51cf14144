//! Where the hall's output goes.

use super::Event;
use crate::model::{ClientId, OrderId, Secret};

pub trait Outbox {
    fn tell(&mut self, client: ClientId, event: &Event<'_>);
    /// Lets a client's next command through, where its wait has ended with nothing to tell.
    fn resume(&mut self, client: ClientId);
    /// Answers an order of the operator's that had to wait for a worker.
    fn answer(&mut self, order: OrderId, result: OrderResult);
}

#[derive(Debug, PartialEq)]
pub enum OrderResult {
    Saved {
        new_password: Option<Secret>,
    },
    /// The store is slow or failing; it gets the change when it can take it.
    Queued {
        new_password: Option<Secret>,
    },
    NoSuchAccount,
    Failed,
}
