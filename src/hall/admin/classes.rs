//! The admin commands about a group's notice, question and progress.

use super::groups::check_exists;
use super::store;
use crate::hall::api::Refusal;
use crate::hall::api::{AdminError, AdminOutcome, AdminResult, AdminStep, ClassAdminCommand};
use crate::hall::chat::made_plain;
use crate::hall::context::Context;
use crate::hall::parts::Parts;
use crate::jobs::{AdminJob, ProgressTally};
use crate::limits::NOTICE_CHARACTERS;
use crate::model::{Group, Issuer, Selection};

impl Parts {
    pub(super) fn run_class_command(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        group: Group,
        mut command: ClassAdminCommand,
    ) -> AdminOutcome {
        check_exists(cx, &group)?;
        if let ClassAdminCommand::SetNotice(text) = &mut command {
            *text = made_plain(text);
            if text.chars().count() > NOTICE_CHARACTERS {
                return Err(AdminError::NoticeTooLong);
            }
        }
        let now = cx.now;
        self.classes
            .run_admin_command(cx, issuer, (group, command), &|at| self.tables.view(at, now))
    }

    pub(super) fn begin_progress(
        &self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        selection: Selection,
    ) -> AdminOutcome {
        let group = selection.group.as_ref().ok_or(Refusal::NoSuchGroup)?;
        let seen = self.classes.recent_visits(cx, group);
        count_on(cx, issuer, Box::new(ProgressTally::new(selection, seen)))
    }
}

/// Has the store count the next slice. The operator hears of each, so that a long wait does not
/// look like a server that has hung.
pub fn count_on(cx: &mut Context<'_>, issuer: Issuer, tally: Box<ProgressTally>) -> AdminOutcome {
    let group = tally.selection.group.as_ref().ok_or(Refusal::NoSuchGroup)?;
    check_exists(cx, group)?;
    cx.check_group(issuer, group)?;
    let (done, total) = (tally.counted, cx.roster.groups.members(group.key()).count());
    let is_slow = issuer.is_operator() && tally.current.last_game > 0;
    store::read(cx, issuer, AdminJob::Progress(tally), AdminStep::Show)?;
    Ok(is_slow.then_some(AdminResult::Progress { done, total }))
}
