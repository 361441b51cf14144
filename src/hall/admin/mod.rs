//! Carries out admin commands. All of them come through [`Parts::run_admin_command`].

pub mod api;

mod accounts;
mod classes;
mod groups;
mod homework;
mod import;
mod lists;
mod moderation;
mod settings;
mod store;

use super::api::{AdminCommand, AdminError, AdminOutcome, AdminResult, Refusal};
use super::context::{Context, Stop};
use super::jobs::WriteResult;
use super::parts::Parts;
use super::tournaments::Facts;
use crate::hall::api::AdminStep;
use crate::jobs::{AdminJob, AdminReply, Reply, StoreReply, Whom};
use crate::model::{Ban, Issuer, Listing, Pupil, Question};

impl Parts {
    /// Checks and runs an admin command. `command` is an error if its words could not be parsed,
    /// which only an organizer is told.
    #[cold]
    pub fn run_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        command: Result<AdminCommand, AdminError>,
        line: &str,
    ) {
        self.accounts.bans.lift_ended(cx.now);
        let outcome = permit(cx, issuer, command, line)
            .and_then(|command| self.carry_out(cx, issuer, command));
        cx.conclude(issuer, outcome);
    }

    fn carry_out(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        command: AdminCommand,
    ) -> AdminOutcome {
        match command {
            AdminCommand::Status | AdminCommand::Setup | AdminCommand::Certificate => {
                Err(AdminError::OperatorOnly)
            }
            AdminCommand::Players { after } => listed(lists::players(cx, issuer, after)),
            AdminCommand::Games { after } => listed(lists::games(&self.tables, after)),
            AdminCommand::Announce(text) => {
                self.chat.announce(cx, &text)?;
                Ok(Some(AdminResult::Announced))
            }

            AdminCommand::Stop { after_games } => {
                *cx.stop = Some(Stop { after_games });
                Ok(Some(AdminResult::Stopping {
                    games: self.tables.awaited_by_stop(cx.rules).filter(|_| after_games).count(),
                }))
            }
            AdminCommand::Tournaments => listed(self.tournaments.list()),
            AdminCommand::Tournament(name, command) => {
                let now = cx.now;
                let facts = Facts {
                    is_registered: &|name| self.accounts.is_registered(name),
                    is_banned: &|name| self.accounts.is_banned(Ban::Name(name.clone())),
                    views: &|table| self.tables.view(table, now),
                };
                self.tournaments.run_admin_command(cx, issuer, (name, command), facts)
            }

            AdminCommand::Settings => listed(settings::list(cx.settings)),
            AdminCommand::Set(setting, value) => self.set(cx, issuer, setting, value),
            AdminCommand::Role { name, is_organizer } => {
                self.ask_role(cx, issuer, name, is_organizer)
            }

            AdminCommand::List(selection) => {
                let job = match cx.account_of(issuer) {
                    Some(organizer) => AdminJob::ListFor { organizer, selection },
                    None => AdminJob::List(selection),
                };
                store::read(cx, issuer, job, AdminStep::Show)
            }
            AdminCommand::Owners(group) => {
                store::read(cx, issuer, AdminJob::ListOwners(group), AdminStep::Show)
            }
            AdminCommand::Class(group, it) => self.run_class_command(cx, issuer, group, it),
            AdminCommand::Progress(selection) => self.begin_progress(cx, issuer, selection),
            AdminCommand::Share(group, name, how) => groups::share(cx, issuer, group, name, how),
            AdminCommand::Upload { is_first, piece } => self.upload(issuer, is_first, piece),
            AdminCommand::Import { list, choices, preview, .. } => {
                self.read_class_list(cx, issuer, list, choices, preview)
            }
            AdminCommand::AddAccount(name, group) => {
                self.import(cx, issuer, vec![Pupil::new(0, name, group)])
            }
            AdminCommand::SetGroup(name, group) => {
                store::find(cx, issuer, name, AdminStep::SetGroup(group))
            }
            AdminCommand::Rename { from, to } => {
                store::find(cx, issuer, from, AdminStep::Rename(to))
            }
            AdminCommand::Delete { whom, forget } => {
                let name = if let Whom::Account(name) = &whom { Some(name.clone()) } else { None };
                store::read(cx, issuer, AdminJob::find(whom), AdminStep::Delete { name, forget })
            }

            AdminCommand::Homework(group, command) => homework::command(cx, issuer, group, command),

            AdminCommand::Kick(name) => moderation::kick(cx, name),
            AdminCommand::Ban(ban, length) => self.ban(cx, issuer, ban, length),
            AdminCommand::Unban(ban) => self.unban(cx, issuer, ban),
            AdminCommand::Mute(name, length) => self.mute(cx, issuer, name, length),
            AdminCommand::Bans { after } => listed(self.list_bans(cx, issuer, after)),
            AdminCommand::CloseReports(number) => {
                let closed = self
                    .chat
                    .reports
                    .close(cx, |it| number.is_none_or(|number| it.number == number));
                number
                    .filter(|_| closed.is_empty())
                    .map_or(Ok(()), |it| Err(AdminError::NoSuchReport(it)))?;
                store::write(cx, Some(issuer), AdminJob::CloseReports(closed))
            }
            AdminCommand::Reports { after } => listed(self.list_reports(cx, after)),
            AdminCommand::ResetPassword(name) => {
                self.accounts.reset_password(cx, issuer, name);
                Ok(None)
            }
        }
    }

    /// Continues a command after the store has answered a read. The issuer may have lost the role
    /// meanwhile.
    pub fn continue_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        step: AdminStep,
        reply: Reply,
    ) {
        let outcome = match reply {
            _ if !cx.has_role(issuer) => Err(Refusal::NotOrganizer.into()),
            Reply::Store(StoreReply::Admin(reply)) => self.next_step(cx, issuer, step, reply),
            _ => Err(Refusal::StoreUnavailable.into()),
        };
        cx.conclude(issuer, outcome);
    }

    fn next_step(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        step: AdminStep,
        reply: AdminReply,
    ) -> AdminOutcome {
        let found = match reply {
            AdminReply::Listed(_) if let AdminStep::DeleteHomework(group, name) = step => {
                return store::write(cx, Some(issuer), AdminJob::DeleteHomework { group, name });
            }
            AdminReply::HomeworkRefused(error) => return Err(AdminError::Homework(error)),
            AdminReply::Found(found) => found,
            AdminReply::Listed(listing) => return listed(listing),
            AdminReply::Progress(tally) => return classes::count_on(cx, issuer, tally),
            AdminReply::NoSuchGroup => return Err(Refusal::NoSuchGroup.into()),
            AdminReply::ListRead(reading) => return self.use_list(cx, issuer, step, reading),
            _ => return Err(AdminError::Failed),
        };
        if found.iter().any(|(_, name)| cx.jobs.is_changing(name)) {
            return Err(Refusal::AccountBusy.into());
        }
        found.iter().try_for_each(|(_, name)| cx.check_account(issuer, name))?;
        let first = found.first().cloned().ok_or(AdminError::NoSuchAccount);
        match step {
            AdminStep::SetRole { is_organizer } => self.set_role(cx, issuer, first?, is_organizer),
            AdminStep::SetGroup(group) => self.set_group(cx, issuer, first?, group),
            AdminStep::Rename(to) => self.rename(cx, issuer, first?, to),
            AdminStep::Delete { name, forget } => self.delete(cx, issuer, found, name, forget),
            AdminStep::Show
            | AdminStep::Import
            | AdminStep::Preview(_)
            | AdminStep::DeleteHomework(..) => Err(AdminError::Failed),
        }
    }

    /// Brings the hall into line with the result of a write, and answers the issuer.
    pub fn finish_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Option<Issuer>,
        job: AdminJob,
        result: WriteResult<'_>,
    ) {
        let answer = match job {
            AdminJob::CreateAccounts { pupils, .. }
            | AdminJob::CreateWithoutCards { pupils, .. } => self.finish_import(cx, pupils, result),
            AdminJob::Rename { account, from, to } => {
                self.finish_renaming(cx, (account, from), to, result)
            }
            AdminJob::Delete { accounts, forgotten } => {
                self.finish_deleting(cx, &accounts, &forgotten, result)
            }
            AdminJob::SetQuestion { group, question: Some(Question { is_revealed: true, .. }) }
                if let (Some(issuer), WriteResult::Done(_)) = (issuer, result) =>
            {
                self.classes.list(cx, issuer, &group).unwrap_or_else(AdminResult::Refused)
            }
            AdminJob::SetHomework(it) => homework::finish_setting(cx, &it.group, result),
            AdminJob::CheckDoor { .. } => return self.finish_door_check(cx, result),
            AdminJob::ForgetTalk { .. } => return self.finish_sweep(cx, result),
            _ => result.for_issuer(),
        };
        if let Some(issuer) = issuer {
            cx.answer(issuer, answer);
        }
    }
}

