//! The values that the hall, the store and the dialects all speak of. None of them does anything.

mod account;
mod address;
mod ids;
mod name;
mod record;
mod review;
mod snapshot;
mod standing;

pub use account::{Account, Ban, Secret};
pub use address::Address;
pub use ids::{AccountId, GameNumber};
pub use name::{Name, NameError, NameKey};
pub use record::{Ending, GameRecord, RatingChange, RecordedSeat};
pub use review::{Judgement, Review, ReviewView, Verdict};
pub use standing::{History, Ladder, Page, RatingHistory, RatingPoint, Score, Standing};
