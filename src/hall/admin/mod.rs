//! Carries out orders. The operator's and the organizers' all come through [`Parts::order`].

pub mod api;

mod import;
mod lists;
mod members;
mod moderation;
mod removal;
mod settings;
mod store;

use super::api::{AdminCommand, AdminError, AdminOutcome, AdminResult, Refusal};
use super::context::{Context, Stop};
use super::jobs::WriteResult;
use super::parts::Parts;
use super::tournaments::Admission;
use crate::hall::api::AdminStep;
use crate::jobs::{AdminJob, AdminReply, Reply, StoreReply, Whom};
use crate::model::{Ban, Issuer, Listing, Name, Pupil};

impl Parts {
    /// The error is that of words which are no order: only an organizer learns of it.
    #[cold]
    pub fn order(
        &mut self,
        cx: &mut Context<'_>,
        asker: Issuer,
        order: Result<AdminCommand, AdminError>,
        line: &str,
    ) {
        self.accounts.bans.lift_ended(cx.now);
        let outcome =
            permit(cx, asker, order, line).and_then(|order| self.carry_out(cx, asker, order));
        store::conclude(cx, asker, outcome);
    }

    fn carry_out(
        &mut self,
        cx: &mut Context<'_>,
        asker: Issuer,
        order: AdminCommand,
    ) -> AdminOutcome {
        match order {
            AdminCommand::Status => Err(AdminError::OperatorOnly),
            AdminCommand::Players { after } => listed(lists::players(cx, asker, after)),
            AdminCommand::Games { after } => listed(lists::games(&self.tables, after)),
            AdminCommand::Announce(text) => {
                self.chat.announce(cx, &text)?;
                Ok(Some(AdminResult::Announced))
            }

            AdminCommand::Stop { after_games } => {
                *cx.stop = Some(Stop { after_games });
                Ok(Some(AdminResult::Stopping {
                    games: self.tables.in_play().filter(|_| after_games).count(),
                }))
            }
            AdminCommand::Tournaments => listed(self.tournaments.list()),
            AdminCommand::Tournament(name, order) => {
                let admission = |name: &Name| match self.accounts.is_registered(name.key()) {
                    _ if self.accounts.is_banned(Ban::Name(name.clone())) => Admission::Banned,
                    true => Admission::Registered,
                    false => Admission::Unregistered,
                };
                self.tournaments.order(cx, asker, (name, order), &admission)
            }

            AdminCommand::Settings => listed(settings::list(cx.settings)),
            AdminCommand::Set(setting, value) => self.set(cx, asker, setting, value),
            AdminCommand::Role { name, is_organizer } => {
                members::ask_role(cx, asker, name, is_organizer)
            }

            AdminCommand::List(selection) => {
                store::read(cx, asker, AdminJob::List(selection), AdminStep::Show)
            }
            AdminCommand::Upload { is_first, piece } => self.upload(asker, is_first, piece),
            AdminCommand::Import { list, .. } => self.read_class_list(cx, asker, list),
            AdminCommand::AddAccount(name, group) => {
                self.import(cx, asker, vec![Pupil::new(1, name, group)])
            }
            AdminCommand::SetGroup(name, group) => {
                store::find(cx, asker, name, AdminStep::SetGroup(group))
            }
            AdminCommand::Rename { from, to } => {
                store::find(cx, asker, from, AdminStep::Rename(to))
            }
            AdminCommand::Delete { whom, forget } => {
                let name = if let Whom::Account(name) = &whom { Some(name.clone()) } else { None };
                store::read(cx, asker, AdminJob::find(whom), AdminStep::Delete { name, forget })
            }

            AdminCommand::Kick(name) => moderation::kick(cx, name),
            AdminCommand::Ban(ban, length) => self.ban(cx, asker, ban, length),
            AdminCommand::Unban(ban) => self.unban(cx, asker, ban),
            AdminCommand::Mute(name, length) => self.mute(cx, asker, name, length),
            AdminCommand::Bans { after } => listed(self.list_bans(cx, asker, after)),
            AdminCommand::Reports { after } => listed(self.list_reports(cx, after)),
            AdminCommand::ResetPassword(name) => {
                self.accounts.reset_password(cx, asker, name);
                Ok(None)
            }
        }
    }

