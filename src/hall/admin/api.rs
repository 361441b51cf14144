//! The admin commands of the operator and the organizers, and their results.

use crate::hall::api::{ClassAdminCommand, Refusal, TournamentAdminCommand};
use crate::jobs::Whom;
use crate::model::{
    Ban, ClassList, Group, ListChoices, ListFault, ListFile, ListReading, Listing, Name, Pupil,
    Rows, Secret, Selection, Setting, Token,
};
use crate::model::{Date, HomeworkError, StoredSettings, Theme};
use crate::tournament::TournamentError;
use serde::{Deserialize, Serialize};
use std::slice;
use std::time::Duration;

/// An admin command. In a list, `after` is the `Listing::next` of the previous piece, and 0 for the
/// first.
#[derive(Clone, Debug, PartialEq)]
pub enum AdminCommand {
    /// The net answers these three commands, which need what only it knows.
    Status,
    Setup,
    Certificate,
    Players {
        after: u64,
    },
    Games {
        after: u64,
    },
    Announce(String),
    Stop {
        after_games: bool,
    },

    Tournaments,
    Tournament(Name, TournamentAdminCommand),

    Settings,
    Set(Setting, String),
    Role {
        name: Name,
        is_organizer: bool,
    },

    List(Selection),
    /// A piece of the file for the next `Import`: all of it would not fit one message.
    Upload {
        is_first: bool,
        piece: ListFile,
    },
    /// `path` is for `parlor admin`, which fills in the list's file.
    Import {
        path: String,
        list: ClassList,
        choices: Box<ListChoices>,
        preview: Option<Preview>,
        /// `parlor admin` prints the secrets of the login cards. An organizer always gets them.
        shows_cards: bool,
    },
    AddAccount(Name, Option<Group>),
    SetGroup(Name, Option<Group>),
    /// Lists all organizers, and which of them the group belongs to.
    Owners(Group),
    Share(Group, Name, Sharing),
    Class(Group, ClassAdminCommand),
    /// Only the selection's group, date and place in the list count.
    Progress(Selection),
    Rename {
        from: Name,
        to: Name,
    },
    Delete {
        whom: Whom,
        forget: bool,
    },

    Homework(Group, HomeworkCommand),

    Kick(Name),
    /// Bans for a time, or until the ban is lifted.
    Ban(Ban, Option<Duration>),
    /// Mutes a name for a time. Without a time, it lifts the mute.
    Mute(Name, Option<Duration>),
    /// The bans and the mutes.
    Bans {
        after: u64,
    },
    Reports {
        after: u64,
    },
    /// Closes the report of this number, or all.
    CloseReports(Option<u64>),
    Unban(Ban),
    ResetPassword(Name),
}

/// What a command does about one organizer of a group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharing {
    Share,
    Unshare,
    /// The group is to belong to this organizer alone.
    HandOver,
}

/// What is done about a group's homework. A name is as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkCommand {
    Set { name: String, theme: Theme, count: u8, due: Option<Date> },
    List,
    Results { name: String, after: u64 },
    Delete { name: String },
}

/// What a dry run of an import lists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preview {
    /// The accounts that it would make. It is refused if the import would be.
    Accounts,
    /// Every row, even of a list with faults.
    Rows,
}

impl AdminCommand {
    /// Whether organizers may give this command too. They never see or name an address.
    pub fn is_for_organizers(&self) -> bool {
        match self {
            AdminCommand::Status | AdminCommand::Stop { .. } => false,
            AdminCommand::Setup | AdminCommand::Certificate => false,
            AdminCommand::Role { is_organizer, .. } => *is_organizer,
            AdminCommand::Ban(ban, _) | AdminCommand::Unban(ban) => matches!(ban, Ban::Name(_)),
            _ => true,
        }
    }

    /// The name that the command acts on. Only the operator may act on an organizer.
    pub fn target(&self) -> Option<&Name> {
        use AdminCommand::{Delete, Kick, Mute, Rename, ResetPassword, Role, SetGroup, Unban};
        match self {
            SetGroup(name, _) | Rename { from: name, .. } | Role { name, .. } => Some(name),
            Delete { whom: Whom::Account(name), .. } => Some(name),
            Kick(name) | Mute(name, _) | ResetPassword(name) => Some(name),
            AdminCommand::Ban(Ban::Name(name), _) | Unban(Ban::Name(name)) => Some(name),
            _ => None,
        }
    }

    /// Whether any organizer may give this command, whichever group its target is in.
    pub fn keeps_order(&self) -> bool {
        matches!(self, AdminCommand::Kick(_) | AdminCommand::Mute(..))
    }

    /// The groups that the command names, and that must be the issuer's. Those that come from a
    /// class list or from a stored tournament are checked where they are found.
    pub fn groups(&self) -> &[Group] {
        use AdminCommand::*;
        use TournamentAdminCommand::{Create, Edit};
        match self {
            Share(group, ..) | Delete { whom: Whom::Group(group), .. } => slice::from_ref(group),
            Class(group, _) => slice::from_ref(group),
            Progress(selection) => selection.group.as_slice(),
            Homework(group, _) => slice::from_ref(group),
            AddAccount(_, group) | SetGroup(_, group) => group.as_slice(),
            Import { list, .. } => list.group.as_slice(),
            List(selection) if selection.rows != Rows::Accounts => selection.group.as_slice(),
            Tournament(_, Create(_, draft) | Edit(_, draft)) => &draft.groups,
            _ => &[],
        }
    }

