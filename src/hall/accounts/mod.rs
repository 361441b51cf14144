//! Who may enter: names, logins, passwords and bans.

pub mod api;

mod bans;
mod changes;
mod login;
mod login_tokens;
mod names;
mod passwords;
mod queue;
mod setup;
mod snapshot;
mod uploads;

#[cfg(test)]
mod tests;

use crate::hall::api::{AccountCommand, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::FairQueue;
use crate::hall::preferences;
use crate::model::{Ban, NameKey, Participant, PlayerId, Token};
use passwords::{Task, request_change};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct Accounts {
    registered: names::RegisteredNames,
    /// The skeletons of the organizers' names without spaces and punctuation. They are unknown
    /// after a reload from the previous release, until the store has named them.
    organizers: Option<names::Skeletons>,
    pub bans: bans::Bans,
    /// Guests whom the hall has forgotten, until the store has too. It may never have known them.
    pub guests_to_forget: BTreeSet<NameKey>,
    /// The dialogue of each player whose state is `Password`.
    dialogues: BTreeMap<PlayerId, passwords::Dialogue>,
    /// Class lists, as far as organizers have sent them.
    uploads: BTreeMap<PlayerId, crate::model::ListFile>,
    /// The secret of the setup link, once the operator has been shown it.
    setup_secret: Option<Token>,
    /// The queue of the dialogues that wait.
    queue: FairQueue,
    /// The number of waiting dialogues whose client has hung up.
    hung_up: usize,
}

impl Accounts {
    /// `leave_lobby` takes the player out of the lobby's queue while a password is asked for.
    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: AccountCommand<'_>,
        leave_lobby: impl FnOnce(&mut Context<'_>),
    ) -> Result<(), Refusal> {
        let request = match command {
            AccountCommand::Enter { name, password, language } => {
                preferences::set_language(cx, id, language);
                return self.enter(cx, id, &name, password);
            }
            AccountCommand::EnterByLoginToken { name, token, language } => {
                preferences::set_language(cx, id, language);
                return self.check_token(cx, id, Some(&name), token);
            }
            AccountCommand::EnterByCard { card, language } => {
                preferences::set_language(cx, id, language);
                return self.check_token(cx, id, None, card);
            }
            AccountCommand::Setup { secret, name, password } => {
                return self.set_up(cx, id, secret, &name, password);
            }
            AccountCommand::MakePassword => {
                passwords::make_password(cx, id);
                return Ok(());
            }
            AccountCommand::Password(password) => return self.take_password(cx, id, password),
            AccountCommand::StayLoggedIn => return self.issue_login_token(cx, id),
            AccountCommand::EndLoginToken(token) => return self.end_token(cx, id, token),
            AccountCommand::Register { password } => self.request_registration(cx, id, password)?,
            AccountCommand::ChangePassword { current, new } => {
                request_change(cx, id, Task::ChangePassword, current, new)?
            }
            AccountCommand::Unregister { password } => {
                request_change(cx, id, Task::Unregister, password, None)?
            }
        };
        leave_lobby(cx);
        self.begin(cx, id, request);
        Ok(())
    }

    pub fn new(registered: Vec<NameKey>, bans: &[Ban]) -> Accounts {
        let mut accounts = Accounts {
            registered: registered.into(),
            organizers: Some(Default::default()),
            ..Accounts::default()
        };
        bans.iter().for_each(|ban| accounts.bans.set(ban.clone(), true));
        accounts
    }

    pub fn count(&self) -> usize {
        self.registered.len()
    }

    pub fn is_registered(&self, key: NameKey) -> bool {
        self.registered.contains(key)
    }

    /// Whether the name of a player from before a restart is still that player's.
    pub fn may_return(&self, who: &Participant) -> bool {
        let key = who.name.key();
        !self.bans.has_name(key) && self.is_registered(key) == who.account.is_some()
    }

    pub fn is_banned(&self, ban: Ban) -> bool {
        self.bans.contains(ban)
    }

    pub fn bans(&self) -> impl Iterator<Item = Ban> {
        self.bans.iter()
    }
}
