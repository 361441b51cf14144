//! The SQL of each job. All of it runs within a transaction that the caller has begun.

mod accounts;
mod admin;
mod bans;
mod cards;
mod checkpoints;
mod columns;
mod games;
mod history;
mod homework;
mod ladder;
mod learning;
mod logins;
mod preferences;
mod reviews;
mod standings;
mod terms;
mod tournaments;
mod visits;

use crate::jobs::{Job, StoreReply};
use rusqlite::{Connection, Result};

pub fn answer(db: &Connection, job: &Job) -> Result<StoreReply> {
    use StoreReply::NotFound;
    Ok(match job {
        Job::Skeletons => StoreReply::Skeletons(accounts::skeletons(db)?),
        Job::Roster => StoreReply::Roster { names: accounts::keys(db)?, bans: bans::all(db)? },
        Job::Check => StoreReply::Done,
        Job::Account { name } => accounts::reply_with(db, name)?,
        Job::Ladder { game, page, asker } => {
            StoreReply::Ladder(ladder::page(db, *game, *page, *asker, None)?)
        }
        Job::History { name, page } => {
            history::page(db, name, *page)?.map_or(NotFound, StoreReply::History)
        }
        Job::Ratings { name, game } => {
            history::ratings(db, name, *game)?.map_or(NotFound, StoreReply::Ratings)
        }
        Job::Replay { number } => games::find(db, *number)?.map_or(NotFound, StoreReply::Replay),
        Job::Tournament(job) => tournaments::answer(db, job)?,
        Job::ReviewOfNumber(number) => reviews::find(db, *number)?.unwrap_or(NotFound),
        Job::ReviewOfLatest(account) => reviews::find_latest(db, *account)?.unwrap_or(NotFound),
        Job::SaveReview { number, moves, review } => reviews::save(db, *number, moves, review)?,
        Job::Learning(job) => learning::answer(db, job)?,
        Job::Checkpoints => checkpoints::all(db)?,
        Job::SaveCheckpoints(batch) => checkpoints::write(db, batch)?,
        Job::CreateAccount { nonce, name, hash } => accounts::create(db, *nonce, name, hash)?,
        Job::CreateOrganizer { nonce, name, hash } => {
            accounts::create_organizer(db, *nonce, name, hash)?
        }
        Job::FindCard(hash) => cards::find(db, *hash)?,
        Job::SetPassword { account, hash } => accounts::set_password(db, *account, hash, None)?,
        Job::ResetPassword { account, hash, card } => {
            accounts::set_password(db, *account, hash, Some(*card))?
        }
        Job::DeleteAccount { account } => accounts::delete(db, *account)?,
        Job::Login { name, hash, now } => match accounts::find(db, name)? {
            Some(found) if logins::is_valid(db, found.id, *hash, *now)? => {
                StoreReply::Account(found)
            }
            _ => NotFound,
        },
        Job::AddLogin { account, hash, expires } => {
            logins::add(db, *account, *hash, *expires).map(|()| StoreReply::Done)?
        }
        Job::EndToken(hash) | Job::EndLogin { hash, .. } => {
            logins::end(db, *hash).map(|()| StoreReply::Done)?
        }
        Job::SaveVisits(changes) => visits::write(db, changes)?,
        Job::FindVisit { name, hash, now } => visits::find(db, *name, *hash, *now)?,
        Job::SetPreferences { account, preferences } => {
            accounts::set_preferences(db, *account, preferences)?
        }
        Job::SaveGame { nonce, record } => games::save(db, *nonce, record)?,
        Job::Admin(job) => admin::answer(db, job)?,
        Job::SetBan { ban, banned } => bans::set(db, ban, *banned, None)?,
        Job::HashPassword { .. }
        | Job::VerifyPassword { .. }
        | Job::Search(_)
        | Job::Review(_)
        | Job::Pairing(_) => StoreReply::Rejected("the job is another worker's".into()),
    })
}
