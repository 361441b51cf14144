//! Keeps out the names that could be mistaken for an account's, a banned one or the computer's.

use super::Accounts;
use crate::hall::api::Refusal;
use crate::model::{Name, NameError, Skeleton};

impl Accounts {
    /// For a guest or a new account. An account that exists logs in whatever it looks like.
    pub fn check_look_alikes(&self, name: &Name) -> Result<(), Refusal> {
        let computer = Name::computer().looks();
        let is_taken = name.looks().into_iter().any(|look| {
            self.registered.looks.has_one_like(look)
                || self.bans.looks.has_one_like(look)
                || computer.iter().any(|it| look.alike().contains(it))
        });
        if is_taken { Err(Refusal::BadName(NameError::LooksTaken)) } else { Ok(()) }
    }

    /// Those of all accounts.
    pub fn add_skeletons(&mut self, looks: Vec<Skeleton>) {
        self.registered.looks.extend(looks);
    }
}
