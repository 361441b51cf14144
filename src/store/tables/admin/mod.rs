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

use super::{accounts, bans, ladder};
use crate::jobs::{AdminJob, AdminReply, AdminState, Door, StoreReply};
use crate::model::{AccountId, Name, Rows, Selection, Setting};
use rusqlite::{Connection, Result};

pub fn answer(db: &Connection, job: &AdminJob) -> Result<StoreReply> {
    use StoreReply::Admin;
    let stored = |group| members::as_stored(db, group);
    Ok(match job {
        AdminJob::Start => Admin(AdminReply::Start(Box::new(AdminState {
            settings: settings(db)?,
            organizer_names: organizer_names(db)?,
            reports: reports::all(db)?,
            timed_bans: bans::timed(db)?,
            mutes: bans::mutes(db)?,
            organizers: members::organizers(db)?,
            members: members::all(db)?,
            owners: owners::all(db)?,
            classes: classes::all(db)?,
        }))),

        // Settings and moderation.
        AdminJob::Set { id, value } => set(db, id, value)?,
        AdminJob::CheckDoor { has_class } => Admin(AdminReply::Door(check_door(db, *has_class)?)),
        AdminJob::BanUntil { ban, until, now } => {
            bans::set(db, ban, true, Some(*until))?;
            bans::drop_ended(db, *now)?
        }
        AdminJob::Mute { name, until, now } => {
            bans::mute(db, name, *until)?;
            bans::drop_ended(db, *now)?
        }
        AdminJob::SaveReport(report) => reports::save(db, report)?,
        AdminJob::CloseReports(numbers) => reports::close(db, numbers)?,
        AdminJob::LogTalk { nonce, lines } => talk::add(db, *nonce, lines)?,
        AdminJob::ForgetTalk { before } => {
            Admin(AdminReply::OldestTalk(talk::forget(db, *before)?))
        }

        // Accounts.
        AdminJob::FindAccount(name) => {
            Admin(AdminReply::Found(accounts::identify(db, name)?.into_iter().collect()))
        }
        AdminJob::FindGroup(group) => Admin(AdminReply::Found(members::in_group(db, group)?)),
        AdminJob::ReadList { list, choices } => Admin(members::read_list(db, list, choices)?),
        AdminJob::ReadClassList(list) => Admin(members::read_list(db, list, &Default::default())?),
        AdminJob::CreateAccounts { nonce, pupils, cards } => {
            members::create(db, *nonce, pupils, cards)?
        }
        AdminJob::CreateWithoutCards { nonce, pupils } => members::create(db, *nonce, pupils, &[])?,
        AdminJob::SetRole { account, is_organizer, .. } => {
            members::set_role(db, *account, *is_organizer)?
        }
        AdminJob::SetGroup { account, group, .. } => {
            members::set_group(db, *account, group.as_ref())?
        }
        AdminJob::Rename { account, from, to } => forgetting::rename(db, *account, from, to)?,
        AdminJob::Delete { accounts, forgotten } => {
            Admin(forgetting::delete(db, accounts, forgotten)?)
        }

        // Lists.
        AdminJob::Ladder { group, .. } | AdminJob::ListOwners(group)
            if !members::has_group(db, group)? =>
        {
            Admin(AdminReply::NoSuchGroup)
        }
        AdminJob::Ladder { game, page, asker, group } => {
            StoreReply::Ladder(ladder::page(db, *game, *page, *asker, Some(group))?)
        }
        AdminJob::ListOwners(group) => Admin(AdminReply::Listed(owners::list(db, group)?)),
        AdminJob::List(selection) => Admin(list(db, selection, None)?),
        AdminJob::ListFor { organizer, selection } => Admin(list(db, selection, Some(*organizer))?),
        AdminJob::Progress(tally) => Admin(progress::count_on(db, tally.clone())?),

        // Classes.
        AdminJob::SetOwners(groups) => owners::set(db, groups)?,
        AdminJob::SetNotice { group, text } => classes::set_notice(db, &stored(group)?, text)?,
        AdminJob::SetQuestion { group, question } => {
            classes::set_question(db, &stored(group)?, question.as_ref())?
        }
        AdminJob::NotePupils { seen, votes } => classes::note_pupils(db, seen, votes)?,
        AdminJob::SetHomework(assignment) => homework::set(db, assignment)?,
        AdminJob::ListHomework(group) => Admin(homework::list(db, &stored(group)?)?),
        AdminJob::HomeworkResults { group, name, after } => {
            Admin(homework::results(db, &stored(group)?, name, *after)?)
        }
        AdminJob::DeleteHomework { group, name } => homework::delete(db, &stored(group)?, name)?,
    })
}

fn set(db: &Connection, id: &str, value: &str) -> Result<StoreReply> {
    if id == Setting::TalkLog.id() && value == "off" {
        db.execute("DELETE FROM talk", [])?;
    }
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (id, value))?;
    Ok(StoreReply::Done)
}

fn check_door(db: &Connection, has_class: bool) -> Result<Door> {
    let close = "INSERT OR IGNORE INTO settings SELECT ?, 'off'
        WHERE ? OR EXISTS (SELECT 1 FROM accounts WHERE class_folded NOT NULL)";
    for setting in [Setting::Guests, Setting::Registration] {
        db.execute(close, (setting.id(), has_class))?;
    }
    Ok(Door { settings: settings(db)?, organizer_names: organizer_names(db)? })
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
