//! The setup link, by which a teacher becomes the first organizer without a command line.

use super::Accounts;
use super::passwords::{DialogueRequest, Task};
use crate::hall::api::{Refusal, Typed};
use crate::hall::context::{Context, Shared};
use crate::model::{Account, Name, PlayerId, Token};

impl Accounts {
    /// The link's secret, unless there is an organizer. It stays the same until it is used.
    pub fn setup_secret(&mut self, shared: &mut Shared) -> Option<Token> {
        let is_due = !shared.roster.has_organizers();
        is_due.then(|| *self.setup_secret.get_or_insert_with(|| shared.random.token()))
    }

    /// Begins like a registration, which has the password hashed.
    pub(super) fn set_up(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        secret: Token,
        name: &str,
        password: Typed<'_>,
    ) -> Result<(), Refusal> {
        if cx.roster[id].policy.is_exposed {
            return Err(Refusal::EncryptionNeeded);
        }
        if self.setup_secret != Some(secret) {
            return Err(Refusal::BadSecret);
        }
        let name = Name::new(name).map_err(Refusal::BadName)?;
        self.check_setup(cx, &name)?;
        self.begin(cx, id, DialogueRequest::new(Task::Setup, name, None, Some(password))?);
        Ok(())
    }

    /// Uses up the secret. While the password was hashed, another may have used it or taken the name.
    pub(super) fn spend_setup_secret(
        &mut self,
        cx: &Context<'_>,
        name: &Name,
    ) -> Result<(), Refusal> {
        self.check_setup(cx, name).map(|()| self.setup_secret = None)
    }

    fn check_setup(&self, cx: &Context<'_>, name: &Name) -> Result<(), Refusal> {
        if self.setup_secret.is_none() || cx.roster.has_organizers() {
            return Err(Refusal::BadSecret);
        }
        if self.is_registered(name.key()) || cx.roster.named(name.key()).is_some() {
            return Err(Refusal::NameTaken);
        }
        self.check_look_alikes(name)
    }

    /// Gives the role to the account that the store has made, and lets in whoever still waits for it.
    pub(super) fn finish_setup(
        &mut self,
        cx: &mut Context<'_>,
        asker: Option<PlayerId>,
        account: Account,
    ) {
        log::info!("{} has become the first organizer, by the setup link", account.name);
        cx.roster.set_role(account.id, account.name.key(), true);
        cx.check_door(false);
        if let Some(asker) = asker {
            let entered = self.log_in(cx, asker, account);
            self.end_if_refused(cx, asker, entered);
        }
    }
}
