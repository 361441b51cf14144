//! The values that the hall, the store and the dialects all speak of.

mod account;
mod address;
mod class_list;
mod group;
mod ids;
mod issuer;
mod language;
mod listing;
mod name;
mod participant;
mod preferences;
mod record;
mod review;
mod selection;
mod settings;
mod standing;
mod talk;
mod terms;
mod time;
mod timer_heap;
mod token;
mod tournament_game;
pub mod unicode;
mod with_ids;

pub use account::{Account, Ban, Secret};
pub use address::{Address, AddressRange};
pub use class_list::{ClassList, ListFault, ListFile, Pupil};
pub use group::Group;
pub use ids::{AccountId, ChallengeId, ClientId, GameNumber, GatheringId, Id, InvitationId};
pub use ids::{AdminCommandId, LinkId, PlayerId, RematchId, Slot, TableId};
pub use issuer::Issuer;
pub use language::Language;
pub use listing::{Cell, Listing};
pub use name::{Name, NameError, NameKey, NameSearch, Skeleton};
pub use participant::{Occupant, Participant};
pub use preferences::{Preferences, Style};
pub use record::{Ending, GameRecord, RatingChange, RecordedSeat, RecordedTerms};
pub use review::{Alternative, Findings, Judgement, Review, ReviewView, Verdict};
pub use selection::{Date, Rows, Selection};
pub use settings::{ChatMode, Setting, StoredSettings};
pub use standing::{History, Ladder, Page, RatingHistory, RatingPoint, Score, Standing};
pub use talk::LoggedLine;
pub use terms::{First, Opening, Terms, TermsDraft, TermsError, TermsInPlay, TimeControl};
pub use time::{
    Instant, Moment, Wake, parse_clock, parse_duration, parse_with_units, whole_seconds,
};
pub use timer_heap::TimerHeap;
pub use token::{Token, TokenHash};
pub use tournament_game::{Lapse, TournamentGame, TournamentId};
pub(crate) use with_ids::with_ids;
