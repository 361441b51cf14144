//! Setting, listing and deleting homework. All of it is in the store.

use super::{groups, store};
use crate::hall::api::{AdminError, AdminOutcome, AdminResult, AdminStep, HomeworkCommand};
use crate::hall::chat::plain_text;
use crate::hall::context::Context;
use crate::hall::jobs::WriteResult;
use crate::hall::puzzles;
use crate::jobs::{AdminJob, AdminReply, StoreReply};
use crate::limits::HOMEWORK_NAME_CHARACTERS;
use crate::model::{Assignment, Date, Group, HomeworkError, Issuer};

pub fn command(
    cx: &mut Context<'_>,
    issuer: Issuer,
    group: Group,
    command: HomeworkCommand,
) -> AdminOutcome {
    groups::check_exists(cx, &group)?;
    let (job, step) = match command {
        HomeworkCommand::Set { name, theme, count, due } => {
            let due = due.map(|date| match date {
                Date::Today => cx.rules.time_zone.date(cx.unix_seconds),
                Date::Day { .. } => date.to_string(),
            });
            let assignment = Assignment { group, name: checked(&name)?, theme, count, due };
            return store::write(cx, Some(issuer), AdminJob::SetHomework(Box::new(assignment)));
        }
        HomeworkCommand::List => (AdminJob::ListHomework(group), AdminStep::Show),
        HomeworkCommand::Results { name, after } => {
            (AdminJob::HomeworkResults { group, name: checked(&name)?, after }, AdminStep::Show)
        }
        // A write may be repeated, so it could not tell whether there was such homework.
        HomeworkCommand::Delete { name } => {
            let name = checked(&name)?;
            let step = AdminStep::DeleteHomework(group.clone(), name.clone());
            (AdminJob::HomeworkResults { group, name, after: u64::MAX }, step)
        }
    };
    store::read(cx, issuer, job, step)
}

/// Tells the pupils who are here of their new homework.
pub fn finish_setting(cx: &mut Context<'_>, group: &Group, result: WriteResult<'_>) -> AdminResult {
    match result {
        WriteResult::Done(&StoreReply::Admin(AdminReply::HomeworkRefused(error))) => {
            return AdminError::Homework(error).into();
        }
        WriteResult::Done(_) => cx
            .roster
            .members_here(group.key())
            .into_iter()
            .for_each(|id| puzzles::remind_of_homework(cx, id)),
        WriteResult::Late | WriteResult::Lost => {}
    }
    result.for_issuer()
}

fn checked(typed: &str) -> Result<String, AdminError> {
    let name = plain_text(typed).ok().filter(|it| it.chars().count() <= HOMEWORK_NAME_CHARACTERS);
    name.ok_or(AdminError::Homework(HomeworkError::BadName))
}
