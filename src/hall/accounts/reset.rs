//! The operator or an organizer gives an account a random password.

use super::Accounts;
use crate::hall::api::{AdminError, Farewell, PasswordStep, ResetStep};
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::hall::presence;
use crate::jobs::{Job, PasswordReply, Reply, StoreReply};
use crate::model::{AccountId, Issuer, Name, PlayerId};
use std::collections::BTreeSet;

impl Accounts {
    pub fn reset_password(&mut self, cx: &mut Context<'_>, order: Issuer, name: Name) {
        send(cx, order, Job::Account { name }, ResetStep::FetchAccount);
    }

    /// Sends away the account's player, and any whose password for it is being checked.
    pub fn end_logins(&mut self, cx: &mut Context<'_>, account: AccountId, farewell: Farewell) {
        let checked = cx.jobs.on_replies().filter_map(|on_reply| match on_reply {
            OnReply::Password(id, PasswordStep::Verify(it)) if it.id == account => Some(*id),
            _ => None,
        });
        let holder = cx.roster.iter().filter(|(_, it)| it.account == Some(account));
        let players: BTreeSet<PlayerId> = checked.chain(holder.map(|(id, _)| id)).collect();
        players.into_iter().for_each(|id| presence::dismiss(cx, id, farewell));
    }

    pub fn continue_reset(
        &mut self,
        cx: &mut Context<'_>,
        order: Issuer,
        step: ResetStep,
        reply: Reply,
    ) {
        use ResetStep::{FetchAccount, Hash};
        match (step, reply) {
            (FetchAccount, Reply::Store(StoreReply::Account(account))) => {
                let password = cx.random.password();
                let job = Job::HashPassword { password: password.clone() };
                send(cx, order, job, Hash { account: account.id, password });
            }
            (Hash { account, password }, Reply::Password(PasswordReply::Hashed(hash))) => {
                let write = OnReply::ConfirmToIssuer { order, new_password: Some(password) };
                self.write(cx, Job::SetPassword { account, hash }, write);
            }
            (_, Reply::Store(StoreReply::NotFound)) => {
                cx.answer(order, AdminError::NoSuchAccount);
            }
            _ => cx.answer(order, AdminError::Failed),
        }
    }
}

fn send(cx: &mut Context<'_>, order: Issuer, job: Job, step: ResetStep) {
    if !cx.try_job(job, OnReply::Reset(order, step)) {
        cx.answer(order, AdminError::Failed);
    }
}