    /// The store has answered a read. The asker may have lost the role meanwhile.
    pub fn continue_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        asker: Issuer,
        step: AdminStep,
        reply: Reply,
    ) {
        let outcome = match reply {
            _ if !cx.has_role(asker) => Err(Refusal::NotOrganizer.into()),
            Reply::Store(StoreReply::Admin(reply)) => self.next_step(cx, asker, step, reply),
            _ => Err(Refusal::StoreUnavailable.into()),
        };
        store::conclude(cx, asker, outcome);
    }

    fn next_step(
        &mut self,
        cx: &mut Context<'_>,
        asker: Issuer,
        step: AdminStep,
        reply: AdminReply,
    ) -> AdminOutcome {
        let found = match reply {
            AdminReply::Found(found) => found,
            AdminReply::Listed(listing) => return listed(listing),
            AdminReply::NoSuchGroup => return Err(Refusal::NoSuchGroup.into()),
            AdminReply::Pupils(pupils) => return self.import(cx, asker, pupils),
            AdminReply::BadList(faults) => return Err(AdminError::BadList(faults)),
            _ => return Err(AdminError::Failed),
        };
        if found.iter().any(|(_, name)| cx.jobs.is_changing(name)) {
            return Err(Refusal::AccountBusy.into());
        }
        let first = found.first().cloned().ok_or(AdminError::NoSuchAccount);
        match step {
            AdminStep::SetRole { is_organizer } => {
                members::set_role(cx, asker, first?, is_organizer)
            }
            AdminStep::SetGroup(group) => members::set_group(cx, asker, first?, group),
            AdminStep::Rename(to) => self.rename(cx, asker, first?, to),
            AdminStep::Delete { name, forget } => self.delete(cx, asker, found, name, forget),
            AdminStep::Show | AdminStep::Import => Err(AdminError::Failed),
        }
    }

    /// The store has answered a write. Brings the hall into line with it, and tells the asker.
    pub fn finish_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        asker: Option<Issuer>,
        job: AdminJob,
        result: WriteResult,
    ) {
        let answer = match job {
            AdminJob::CreateAccounts { pupils, .. } => self.finish_import(cx, pupils, &result),
            AdminJob::Rename { account, from, to } => {
                self.finish_renaming(cx, (account, from), to, &result)
            }
            AdminJob::Delete { accounts, forgotten } => {
                self.finish_deleting(cx, &accounts, &forgotten, &result)
            }
            AdminJob::ForgetTalk { .. } => return self.finish_sweep(cx, &result),
            _ => result.for_issuer(None),
        };
        if let Some(asker) = asker {
            cx.answer(asker, answer);
        }
    }
}

/// Gives the order back if this asker may give it, and logs its `line`. No order's words hold a
/// password, and only those of an upload, which is routine, hold a file.
fn permit(
    cx: &Context<'_>,
    asker: Issuer,
    order: Result<AdminCommand, AdminError>,
    line: &str,
) -> Result<AdminCommand, AdminError> {
    if !cx.has_role(asker) {
        return Err(Refusal::NotOrganizer.into());
    }
    let order = order?;
    let organizer = match asker {
        Issuer::Operator(_) => None,
        _ if !order.is_for_organizers() => return Err(AdminError::OperatorOnly),
        _ if order.target().and_then(|name| cx.roster.organizer_named(name)).is_some() => {
            return Err(AdminError::TargetIsOrganizer);
        }
        Issuer::Organizer { player, .. } => Some(&cx.roster[player].name),
    };
    match organizer {
        _ if order.is_routine() => {}
        Some(name) => log::info!("the organizer {name} orders: {line}"),
        None => log::info!("the operator orders: {line}"),
    }
    Ok(order)
}

fn listed(listing: Listing) -> AdminOutcome {
    Ok(Some(AdminResult::Listed(listing)))
}
