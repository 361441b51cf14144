//! Jobs that waited for a worker.

use super::values::{Chair, Ending, GameKind, Id, Outcome, Score, convert_all, frozen};
use crate::snapshot::blocks::Writer;
use crate::snapshot::v2::jobs::{self, Request};
use crate::snapshot::v2::{self, AccountId};

frozen! {
    pub struct Errands { lines: [Line; 4], last_id: u64, paused_until: Option<u64>, failing: bool }

    /// The first `late` of them have been reported as late.
    struct Line { errands: Vec<Errand>, late: usize }

    struct Errand { id: u64, due: u64, job: Job, purpose: Purpose }

    enum Job { Store(StoreJob), Password(PasswordJob), Search(SearchJob) }

    enum StoreJob {
        Account { name: String },
        Ladder { game: GameKind },
        History { name: String },
        Replay { number: u64 },
        CreateAccount { nonce: u64, name: String, hash: String },
        SetPassword { account: AccountId, hash: String },
        DeleteAccount { account: AccountId },
        SaveGame { nonce: u64, record: GameRecord },
        SetBan { ban: Ban, banned: bool },
    }

    enum PasswordJob { Hash { password: String }, Verify { password: String, hash: String } }

    struct SearchJob { game: GameKind, moves: Vec<u8>, level: u8, seed: u64 }

    struct GameRecord {
        game: GameKind,
        seats: Vec<RecordedSeat>,
        setup: Vec<u8>,
        moves: Vec<u8>,
        outcome: Outcome,
        ending: Ending,
        ended_unix_seconds: u64,
    }

    struct RecordedSeat { name: String, account: Option<AccountId>, left: bool }

    enum Ban { Name(String), Address(u64) }

    enum Purpose {
        Forgotten,
        Desk(Id, Step),
        Show(Id, Query),
        Hint(Id),
        ComputerMove(Id),
        Reset(u64, ResetStep),
        Write(Write),
    }

    enum Step { FetchAccount { guess: String }, Verify(Account), Hash }

    struct Account { id: AccountId, name: String, hash: String, score: Score }

    #[allow(dead_code, reason = "the job itself names the game")]
    enum Query { Ladder(GameKind), History, Replay(u64) }

    enum ResetStep { FetchAccount, Hash { account: AccountId, password: String } }

    enum Write {
        Game(Vec<Chair>),
        Account { asker: Id, awaited: bool, name: String, change: Change },
        Order { order: u64, new_password: Option<String> },
    }

    enum Change { Create, Password, Delete(AccountId) }
}

impl Errands {
    pub fn convert(self, out: &mut Writer<'_>) {
        let Errands { lines, last_id, paused_until, failing } = self;
        out.add(jobs::Jobs { last_id, retry_at: paused_until, is_store_failing: failing });
        for Line { errands, late } in lines {
            for (position, Errand { id, due, job, purpose }) in errands.into_iter().enumerate() {
                let (request, purpose) = (job.into(), purpose.into());
                out.add(jobs::Job { id, due, is_late: position < late, request, purpose });
            }
        }
    }
}

impl From<Job> for Request {
    fn from(job: Job) -> Request {
        match job {
            Job::Store(job) => job.into(),
            Job::Password(PasswordJob::Hash { password }) => Request::Hash { password },
            Job::Password(PasswordJob::Verify { password, hash }) => {
                Request::Verify { password, hash }
            }
            Job::Search(SearchJob { game, moves, level, seed }) => {
                Request::Search { game: game.into(), moves, level, seed, millis: None }
            }
        }
    }
}

impl From<StoreJob> for Request {
    fn from(job: StoreJob) -> Request {
        match job {
            StoreJob::Account { name } => Request::Account { name },
            StoreJob::Ladder { game } => {
                Request::Ladder { game: game.into(), page: 1, asker: None }
            }
            StoreJob::History { name } => Request::History { name, page: 1 },
            StoreJob::Replay { number } => Request::Replay { number },
            StoreJob::CreateAccount { nonce, name, hash } => {
                Request::CreateAccount { nonce, name, hash }
            }
            StoreJob::SetPassword { account, hash } => Request::SetPassword { account, hash },
            StoreJob::DeleteAccount { account } => Request::DeleteAccount { account },
            StoreJob::SaveGame { nonce, record } => {
                Request::SaveGame { nonce, record: record.into() }
            }
            StoreJob::SetBan { ban: Ban::Name(name), banned } => {
                Request::SetBan { ban: v2::Ban::Name(name), banned }
            }
            StoreJob::SetBan { ban: Ban::Address(address), banned } => {
                Request::SetBan { ban: v2::Ban::Address(address.into()), banned }
            }
        }
    }
}

impl From<GameRecord> for jobs::GameRecord {
    fn from(record: GameRecord) -> jobs::GameRecord {
        let seat = |RecordedSeat { name, account, left }| jobs::RecordedSeat {
            name,
            account,
            level: None,
            left,
        };
        jobs::GameRecord {
            game: record.game.into(),
            seats: record.seats.into_iter().map(seat).collect(),
            setup: record.setup,
            moves: record.moves,
            outcome: record.outcome.into(),
            ending: record.ending.into(),
            terms: Default::default(),
            ended_unix_seconds: record.ended_unix_seconds,
        }
    }
}

impl From<Purpose> for jobs::Purpose {
    fn from(purpose: Purpose) -> jobs::Purpose {
        match purpose {
            Purpose::Forgotten => Self::Forgotten,
            Purpose::Desk(player, step) => Self::Dialogue(player.into(), step.into()),
            Purpose::Show(player, query) => Self::Query(player.into(), query.into()),
            Purpose::Hint(player) => Self::Hint(player.into()),
            Purpose::ComputerMove(table) => Self::ComputerMove(table.into()),
            Purpose::Reset(order, ResetStep::FetchAccount) => {
                Self::Reset(v2::Asker::Operator(order), jobs::ResetStep::FetchAccount)
            }
            Purpose::Reset(order, ResetStep::Hash { account, password }) => {
                Self::Reset(v2::Asker::Operator(order), jobs::ResetStep::Hash { account, password })
            }
            Purpose::Write(Write::Game(chairs)) => Self::SaveGame(convert_all(chairs)),
            Purpose::Write(Write::Account { asker, awaited, name, change }) => {
                let (asker, change) = (asker.into(), change.into());
                Self::ChangeAccount { asker, is_awaited: awaited, name, change }
            }
            Purpose::Write(Write::Order { order, new_password }) => {
                Self::SaveOrder { order: v2::Asker::Operator(order), new_password }
            }
        }
    }
}

impl From<Step> for jobs::DialogueStep {
    fn from(step: Step) -> jobs::DialogueStep {
        match step {
            Step::FetchAccount { guess } => Self::FetchAccount { guess },
            Step::Verify(Account { id, name, hash, score }) => Self::Verify(jobs::Account {
                id,
                name,
                hash,
                score: score.into(),
                preferences: Default::default(),
            }),
            Step::Hash => Self::Hash,
        }
    }
}

impl From<Query> for jobs::Query {
    fn from(query: Query) -> jobs::Query {
        match query {
            Query::Ladder(_) | Query::History => Self::Results,
            Query::Replay(number) => Self::Replay(number),
        }
    }
}

impl From<Change> for jobs::Change {
    fn from(change: Change) -> jobs::Change {
        match change {
            Change::Create => Self::Create,
            Change::Password => Self::Password,
            Change::Delete(account) => Self::Delete(account),
        }
    }
}