/// Returns the command if the issuer may give it, and logs its `line`. No command's words hold a
/// password, and only an upload, which is not logged, holds a file.
fn permit(
    cx: &Context<'_>,
    issuer: Issuer,
    command: Result<AdminCommand, AdminError>,
    line: &str,
) -> Result<AdminCommand, AdminError> {
    if !cx.has_role(issuer) {
        return Err(Refusal::NotOrganizer.into());
    }
    let command = command?;
    let organizer = match issuer {
        Issuer::Operator(_) => None,
        // This organizer has got the role since logging in.
        Issuer::Organizer { player, .. } if cx.roster[player].policy.is_exposed => {
            return Err(Refusal::EncryptionNeeded.into());
        }
        _ if !command.is_for_organizers() => return Err(AdminError::OperatorOnly),
        _ if command.target().and_then(|it| cx.roster.organizer_named(it.key())).is_some() => {
            return Err(AdminError::TargetIsOrganizer);
        }
        Issuer::Organizer { player, .. } => Some(&cx.roster[player].name),
    };
    command.groups().iter().try_for_each(|group| cx.check_group(issuer, group))?;
    if let Some(name) = command.target().filter(|_| !command.keeps_order()) {
        cx.check_account(issuer, name)?;
    }
    match organizer {
        _ if command.is_routine() => {}
        Some(name) => log::info!("the organizer {name} orders: {line}"),
        None => log::info!("the operator orders: {line}"),
    }
    Ok(command)
}

fn listed(listing: Listing) -> AdminOutcome {
    Ok(Some(AdminResult::Listed(listing)))
}
