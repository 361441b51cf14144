//! Fakes of the three workers, which answer, fail or die when a test tells them to.

use crate::games::Game;
use crate::hall::JobQueue;
use crate::jobs::*;
use crate::model::*;
use crate::store::Store;
use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

#[derive(Default)]
pub struct Workers {
    inboxes: [VecDeque<(JobId, Job)>; 3],
    pub school: super::school::SchoolStore,
    pub accounts: BTreeMap<NameKey, Account>,
    pub games: Vec<GameRecord>,
    pub tournaments: super::tournament_store::TournamentStore,
    pub reviews: BTreeMap<GameNumber, Review>,
    progress: BTreeMap<AccountId, Progress>,
    pub kept: BTreeMap<CheckpointKey, Vec<u8>>,
    pub batches: usize,
    logins: Vec<(AccountId, TokenHash)>,
    cards: BTreeMap<AccountId, TokenHash>,
    pub visits: Vec<(TokenHash, Visit)>,
    done: BTreeMap<Nonce, StoreReply>,
    order: WriteOrder,
    /// The real store, which answers in place of the stand-in if it is set.
    database: Option<Store>,
}

impl Workers {
    /// Has the real store answer from now on, with a new database in `folder`.
    pub fn use_database(&mut self, folder: &Path) {
        self.database.insert(Store::open(folder)).run(&[Job::Roster]);
    }

    pub fn fetch(&mut self, jobs: &mut JobQueue) {
        for worker in Worker::ALL {
            while let Some((id, job)) = jobs.next_for(worker) {
                self.inboxes[worker as usize].push_back((id, job.clone()));
            }
        }
    }

    pub fn answer(&mut self, worker: Worker) -> Option<(JobId, Reply)> {
        let (id, job) = self.inboxes[worker as usize].pop_front()?;
        let reply = match job {
            job if job.is_write() => {
                let reply = self.order.refusal(id).unwrap_or_else(|| self.store(job));
                self.order.note(id, &reply);
                Reply::Store(reply)
            }
            Job::HashPassword { password } => Reply::Password(PasswordReply::Hashed(password)),
            Job::VerifyPassword { password, hash } => {
                Reply::Password(PasswordReply::Verified(password == hash))
            }
            Job::Pairing(PairingJob::SwissRound(field)) => {
                Reply::Search(SearchReply::SwissRound(crate::tournament::swiss::pair(&field)))
            }
            // These openings are legal in both board games.
            Job::Pairing(PairingJob::Openings { moves, .. }) => {
                let opening = |first: u8| (0..moves.min(4)).map(|it| first + it).collect();
                Reply::Search(SearchReply::Openings(vec![opening(1), opening(2)]))
            }
            // A review judges half of the game at a time, with made-up verdicts.
            Job::Review(mut job) => {
                let (before, after, better) = (Verdict::Win, Verdict::Draw, Some(1));
                match &mut job.findings {
                    Findings::Played(review) => {
                        let open = review.iter_mut().filter(|it| it.is_none());
                        let some = open.take(job.moves.len().div_ceil(2));
                        some.for_each(|it| *it = Some(Judgement { before, after, better }));
                    }
                    Findings::Next(moves) => moves.iter_mut().for_each(|it| it.1 = Some(after)),
                }
                let game = replayed(job.game, 2, &[], &job.moves);
                let lessons = crate::solver::review::lessons(&game, &job.findings);
                Reply::Search(SearchReply::Reviewed(job, lessons))
            }
            Job::Learning(job) if job.lane() == Lane::Searches => {
                Reply::Search(crate::workers::search::puzzles::answer(&job))
            }
            Job::Search(job) => {
                let choices = replayed(job.game, 2, &[], &job.moves).legal_moves();
                let at = choices[job.seed as usize % choices.len()];
                Reply::Search(SearchReply::Move { at, verdict: None, reason: None })
            }
            job => Reply::Store(self.store(job)),
        };
        Some((id, reply))
    }

