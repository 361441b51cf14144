//! Every reason for which the hall says no.

use crate::games::GameKind;
use crate::model::{ChatMode, NameError, TermsError};
use crate::tournament::EntryError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadName(NameError),
    NameTaken,
    /// For a client that cannot be asked for a password.
    NameRegistered,
    NameNeeded,
    AlreadyNamed,
    BadToken,
    BadLoginToken,

    WrongPassword,
    TooManyGuesses {
        seconds: u32,
    },
    TooManyNewPasswords {
        seconds: u32,
    },
    PasswordsDiffer,
    /// Empty, or longer than a line.
    BadPassword,
    PasswordNeeded,
    NoPasswordAsked,
    PasswordTimedOut,
    AlreadyRegistered,
    NotRegistered,
    TooManyAccounts,
    /// An earlier change to this account still waits for the store.
    AccountBusy,
    NoSuchAccount,
    NoSuchGame,
    StoreUnavailable,

    /// The player has finished no game yet.
    NothingToReview,
    /// Chance made the game's moves.
    NoReview,
    NoSuchPosition,
    /// The stored moves are against the rules.
    DamagedGame,

    NoSuchPlayer,
    NoSuchPage,
    TooManySearches,
    /// Inviting, telling, ignoring or watching oneself.
    Yourself,
    NotWaiting,
    BadTerms(TermsError),
    TooManyInvitations {
        seconds: u32,
    },
    /// Stored games of one account.
    TooManyGames {
        seconds: u32,
    },
    /// One's own invitation, or another's to oneself, must be settled first.
    InvitationOpen,
    /// From the player who was named.
    NoChallenge,
    /// The answer needs a name.
    SeveralChallenges,
    TooManyChallenges,
    /// The other has too many open.
    /// The challenge stays open.
    ChallengerAway,
    NoSuchLink,
    LinkInUse,
    TooManyLinks,
    NoQuestion,
    NoRematch,
    NothingToCancel,
    /// `Go`, away from a table that has gathered two.
    NothingToStart,

    InGame,
    NotInGame,
    NotYourTurn,
    /// The game waits for its players after a restart.
    Adjourned,
    /// Not a column, a cell or a die's face of this game; also `Move` where `Roll` is due.
    BadMove(GameKind),
    /// The column is full, or the cell is taken.
    Occupied(GameKind),
    NoDraw,
    NoTakeback,
    NothingToTakeBack,
    NoAbort,
    OfferOpen,
    TooManyOffers,
    BadLevel,
    /// Hints are for board games against the computer.
    NoHint,
    ComputerBusy,
    NotPlaying,
    TooManyWatchers,

    GuestsOff,
    /// The password is wrong or the name has no account: with guests off, nobody learns which.
    WrongLogin,
    RegistrationOff,
    ChatOff(ChatMode),
    Muted {
        seconds: u32,
    },
    NoSuchGroup,
    /// The server stops when the games under way have ended.
    Stopping,
    Tournament(EntryError),

    NotOrganizer,

    NothingToSay,
    TalkTooLong,
    TalkTooFast {
        seconds: u32,
    },
    /// The other's client shows no talk.
    CannotHear,
    /// A watcher of a rated game must not advise its players.
    WatchingRated,
    TooManyIgnored,
}

impl Refusal {
    /// How JSON and the metrics name it. Programs rely on these.
    pub fn code(self) -> &'static str {
        match self {
            Refusal::BadName(_) => "bad_name",
            Refusal::NameTaken => "name_taken",
            Refusal::NameRegistered => "name_registered",
            Refusal::NameNeeded => "name_needed",
            Refusal::AlreadyNamed => "already_named",
            Refusal::BadToken => "bad_token",
            Refusal::BadLoginToken => "bad_login_token",
            Refusal::WrongPassword => "wrong_password",
            Refusal::TooManyGuesses { .. } => "too_many_guesses",
            Refusal::TooManyNewPasswords { .. } => "too_many_new_passwords",
            Refusal::PasswordsDiffer => "passwords_differ",
            Refusal::BadPassword => "bad_password",
            Refusal::PasswordNeeded => "password_needed",
            Refusal::NoPasswordAsked => "no_password_asked",
            Refusal::PasswordTimedOut => "password_timed_out",
            Refusal::AlreadyRegistered => "already_registered",
            Refusal::NotRegistered => "not_registered",
            Refusal::TooManyAccounts => "too_many_accounts",
            Refusal::AccountBusy => "account_busy",
            Refusal::NoSuchAccount => "no_such_account",
            Refusal::NoSuchGame => "no_such_game",
            Refusal::StoreUnavailable => "store_unavailable",
            Refusal::NothingToReview => "nothing_to_review",
            Refusal::NoReview => "no_review",
            Refusal::NoSuchPosition => "no_such_position",
            Refusal::DamagedGame => "damaged_game",
            Refusal::NoSuchPlayer => "no_such_player",
            Refusal::NoSuchPage => "no_such_page",
            Refusal::TooManySearches => "too_many_searches",
            Refusal::Yourself => "yourself",
            Refusal::BadTerms(_) => "bad_terms",
            Refusal::NotWaiting => "not_waiting",
            Refusal::TooManyInvitations { .. } => "too_many_invitations",
            Refusal::TooManyGames { .. } => "too_many_games",
            Refusal::InvitationOpen => "invitation_open",
            Refusal::NoChallenge => "no_challenge",
            Refusal::SeveralChallenges => "several_challenges",
            Refusal::TooManyChallenges => "too_many_challenges",
            Refusal::ChallengerAway => "challenger_away",
            Refusal::NoSuchLink => "no_such_link",
            Refusal::LinkInUse => "link_in_use",
            Refusal::TooManyLinks => "too_many_links",
            Refusal::NoQuestion => "no_question",
            Refusal::NoRematch => "no_rematch",
            Refusal::NothingToCancel => "nothing_to_cancel",
            Refusal::NothingToStart => "nothing_to_start",
            Refusal::InGame => "in_game",
            Refusal::NotInGame => "not_in_game",
            Refusal::NotYourTurn => "not_your_turn",
            Refusal::Adjourned => "adjourned",
            Refusal::BadMove(_) => "bad_move",
            Refusal::Occupied(_) => "occupied",
            Refusal::NoDraw => "no_draw",
            Refusal::NoTakeback => "no_takeback",
            Refusal::NothingToTakeBack => "nothing_to_take_back",
            Refusal::NoAbort => "no_abort",
            Refusal::OfferOpen => "offer_open",
            Refusal::TooManyOffers => "too_many_offers",
            Refusal::BadLevel => "bad_level",
            Refusal::NoHint => "no_hint",
            Refusal::ComputerBusy => "computer_busy",
            Refusal::NotPlaying => "not_playing",
            Refusal::Tournament(error) => error.code(),
            Refusal::TooManyWatchers => "too_many_watchers",
            Refusal::GuestsOff => "guests_off",
            Refusal::WrongLogin => "wrong_password",
            Refusal::RegistrationOff => "registration_off",
            Refusal::ChatOff(_) => "chat_off",
            Refusal::Muted { .. } => "muted",
            Refusal::NoSuchGroup => "no_such_group",
            Refusal::Stopping => "stopping",
            Refusal::NotOrganizer => "not_organizer",
            Refusal::NothingToSay => "nothing_to_say",
            Refusal::TalkTooLong => "talk_too_long",
            Refusal::TalkTooFast { .. } => "talk_too_fast",
            Refusal::CannotHear => "cannot_hear",
            Refusal::WatchingRated => "watching_rated",
            Refusal::TooManyIgnored => "too_many_ignored",
        }
    }
}
