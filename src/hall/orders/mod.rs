//! Carries out orders. The operator's and the organizers' all come through [`Parts::order`].

pub mod api;

mod import;
mod lists;
mod members;
mod moderation;
mod removal;
mod settings;
mod store;

use super::api::{Order, OrderError, OrderOutcome, OrderResult, Refusal};
use super::context::{Context, Stop};
use super::jobs::WriteResult;
use super::parts::Parts;
use super::tournaments::Admission;
use crate::hall::api::OrderStep;
use crate::jobs::{Reply, SchoolJob, SchoolReply, StoreReply, Whom};
use crate::model::{Asker, Ban, Listing, Name, Pupil};

impl Parts {
    /// The error is that of words which are no order: only an organizer learns of it.
    #[cold]
    pub fn order(
        &mut self,
        cx: &mut Context<'_>,
        asker: Asker,
        order: Result<Order, OrderError>,
        line: &str,
    ) {
        self.accounts.bans.lift_ended(cx.now);
        let outcome =
            permit(cx, asker, order, line).and_then(|order| self.carry_out(cx, asker, order));
        store::conclude(cx, asker, outcome);
    }

    fn carry_out(&mut self, cx: &mut Context<'_>, asker: Asker, order: Order) -> OrderOutcome {
        match order {
            Order::Status => Err(OrderError::OperatorOnly),
            Order::Players { after } => listed(lists::players(cx, asker, after)),
            Order::Games { after } => listed(lists::games(&self.tables, after)),
            Order::Announce(text) => {
                self.chat.announce(cx, &text)?;
                Ok(Some(OrderResult::Announced))
            }

            Order::Stop { after_games } => {
                *cx.stop = Some(Stop { after_games });
                Ok(Some(OrderResult::Stopping {
                    games: self.tables.in_play().filter(|_| after_games).count(),
                }))
            }
            Order::Tournaments => listed(self.tournaments.list()),
            Order::Tournament(name, order) => {
                let admission = |name: &Name| match self.accounts.is_registered(name.key()) {
                    _ if self.accounts.is_banned(Ban::Name(name.clone())) => Admission::Banned,
                    true => Admission::Registered,
                    false => Admission::Unregistered,
                };
                self.tournaments.order(cx, asker, (name, order), &admission)
            }

            Order::Settings => listed(settings::list(cx.settings)),
            Order::Set(setting, value) => self.set(cx, asker, setting, value),
            Order::Role { name, is_organizer } => members::ask_role(cx, asker, name, is_organizer),

            Order::List(selection) => {
                store::read(cx, asker, SchoolJob::List(selection), OrderStep::Show)
            }
            Order::Upload { is_first, piece } => self.upload(asker, is_first, piece),
            Order::Import { list, .. } => self.read_class_list(cx, asker, list),
            Order::AddAccount(name, group) => {
                self.import(cx, asker, vec![Pupil::new(1, name, group)])
            }
            Order::SetGroup(name, group) => {
                store::find(cx, asker, name, OrderStep::SetGroup(group))
            }
            Order::Rename { from, to } => store::find(cx, asker, from, OrderStep::Rename(to)),
            Order::Delete { whom, forget } => {
                let name = if let Whom::Account(name) = &whom { Some(name.clone()) } else { None };
                store::read(cx, asker, SchoolJob::find(whom), OrderStep::Delete { name, forget })
            }

            Order::Kick(name) => moderation::kick(cx, name),
            Order::Ban(ban, length) => self.ban(cx, asker, ban, length),
            Order::Unban(ban) => self.unban(cx, asker, ban),
            Order::Mute(name, length) => self.mute(cx, asker, name, length),
            Order::Bans { after } => listed(self.list_bans(cx, asker, after)),
            Order::Reports { after } => listed(self.list_reports(cx, after)),
            Order::ResetPassword(name) => {
                self.accounts.reset_password(cx, asker, name);
                Ok(None)
            }
        }
    }

    /// The store has answered a read. The asker may have lost the role meanwhile.
    pub fn continue_order(
        &mut self,
        cx: &mut Context<'_>,
        asker: Asker,
        step: OrderStep,
        reply: Reply,
    ) {
        let outcome = match reply {
            _ if !cx.has_role(asker) => Err(Refusal::NotOrganizer.into()),
            Reply::Store(StoreReply::School(reply)) => self.next_step(cx, asker, step, reply),
            _ => Err(Refusal::StoreUnavailable.into()),
        };
        store::conclude(cx, asker, outcome);
    }

    fn next_step(
        &mut self,
        cx: &mut Context<'_>,
        asker: Asker,
        step: OrderStep,
        reply: SchoolReply,
    ) -> OrderOutcome {
        let found = match reply {
            SchoolReply::Found(found) => found,
            SchoolReply::Listed(listing) => return listed(listing),
            SchoolReply::NoSuchGroup => return Err(Refusal::NoSuchGroup.into()),
            SchoolReply::Pupils(pupils) => return self.import(cx, asker, pupils),
            SchoolReply::BadList(faults) => return Err(OrderError::BadList(faults)),
            _ => return Err(OrderError::Failed),
        };
        if found.iter().any(|(_, name)| cx.jobs.is_changing(name)) {
            return Err(Refusal::AccountBusy.into());
        }
        let first = found.first().cloned().ok_or(OrderError::NoSuchAccount);
        match step {
            OrderStep::SetRole { is_organizer } => {
                members::set_role(cx, asker, first?, is_organizer)
            }
            OrderStep::SetGroup(group) => members::set_group(cx, asker, first?, group),
            OrderStep::Rename(to) => self.rename(cx, asker, first?, to),
            OrderStep::Delete { name, forget } => self.delete(cx, asker, found, name, forget),
            OrderStep::Show | OrderStep::Import => Err(OrderError::Failed),
        }
    }

    /// The store has answered a write. Brings the hall into line with it, and tells the asker.
    pub fn finish_order(
        &mut self,
        cx: &mut Context<'_>,
        asker: Option<Asker>,
        job: SchoolJob,
        result: WriteResult,
    ) {
        let answer = match job {
            SchoolJob::CreateAccounts { pupils, .. } => self.finish_import(cx, pupils, &result),
            SchoolJob::Rename { account, from, to } => {
                self.finish_renaming(cx, (account, from), to, &result)
            }
            SchoolJob::Delete { accounts, forgotten } => {
                self.finish_deleting(cx, &accounts, &forgotten, &result)
            }
            SchoolJob::ForgetTalk { .. } => return self.finish_sweep(cx, &result),
            _ => result.for_order(None),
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
    asker: Asker,
    order: Result<Order, OrderError>,
    line: &str,
) -> Result<Order, OrderError> {
    if !cx.has_role(asker) {
        return Err(Refusal::NotOrganizer.into());
    }
    let order = order?;
    let organizer = match asker {
        Asker::Operator(_) => None,
        _ if !order.is_for_organizers() => return Err(OrderError::OperatorOnly),
        _ if order.target().and_then(|name| cx.roster.organizer_named(name)).is_some() => {
            return Err(OrderError::TargetIsOrganizer);
        }
        Asker::Organizer { player, .. } => Some(&cx.roster[player].name),
    };
    match organizer {
        _ if order.is_routine() => {}
        Some(name) => log::info!("the organizer {name} orders: {line}"),
        None => log::info!("the operator orders: {line}"),
    }
    Ok(order)
}

fn listed(listing: Listing) -> OrderOutcome {
    Ok(Some(OrderResult::Listed(listing)))
}
