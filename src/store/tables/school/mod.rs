//! The SQL of orders: settings, roles, groups, class lists, and what is listed or exported.

mod forgetting;
mod lists;
mod members;
mod results;
mod talk;

use super::{bans, ladder};
use crate::jobs::{SchoolJob, SchoolReply, SchoolState, StoreReply};
use crate::model::{Rows, Selection, Setting};
use rusqlite::{Connection, Result};

pub fn answer(db: &Connection, job: &SchoolJob) -> Result<StoreReply> {
    let done = |_| StoreReply::Done;
    Ok(StoreReply::School(match job {
        SchoolJob::Start => SchoolReply::Start(SchoolState {
            settings: settings(db)?,
            timed_bans: bans::timed(db)?,
            mutes: bans::mutes(db)?,
            organizers: members::organizers(db)?,
            members: members::all(db)?,
        }),
        SchoolJob::Set { id, value } => {
            if id == Setting::TalkLog.id() && value == "off" {
                db.execute("DELETE FROM talk", [])?;
            }
            return db
                .execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (id, value))
                .map(done);
        }
        SchoolJob::BanUntil { ban, until, now } => {
            return bans::set(db, ban, true, Some(*until)).and_then(|_| bans::drop_ended(db, *now));
        }
        SchoolJob::Mute { name, until, now } => {
            return bans::mute(db, name, *until).and_then(|()| bans::drop_ended(db, *now));
        }
        SchoolJob::LogTalk { nonce, lines } => return talk::add(db, *nonce, lines),
        SchoolJob::ForgetTalk { before } => SchoolReply::OldestTalk(talk::forget(db, *before)?),
        SchoolJob::Ladder { group, .. } if !members::has_group(db, group)? => {
            SchoolReply::NoSuchGroup
        }
        SchoolJob::Ladder { game, page, asker, group } => {
            return ladder::page(db, *game, *page, *asker, Some(group)).map(StoreReply::Ladder);
        }
        SchoolJob::FindAccount(name) => {
            SchoolReply::Found(super::accounts::identify(db, name)?.into_iter().collect())
        }
        SchoolJob::FindGroup(group) => SchoolReply::Found(members::in_group(db, group)?),
        SchoolJob::List(Selection { group: Some(group), .. })
            if !members::has_group(db, group)? =>
        {
            SchoolReply::NoSuchGroup
        }
        SchoolJob::List(selection) => SchoolReply::Listed(match selection.rows {
            Rows::Accounts => lists::accounts(db, selection)?,
            Rows::Groups => lists::groups(db, selection)?,
            Rows::Standings => results::standings(db, selection)?,
            Rows::Games => results::games(db, selection)?,
            Rows::Talk => talk::list(db, selection)?,
        }),
        SchoolJob::ReadClassList(list) => members::read_list(db, list)?,
        SchoolJob::CreateAccounts { nonce, pupils } => return members::create(db, *nonce, pupils),
        SchoolJob::SetGroup { account, group, .. } => {
            return members::set_group(db, *account, group.as_ref());
        }
        SchoolJob::Rename { account, from, to } => {
            return forgetting::rename(db, *account, from, to);
        }
        SchoolJob::Delete { accounts, forgotten } => {
            SchoolReply::Forgotten(forgetting::delete(db, accounts, forgotten)?)
        }
        SchoolJob::SetRole { account, is_organizer, .. } => {
            return members::set_role(db, *account, *is_organizer);
        }
    }))
}

fn settings(db: &Connection) -> Result<Vec<(String, String)>> {
    db.prepare("SELECT id, value FROM settings")?.query_map([], |row| row.try_into())?.collect()
}
