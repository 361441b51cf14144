//! Keeps out the names that could be mistaken for an account's, a banned one or the computer's.

use super::Accounts;
use crate::hall::api::Refusal;
use crate::hall::context::Context;
use crate::hall::jobs::Purpose;
use crate::jobs::{Job, Reply, StoreJob, StoreReply};
use crate::model::{Look, Name, NameError};

impl Accounts {
    /// For a guest or a new account. An account that exists logs in whatever it looks like.
    pub fn check_looks(&self, name: &Name) -> Result<(), Refusal> {
        let computer = Name::computer().looks();
        let is_taken = name.looks().into_iter().any(|look| {
            self.registered.looks.has_one_like(look)
                || self.bans.looks.has_one_like(look)
                || computer.iter().any(|it| look.alike().contains(it))
        });
        if is_taken { Err(Refusal::BadName(NameError::LooksTaken)) } else { Ok(()) }
    }

    /// The first release hands over only the keys of names, so the store is asked for their looks.
    pub fn fetch_missing_looks(&self, cx: &mut Context<'_>) {
        let is_asked = |cx: &Context<'_>| cx.jobs.purposes().any(|it| matches!(it, Purpose::Looks));
        if self.registered.lacks_looks && !is_asked(cx) {
            cx.try_job(Job::Store(StoreJob::Looks), Purpose::Looks);
        }
    }

    pub fn take_looks(&mut self, reply: Reply) {
        if let Reply::Store(StoreReply::Looks(looks)) = reply {
            self.add_looks(looks);
        }
    }

    /// Those of all accounts.
    pub fn add_looks(&mut self, looks: Vec<Look>) {
        self.registered.looks.extend(looks);
        self.registered.lacks_looks = false;
    }
}
