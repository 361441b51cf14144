//! What the operator can do to players: kick, ban, and reset a password.

use super::errands::Purpose;
use super::records::Write;
use super::{Context, Farewell, Hall};
use crate::jobs::{Job, PasswordJob, PasswordReply, Reply, StoreJob, StoreReply};
use crate::model::{AccountId, Address, Ban, Name, NameKey, Secret};
use std::collections::{BTreeMap, BTreeSet};

/// Chosen by the caller, to match a `Settlement` to its order.
pub type OrderId = u64;

/// No two of these look alike when they are read out or copied by hand.
const PASSWORD_CHARACTERS: &[u8; 31] = b"abcdefghjkmnpqrstuvwxyz23456789";
const PASSWORD_LENGTH: usize = 12;

#[derive(Debug, PartialEq)]
pub enum Settlement {
    Saved {
        new_password: Option<Secret>,
    },
    /// The store is slow or failing; it gets the change when it can take it.
    Queued {
        new_password: Option<Secret>,
    },
    NoSuchAccount,
    Failed,
}

#[derive(Debug)]
pub enum ResetStep {
    FetchAccount,
    Hash { account: AccountId, password: Secret },
}

#[derive(Debug, Default)]
pub struct Bans {
    names: BTreeMap<NameKey, Name>,
    addresses: BTreeSet<Address>,
}

impl Bans {
    pub fn new(stored: &[Ban]) -> Bans {
        let mut bans = Bans::default();
        stored.iter().for_each(|&ban| bans.set(ban, true));
        bans
    }

    pub fn has_name(&self, key: NameKey) -> bool {
        self.names.contains_key(&key)
    }

    fn set(&mut self, ban: Ban, banned: bool) {
        match (ban, banned) {
            (Ban::Name(name), true) => drop(self.names.insert(name.key(), name)),
            (Ban::Name(name), false) => drop(self.names.remove(&name.key())),
            (Ban::Address(address), true) => drop(self.addresses.insert(address)),
            (Ban::Address(address), false) => drop(self.addresses.remove(&address)),
        }
    }
}

impl Hall {
    /// Whether there was such a player.
    pub fn kick(&mut self, cx: &mut Context<'_>, name: NameKey, farewell: Farewell) -> bool {
        self.player_named(name).map(|id| self.send_off(cx, id, farewell)).is_some()
    }

    pub fn is_banned(&self, ban: Ban) -> bool {
        match ban {
            Ban::Name(name) => self.bans.has_name(name.key()),
            Ban::Address(address) => self.bans.addresses.contains(&address),
        }
    }

    pub fn bans(&self) -> impl Iterator<Item = Ban> {
        let names = self.bans.names.values().copied().map(Ban::Name);
        names.chain(self.bans.addresses.iter().copied().map(Ban::Address))
    }

    /// It holds at once. Only the caller knows who is connected from an address.
    pub fn set_ban(&mut self, cx: &mut Context<'_>, order: OrderId, ban: Ban, banned: bool) {
        self.bans.set(ban, banned);
        if let (Ban::Name(name), true) = (ban, banned) {
            self.kick(cx, name.key(), Farewell::Banned);
        }
        self.write(
            cx,
            StoreJob::SetBan { ban, banned },
            Write::Order { order, new_password: None },
        );
    }

    /// Gives the account a random password.
    pub fn reset_password(&mut self, cx: &mut Context<'_>, order: OrderId, name: Name) {
        self.send_for_reset(
            cx,
            order,
            Job::Store(StoreJob::Account { name }),
            ResetStep::FetchAccount,
        );
    }

    fn send_for_reset(&mut self, cx: &mut Context<'_>, order: OrderId, job: Job, step: ResetStep) {
        if !self.errands.try_push(cx.now.millis, job, Purpose::Reset(order, step)) {
            cx.out.settle(order, Settlement::Failed);
        }
    }

    pub(super) fn continue_reset(
        &mut self,
        cx: &mut Context<'_>,
        order: OrderId,
        step: ResetStep,
        reply: Reply,
    ) {
        match (step, reply) {
            (ResetStep::FetchAccount, Reply::Store(StoreReply::Account(account))) => {
                let password = self.random_password();
                let job = Job::Password(PasswordJob::Hash { password: password.clone() });
                self.send_for_reset(
                    cx,
                    order,
                    job,
                    ResetStep::Hash { account: account.id, password },
                );
            }
            (
                ResetStep::Hash { account, password },
                Reply::Password(PasswordReply::Hashed(hash)),
            ) => {
                let write = Write::Order { order, new_password: Some(password) };
                self.write(cx, StoreJob::SetPassword { account, hash }, write);
            }
            (_, Reply::Store(StoreReply::NotFound)) => {
                cx.out.settle(order, Settlement::NoSuchAccount)
            }
            _ => cx.out.settle(order, Settlement::Failed),
        }
    }

    fn random_password(&mut self) -> Secret {
        let choices = PASSWORD_CHARACTERS.len() as u64;
        let pick = |_| char::from(PASSWORD_CHARACTERS[(self.chance.number() % choices) as usize]);
        Secret((0..PASSWORD_LENGTH).map(pick).collect())
    }
}