    pub fn fail(&mut self, worker: Worker) -> Option<(JobId, Reply)> {
        let (id, job) = self.inboxes[worker as usize].pop_front()?;
        let full = StoreReply::Unavailable("the disk is full".into());
        if job.is_write() {
            self.order.note(id, &full);
        }
        let reply = match worker {
            Worker::Store => Reply::Store(full),
            Worker::Password => Reply::Password(PasswordReply::Failed("no memory".into())),
            Worker::Search => Reply::Search(SearchReply::Failed),
        };
        Some((id, reply))
    }

    /// Kills a worker. With `after_a_job`, it first does its next job, and the reply is lost.
    pub fn kill(&mut self, worker: Worker, after_a_job: bool, jobs: &mut JobQueue) {
        if after_a_job {
            self.answer(worker);
        }
        self.inboxes[worker as usize].clear();
        if worker == Worker::Store {
            self.order = WriteOrder::default();
        }
        jobs.recall_from(worker);
    }

    /// Drops the unfinished jobs, and returns what a starting server finds in the store.
    pub fn restart(&mut self) -> Checkpoints {
        (self.inboxes, self.order) = Default::default();
        let mut kept = Checkpoints::default();
        for (&key, contents) in &self.kept {
            kept.entries.push(key, Some(contents));
            if let Some(StoreReply::Saved { number, ratings }) = self.done.get(&key.nonce) {
                kept.saved.push((key.nonce, *number, ratings.clone()));
            }
        }
        kept
    }

    /// Returns the registered names and the admin state that a starting server finds in the store.
    pub fn stored_state(&mut self) -> (Vec<NameKey>, AdminState) {
        match self
            .database
            .as_mut()
            .map(|it| it.run(&[Job::Roster, Job::Admin(AdminJob::Start)]))
            .as_deref()
        {
            Some(
                [StoreReply::Roster { names, .. }, StoreReply::Admin(AdminReply::Start(state))],
            ) => (names.clone(), AdminState::clone(state)),
            _ => (self.accounts.keys().copied().collect(), self.school.state(&self.accounts)),
        }
    }

    pub fn stored_tournaments(&mut self) -> StoredTournaments {
        match self.store(Job::Tournament(TournamentJob::All)) {
            StoreReply::Tournament(TournamentReply::All(all)) => all,
            other => panic!("{other:?}"),
        }
    }

    fn end_tokens(&mut self, account: AccountId) {
        self.logins.retain(|it| it.0 != account);
        self.cards.remove(&account);
        self.visits.retain(|it| it.1.account != Some(account));
    }

