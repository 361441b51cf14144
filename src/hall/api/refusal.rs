//! Every reason for which the hall says no.

use crate::games::{GameKind, MoveError};
use crate::model::{ChatMode, NameError, TermsError};
use crate::tournament::EntryError;

/// Declares [`Refusal`], each variant with its code.
macro_rules! refusals {
    ($($(#[$doc:meta])* $name:ident $(($inner:ty))? $({ $field:ident: u32 })? = $code:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Refusal {
            $($(#[$doc])* $name $(($inner))? $({ $field: u32 })?,)+
            Tournament(EntryError),
        }

        impl Refusal {
            /// How JSON and the metrics name the refusal. Programs rely on these codes.
            pub fn code(self) -> &'static str {
                match self {
                    $(Refusal::$name { .. } => $code,)+
                    Refusal::Tournament(error) => error.code(),
                }
            }

            /// How long the client must wait before it tries again.
            pub fn seconds(self) -> Option<u32> {
                match self {
                    $($(Refusal::$name { $field } => Some($field),)?)+
                    _ => None,
                }
            }
        }
    };
}

impl Refusal {
    pub fn of_move(error: MoveError, game: GameKind) -> Refusal {
        match error {
            MoveError::Occupied => Refusal::Occupied(game),
            MoveError::OutOfRange | MoveError::GameOver => Refusal::BadMove(game),
        }
    }
}

refusals! {
    BadName(NameError) = "bad_name",
    NameTaken = "name_taken",
    /// The name has an account, and this client cannot be asked for a password.
    NameRegistered = "name_registered",
    NameNeeded = "name_needed",
    AlreadyNamed = "already_named",
    BadToken = "bad_token",
    BadLoginToken = "bad_login_token",
    BadCard = "bad_card",
    /// The setup link is wrong, or has been used.
    BadSecret = "bad_secret",
    /// An organizer's secrets would cross the network in the clear.
    EncryptionNeeded = "encryption_needed",
    TooManyTabs = "too_many_tabs",
    /// The request is for the tab that plays, and the client is a companion.
    OtherTab = "other_tab",
    /// A companion gets no help from the solver while its player is in a game.
    PlayingInOtherTab = "in_game",

    WrongPassword = "wrong_password",
    TooManyGuesses { seconds: u32 } = "too_many_guesses",
    TooManyNewPasswords { seconds: u32 } = "too_many_new_passwords",
    PasswordsDiffer = "passwords_differ",
    /// The password is empty, or longer than a line.
    BadPassword = "bad_password",
    PasswordNeeded = "password_needed",
    NoPasswordAsked = "no_password_asked",
    PasswordTimedOut = "password_timed_out",
    AlreadyRegistered = "already_registered",
    NotRegistered = "not_registered",
    TooManyAccounts = "too_many_accounts",
    /// An earlier change to this account still waits for the store.
    AccountBusy = "account_busy",
    NoSuchAccount = "no_such_account",
    NoSuchGame = "no_such_game",
    StoreUnavailable = "store_unavailable",

    /// The player has finished no game yet.
    NothingToReview = "nothing_to_review",
    /// Chance made the game's moves.
    NoReview = "no_review",
    NoSuchPosition = "no_such_position",
    /// The stored moves are against the rules.
    DamagedGame = "damaged_game",

    NoSuchPuzzle = "no_such_puzzle",
    NoSuchTheme = "no_such_theme",
    NoSuchStep = "no_such_step",
    /// The player has no lesson and no failed puzzle to try again.
    NoMistakes = "no_mistakes",
    NoHomework = "no_homework",
    NoSuchHomework = "no_such_homework",
    HomeworkFinished = "homework_finished",

    NoSuchPlayer = "no_such_player",
    NoSuchPage = "no_such_page",
    TooManySearches = "too_many_searches",
    /// The player has tried to invite, tell, ignore or watch themselves.
    Yourself = "yourself",
    NotWaiting = "not_waiting",
    BadTerms(TermsError) = "bad_terms",
    TooManyInvitations { seconds: u32 } = "too_many_invitations",
    /// The account has started too many games that are stored.
    TooManyGames { seconds: u32 } = "too_many_games",
    /// One's own invitation, or another's to oneself, must be settled first.
    InvitationOpen = "invitation_open",
    /// There is no challenge from the player who was named.
    NoChallenge = "no_challenge",
    /// Several challenges are open, so the answer needs a name.
    SeveralChallenges = "several_challenges",
    TooManyChallenges = "too_many_challenges",
    /// The challenger is away. The challenge stays open.
    ChallengerAway = "challenger_away",
    NoSuchLink = "no_such_link",
    LinkInUse = "link_in_use",
    TooManyLinks = "too_many_links",
    NoQuestion = "no_question",
    NoRematch = "no_rematch",
    NothingToCancel = "nothing_to_cancel",
    /// `Go` was sent by a player who is not at a table with at least two.
    NothingToStart = "nothing_to_start",

    InGame = "in_game",
    NotInGame = "not_in_game",
    NotYourTurn = "not_your_turn",
    /// The game waits for its players after a restart.
    Adjourned = "adjourned",
    /// The move is no column, cell or die's face of this game, or `Move` came where `Roll` is due.
    BadMove(GameKind) = "bad_move",
    /// The column is full, or the cell is taken.
    Occupied(GameKind) = "occupied",
    NoDraw = "no_draw",
    NoTakeback = "no_takeback",
    NothingToTakeBack = "nothing_to_take_back",
    NoAbort = "no_abort",
    OfferOpen = "offer_open",
    TooManyOffers = "too_many_offers",
    BadLevel = "bad_level",
    /// Hints are for board games against the computer.
    NoHint = "no_hint",
    ComputerBusy = "computer_busy",
    NotPlaying = "not_playing",
    TooManyWatchers = "too_many_watchers",

    GuestsOff = "guests_off",
    /// The password is wrong or the name has no account: with guests off, nobody learns which.
    WrongLogin = "wrong_password",
    RegistrationOff = "registration_off",
    ChatOff(ChatMode) = "chat_off",
    Muted { seconds: u32 } = "muted",
    NoSuchGroup = "no_such_group",
    /// The server stops when the games under way have ended.
    Stopping = "stopping",

    NotOrganizer = "not_organizer",
    NotYourGroup = "not_your_group",
    /// The player's group has no question that takes votes, or another than the one that was meant.
    NoVote = "no_vote",
    BadVote = "bad_vote",

    NothingToSay = "nothing_to_say",
    TalkTooLong = "talk_too_long",
    TalkTooFast { seconds: u32 } = "talk_too_fast",
    /// The line was begun for others than would hear it. The flag says whether the speaker is at a
    /// table now.
    AudienceChanged(bool) = "audience_changed",
    /// Somebody else has the name than the speaker's last partner of that name.
    Namesake = "namesake",
    /// The other's client shows no talk.
    CannotHear = "cannot_hear",
    /// A watcher of a rated game must not advise its players.
    WatchingRated = "watching_rated",
    TooManyIgnored = "too_many_ignored",
    TooManyReports = "too_many_reports",
}
