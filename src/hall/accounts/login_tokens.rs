//! Tokens in place of the password: one that a device keeps to stay logged in, and a login card's.
//!
//! Only the store knows of these tokens, and only their hashes, so they cost the loop no memory.

use super::Accounts;
use super::login::check_encryption;
use crate::hall::api::{AccountEvent, Farewell, Refusal, Resumption};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::{OnReply, WriteResult};
use crate::hall::{preferences, presence};
use crate::jobs::{AdminJob, Job, Reply, StoreReply};
use crate::limits::LOGIN_TOKEN_TIME;
use crate::model::{Account, AccountId, Ban, Name, PlayerId, Preferences, Token, TokenHash};

impl Accounts {
    pub fn issue_login_token(&self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let account = cx.roster[id].account.ok_or(Refusal::NotRegistered)?;
        check_encryption(cx, id, cx.roster[id].name.key())?;
        // A token written after the pending change would outlive the password that earned it.
        if cx.jobs.writes().any(|job| ends_all_tokens(job, account, &cx.roster[id].name)) {
            return Err(Refusal::AccountBusy);
        }
        let (token, expires) = (cx.random.token(), cx.unix_seconds + LOGIN_TOKEN_TIME.as_secs());
        cx.check_rate(id, Cost::SavedPreferences).or(Err(Refusal::AccountBusy))?;
        cx.charge(id, Cost::SavedPreferences);
        // The player may be in a game, and so does not wait for the write.
        let job = Job::AddLogin { account, hash: token.hash(), expires };
        cx.jobs.push_write(cx.now, job, OnReply::SavePreferences(id))?;
        let name = cx.roster[id].name.clone();
        cx.tell(id, &AccountEvent::LoginToken { name: &name, token });
        Ok(())
    }

    /// Whoever has a token may end it. That is confirmed once it is on disk.
    pub fn end_token(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        token: Token,
    ) -> Result<(), Refusal> {
        let hash = token.hash();
        cx.visits.end_unwritten(hash);
        let write = OnReply::EndToken { asker: id, awaited: true };
        cx.jobs.push_write(cx.now, Job::EndToken(hash), write)?;
        cx.roster.set_awaiting(id, true);
        // A tab that said Bye while its network was cut may still seem to be here.
        let owner = cx.roster.iter().find(|&(other, it)| other != id && it.has_token(token));
        if let Some((owner, _)) = owner {
            presence::dismiss(cx, owner, Farewell::Asked);
        }
        Ok(())
    }

    /// Tells the asker of `end_token` what has come of it. Only one who has `awaited` the write
    /// hears of a failure.
    pub fn confirm_end_of_token(
        cx: &mut Context<'_>,
        (asker, awaited): (PlayerId, bool),
        result: WriteResult<'_>,
    ) {
        if awaited {
            cx.roster.set_awaiting(asker, false);
        }
        match result {
            WriteResult::Done(_) => cx.tell(asker, &AccountEvent::LoginTokenEnded),
            _ if awaited => cx.refuse(asker, Refusal::StoreUnavailable),
            _ => {}
        }
    }

    pub fn find_visit(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        resumption: Resumption,
    ) -> Result<(), Refusal> {
        if !cx.roster[id].policy.gets_token || self.dialogues.contains_key(&id) {
            return Err(Refusal::BadToken);
        }
        let Resumption { name, token, .. } = resumption;
        let job = Job::FindVisit { name, hash: token.hash(), now: cx.unix_seconds };
        cx.try_job(job, OnReply::Resume(id, resumption)).then_some(()).ok_or(Refusal::BadToken)
    }

