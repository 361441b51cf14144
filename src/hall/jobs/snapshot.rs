//! The queue of jobs in a reload's snapshot.

use super::purpose::OrderStep;
use super::purpose::{AccountChange, PasswordStep, Purpose, Query, ResetStep, ReviewQuery, Write};
use super::queue::{Entry, JobQueue, Lane};
use crate::hall::roster::{PlayerState, Roster};
use crate::jobs::{Job, StoreJob};
use crate::model::{
    Account, Asker, Group, Id, Instant, Name, Participant, Pupil, Secret, TableId, TokenHash,
};
use crate::snapshot::v2::{jobs, school};
use crate::snapshot::{Reader, Writer, damaged, ensure};
use std::io;

impl JobQueue {
    pub fn save(&self, out: &mut Writer<'_>) {
        let retry_at = self.paused_until.map(Instant::millis);
        out.add(jobs::Jobs { last_id: self.last_id, retry_at, is_store_failing: self.failing });
        for queue in &self.lanes {
            for (position, Entry { id, due, job, purpose }) in queue.entries.iter().enumerate() {
                out.add_all(job.save().map(|request| jobs::Job {
                    id: *id,
                    due: due.millis(),
                    is_late: position < queue.late,
                    request,
                    purpose: save_purpose(purpose),
                }));
            }
        }
    }

    /// Due when every player's state is restored.
    pub fn restore(
        input: &mut Reader,
        roster: &mut Roster,
        is_running: impl Fn(TableId) -> bool,
    ) -> io::Result<JobQueue> {
        let jobs::Jobs { last_id, retry_at, is_store_failing: failing } = input.one()?;
        let paused_until = retry_at.map(Instant::from_millis);
        let mut restored = JobQueue { last_id, paused_until, failing, ..JobQueue::default() };
        input.each(|jobs::Job { id, due, is_late, request, purpose }| {
            let job = Job::restore(request)?;
            let purpose = restore_purpose(purpose, &job)?;
            if let Some(asker) = purpose.asker() {
                roster.set_awaiting(roster.find_saved(asker.save())?, true);
            }
            let is_wanted = match purpose {
                Purpose::ComputerMove(table) => is_running(table),
                Purpose::Password(asker, _) => roster[asker].state == PlayerState::Password,
                _ => true,
            };
            ensure(is_wanted, "a job is for nothing")?;
            let queue = &mut restored.lanes[Lane::of(&job) as usize];
            queue.late += usize::from(is_late);
            queue.entries.push_back(Entry { id, due: Instant::from_millis(due), job, purpose });
            Ok(())
        })?;
        Ok(restored)
    }
}

fn save_purpose(purpose: &Purpose) -> jobs::Purpose {
    use jobs::Purpose as Saved;
    match purpose {
        Purpose::Forgotten | Purpose::StoreCheck => Saved::Forgotten,
        Purpose::Password(id, step) => Saved::Dialogue(
            id.save(),
            match step {
                PasswordStep::FetchAccount { guess } => {
                    jobs::DialogueStep::FetchAccount { guess: guess.0.clone() }
                }
                PasswordStep::Verify(account) => jobs::DialogueStep::Verify(account.save()),
                PasswordStep::Decoy => jobs::DialogueStep::Decoy,
                PasswordStep::Hash => jobs::DialogueStep::Hash,
            },
        ),
        Purpose::Login(id, hash) => Saved::Login(id.save(), hash.0),
        Purpose::LookUp(id, query) => Saved::Query(
            id.save(),
            match *query {
                Query::Results => jobs::Query::Results,
                Query::Replay(number) => jobs::Query::Replay(number),
            },
        ),
        &Purpose::FindReview(asker, ReviewQuery { played, is_for_last_game }) => {
            Saved::FindReview { asker: asker.save(), played, is_for_last_game }
        }
        Purpose::Tournament(id) => Saved::Tournament(*id),
        Purpose::TournamentGames(asker) => Saved::TournamentGames(asker.save()),
        Purpose::Write(Write::Tournament) => Saved::SaveTournament,
        Purpose::Review => Saved::Review,
        Purpose::Write(Write::Review) => Saved::KeepReview,
        Purpose::Write(Write::Kept) => Saved::Keep,
        Purpose::AbandonedHint(table) => Saved::AbandonedHint(table.save()),
        Purpose::Hint(id) => Saved::Hint(id.save()),
        Purpose::ComputerMove(table) => Saved::ComputerMove(table.save()),
        Purpose::Reset(order, step) => Saved::Reset(
            order.save(),
            match step {
                ResetStep::FetchAccount => jobs::ResetStep::FetchAccount,
                ResetStep::Hash { account, password } => {
                    jobs::ResetStep::Hash { account: *account, password: password.0.clone() }
                }
            },
        ),
        // The operator's connection ends with the reload, so nobody would see the passwords.
        Purpose::Import(Asker::Operator(_), _)
        | Purpose::Order(Asker::Operator(_), OrderStep::Import) => Saved::Forgotten,
        Purpose::Import(asker, pupils) => Saved::Import(asker.save(), Pupil::save_all(pupils)),
        Purpose::Order(asker, step) => Saved::Order(asker.save(), save_step(step)),
        Purpose::Write(Write::School(asker, _)) => Saved::SaveSchool(asker.map(Asker::save)),
        Purpose::Write(Write::Game(participants)) => {
            Saved::SaveGame(participants.iter().map(Participant::save).collect())
        }
        &Purpose::Write(Write::Account { asker, awaited, ref name, change }) => {
            let change = match change {
                AccountChange::Create => jobs::Change::Create,
                AccountChange::Password => jobs::Change::Password,
                AccountChange::Delete(account) => jobs::Change::Delete(account),
            };
            Saved::ChangeAccount {
                asker: asker.save(),
                is_awaited: awaited,
                name: name.save(),
                change,
            }
        }
        Purpose::Write(Write::Preferences(id)) => Saved::SavePreferences(id.save()),
        Purpose::Write(Write::Order { order, reset }) => Saved::SaveOrder {
            order: order.save(),
            new_password: reset.clone().map(|(_, it)| it.0),
        },
    }
}

