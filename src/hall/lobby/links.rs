//! Invitation links. A link is a secret and terms, and holds whatever its host does meanwhile.
//!
//! It even outlives a host who has lost the connection and can prove to be the same: a phone
//! drops its browser's connection while the link is being sent from another app.

use super::Lobby;
use super::index::Index;
use crate::hall::api::{CloseReason, Event, Refusal};
use crate::hall::arena::Arena;
use crate::hall::context::Context;
use crate::hall::timers::Timer;
use crate::limits::{LINK_TIME, LINKS_EACH, ORPHANED_LINKS};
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
    pub all: Arena<Link, 'l'>,
    pub by_secret: BTreeMap<[u64; 2], LinkId>,
    pub by_host: Index<PlayerId, 'l'>,
    /// Those without a host, by the host's name.
    pub orphans: Index<NameKey, 'l'>,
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

    fn set_host(&mut self, id: LinkId, host: Option<PlayerId>) {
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

impl Lobby {
    /// One too many takes the place of the oldest that nobody has opened.
    pub fn create_link(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        terms: Terms,
    ) -> Result<(), Refusal> {
        let own = self.links.by_host.of(host);
        if own.len() >= LINKS_EACH {
            let is_unopened = |it: &Link| it.guests.is_empty() && it.table.is_none();
            let unopened = own.into_iter().filter(|&id| is_unopened(&self.links.all[id]));
            let oldest = unopened.min_by_key(|&id| cx.timers.get(Timer::Link(id)));
            self.close_link(cx, oldest.ok_or(Refusal::TooManyLinks)?, CloseReason::Withdrawn);
        }
        let id = self.links.insert(Link {
            secret: cx.random.token(),
            terms,
            host: Some(host),
            host_name: cx.roster[host].name.clone(),
            account: None,
            token: None,
            guests: Vec::new(),
            table: None,
        });
        cx.start_timer(Timer::Link(id), LINK_TIME);
        self.show_link(cx, id, host);
        Ok(())
    }

    /// Without a secret, all of the player's.
    pub fn cancel_link(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        secret: Option<Token>,
    ) -> Result<(), Refusal> {
        let mut meant = self.links.by_host.of(host);
        meant.retain(|&id| secret.is_none_or(|secret| secret == self.links.all[id].secret));
        if meant.is_empty() {
            return Err(secret.map_or(Refusal::NothingToCancel, |_| Refusal::NoSuchLink));
        }
        for id in meant {
            // A host who gets up from one link's table may meet the guest of another.
            if self.links.all.get(id).is_some() {
                self.close_link(cx, id, CloseReason::Withdrawn);
            }
        }
        Ok(())
    }

    pub fn expire_link(&mut self, cx: &mut Context<'_>, id: LinkId) {
        match self.links.all[id].table {
            Some(_) => cx.start_timer(Timer::Link(id), LINK_TIME),
            None => self.close_link(cx, id, CloseReason::Expired),
        }
    }

    /// Tells the host and the guests, and frees those who have waited.
    pub(super) fn close_link(&mut self, cx: &mut Context<'_>, id: LinkId, why: CloseReason) {
        let Link { secret, host, host_name, mut guests, table, .. } = self.links.remove(cx, id);
        guests.extend(
            table.and_then(|it| self.gatherings.remove(it)).into_iter().flat_map(|it| it.members),
        );
        for player in host.into_iter().chain(guests.iter().copied().filter(|&it| Some(it) != host))
        {
            let mine = Some(player) == host;
            cx.tell(player, &Event::LinkClosed { secret, host: host_name.clone(), mine, why });
        }
        self.return_together(cx, &guests);
    }

    /// The host has lost the connection.
    pub(super) fn keep_links(&mut self, cx: &Context<'_>, host: PlayerId) {
        for id in self.links.by_host.of(host) {
            let link = &mut self.links.all[id];
            (link.account, link.token) = (cx.roster[host].account, cx.roster[host].token());
        }
    }

    /// The host is gone from the roster.
    pub(super) fn orphan_links(&mut self, cx: &mut Context<'_>, host: PlayerId) {
        for id in self.links.by_host.of(host) {
            let link = &self.links.all[id];
            let may_return = link.account.is_some() || link.token.is_some();
            if may_return && self.links.orphans.len() < ORPHANED_LINKS {
                self.links.set_host(id, None);
            } else {
                self.close_link(cx, id, CloseReason::Left);
            }
        }
    }

    pub fn has_link_for(&self, name: NameKey, token: Token) -> bool {
        self.links.orphans.of(name).into_iter().any(|id| self.links.all[id].token == Some(token))
    }

    /// The player has just entered with a token from an earlier visit.
    pub fn claim_links(&mut self, cx: &Context<'_>, host: PlayerId, token: Token) {
        self.adopt_links(cx, host, |link| link.token == Some(token));
    }

    pub(super) fn reclaim_links(&mut self, cx: &mut Context<'_>, host: PlayerId) {
        if let Some(account) = cx.roster[host].account {
            self.adopt_links(cx, host, |link| link.account == Some(account));
        }
        for id in self.links.by_host.of(host) {
            let link = &mut self.links.all[id];
            (link.account, link.token) = (None, None);
            self.show_link(cx, id, host);
        }
    }

    fn adopt_links(&mut self, cx: &Context<'_>, host: PlayerId, is_own: impl Fn(&Link) -> bool) {
        for id in self.links.orphans.of(cx.roster[host].name.key()) {
            if is_own(&self.links.all[id]) {
                self.links.set_host(id, Some(host));
            }
        }
    }

    pub(super) fn show_link(&self, cx: &mut Context<'_>, id: LinkId, host: PlayerId) {
        let Link { secret, terms, .. } = self.links.all[id];
        cx.tell(host, &Event::Link { secret, terms, seconds: cx.seconds_until(Timer::Link(id)) });
    }
}