    /// Whether the command goes unlogged, because a page repeats it to stay up to date.
    pub fn is_routine(&self) -> bool {
        use AdminCommand::*;
        matches!(
            self,
            Status
                | Players { .. }
                | Games { .. }
                | Settings
                | Owners(_)
                | Class(_, ClassAdminCommand::ShowNotice | ClassAdminCommand::Show)
                | Homework(_, HomeworkCommand::List | HomeworkCommand::Results { .. })
                | Upload { .. }
                | Import { preview: Some(_), .. }
                | Bans { .. }
                | Reports { .. }
                | Tournaments
                | Tournament(
                    _,
                    TournamentAdminCommand::Standings { .. } | TournamentAdminCommand::Games { .. }
                )
        ) || matches!(self, List(it) if it.after > 0 || matches!(it.rows, Rows::Accounts | Rows::Groups))
    }
}

#[derive(Debug, PartialEq)]
pub enum AdminResult {
    Announced,
    Kicked,
    /// The server stops once this many games have ended.
    Stopping {
        games: usize,
    },
    Listed(Listing),
    Uploaded,
    Previewed(Preview, Box<ListReading>),
    /// The progress of an import or a count, whose result is still to come.
    Progress {
        done: usize,
        total: usize,
    },
    /// The accounts of an import. Unless `is_saved`, they are still queued for the store.
    Imported {
        pupils: Vec<Pupil>,
        /// The secrets of the new accounts' login cards, in the order of the pupils.
        cards: Vec<Token>,
        is_saved: bool,
        /// The server admits only accounts now.
        is_closed: bool,
    },
    /// `seats` counts the seats in stored games that have lost their name, if names were to be
    /// forgotten.
    Deleted {
        accounts: usize,
        seats: Option<u64>,
        /// The date on which the last automatic backup with a forgotten name is removed.
        last_backup_day: Option<String>,
    },
    Saved,
    PasswordReset {
        password: Secret,
        card: Token,
    },
    /// The store is slow or failing; it gets the change when it can take it.
    Queued {
        new_password: Option<Secret>,
    },
    Refused(AdminError),
}

/// Why an admin command was refused. Any text is as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum AdminError {
    /// The words are no command. The text says why, in English only: the page sends no such words.
    Usage(String),
    /// The command is complete, but a value is not one of its choices. The text is as in `Usage`.
    BadChoice(String),
    BadName(String),
    BadGroup(String),
    BadDuration(String),
    BadDate(String),
    BadGame(String),
    BadTheme(String),
    BadBan(String),
    BadValue(Setting, String),
    /// The command is refused for a reason that a player could be given too.
    Refusal(Refusal),
    Tournament(TournamentError),
    Homework(HomeworkError),
    OperatorOnly,
    TargetIsOrganizer,
    NotYourGroup(Group),
    /// The account's group belongs to other organizers.
    NotYourPupil(Name),
    /// The group cannot be taken from its first organizer.
    KeepsGroup(Group),
    NoOrganizer(Name),
    NoticeTooLong,
    /// The group has no question.
    NotAsked,
    BadPosition,
    GameOver,
    NoSuchPuzzle(u32),
    /// This pupil's game stands at the question's position.
    PositionInPlay(Name),
    NotHere(Name),
    /// The player has a game under way, or adjourned.
    InGame(Name),
    NotBanned,
    NotMuted,
    NoSuchReport(u64),
    TooManyBans,
    /// Nobody is here under that name, or has an account.
    Unknown(Name),
    NoSuchAccount,
    AccountExists(Name),
    BadList(Vec<ListFault>),
    /// A worker has failed, and the log says why.
    Failed,
}

impl From<Refusal> for AdminError {
    fn from(refusal: Refusal) -> AdminError {
        AdminError::Refusal(refusal)
    }
}

impl From<TournamentError> for AdminError {
    fn from(error: TournamentError) -> AdminError {
        AdminError::Tournament(error)
    }
}

impl From<AdminError> for AdminResult {
    fn from(error: AdminError) -> AdminResult {
        AdminResult::Refused(error)
    }
}

/// A command's result, or `None` if a worker has the next step, after which `Context::answer` gives
/// the result.
pub type AdminOutcome = Result<Option<AdminResult>, AdminError>;

#[derive(Debug)]
pub enum AdminEvent<'a> {
    /// Notice: the settings. They are sent after a welcome unless all are the defaults, and to
    /// everybody when one has `changed`.
    Settings { settings: StoredSettings, changed: Option<Setting> },
    /// The answer to an organizer's command. Other replies can overtake it.
    Answered { request: u64, csv: Option<u8>, result: &'a AdminResult },
    /// Notice: one has been made an organizer, or is none any more.
    RoleChanged { is_organizer: bool },
}

/// What an admin command does with the result of its look-up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AdminStep {
    Show,
    Import,
    SetGroup(Option<Group>),
    Rename(Name),
    /// Deletes an account or, without a name, the accounts of a group.
    Delete {
        name: Option<Name>,
        forget: bool,
    },
    SetRole {
        is_organizer: bool,
    },
    Preview(Preview),
    DeleteHomework(Group, String),
}
