//! An unanswered [`SchoolJob`] in a reload's snapshot.

use super::school::{SchoolJob, Whom};
use crate::model::{Group, Name};
use crate::snapshot::v2::school::{Request, Setting};
use std::io;

impl SchoolJob {
    pub fn save(self) -> Request {
        match self {
            SchoolJob::Start => Request::Start,
            SchoolJob::Set { id, value } => Request::Set(Setting { id, value }),
            SchoolJob::Find(Whom::Account(name)) => Request::FindAccount { name: name.save() },
            SchoolJob::Find(Whom::Group(group)) => {
                Request::FindGroup { group: group.as_str().into() }
            }
            SchoolJob::SetRole { account, name, is_organizer } => {
                Request::SetRole { account, name: name.save(), is_organizer }
            }
        }
    }

    pub fn restore(saved: Request) -> io::Result<SchoolJob> {
        Ok(match saved {
            Request::Start => SchoolJob::Start,
            Request::Set(Setting { id, value }) => SchoolJob::Set { id, value },
            Request::FindAccount { name } => SchoolJob::Find(Whom::Account(Name::restore(&name)?)),
            Request::FindGroup { group } => SchoolJob::Find(Whom::Group(Group::stored(group))),
            Request::SetRole { account, name, is_organizer } => {
                SchoolJob::SetRole { account, name: Name::restore(&name)?, is_organizer }
            }
        })
    }
}
