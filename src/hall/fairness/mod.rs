//! One pupil cannot spoil it for the school. There are two rules, and one ledger for both:
//!
//! - A limit of one's own refuses. It goes by name, so it outlasts a reconnect.
//! - A limit that is shared never refuses. Whoever meets it waits, and is served in turn.
//!
//! A new name would be a way round the first rule. So what a player leaves unpaid is charged to
//! the shared limit on guests from that address: the loop of coming and going slows down, those who
//! are in already notice nothing, and an honest newcomer waits for a moment.

mod fair_queue;
mod ledger;
mod snapshot;

pub use fair_queue::{FairQueue, Ticket};
pub use ledger::{Cost, Ledger, Limit};
