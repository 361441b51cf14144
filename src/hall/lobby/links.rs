//! Invitation links. A link is a secret and terms, and holds whatever its host does meanwhile.
//!
//! It even outlives a host who has lost the connection and can prove to be the same: a phone
//! drops its browser's connection while the link is being sent from another app.
//!
//! When a guest opens a link, the game starts, or the guest waits until the host is free.

use super::ignoring::ignores;
use super::index::Index;
use super::{Lobby, may_play};
use crate::hall::api::{CloseReason, LobbyEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::presence;
use crate::hall::roster::PlayerState;
use crate::hall::slots::Slots;
use crate::hall::timers::Timer;
use crate::limits::{LINK_TIME, LINKS_EACH, ORPHANED_LINKS};
use crate::model::{AccountId, GatheringId, LinkId, Name, NameKey, PlayerId, Terms, Token};
use std::collections::BTreeMap;

#[derive(Debug)]
pub struct Link {
    pub secret: Token,
    /// The terms as the host sees them.
    pub terms: Terms,
    /// `None` once the host's time to come back is over.
    pub host: Option<PlayerId>,
    pub host_name: Name,
    /// The account and the token identify a host who has lost the connection.
    pub account: Option<AccountId>,
    pub token: Option<Token>,
    /// The players who have opened the link, and wait for the host.
    pub guests: Vec<PlayerId>,
    /// The table where host and guests sit until a game for more than two starts.
    pub table: Option<GatheringId>,
}

#[derive(Debug, Default)]
pub struct Links {
    pub all: Slots<Link, 'l'>,
    pub by_secret: BTreeMap<[u64; 2], LinkId>,
    pub by_host: Index<PlayerId, 'l'>,
    /// The links whose host has left, by the host's name.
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
    /// If the host has too many links, the new one replaces the oldest that nobody has opened.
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

    /// Withdraws the link with this secret, or without a secret all the player's links.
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
        if let Some(table) = table.and_then(|it| self.gatherings.remove(it)) {
            guests.extend(table.members);
        }
        let others = guests.iter().copied().filter(|&it| Some(it) != host);
        for player in host.into_iter().chain(others) {
            let mine = Some(player) == host;
            cx.tell(player, &LobbyEvent::LinkClosed { secret, host: host_name.clone(), mine, why });
        }
        self.return_together(cx, &guests);
    }

    /// Notes the account and token of a host who has lost the connection, to know the host again.
    pub(super) fn keep_links(&mut self, cx: &Context<'_>, host: PlayerId) {
        for id in self.links.by_host.of(host) {
            let link = &mut self.links.all[id];
            (link.account, link.token) = (cx.roster[host].account, cx.roster[host].token());
        }
    }

    /// Keeps the links of a host who has left the roster but may return, if there is room. Closes
    /// the rest.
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

    pub fn close_orphaned_links(&mut self, cx: &mut Context<'_>, host: NameKey) {
        for id in self.links.orphans.of(host) {
            self.close_link(cx, id, CloseReason::Left);
        }
    }

    /// The name of the guest who had this name and token, if a link waits for them.
    pub fn host_of_link(&self, name: NameKey, token: Token) -> Option<Name> {
        let mut links = self.links.orphans.of(name).into_iter().map(|id| &self.links.all[id]);
        links.find(|link| link.token == Some(token)).map(|link| link.host_name.clone())
    }

    pub(super) fn reclaim_links(&mut self, cx: &mut Context<'_>, host: PlayerId) {
        let (account, token) = (cx.roster[host].account, cx.roster[host].token());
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
            if !self.links.all[id].guests.is_empty() {
                self.show_link_guests(cx, id);
            }
        }
    }

    fn show_link_guests(&self, cx: &mut Context<'_>, id: LinkId) {
        let Link { host: Some(host), secret, ref guests, .. } = self.links.all[id] else { return };
        let names: Vec<_> = guests.iter().map(|&guest| cx.roster[guest].name.clone()).collect();
        cx.tell(host, &LobbyEvent::LinkGuests { secret, names: &names });
    }

    pub(super) fn remove_link_guest(&mut self, cx: &mut Context<'_>, id: LinkId, guest: PlayerId) {
        self.links.all[id].guests.retain(|&other| other != guest);
        self.show_link_guests(cx, id);
    }

    fn show_link(&self, cx: &mut Context<'_>, id: LinkId, host: PlayerId) {
        let Link { secret, terms, .. } = self.links.all[id];
        let seconds = cx.seconds_until(Timer::Link(id));
        cx.tell(host, &LobbyEvent::Link { secret, terms, seconds });
    }

    pub fn open_link(
        &mut self,
        cx: &mut Context<'_>,
        guest: PlayerId,
        secret: Token,
    ) -> Result<(), Refusal> {
        let id = self.links.find(secret)?;
        let Link { host, table, terms, ref guests, .. } = self.links.all[id];
        if host == Some(guest) {
            self.show_link(cx, id, guest);
        } else if host.is_some_and(|host| ignores(cx.roster, host, guest)) {
            return Err(Refusal::NoSuchLink);
        } else if guests.contains(&guest) {
            self.show_wait(cx, id, guest);
        } else if let Some(table) = table {
            if self.gatherings[table].members.contains(&guest) {
                self.show_gathering(cx, table, guest);
            } else if self.is_welcome(cx, guest, table) {
                self.check_may_invite(cx, guest)?;
                self.bring_together(cx, &[guest], |lobby, cx| lobby.gather(cx, table, &[guest]));
            } else {
                return Err(Refusal::LinkInUse);
            }
        } else if guests.len() + 1 >= terms.game.most_seats() {
            return Err(Refusal::LinkInUse);
        } else if let Some(host) = host.filter(|&host| is_free_for_guest(cx, host)) {
            self.bring_together(cx, &[host, guest], |lobby, cx| {
                lobby.add_link_guest(cx, id, guest);
                lobby.use_link(cx, id, host);
            });
        } else {
            // The host is told each time, so opening a link counts against the rate of invitations.
            self.check_may_invite(cx, guest)?;
            cx.charge(guest, Cost::FailedInvitation);
            self.bring_together(cx, &[guest], |lobby, cx| lobby.await_host(cx, id, guest));
            if let Some(host) = host {
                cx.tell(host, &LobbyEvent::LinkOpened { by: cx.roster[guest].name.clone() });
            }
        }
        Ok(())
    }

    /// Seats a host who has just become free with the waiting guests of a link. Returns whether it
    /// has.
    pub(super) fn meet_link_guests(&mut self, cx: &mut Context<'_>, host: PlayerId) -> bool {
        for id in self.links.by_host.of(host) {
            let Link { secret, ref guests, .. } = self.links.all[id];
            let is_unwanted = |&guest: &PlayerId| ignores(cx.roster, host, guest);
            for guest in guests.iter().copied().filter(is_unwanted).collect::<Vec<_>>() {
                self.remove_link_guest(cx, id, guest);
                let (name, why) = (cx.roster[host].name.clone(), CloseReason::Withdrawn);
                cx.tell(guest, &LobbyEvent::LinkClosed { secret, host: name, mine: false, why });
                presence::set_free(cx, guest);
            }
            let guests = &self.links.all[id].guests;
            if !guests.is_empty() && guests.iter().chain([&host]).all(|&it| may_play(cx, it)) {
                self.use_link(cx, id, host);
                return true;
            }
        }
        false
    }

    /// Reminds the host of waiting guests after a game. The next game does not start by itself, as
    /// the host may want to see the result first.
    pub(super) fn remind_of_link_guests(&self, cx: &mut Context<'_>, host: PlayerId) {
        for id in self.links.by_host.of(host) {
            if let Some(&guest) = self.links.all[id].guests.first() {
                cx.tell(host, &LobbyEvent::LinkOpened { by: cx.roster[guest].name.clone() });
            }
        }
    }

    /// Seats the host and the guests at a table. The link must have at least one guest.
    fn use_link(&mut self, cx: &mut Context<'_>, id: LinkId, host: PlayerId) {
        let link = &mut self.links.all[id];
        let (terms, guests) = (link.terms, std::mem::take(&mut link.guests));
        self.show_link_guests(cx, id);
        self.open_gathering(cx, terms, [host].into_iter().chain(guests), Some(id));
    }

    /// Removes a link whose game starts, and tells its host.
    pub(super) fn retire_link(&mut self, cx: &mut Context<'_>, id: LinkId) {
        if let Link { host: Some(host), host_name, secret, .. } = self.links.remove(cx, id) {
            let why = CloseReason::Used;
            cx.tell(host, &LobbyEvent::LinkClosed { secret, host: host_name, mine: true, why });
        }
    }

    pub(super) fn await_host(&mut self, cx: &mut Context<'_>, id: LinkId, guest: PlayerId) {
        self.add_link_guest(cx, id, guest);
        self.show_wait(cx, id, guest);
        self.show_link_guests(cx, id);
    }

    fn add_link_guest(&mut self, cx: &mut Context<'_>, id: LinkId, guest: PlayerId) {
        self.set_state(cx, guest, PlayerState::AwaitingHost(id, self.links.all[id].terms.game));
        self.links.all[id].guests.push(guest);
    }

    fn show_wait(&self, cx: &mut Context<'_>, id: LinkId, guest: PlayerId) {
        let Link { host, ref host_name, terms, .. } = self.links.all[id];
        let is_away = host.is_none_or(|host| cx.roster[host].client.is_none());
        let (host, terms) = (host_name.clone(), terms.for_opponent());
        cx.tell(guest, &LobbyEvent::AwaitingHost { host, terms, is_away });
    }
}

/// A link's guest goes before strangers, but does not take the host from a table, even as a
/// watcher.
fn is_free_for_guest(cx: &Context<'_>, host: PlayerId) -> bool {
    use PlayerState::{Gathering, Watching};
    may_play(cx, host) && !matches!(cx.roster[host].state, Gathering(..) | Watching(_))
}