    fn store(&mut self, job: Job) -> StoreReply {
        if let Some(database) = &mut self.database {
            return database.run(&[job]).remove(0);
        }
        if let Job::SaveGame { nonce, record } = &job
            && let Some(StoreReply::Saved { number, .. }) = self.done.get(nonce)
        {
            assert_eq!(&self.games[*number as usize - 1], record, "a game has ended twice");
        }
        match job {
            Job::CreateAccount { nonce, .. } | Job::SaveGame { nonce, .. }
                if self.done.contains_key(&nonce) =>
            {
                self.done[&nonce].clone()
            }
            Job::CreateOrganizer { nonce, name, hash } => {
                self.store(Job::CreateAccount { nonce, name: name.clone(), hash });
                let made = self.accounts[&name.key()].clone();
                let role = AdminJob::SetRole { account: made.id, name, is_organizer: true };
                self.store(Job::Admin(role));
                StoreReply::Account(made)
            }
            Job::ResetPassword { account, hash, card } => {
                let reply = self.store(Job::SetPassword { account, hash });
                self.cards.insert(account, card);
                reply
            }
            Job::FindCard(hash) => (self.accounts.values())
                .find(|account| self.cards.get(&account.id) == Some(&hash))
                .map_or(StoreReply::NotFound, |account| StoreReply::Account(account.clone())),
            Job::CreateAccount { nonce, name, hash } => {
                let id = AccountId::new(self.done.len() as u32 + 1).unwrap();
                let account = Account {
                    id,
                    name,
                    hash,
                    score: Score::default(),
                    preferences: Preferences::default(),
                };
                assert_eq!(
                    self.accounts.insert(account.name.key(), account),
                    None,
                    "registered twice"
                );
                self.done.entry(nonce).or_insert(StoreReply::Created(id)).clone()
            }
            Job::SaveGame { nonce, record } => {
                let end = replayed(record.game, record.seats.len(), &record.setup, &record.moves);
                assert_eq!(
                    end.outcome(),
                    (record.ending == Ending::Played).then_some(record.outcome),
                    "{record:?}"
                );
                self.kept.remove(&CheckpointKey { nonce, seat: None });
                self.tournaments.note_game(self.games.len() as u64 + 1, &record);
                self.games.push(record);
                let saved =
                    StoreReply::Saved { number: self.games.len() as u64, ratings: Vec::new() };
                self.done.entry(nonce).or_insert(saved).clone()
            }
            Job::AddLogin { account, hash, .. } => {
                self.logins.push((account, hash));
                StoreReply::Done
            }
            Job::EndToken(hash) | Job::EndLogin { hash, .. } => {
                self.logins.retain(|it| it.1 != hash);
                self.cards.retain(|_, it| *it != hash);
                self.visits.retain(|it| it.0 != hash);
                StoreReply::Done
            }
            Job::SaveVisits(VisitChanges { changes, .. }) => {
                for (hash, visit) in changes {
                    self.visits.retain(|it| it.0 != hash);
                    self.visits.extend(visit.map(|visit| (hash, visit)));
                }
                StoreReply::Done
            }
            Job::FindVisit { name, hash, now } => {
                let is_meant = |it: &Visit| it.name.key() == name && now < it.expires;
                match self.visits.iter().find(|it| it.0 == hash && is_meant(&it.1)) {
                    Some((_, visit)) if visit.account.is_none() => StoreReply::Visit(visit.clone()),
                    Some((_, visit)) => (self.accounts.get(&name).cloned())
                        .filter(|it| Some(it.id) == visit.account)
                        .map_or(StoreReply::NotFound, StoreReply::Account),
                    None => StoreReply::NotFound,
                }
            }
            Job::Login { name, hash, .. } => (self.accounts.get(&name.key()).cloned())
                .filter(|account| self.logins.contains(&(account.id, hash)))
                .map_or(StoreReply::NotFound, StoreReply::Account),
            Job::SetPassword { account, hash } => {
                self.end_tokens(account);
                let found = self.accounts.values_mut().find(|it| it.id == account);
                found.map(|it| it.hash = hash).map_or(StoreReply::NotFound, |()| StoreReply::Done)
            }
            Job::SetPreferences { account, preferences } => {
                if let Some(found) = self.accounts.values_mut().find(|it| it.id == account) {
                    found.preferences = preferences;
                }
                StoreReply::Done
            }
            Job::DeleteAccount { account } => {
                self.accounts.retain(|_, it| it.id != account);
                StoreReply::Done
            }
            Job::Account { name } => self
                .accounts
                .get(&name.key())
                .cloned()
                .map_or(StoreReply::NotFound, StoreReply::Account),
            Job::Replay { number } => {
                let found = self.games.get((number as usize).wrapping_sub(1));
                found.cloned().map_or(StoreReply::NotFound, StoreReply::Replay)
            }
            Job::Tournament(job) => self.tournaments.answer(job),
            Job::ReviewOfNumber(_) | Job::ReviewOfLatest(_) => {
                let games = (1..).zip(&self.games).filter(|(number, record)| match job {
                    Job::ReviewOfLatest(id) => record.seats.iter().any(|it| it.account == Some(id)),
                    _ => matches!(job, Job::ReviewOfNumber(wanted) if *number == wanted),
                });
                games.last().map_or(StoreReply::NotFound, |(number, record)| {
                    let review = self.reviews.get(&number).map(|it| (it.clone(), Vec::new()));
                    StoreReply::Review { number, record: record.clone(), review }
                })
            }
            Job::SaveReview { number, moves, review } => {
                assert_eq!(self.games[number as usize - 1].moves, moves);
                self.reviews.insert(number, review);
                StoreReply::Done
            }
            Job::History { name, page } => {
                let page = Page { number: page, last: 1 };
                let games = (1..).zip(self.games.iter().take(3).cloned()).collect();
                StoreReply::History(History { name, page, standings: Vec::new(), games })
            }
            Job::Ladder { game, page, .. } => {
                let page = Page { number: page, last: 1 };
                StoreReply::Ladder(Ladder {
                    first_rank: 1,
                    own_page: 1,
                    game,
                    group: None,
                    own_group: None,
                    page,
                    rows: Vec::new(),
                    own: None,
                })
            }
            Job::Ratings { name, game } => {
                StoreReply::Ratings(RatingHistory { name, game, points: Vec::new() })
            }
            Job::SaveCheckpoints(batch) => {
                self.batches += 1;
                for (key, contents) in batch.entries() {
                    let is_saved = key.seat.is_none() && self.done.contains_key(&key.nonce);
                    match contents.filter(|_| !is_saved) {
                        Some(contents) => self.kept.insert(key, contents.into()),
                        None => self.kept.remove(&key),
                    };
                }
                StoreReply::Done
            }
            Job::Admin(AdminJob::CreateAccounts { nonce, pupils, cards }) => {
                let job = AdminJob::CreateWithoutCards { nonce, pupils: pupils.clone() };
                let reply = self.school.answer(job, &mut self.accounts);
                for (pupil, hash) in pupils.iter().filter(|it| !it.exists).zip(cards) {
                    self.cards.extend(self.accounts.get(&pupil.name.key()).map(|it| (it.id, hash)));
                }
                reply
            }
            Job::Admin(job) => {
                if let AdminJob::SetRole { account, is_organizer: true, .. } = job
                    && !self.school.organizers.contains(&account)
                {
                    self.end_tokens(account);
                }
                if let AdminJob::Delete { forgotten, .. } = &job {
                    let is_kept = |name: &Name| forgotten.iter().all(|it| it.key() != name.key());
                    self.visits.retain_mut(|(_, visit)| {
                        visit.preferences.ignored.retain(is_kept);
                        is_kept(&visit.name)
                    });
                }
                self.school.answer(job, &mut self.accounts)
            }
            Job::Learning(
                job
                @ (LearningJob::Record { account, .. } | LearningJob::RecordAll { account, .. }),
            ) => {
                let progress = self.progress.entry(account).or_default();
                job.achievements(account).iter().for_each(|&it| _ = progress.record(it));
                StoreReply::Done
            }
            Job::Learning(
                LearningJob::Progress { account, .. } | LearningJob::Homework(account),
            ) => {
                let progress = self.progress.get(&account).cloned().unwrap_or_default();
                StoreReply::Progress(Box::new(progress), Vec::new())
            }
            Job::SetBan { .. } | Job::Check => StoreReply::Done,
            Job::Skeletons => StoreReply::Skeletons(
                self.accounts.values().flat_map(|it| it.name.looks()).collect(),
            ),
            Job::Roster | Job::Checkpoints => unreachable!("only the start-up asks for it"),
            Job::HashPassword { .. }
            | Job::VerifyPassword { .. }
            | Job::Search(_)
            | Job::Review(_)
            | Job::Learning(_)
            | Job::Pairing(_) => unreachable!("another worker does it"),
        }
    }
}

fn replayed(kind: crate::games::GameKind, seats: usize, setup: &[u8], moves: &[u8]) -> Game {
    let mut game = Game::from_setup(kind, seats, setup)
        .unwrap_or_else(|| panic!("{kind:?} cannot have {seats} seats and the setup {setup:?}"));
    game.replay_all(moves.iter().copied()).unwrap();
    game
}
