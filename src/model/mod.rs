//! The values that the hall, the store and the dialects all speak of.

mod account;
mod address;
mod ids;
mod language;
mod name;
mod participant;
mod preferences;
mod record;
mod review;
mod snapshot;
mod standing;
mod terms;
mod time;
mod timer_heap;
mod token;

pub use account::{Account, Ban, Secret};
pub use address::Address;
pub use ids::{AccountId, ChallengeId, ClientId, GameNumber, Id, OrderId, PlayerId, RematchId};
pub use ids::{Slot, TableId};
pub use language::Language;
pub use name::{Name, NameError, NameKey};
pub use participant::{Occupant, Participant};
pub use preferences::{Preferences, Style};
pub use record::{Ending, GameRecord, RatingChange, RecordedSeat, RecordedTerms};
pub use review::{Alternative, Findings, Judgement, Review, ReviewView, Verdict};
pub use standing::{History, Ladder, Page, RatingHistory, RatingPoint, Score, Standing};
pub use terms::{First, Opening, Terms, TermsDraft, TermsError, TermsInPlay, TimeControl};
pub use time::{Instant, Moment, Wake, whole_seconds};
pub use timer_heap::TimerHeap;
pub use token::{Token, TokenHash};
