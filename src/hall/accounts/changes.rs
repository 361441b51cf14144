//! Changes to accounts and bans, on their way to the store and back.

use super::Accounts;
use crate::hall::api::{AccountChange, AccountEvent, Event, Farewell, Unsaved};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::jobs::{OnReply, WriteResult};
use crate::hall::{preferences, presence};
use crate::jobs::{Job, StoreReply};
use crate::model::{Ban, Issuer, Name, PlayerId};

impl Accounts {
    /// It holds at once.
    pub fn set_ban(&mut self, cx: &mut Context<'_>, order: Issuer, ban: Ban, banned: bool) {
        self.bans.set(ban.clone(), banned);
        let write = OnReply::ConfirmToIssuer { order, new_password: None };
        self.write(cx, Job::SetBan { ban, banned }, write);
    }

    pub(super) fn change_account(
        &mut self,
        cx: &mut Context<'_>,
        asker: PlayerId,
        job: Job,
        change: AccountChange,
    ) {
        let name = cx.roster[asker].name.clone();
        cx.roster.set_awaiting(asker, true);
        // From now on, so that no guest takes the name while the store is slow.
        self.registered.set(&name, true);
        self.write(cx, job, OnReply::ChangeAccount { asker, awaited: true, name, change });
    }

    pub(super) fn write(&mut self, cx: &mut Context<'_>, job: Job, write: OnReply) {
        if let Err(refused) = cx.jobs.push_write(cx.now, job, write) {
            let (job, write) = *refused;
            self.take_write_result(cx, &job, write, WriteResult::Lost);
        }
    }

    pub fn take_write_result(
        &mut self,
        cx: &mut Context<'_>,
        job: &Job,
        write: OnReply,
        result: WriteResult,
    ) {
        match write {
            OnReply::ChangeAccount { asker, awaited, name, change } => {
                let (key, event) = (name.key(), self.apply(cx, asker, name, change, result));
                cx.tell(asker, event);
                // Whoever has deleted their account is a guest now.
                let guest = cx
                    .roster
                    .named(key)
                    .filter(|&id| cx.roster[id].account.is_none() && !cx.settings.guests);
                if let Some(guest) = guest {
                    presence::dismiss(cx, guest, Farewell::GuestsOff);
                }
                if awaited && guest != Some(asker) {
                    self.end_dialogue(cx, asker);
                }
            }
            OnReply::ConfirmToIssuer { order, new_password } => {
                if let (&Job::SetPassword { account, .. }, WriteResult::Done(_)) = (job, &result) {
                    self.end_logins(cx, account, Farewell::PasswordReset);
                }
                cx.answer(order, result.for_issuer(new_password));
            }
            _ => {}
        }
    }

    /// Brings the hall into line with the store, and gives what the asker is to be told.
    fn apply(
        &mut self,
        cx: &mut Context<'_>,
        asker: PlayerId,
        name: Name,
        change: AccountChange,
        result: WriteResult,
    ) -> Event<'static> {
        match (change, result) {
            (AccountChange::Create, WriteResult::Done(StoreReply::Created(account))) => {
                if cx.roster.get(asker).is_some() {
                    cx.roster.set_account(asker, Some(account));
                    preferences::save_if_any(cx, asker);
                }
                Event::Account(&AccountEvent::Registered)
            }
            (AccountChange::Password, WriteResult::Done(_)) => {
                Event::Account(&AccountEvent::PasswordChanged)
            }
            (AccountChange::Delete(account), WriteResult::Done(_)) => {
                self.registered.set(&name, false);
                cx.roster.set_role(account, name.key(), false);
                cx.roster.set_group(name.key(), None);
                let holder = cx.roster.named(name.key());
                if let Some(holder) = holder.filter(|&it| cx.roster[it].account == Some(account)) {
                    cx.roster.set_account(holder, None);
                }
                cx.publish(Happening::NameLost(name.key()));
                Event::Account(&AccountEvent::Unregistered)
            }
            (change, result) => {
                let queued = matches!(result, WriteResult::Late);
                if change == AccountChange::Create && !queued {
                    self.registered.set(&name, false);
                }
                let what = match change {
                    AccountChange::Create => Unsaved::Registration,
                    AccountChange::Password => Unsaved::Password,
                    AccountChange::Delete(_) => Unsaved::Deletion,
                };
                Event::NotSaved { what, queued }
            }
        }
    }
}
