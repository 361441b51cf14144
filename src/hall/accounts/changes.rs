//! Changes to accounts and bans, on their way to the store and back. A password reset is one of
//! them: the operator or an organizer gives an account a random password.

use super::Accounts;
use crate::hall::api::{
    AccountChange, AccountEvent, AdminError, AdminResult, Event, Farewell, PasswordStep, ResetStep,
    Unsaved,
};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::jobs::{OnReply, WriteResult};
use crate::hall::{companions, preferences, presence, visits};
use crate::jobs::{Job, PasswordReply, Reply, StoreReply};
use crate::model::{AccountId, Ban, Issuer, Name, PlayerId, Secret};
use std::collections::BTreeSet;

impl Accounts {
    /// The ban takes effect at once, before the store has saved it.
    pub fn set_ban(&mut self, cx: &mut Context<'_>, issuer: Issuer, ban: Ban, banned: bool) {
        self.bans.set(ban.clone(), banned);
        write_for(cx, issuer, Job::SetBan { ban, banned }, None);
    }

    pub(super) fn change_account(
        &mut self,
        cx: &mut Context<'_>,
        asker: PlayerId,
        job: Job,
        change: AccountChange,
    ) {
        let name = self.dialogue(asker).name.clone();
        cx.roster.set_awaiting(asker, true);
        // Reserve the name now, so that no guest takes it while the store is slow.
        self.registered.set(&name, true);
        let write = OnReply::ChangeAccount { asker, awaited: true, name: name.clone(), change };
        if cx.jobs.push_write(cx.now, job, write).is_err() {
            self.finish_change(cx, (asker, true), name, change, WriteResult::Lost);
        }
    }

    /// Brings the hall into line with the store, and tells the asker. The dialogue ends with that,
    /// if the asker has `awaited` the write.
    pub fn finish_change(
        &mut self,
        cx: &mut Context<'_>,
        (asker, awaited): (PlayerId, bool),
        name: Name,
        change: AccountChange,
        result: WriteResult<'_>,
    ) {
        let event = match (change, result) {
            (AccountChange::Setup, WriteResult::Done(StoreReply::Account(account))) => {
                return self.finish_setup(cx, awaited.then_some(asker), account.clone());
            }
            (AccountChange::Create, WriteResult::Done(&StoreReply::Created(account))) => {
                if cx.roster.get(asker).is_some() {
                    cx.roster.set_account(asker, Some(account));
                    preferences::save_if_any(cx, asker);
                    cx.publish(Happening::Registered(asker));
                    companions::end(cx, asker, Farewell::Reconnect);
                }
                Event::Account(&AccountEvent::Registered)
            }
            (AccountChange::Password, WriteResult::Done(_)) => {
                Event::Account(&AccountEvent::PasswordChanged)
            }
            (AccountChange::Delete(account), WriteResult::Done(_)) => {
                log::info!("{name} has deleted their own account");
                self.registered.set(&name, false);
                Accounts::end_role(cx, account, &name);
                cx.set_group(name.key(), None);
                let holder = cx.roster.named(name.key());
                if let Some(holder) = holder.filter(|&it| cx.roster[it].account == Some(account)) {
                    cx.roster.set_account(holder, None);
                    companions::end(cx, holder, Farewell::Reconnect);
                }
                cx.publish(Happening::NameLost(name.key()));
                Event::Account(&AccountEvent::Unregistered)
            }
            (change, result) => {
                let queued = matches!(result, WriteResult::Late);
                if matches!(change, AccountChange::Create | AccountChange::Setup) && !queued {
                    self.registered.set(&name, false);
                }
                let what = match change {
                    AccountChange::Create | AccountChange::Setup => Unsaved::Registration,
                    AccountChange::Password => Unsaved::Password,
                    AccountChange::Delete(_) => Unsaved::Deletion,
                };
                Event::NotSaved { what, queued }
            }
        };
        // The change has ended the stored visit, or given it another owner.
        if matches!(result, WriteResult::Done(_)) && cx.roster.get(asker).is_some() {
            visits::save(cx, asker);
        }
        cx.tell(asker, event);
        // Whoever has deleted their account is a guest now.
        let is_shut_out = |&id: &PlayerId| cx.roster[id].account.is_none() && !cx.settings.guests;
        let guest = cx.roster.named(name.key()).filter(is_shut_out);
        if let Some(guest) = guest {
            presence::dismiss(cx, guest, Farewell::GuestsOff);
        }
        if awaited && guest != Some(asker) {
            self.end_dialogue(cx, asker);
        }
    }

