//! What orders need of the accounts: names reserved or released, and class lists that arrive.

use super::Accounts;
use crate::hall::api::{OrderError, Refusal};
use crate::limits::{ACCOUNTS, CLASS_LIST_BYTES};
use crate::model::{ListFault, ListFile, Name, PlayerId};

impl Accounts {
    /// Whether a new account could be called so.
    pub fn check_free(&self, name: &Name) -> Result<(), OrderError> {
        if self.is_registered(name.key()) {
            return Err(OrderError::AccountExists(name.clone()));
        }
        if self.count() < ACCOUNTS { Ok(()) } else { Err(Refusal::TooManyAccounts.into()) }
    }

    /// An account's new name may look like its old one.
    pub fn check_new_name(&mut self, from: &Name, to: &Name) -> Result<(), OrderError> {
        self.registered.set(from, false);
        let checked = self.check_free(to).and_then(|()| Ok(self.check_looks(to)?));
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

    pub fn add_upload(
        &mut self,
        id: PlayerId,
        is_first: bool,
        piece: ListFile,
    ) -> Result<(), OrderError> {
        let file = self.take_upload(id).filter(|_| !is_first);
        if !is_first && file.is_none() {
            return Err(OrderError::BadList(vec![ListFault::Empty]));
        }
        let file = file.unwrap_or_default().0 + &piece.0;
        if file.len() > CLASS_LIST_BYTES.div_ceil(3) * 4 {
            return Err(OrderError::BadList(vec![ListFault::TooLarge]));
        }
        self.uploads.insert(id, ListFile(file));
        Ok(())
    }

    pub fn take_upload(&mut self, id: PlayerId) -> Option<ListFile> {
        self.uploads.remove(&id)
    }
}
