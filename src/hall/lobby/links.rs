//! Invitation links. A link is a secret and terms, and holds whatever its host does meanwhile.
//!
//! It even outlives a host who has lost the connection and can prove to be the same: a phone
//! drops its browser's connection while the link is being sent from another app.

use super::Lobby;
use super::state::Link;
use crate::hall::api::{CloseReason, LobbyEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::timers::Timer;
use crate::limits::{LINK_TIME, LINKS_EACH, ORPHANED_LINKS};
use crate::model::{LinkId, NameKey, PlayerId, Terms, Token};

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
            cx.tell(player, &LobbyEvent::LinkClosed { secret, host: host_name.clone(), mine, why });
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

    /// A newcomer has shown a token from an earlier visit, and may yet have to queue to get in.
    pub fn claim_links(&mut self, newcomer: PlayerId, token: Token) {
        self.links.claims.insert(newcomer, token);
    }

    pub(super) fn reclaim_links(&mut self, cx: &mut Context<'_>, host: PlayerId) {
        let (account, token) = (cx.roster[host].account, self.links.claims.remove(&host));
        if self.links.orphans.len() > 0 {
            for id in self.links.orphans.of(cx.roster[host].name.key()) {
                let link = &self.links.all[id];
                if account.is_some() && link.account == account
                    || token.is_some() && link.token == token
                {
                    self.links.set_host(id, Some(host));
                }
            }
        }
        for id in self.links.by_host.of(host) {
            let link = &mut self.links.all[id];
            (link.account, link.token) = (None, None);
            self.show_link(cx, id, host);
        }
    }

    pub(super) fn show_link(&self, cx: &mut Context<'_>, id: LinkId, host: PlayerId) {
        let Link { secret, terms, .. } = self.links.all[id];
        cx.tell(
            host,
            &LobbyEvent::Link { secret, terms, seconds: cx.seconds_until(Timer::Link(id)) },
        );
    }
}
