//! The SQL of admin commands: settings, roles, groups, class lists, listings and exports.

mod classes;
mod forgetting;
mod homework;
mod lists;
mod members;
mod owners;
mod progress;
mod reports;
mod results;
mod talk;

use super::{bans, ladder};
use crate::jobs::{AdminJob, AdminReply, AdminState, Door, StoreReply};
use crate::model::{AccountId, Name, Rows, Selection, Setting};
use members::as_stored;
use rusqlite::{Connection, Result};

pub fn answer(db: &Connection, job: &AdminJob) -> Result<StoreReply> {
    let done = |_| StoreReply::Done;
    Ok(StoreReply::Admin(match job {
        AdminJob::Start => AdminReply::Start(Box::new(AdminState {
            settings: settings(db)?,
            organizer_names: organizer_names(db)?,
            reports: reports::all(db)?,
            timed_bans: bans::timed(db)?,
            mutes: bans::mutes(db)?,
            organizers: members::organizers(db)?,
            members: members::all(db)?,
            owners: owners::all(db)?,
            classes: classes::all(db)?,
        })),
        AdminJob::Set { id, value } => {
            if id == Setting::TalkLog.id() && value == "off" {
                db.execute("DELETE FROM talk", [])?;
            }
            return db
                .execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (id, value))
                .map(done);
        }
        AdminJob::BanUntil { ban, until, now } => {
            return bans::set(db, ban, true, Some(*until)).and_then(|_| bans::drop_ended(db, *now));
        }
        AdminJob::Mute { name, until, now } => {
            return bans::mute(db, name, *until).and_then(|()| bans::drop_ended(db, *now));
        }
        AdminJob::CheckDoor { has_class } => {
            let close = "INSERT OR IGNORE INTO settings SELECT ?, 'off'
                WHERE ? OR EXISTS (SELECT 1 FROM accounts WHERE class_folded NOT NULL)";
            for setting in [Setting::Guests, Setting::Registration] {
                db.execute(close, (setting.id(), has_class))?;
            }
            AdminReply::Door(Door {
                settings: settings(db)?,
                organizer_names: organizer_names(db)?,
            })
        }
        AdminJob::SaveReport(report) => return reports::save(db, report),
        AdminJob::CloseReports(numbers) => return reports::close(db, numbers),
        AdminJob::LogTalk { nonce, lines } => return talk::add(db, *nonce, lines),
        AdminJob::ForgetTalk { before } => AdminReply::OldestTalk(talk::forget(db, *before)?),
        AdminJob::Ladder { group, .. } | AdminJob::ListOwners(group)
            if !members::has_group(db, group)? =>
        {
            AdminReply::NoSuchGroup
        }
        AdminJob::Ladder { game, page, asker, group } => {
            return ladder::page(db, *game, *page, *asker, Some(group)).map(StoreReply::Ladder);
        }
        AdminJob::FindAccount(name) => {
            AdminReply::Found(super::accounts::identify(db, name)?.into_iter().collect())
        }
        AdminJob::FindGroup(group) => AdminReply::Found(members::in_group(db, group)?),
        AdminJob::List(selection) => list(db, selection, None)?,
        AdminJob::ListFor { organizer, selection } => list(db, selection, Some(*organizer))?,
        AdminJob::ListOwners(group) => AdminReply::Listed(owners::list(db, group)?),
        AdminJob::SetNotice { group, text } => {
            return classes::set_notice(db, &as_stored(db, group)?, text);
        }
        AdminJob::SetQuestion { group, question } => {
            return classes::set_question(db, &as_stored(db, group)?, question.as_ref());
        }
        AdminJob::NotePupils { seen, votes } => return classes::note_pupils(db, seen, votes),
        AdminJob::Progress(tally) => progress::count_on(db, tally.clone())?,
        AdminJob::SetOwners(groups) => return owners::set(db, groups),
        AdminJob::SetHomework(assignment) => return homework::set(db, assignment),
        AdminJob::ListHomework(group) => homework::list(db, &as_stored(db, group)?)?,
        AdminJob::HomeworkResults { group, name, after } => {
            homework::results(db, &as_stored(db, group)?, name, *after)?
        }
        AdminJob::DeleteHomework { group, name } => {
            return homework::delete(db, &as_stored(db, group)?, name);
        }
        AdminJob::ReadClassList(list) => members::read_list(db, list, &Default::default())?,
        AdminJob::ReadList { list, choices } => members::read_list(db, list, choices)?,
        AdminJob::CreateAccounts { nonce, pupils, cards } => {
            return members::create(db, *nonce, pupils, cards);
        }
        AdminJob::CreateWithoutCards { nonce, pupils } => {
            return members::create(db, *nonce, pupils, &[]);
        }
        AdminJob::SetGroup { account, group, .. } => {
            return members::set_group(db, *account, group.as_ref());
        }
        AdminJob::Rename { account, from, to } => {
            return forgetting::rename(db, *account, from, to);
        }
        AdminJob::Delete { accounts, forgotten } => forgetting::delete(db, accounts, forgotten)?,
        AdminJob::SetRole { account, is_organizer, .. } => {
            return members::set_role(db, *account, *is_organizer);
        }
    }))
}

fn list(db: &Connection, it: &Selection, organizer: Option<AccountId>) -> Result<AdminReply> {
    Ok(AdminReply::Listed(match (it.rows, &it.group) {
        (_, Some(group)) if !members::has_group(db, group)? => return Ok(AdminReply::NoSuchGroup),
        (Rows::Accounts, _) => lists::accounts(db, it)?,
        (Rows::Groups, _) => lists::groups(db, it, organizer)?,
        (Rows::Standings, _) => results::standings(db, it, organizer)?,
        (Rows::Games, _) => results::games(db, it, organizer)?,
        (Rows::Talk, _) => talk::list(db, it)?,
    }))
}

fn settings(db: &Connection) -> Result<Vec<(String, String)>> {
    db.prepare("SELECT id, value FROM settings")?.query_map([], |row| row.try_into())?.collect()
}

fn organizer_names(db: &Connection) -> Result<Vec<Name>> {
    db.prepare("SELECT name FROM accounts WHERE organizer")?
        .query_map([], |row| row.get(0))?
        .collect()
}
