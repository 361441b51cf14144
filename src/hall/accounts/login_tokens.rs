//! Staying logged in: a token that a device keeps in place of the password.
//!
//! Only the store knows of these tokens, and only their hashes, so they cost the loop no memory.

use super::Accounts;
use crate::hall::api::{AccountEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::OnReply;
use crate::hall::presence;
use crate::jobs::{AdminJob, Job, Reply, StoreReply};
use crate::limits::LOGIN_TOKEN_TIME;
use crate::model::{Account, AccountId, Ban, Name, PlayerId, Token, TokenHash};

impl Accounts {
    pub fn issue_login_token(&self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let account = cx.roster[id].account.ok_or(Refusal::NotRegistered)?;
        // A token written after the pending change would outlive the password that earned it.
        if cx.jobs.writes().any(|job| ends_all_tokens(job, account, &cx.roster[id].name)) {
            return Err(Refusal::AccountBusy);
        }
        let (token, expires) = (cx.random.token(), cx.unix_seconds + LOGIN_TOKEN_TIME.as_secs());
        write_behind(cx, id, Job::AddLogin { account, hash: token.hash(), expires })?;
        let name = cx.roster[id].name.clone();
        cx.tell(id, &AccountEvent::LoginToken { name: &name, token });
        Ok(())
    }

    pub fn end_login_token(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        token: Token,
    ) -> Result<(), Refusal> {
        let account = cx.roster[id].account.ok_or(Refusal::NotRegistered)?;
        write_behind(cx, id, Job::EndLogin { account, hash: token.hash() })?;
        cx.tell(id, &AccountEvent::LoginTokenEnded);
        Ok(())
    }

    /// A token cannot be guessed, so unlike a password it is neither queued nor rationed.
    pub fn check_login_token(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        token: Token,
    ) -> Result<(), Refusal> {
        if !cx.roster[id].policy.answers_prompts {
            return Err(Refusal::NameRegistered);
        }
        if self.drop_dialogue(cx, id).is_some() {
            presence::ask_name(cx, id);
        }
        let name = Name::new(typed).ok().filter(|name| self.is_registered(name.key()));
        let (name, hash) = (name.ok_or(Refusal::BadLoginToken)?, token.hash());
        let job = Job::Login { name, hash, now: cx.unix_seconds };
        cx.try_job(job, OnReply::Login(id, hash)).then_some(()).ok_or(Refusal::StoreUnavailable)
    }

    pub fn take_login(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        hash: TokenHash,
        reply: Reply,
    ) {
        let entered = match reply {
            Reply::Store(StoreReply::Account(account)) if !is_ending(cx, &account, hash) => {
                self.log_in(cx, id, account)
            }
            Reply::Store(StoreReply::Account(_) | StoreReply::NotFound) => {
                Err(Refusal::BadLoginToken)
            }
            _ => Err(Refusal::StoreUnavailable),
        };
        if let Err(refusal) = entered {
            cx.refuse(id, refusal);
        }
    }
}

/// Queues a write without making the player wait, since the player may be in a game.
fn write_behind(cx: &mut Context<'_>, id: PlayerId, job: Job) -> Result<(), Refusal> {
    cx.check_rate(id, Cost::SavedPreferences).or(Err(Refusal::AccountBusy))?;
    cx.charge(id, Cost::SavedPreferences);
    cx.jobs.push_write(cx.now, job, OnReply::SavePreferences(id)).or(Err(Refusal::StoreUnavailable))
}

/// Whether a pending write ends this token. The read that found the token may have overtaken it.
fn is_ending(cx: &Context<'_>, account: &Account, token: TokenHash) -> bool {
    cx.jobs.writes().any(|job| match job {
        Job::EndLogin { account: owner, hash } => (*owner, *hash) == (account.id, token),
        _ => ends_all_tokens(job, account.id, &account.name),
    })
}

fn ends_all_tokens(job: &Job, id: AccountId, name: &Name) -> bool {
    match job {
        Job::SetPassword { account, .. } | Job::DeleteAccount { account } => *account == id,
        Job::SetBan { ban: Ban::Name(banned), banned: true } => banned.key() == name.key(),
        Job::Admin(AdminJob::BanUntil { ban: Ban::Name(banned), .. }) => banned.key() == name.key(),
        Job::Admin(job) => job.changes(name),
        _ => false,
    }
}
