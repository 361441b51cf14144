//! Opening an invitation link: the game starts, or the guest waits until the host is free.

use super::ignoring::ignores;
use super::state::Link;
use super::{Lobby, may_play};
use crate::hall::api::{CloseReason, LobbyEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::presence;
use crate::hall::roster::PlayerState;
use crate::model::{LinkId, PlayerId, Token};

impl Lobby {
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
                lobby.seat_at_link(cx, id, guest);
                lobby.use_link(cx, id, host);
            });
        } else {
            // The host is told each time, so it has the rate of invitations.
            self.check_may_invite(cx, guest)?;
            cx.charge(guest, Cost::FailedInvitation);
            self.bring_together(cx, &[guest], |lobby, cx| lobby.await_host(cx, id, guest));
            if let Some(host) = host {
                cx.tell(host, &LobbyEvent::LinkOpened { by: cx.roster[guest].name.clone() });
            }
        }
        Ok(())
    }

    /// The player has just become free. Whether somebody was waiting for that.
    pub(super) fn meet_link_guests(&mut self, cx: &mut Context<'_>, host: PlayerId) -> bool {
        for id in self.links.by_host.of(host) {
            let Link { secret, ref guests, .. } = self.links.all[id];
            let is_unwanted = |&guest: &PlayerId| ignores(cx.roster, host, guest);
            for guest in guests.iter().copied().filter(is_unwanted).collect::<Vec<_>>() {
                self.links.all[id].guests.retain(|&other| other != guest);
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

    /// After a game, whose result the host may want to see before the next begins.
    pub(super) fn remind_of_link_guests(&self, cx: &mut Context<'_>, host: PlayerId) {
        for id in self.links.by_host.of(host) {
            if let Some(&guest) = self.links.all[id].guests.first() {
                cx.tell(host, &LobbyEvent::LinkOpened { by: cx.roster[guest].name.clone() });
            }
        }
    }

    /// The link has at least one guest.
    fn use_link(&mut self, cx: &mut Context<'_>, id: LinkId, host: PlayerId) {
        let link = &mut self.links.all[id];
        let (terms, guests) = (link.terms, std::mem::take(&mut link.guests));
        self.open_gathering(cx, terms, [host].into_iter().chain(guests), Some(id));
    }

    /// The game of a link starts.
    pub(super) fn retire_link(&mut self, cx: &mut Context<'_>, id: LinkId) {
        if let Link { host: Some(host), host_name, secret, .. } = self.links.remove(cx, id) {
            let why = CloseReason::Used;
            cx.tell(host, &LobbyEvent::LinkClosed { secret, host: host_name, mine: true, why });
        }
    }

    pub(super) fn await_host(&mut self, cx: &mut Context<'_>, id: LinkId, guest: PlayerId) {
        self.seat_at_link(cx, id, guest);
        self.show_wait(cx, id, guest);
    }

    fn seat_at_link(&mut self, cx: &mut Context<'_>, id: LinkId, guest: PlayerId) {
        self.set_state(cx, guest, PlayerState::AwaitingHost(id, self.links.all[id].terms.game));
        self.links.all[id].guests.push(guest);
    }

    fn show_wait(&self, cx: &mut Context<'_>, id: LinkId, guest: PlayerId) {
        let Link { host, ref host_name, terms, .. } = self.links.all[id];
        let is_away = host.is_none_or(|host| cx.roster[host].client.is_none());
        cx.tell(
            guest,
            &LobbyEvent::AwaitingHost {
                host: host_name.clone(),
                terms: terms.for_opponent(),
                is_away,
            },
        );
    }
}

/// A friend goes before strangers, but takes nobody away from a game, not even a watcher.
fn is_free_for_guest(cx: &Context<'_>, host: PlayerId) -> bool {
    use PlayerState::{Gathering, Watching};
    may_play(cx, host) && !matches!(cx.roster[host].state, Gathering(..) | Watching(_))
}
