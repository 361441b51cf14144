//! The links that work, found by their secret or by their host.

use super::index::Index;
use crate::hall::api::Refusal;
use crate::hall::context::Context;
use crate::hall::slots::Slots;
use crate::hall::timers::Timer;
use crate::model::{AccountId, GatheringId, LinkId, Name, NameKey, PlayerId, Terms, Token};
use std::collections::BTreeMap;

#[derive(Debug)]
pub struct Link {
    pub secret: Token,
    /// As the host sees them.
    pub terms: Terms,
    /// `None` once the host's time to come back is over.
    pub host: Option<PlayerId>,
    pub host_name: Name,
    /// By these a host who has lost the connection is known again.
    pub account: Option<AccountId>,
    pub token: Option<Token>,
    /// Those who have opened it, and wait for the host.
    pub guests: Vec<PlayerId>,
    /// Where host and guests sit, until a game for more than two starts.
    pub table: Option<GatheringId>,
}

#[derive(Debug, Default)]
pub struct Links {
    pub all: Slots<Link, 'l'>,
    pub by_secret: BTreeMap<[u64; 2], LinkId>,
    pub by_host: Index<PlayerId, 'l'>,
    /// Those without a host, by the host's name.
    pub orphans: Index<NameKey, 'l'>,
    /// The earlier tokens of newcomers who are not in yet.
    pub claims: BTreeMap<PlayerId, Token>,
}

impl Links {
    pub fn insert(&mut self, link: Link) -> LinkId {
        let (secret, host) = (link.secret, link.host);
        let id = self.all.insert(link);
        self.by_secret.insert(secret.0, id);
        self.set_host(id, host);
        id
    }

    pub fn find(&self, secret: Token) -> Result<LinkId, Refusal> {
        self.by_secret.get(&secret.0).copied().ok_or(Refusal::NoSuchLink)
    }

    pub fn remove(&mut self, cx: &mut Context<'_>, id: LinkId) -> Link {
        cx.timers.clear(Timer::Link(id));
        self.unlist(id);
        let link = self.all.remove(id).expect("a link is closed once");
        self.by_secret.remove(&link.secret.0);
        link
    }

    pub fn set_host(&mut self, id: LinkId, host: Option<PlayerId>) {
        self.unlist(id);
        self.all[id].host = host;
        match host {
            Some(host) => self.by_host.insert(host, id),
            None => self.orphans.insert(self.all[id].host_name.key(), id),
        }
    }

    fn unlist(&mut self, id: LinkId) {
        match self.all[id].host {
            Some(host) => self.by_host.remove(host, id),
            None => self.orphans.remove(self.all[id].host_name.key(), id),
        }
    }
}