    /// Answers the issuer of a ban or of a password reset.
    pub fn confirm(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        new_password: Option<Secret>,
        job: &Job,
        result: WriteResult<'_>,
    ) {
        let answer = match (job, result, new_password) {
            (
                Job::ResetPassword { account, hash, .. } | Job::SetPassword { account, hash },
                WriteResult::Done(_),
                Some(password),
            ) => {
                self.end_logins(cx, *account, Farewell::PasswordReset);
                AdminResult::PasswordReset { password, card: cx.random.card(hash) }
            }
            (_, WriteResult::Late, new_password) => AdminResult::Queued { new_password },
            _ => result.for_issuer(),
        };
        cx.answer(issuer, answer);
    }

    /// Takes the role, if any, from an account that has been deleted.
    pub fn end_role(cx: &mut Context<'_>, account: AccountId, name: &Name) {
        if cx.roster.organizer_named(name.key()).is_some() {
            cx.check_door(false);
        }
        cx.roster.set_role(account, name.key(), false);
    }

    pub fn reset_password(&mut self, cx: &mut Context<'_>, issuer: Issuer, name: Name) {
        send_reset_step(cx, issuer, Job::Account { name }, ResetStep::FetchAccount);
    }

    /// Sends away the account's player, and any whose password for it is being checked. After a
    /// reset, a game under way waits for the new login.
    pub fn end_logins(&mut self, cx: &mut Context<'_>, account: AccountId, farewell: Farewell) {
        cx.visits.drop_unwritten(account);
        let checked = cx.jobs.on_replies().filter_map(|on_reply| match on_reply {
            OnReply::Password(id, PasswordStep::Verify(it)) if it.id == account => Some(*id),
            _ => None,
        });
        let holder = cx.roster.iter().filter(|(_, it)| it.account == Some(account));
        let players: BTreeSet<PlayerId> = checked.chain(holder.map(|(id, _)| id)).collect();
        for id in players {
            if farewell == Farewell::PasswordReset && cx.roster[id].seat().is_some() {
                presence::say_goodbye(cx, id, farewell);
                cx.publish(Happening::LoginReset(id));
            } else {
                presence::dismiss(cx, id, farewell);
            }
        }
    }

    pub fn continue_reset(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        step: ResetStep,
        reply: Reply,
    ) {
        use ResetStep::{FetchAccount, Hash};
        match (step, reply) {
            (FetchAccount, Reply::Store(StoreReply::Account(account))) => {
                let password = cx.random.password();
                let job = Job::HashPassword { password: password.clone() };
                send_reset_step(cx, issuer, job, Hash { account: account.id, password });
            }
            (Hash { account, password }, Reply::Password(PasswordReply::Hashed(hash))) => {
                let card = cx.random.card(&hash).hash();
                write_for(cx, issuer, Job::ResetPassword { account, hash, card }, Some(password));
            }
            (_, Reply::Store(StoreReply::NotFound)) => {
                cx.answer(issuer, AdminError::NoSuchAccount);
            }
            _ => cx.answer(issuer, AdminError::Failed),
        }
    }
}

/// Queues a write whose result goes to [`Accounts::confirm`].
fn write_for(cx: &mut Context<'_>, issuer: Issuer, job: Job, new_password: Option<Secret>) {
    let write = OnReply::ConfirmToIssuer { order: issuer, new_password };
    if cx.jobs.push_write(cx.now, job, write).is_err() {
        cx.answer(issuer, AdminError::Failed);
    }
}

fn send_reset_step(cx: &mut Context<'_>, issuer: Issuer, job: Job, step: ResetStep) {
    if !cx.try_job(job, OnReply::Reset(issuer, step)) {
        cx.answer(issuer, AdminError::Failed);
    }
}
