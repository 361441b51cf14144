//! Settings, roles and groups.

mod members;

use crate::jobs::{SchoolJob, SchoolReply, SchoolState, StoreReply};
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
        SchoolJob::SetRole { account, is_organizer, .. } => {
            return members::set_role(db, *account, *is_organizer);
        }
    }))
}

fn settings(db: &Connection) -> Result<Vec<(String, String)>> {
    db.prepare("SELECT id, value FROM settings")?.query_map([], |row| row.try_into())?.collect()
}
