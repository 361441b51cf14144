//! The SQL of each job. All of it runs within a transaction that the caller has begun.

mod accounts;
mod bans;
mod columns;
mod games;
mod history;
mod kept;
mod ladder;
mod logins;
mod preferences;
mod reviews;
mod school;
mod standings;
mod terms;
mod tournaments;

use crate::jobs::{StoreJob, StoreReply};
use rusqlite::{Connection, Result};

pub fn answer(db: &Connection, job: &StoreJob) -> Result<StoreReply> {
    use StoreReply::NotFound;
    Ok(match job {
        StoreJob::Looks => StoreReply::Looks(accounts::looks(db)?),
        StoreJob::Roster => StoreReply::Roster { names: accounts::keys(db)?, bans: bans::all(db)? },
        StoreJob::Check => StoreReply::Done,
        StoreJob::Account { name } => {
            accounts::find(db, name)?.map_or(NotFound, StoreReply::Account)
        }
        StoreJob::Ladder { game, page, asker } => {
            StoreReply::Ladder(ladder::page(db, *game, *page, *asker, None)?)
        }
        StoreJob::History { name, page } => {
            history::page(db, name, *page)?.map_or(NotFound, StoreReply::History)
        }
        StoreJob::Ratings { name, game } => {
            history::ratings(db, name, *game)?.map_or(NotFound, StoreReply::Ratings)
        }
        StoreJob::Replay { number } => {
            games::find(db, *number)?.map_or(NotFound, StoreReply::Replay)
        }
        StoreJob::Tournament(job) => tournaments::answer(db, job)?,
        StoreJob::Review(which) => reviews::find(db, *which)?.unwrap_or(NotFound),
        StoreJob::KeepReview { number, moves, review } => {
            reviews::keep(db, *number, moves, review)?
        }
        StoreJob::Kept => kept::all(db)?,
        StoreJob::Keep(batch) => kept::write(db, batch)?,
        StoreJob::CreateAccount { nonce, name, hash } => accounts::create(db, *nonce, name, hash)?,
        StoreJob::SetPassword { account, hash } => accounts::set_password(db, *account, hash)?,
        StoreJob::DeleteAccount { account } => accounts::delete(db, *account)?,
        StoreJob::Login { name, hash, now } => match accounts::find(db, name)? {
            Some(found) if logins::is_valid(db, found.id, *hash, *now)? => {
                StoreReply::Account(found)
            }
            _ => NotFound,
        },
        StoreJob::AddLogin { account, hash, expires } => {
            logins::add(db, *account, *hash, *expires).map(|()| StoreReply::Done)?
        }
        StoreJob::EndLogin { account, hash } => {
            logins::end(db, *account, *hash).map(|()| StoreReply::Done)?
        }
        StoreJob::SetPreferences { account, preferences } => {
            accounts::set_preferences(db, *account, preferences)?
        }
        StoreJob::SaveGame { nonce, record } => games::save(db, *nonce, record)?,
        StoreJob::School(job) => school::answer(db, job)?,
        StoreJob::SetBan { ban, banned } => bans::set(db, ban, *banned, None)?,
    })
}
