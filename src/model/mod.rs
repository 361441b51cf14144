//! The values that the hall, the store and the dialects all speak of.

mod account;
mod address;
mod ban;
mod class;
mod class_list;
mod course;
mod duration;
mod group;
mod ids;
mod language;
mod learning;
mod lesson;
mod listing;
mod name;
mod participant;
mod puzzle;
mod record;
mod review;
mod settings;
mod standing;
mod terms;
mod time;
mod timer_heap;
mod token;
mod tournament_game;
pub mod unicode;
mod with_ids;

pub use account::{Account, Appearance, Preferences, Secret, Style};
pub use address::{Address, AddressRange};
pub use ban::Ban;
pub use class::{Answer, Class, Question};
pub use class_list::{
    ClassList, ListChoices, ListFault, ListFile, ListReading, ListRow, Pupil, RowVerdict,
};
pub use course::{COURSE, COURSE_GAME, CourseStep};
pub use duration::{parse_clock, parse_duration, parse_with_units, whole_seconds};
pub use group::Group;
pub use ids::{
    AccountId, AdminCommandId, ChallengeId, ClientId, GameNumber, GatheringId, Id, InvitationId,
    Issuer, LinkId, PlayerId, RematchId, Slot, TableId,
};
pub use language::Language;
pub use learning::{Achievement, Assignment, FIRST_PUZZLE_RATING, Homework, HomeworkError};
pub use learning::{HomeworkId, OwnGame, Progress, PuzzleSet, position_key};
pub use lesson::{ForcedWin, Goal, Lesson, LessonKind, Lessons, Line, LineCells, Reason, Theme};
pub use listing::{Cell, Date, Listing, Rows, Selection};
pub use name::{Mentions, Name, NameError, NameKey, NameSearch, Skeleton};
pub use participant::{Occupant, Participant};
pub use puzzle::{Puzzle, Ruling};
pub use record::{Ending, GameRecord, LoggedLine, RatingChange, RecordedSeat, RecordedTerms};
pub use review::{Alternative, Findings, Judgement, Review, ReviewView, Verdict};
pub use settings::{ChatMode, Setting, StoredSettings};
pub use standing::{History, Ladder, Page, RatingHistory, RatingPoint, Score, Standing};
pub use terms::{First, Opening, Terms, TermsDraft, TermsError, TermsInPlay, TimeControl};
pub use time::{Instant, Moment, TimeZone, Wake};
pub use timer_heap::TimerHeap;
pub use token::{Token, TokenHash};
pub use tournament_game::{Lapse, TournamentGame, TournamentId};
pub(crate) use with_ids::with_ids;