    /// Lets in the owner of the visit in `reply`, or else the guest who is `awaited`. A visit takes
    /// no name from somebody who is using it. The token stays, since other tabs have it too, and
    /// whatever has waited for it is found by it.
    pub fn continue_visit(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        token: Token,
        reply: Reply,
        awaited: Option<Name>,
    ) -> Result<(), Refusal> {
        let is_current = |account| !is_ending(cx, token.hash(), account);
        let (name, preferences) = match reply {
            Reply::Store(StoreReply::Account(account)) => {
                if !is_current(Some(&account)) || cx.roster.named(account.name.key()).is_some() {
                    return Err(Refusal::BadToken);
                }
                cx.roster.set_token(id, Some(token));
                return self.log_in(cx, id, account).inspect_err(|_| cx.roster.set_token(id, None));
            }
            _ if !is_current(None) => return Err(Refusal::BadToken),
            Reply::Store(StoreReply::Visit(visit)) => (visit.name, visit.preferences),
            _ => (awaited.ok_or(Refusal::BadToken)?, Preferences::default()),
        };
        self.bans.lift_ended(cx.now);
        self.check_guest_name(cx, &name)
            .and(self.check_look_alikes(&name))
            .or(Err(Refusal::BadToken))?;
        preferences::load(cx, id, preferences);
        cx.roster.set_token(id, Some(token));
        self.let_guest_in(cx, id, name)
    }

    /// Has the store check a login token, which comes with a name, or a card, which does not. Neither
    /// can be guessed, so unlike a password it is neither queued nor rationed.
    pub fn check_token(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed_name: Option<&str>,
        token: Token,
    ) -> Result<(), Refusal> {
        if !cx.roster[id].policy.answers_prompts {
            return Err(Refusal::NameRegistered);
        }
        if self.drop_dialogue(cx, id).is_some() {
            presence::ask_name(cx, id);
        }
        let hash = token.hash();
        let job = match typed_name.map(Name::new) {
            None => Job::FindCard(hash),
            Some(Ok(name)) if self.is_registered(name.key()) => {
                Job::Login { name, hash, now: cx.unix_seconds }
            }
            Some(_) => return Err(Refusal::BadLoginToken),
        };
        cx.try_job(job, OnReply::Login(id, hash)).then_some(()).ok_or(Refusal::StoreUnavailable)
    }

    pub fn take_login(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        hash: TokenHash,
        job: &Job,
        reply: Reply,
    ) {
        let entered = match reply {
            Reply::Store(StoreReply::Account(account)) if !is_ending(cx, hash, Some(&account)) => {
                self.log_in(cx, id, account)
            }
            Reply::Store(StoreReply::Account(_) | StoreReply::NotFound) => {
                let is_card = matches!(job, Job::FindCard(_));
                Err(if is_card { Refusal::BadCard } else { Refusal::BadLoginToken })
            }
            _ => Err(Refusal::StoreUnavailable),
        };
        if entered == Err(Refusal::EncryptionNeeded) {
            // Others may have read this token, and could enter as the organizer over HTTPS.
            let write = OnReply::EndToken { asker: id, awaited: false };
            let _ = cx.jobs.push_write(cx.now, Job::EndToken(hash), write);
        }
        if let Err(refusal) = entered {
            cx.refuse(id, refusal);
        }
    }
}

/// Whether an unwritten change ends this token, which is a guest's if there is no `account`. The
/// read that found the token may have overtaken that change.
fn is_ending(cx: &Context<'_>, token: TokenHash, account: Option<&Account>) -> bool {
    let ends_it = |job: &Job| match job {
        Job::EndLogin { hash, .. } | Job::EndToken(hash) => *hash == token,
        Job::SaveVisits(it) => it.changes.contains(&(token, None)),
        _ => account.is_some_and(|it| ends_all_tokens(job, it.id, &it.name)),
    };
    cx.visits.has_ended(token) || cx.jobs.writes().any(ends_it)
}

fn ends_all_tokens(job: &Job, id: AccountId, name: &Name) -> bool {
    match job {
        Job::SetPassword { account, .. }
        | Job::ResetPassword { account, .. }
        | Job::DeleteAccount { account } => *account == id,
        Job::SetBan { ban: Ban::Name(banned), banned: true }
        | Job::Admin(AdminJob::BanUntil { ban: Ban::Name(banned), .. }) => {
            banned.key() == name.key()
        }
        Job::Admin(AdminJob::SetRole { account, is_organizer: true, .. }) => *account == id,
        Job::Admin(job) => job.changes(name),
        _ => false,
    }
}
