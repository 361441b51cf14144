//! The SQL of orders: settings, roles, groups, class lists, and what is listed or exported.

mod forgetting;
mod lists;
mod members;
mod results;

use crate::jobs::{SchoolJob, SchoolReply, SchoolState, StoreReply};
use crate::model::{Rows, Selection};
use rusqlite::{Connection, Result};

pub fn answer(db: &Connection, job: &SchoolJob) -> Result<StoreReply> {
    let done = |_| StoreReply::Done;
    Ok(StoreReply::School(match job {
        SchoolJob::Start => SchoolReply::Start(SchoolState {
            settings: settings(db)?,
            organizers: members::organizers(db)?,
            members: members::all(db)?,
        }),
        SchoolJob::Set { id, value } => {
            return db
                .execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (id, value))
                .map(done);
        }
        SchoolJob::Find(whom) => SchoolReply::Found(members::find(db, whom)?),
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
            Rows::Talk => lists::groups(db, selection)?,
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