fn restore_purpose(saved: jobs::Purpose, job: &Job) -> io::Result<Purpose> {
    use jobs::Purpose as Saved;
    Ok(match saved {
        Saved::Forgotten => Purpose::Forgotten,
        Saved::Dialogue(id, step) => Purpose::Password(
            Id::restore(id),
            match step {
                jobs::DialogueStep::FetchAccount { guess } => {
                    PasswordStep::FetchAccount { guess: Secret(guess) }
                }
                jobs::DialogueStep::Verify(account) => {
                    PasswordStep::Verify(Account::restore(account)?)
                }
                jobs::DialogueStep::Decoy => PasswordStep::Decoy,
                jobs::DialogueStep::Hash => PasswordStep::Hash,
            },
        ),
        Saved::Login(id, hash) => Purpose::Login(Id::restore(id), TokenHash(hash)),
        Saved::Query(id, query) => Purpose::LookUp(
            Id::restore(id),
            match query {
                jobs::Query::Results => Query::Results,
                jobs::Query::Replay(number) => Query::Replay(number),
            },
        ),
        Saved::FindReview { asker, played, is_for_last_game } => {
            Purpose::FindReview(Id::restore(asker), ReviewQuery { played, is_for_last_game })
        }
        Saved::Tournament(id) => Purpose::Tournament(id),
        Saved::TournamentGames(asker) => Purpose::TournamentGames(Asker::restore(asker)),
        Saved::SaveTournament => Purpose::Write(Write::Tournament),
        Saved::Review => Purpose::Review,
        Saved::KeepReview => Purpose::Write(Write::Review),
        Saved::Keep => Purpose::Write(Write::Kept),
        Saved::AbandonedHint(table) => Purpose::AbandonedHint(Id::restore(table)),
        Saved::Hint(id) => Purpose::Hint(Id::restore(id)),
        Saved::ComputerMove(table) => Purpose::ComputerMove(Id::restore(table)),
        Saved::Reset(order, step) => Purpose::Reset(
            Asker::restore(order),
            match step {
                jobs::ResetStep::FetchAccount => ResetStep::FetchAccount,
                jobs::ResetStep::Hash { account, password } => {
                    ResetStep::Hash { account, password: Secret(password) }
                }
            },
        ),
        Saved::Import(asker, pupils) => {
            Purpose::Import(Asker::restore(asker), Pupil::restore_all(pupils)?)
        }
        Saved::Order(asker, step) => Purpose::Order(Asker::restore(asker), restore_step(step)?),
        Saved::SaveSchool(asker) => {
            let Job::Store(StoreJob::School(job)) = job else {
                return Err(damaged("an order has another's job"));
            };
            Purpose::Write(Write::School(asker.map(Asker::restore), Box::new(job.clone())))
        }
        Saved::SaveGame(participants) => {
            let participants = participants.into_iter().map(Participant::restore);
            Purpose::Write(Write::Game(participants.collect::<io::Result<_>>()?))
        }
        Saved::ChangeAccount { asker, is_awaited, name, change } => {
            let change = match change {
                jobs::Change::Create => AccountChange::Create,
                jobs::Change::Password => AccountChange::Password,
                jobs::Change::Delete(account) => AccountChange::Delete(account),
            };
            let (asker, name) = (Id::restore(asker), Name::restore(&name)?);
            Purpose::Write(Write::Account { asker, awaited: is_awaited, name, change })
        }
        Saved::SavePreferences(id) => Purpose::Write(Write::Preferences(Id::restore(id))),
        Saved::SaveOrder { order, new_password } => {
            let account = match *job {
                Job::Store(StoreJob::SetPassword { account, .. }) => Some(account),
                _ => None,
            };
            let order = Asker::restore(order);
            Purpose::Write(Write::Order { order, reset: account.zip(new_password.map(Secret)) })
        }
    })
}

fn save_step(step: &OrderStep) -> school::Step {
    match *step {
        OrderStep::Show => school::Step::Show,
        OrderStep::Import => school::Step::Import,
        OrderStep::SetGroup(ref group) => school::Step::SetGroup(group.clone().map(String::from)),
        OrderStep::Rename(ref to) => school::Step::Rename(to.save()),
        OrderStep::Delete { ref name, forget } => {
            school::Step::Delete { name: name.as_ref().map(|it| it.save()), forget }
        }
        OrderStep::SetRole { is_organizer } => school::Step::SetRole { is_organizer },
    }
}

fn restore_step(saved: school::Step) -> io::Result<OrderStep> {
    Ok(match saved {
        school::Step::Show => OrderStep::Show,
        school::Step::Import => OrderStep::Import,
        school::Step::SetGroup(group) => OrderStep::SetGroup(group.map(Group::stored)),
        school::Step::Rename(to) => OrderStep::Rename(Name::restore(&to)?),
        school::Step::Delete { name, forget } => {
            OrderStep::Delete { name: name.map(|it| Name::restore(&it)).transpose()?, forget }
        }
        school::Step::SetRole { is_organizer } => OrderStep::SetRole { is_organizer },
    })
}
