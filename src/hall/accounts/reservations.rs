//! The names of the accounts that orders make, rename and delete.

use super::Accounts;
use crate::hall::api::{AdminError, Refusal};
use crate::limits::ACCOUNTS;
use crate::model::Name;

impl Accounts {
    /// Whether a new account could be called so.
    pub fn check_free(&self, name: &Name) -> Result<(), AdminError> {
        if self.is_registered(name.key()) {
            return Err(AdminError::AccountExists(name.clone()));
        }
        if self.count() < ACCOUNTS { Ok(()) } else { Err(Refusal::TooManyAccounts.into()) }
    }

    /// An account's new name may look like its old one.
    pub fn check_new_name(&mut self, from: &Name, to: &Name) -> Result<(), AdminError> {
        self.registered.set(from, false);
        let checked = self.check_free(to).and_then(|()| Ok(self.check_look_alikes(to)?));
        self.registered.set(from, true);
        checked
    }

    /// For an account that is on its way, so that nobody takes the name while the store is slow.
    pub fn reserve(&mut self, name: &Name) {
        self.registered.set(name, true);
    }

    pub fn release(&mut self, name: &Name) {
        self.registered.set(name, false);
    }
}
