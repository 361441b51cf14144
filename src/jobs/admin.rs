//! The store's jobs for the admin commands of the operator and the organizers.

use super::lane::jobs;
use super::progress::ProgressTally;
use crate::games::GameKind;
use crate::model::{
    AccountId, Ban, Class, ClassList, Group, ListChoices, ListReading, Listing, LoggedLine, Name,
    NameKey, Pupil, Question, Selection, TokenHash,
};
use crate::model::{Assignment, HomeworkError};
use serde::{Deserialize, Serialize};

jobs! {
    pub enum AdminJob {
        /// Reads the [`AdminState`], which the loop keeps in memory, once, at a fresh start.
        Start => Reads,
        Set { id: String, value: String } => Writes,
        FindAccount(Name) => Reads,
        FindGroup(Group) => Reads,
        /// A player who becomes an organizer loses their login card and tokens.
        SetRole { account: AccountId, name: Name, is_organizer: bool } => Writes,
        /// Times are in Unix seconds. A ban or a mute also drops what has ended before `now`.
        BanUntil { ban: Ban, until: u64, now: u64 } => Writes,
        Mute { name: Name, until: u64, now: u64 } => Writes,
        LogTalk { nonce: u64, lines: Vec<LoggedLine> } => Writes,
        ForgetTalk { before: u64 } => Writes,
        Ladder { game: GameKind, page: u32, asker: Option<AccountId>, group: Group } => Reads,
        List(Selection) => Reads,
        /// This is `ReadList` with nothing chosen, as the previous release hands it over.
        ReadClassList(ClassList) => Reads,
        /// This is `CreateAccounts`, as the previous release hands it over.
        CreateWithoutCards { nonce: u64, pupils: Vec<Pupil> } => Writes,
        SetGroup { account: AccountId, name: Name, group: Option<Group> } => Writes,
        Rename { account: AccountId, from: Name, to: Name } => Writes,
        /// The names in `forgotten` are taken out of stored games and talk.
        Delete { accounts: Vec<(AccountId, Name)>, forgotten: Vec<Name> } => Writes,
        /// Turns guests and registration off if the server `has_class` or a group, unless somebody has
        /// set them. It answers with the [`Door`].
        CheckDoor { has_class: bool } => Writes,
        SaveReport(Report) => Writes,
        CloseReports(Vec<u64>) => Writes,
        /// Finds the pupils of a list, and which of them have an account.
        ReadList { list: ClassList, choices: Box<ListChoices> } => Reads,
        /// A group without a list of organizers belongs to all of them.
        SetOwners(Vec<(Group, Option<Vec<AccountId>>)>) => Writes,
        ListOwners(Group) => Reads,
        /// This is `List`, without the results of groups that are not this organizer's.
        ListFor { organizer: AccountId, selection: Selection } => Reads,
        /// Makes accounts for all pupils who have none, or for nobody. `cards` has a login card for
        /// each new account, in their order.
        CreateAccounts { nonce: u64, pupils: Vec<Pupil>, cards: Vec<TokenHash> } => Writes,
        /// An empty text is no notice.
        SetNotice { group: Group, text: String } => Writes,
        /// The votes for any other question are dropped.
        SetQuestion { group: Group, question: Option<Question> } => Writes,
        /// When accounts were last here, and their votes, each with its question's number.
        NotePupils { seen: Vec<(AccountId, u64)>, votes: Vec<(AccountId, (u64, u8))> } => Writes,
        /// Counts on. The answer is the tally again or, once that is complete, its listing.
        Progress(Box<ProgressTally>) => Reads,
        SetHomework(Box<Assignment>) => Writes,
        ListHomework(Group) => Reads,
        HomeworkResults { group: Group, name: String, after: u64 } => Reads,
        DeleteHomework { group: Group, name: String } => Writes,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Whom {
    Account(Name),
    Group(Group),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AdminReply {
    Door(Door),
    Start(Box<AdminState>),
    /// The accounts that were found, if any, with their names in their owners' spelling.
    Found(Vec<(AccountId, Name)>),
    Listed(Listing),
    /// The time of the oldest line that is left in the talk log.
    OldestTalk(Option<u64>),
    NoSuchGroup,
    Progress(Box<ProgressTally>),
    HomeworkRefused(HomeworkError),
    ListRead(Box<ListReading>),
    Forgotten {
        /// The seats in stored games that have lost their name.
        seats: u64,
        /// The database held one of the names.
        was_held: bool,
        /// The Unix time by which the automatic backups from before are gone.
        backups_gone_by: Option<u64>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AdminState {
    pub organizer_names: Vec<Name>,
    /// The open reports, oldest first.
    pub reports: Vec<Report>,
    /// Each setting's id and value.
    pub settings: Vec<(String, String)>,
    /// The temporary bans, each with its end in Unix seconds.
    pub timed_bans: Vec<(Ban, u64)>,
    pub mutes: Vec<(Name, u64)>,
    pub organizers: Vec<(AccountId, NameKey)>,
    /// The keys of an account's name and of its group.
    pub members: Vec<(NameKey, NameKey)>,
    /// The organizers of each group that does not belong to all, by the group's key.
    pub owners: Vec<(NameKey, Vec<AccountId>)>,
    /// The groups that have a notice or a question.
    pub classes: Vec<Class>,
}

impl AdminJob {
    pub fn find(whom: Whom) -> AdminJob {
        match whom {
            Whom::Account(name) => AdminJob::FindAccount(name),
            Whom::Group(group) => AdminJob::FindGroup(group),
        }
    }

    /// Whether the job gives this name to an account, or takes it from one.
    pub fn changes(&self, name: &Name) -> bool {
        match self {
            AdminJob::Rename { from, to, .. } => from == name || to == name,
            AdminJob::Delete { accounts, .. } => accounts.iter().any(|it| it.1 == *name),
            _ => false,
        }
    }
}

/// Who is kept out, as the store has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// The ids and values of the stored settings.
    pub settings: Vec<(String, String)>,
    /// Nobody may take a name that looks like one of these.
    pub organizer_names: Vec<Name>,
}

/// What a player has shown the organizers of another's talk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "StoredReport")]
pub struct Report {
    pub number: u64,
    pub unix_seconds: u64,
    pub by: Name,
    pub about: Name,
    pub lines: Vec<String>,
}
