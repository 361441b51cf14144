//! Keeps writes from overtaking one that has failed.

use super::{JobId, StoreReply};

/// A crash may lose the last writes, but none from the middle: a tournament's results would then
/// outlive its pairings. So those behind a failed write fail too, until the loop sends them again.
#[derive(Default)]
pub struct WriteOrder {
    last: JobId,
    failure: Option<StoreReply>,
}

impl WriteOrder {
    /// The answer to a write that must not be tried yet.
    pub fn refusal(&mut self, id: JobId) -> Option<StoreReply> {
        // Ids only go back when the loop begins again with its oldest write.
        self.failure.take_if(|_| id <= self.last);
        self.failure.clone()
    }

    /// Takes the answer to every write, refused or not.
    pub fn note(&mut self, id: JobId, reply: &StoreReply) {
        self.last = id;
        if let StoreReply::Unavailable(_) = reply {
            self.failure = Some(reply.clone());
        }
    }
}
