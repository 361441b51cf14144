//! Tables that fill up before they start. Anybody may sit down, unless the table is a link's.

use super::ignoring::neither_ignores;
use super::{Lobby, may_play};
use crate::hall::api::{Activity, LobbyEvent};
use crate::hall::context::Context;
use crate::hall::roster::{PlayerState, SeekMode};
use crate::limits::PAIRING_CANDIDATES;
use crate::model::{First, GatheringId, LinkId, Name, Occupant, PlayerId, Terms};

#[derive(Debug)]
pub struct Gathering {
    /// The terms as the first member sees them.
    pub terms: Terms,
    /// There are at least two members, in order of arrival. The host of a link is the first.
    pub members: Vec<PlayerId>,
    pub link: Option<LinkId>,
}

impl Gathering {
    /// Only the first two members have a say in who begins.
    pub fn terms_for_newcomer(&self) -> Terms {
        let first = if self.terms.first == First::Random { First::Random } else { First::Any };
        Terms { first, ..self.terms }
    }

    pub fn is_open_to(&self, wanted: Terms) -> bool {
        let offered = self.terms_for_newcomer();
        self.link.is_none() && offered.agree(wanted) == Some(offered)
    }
}

impl Lobby {
    /// Starts the table at which the player has sat down.
    pub fn go(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        if let PlayerState::Gathering(table, _) = cx.roster[id].state {
            self.start_gathering(cx, table);
        }
    }

    pub(super) fn find_gathering(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
        terms: Terms,
    ) -> Option<GatheringId> {
        let tables = self.gatherings.iter().filter(|(_, it)| it.is_open_to(terms));
        let mut tables = tables.map(|(table, _)| table).take(PAIRING_CANDIDATES);
        tables.find(|&table| self.is_welcome(cx, id, table))
    }

    pub(super) fn is_welcome(&self, cx: &Context<'_>, id: PlayerId, table: GatheringId) -> bool {
        let mut members = self.gatherings[table].members.iter();
        members.all(|&member| may_play(cx, member) && neither_ignores(cx.roster, id, member))
    }

    /// Opens a table for `players`. If they fill it, as two fill a table for two, it starts at
    /// once.
    pub(super) fn open_gathering(
        &mut self,
        cx: &mut Context<'_>,
        terms: Terms,
        players: impl IntoIterator<Item = PlayerId>,
        link: Option<LinkId>,
    ) {
        let table = self.gatherings.insert(Gathering { terms, members: Vec::new(), link });
        if let Some(link) = link {
            self.links.all[link].table = Some(table);
        }
        self.gather(cx, table, &players.into_iter().collect::<Vec<_>>());
    }

    /// Seats `newcomers`. A table that is full starts.
    pub(super) fn gather(
        &mut self,
        cx: &mut Context<'_>,
        table: GatheringId,
        newcomers: &[PlayerId],
    ) {
        let game = self.gatherings[table].terms.game;
        for &id in newcomers {
            self.set_state(cx, id, PlayerState::Gathering(table, game));
        }
        self.gatherings[table].members.extend(newcomers);
        let members = &self.gatherings[table].members;
        if members.len() == game.most_seats() {
            self.start_gathering(cx, table);
        } else {
            members.iter().for_each(|&id| self.show_gathering(cx, table, id));
        }
    }

    fn start_gathering(&mut self, cx: &mut Context<'_>, table: GatheringId) {
        if let Some(Gathering { terms, members, link }) = self.gatherings.remove(table) {
            link.into_iter().for_each(|link| self.retire_link(cx, link));
            self.start(cx, terms, members.into_iter().map(Occupant::Player).collect());
        }
    }

    /// Takes a player from a table. A player left alone at a public table goes back to the queue.
    /// If the host of a link gets up, its guests wait for the host again.
    pub(super) fn leave_gathering(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        table: GatheringId,
    ) {
        let gathering = &mut self.gatherings[table];
        let was_host = gathering.link.is_some() && gathering.members[0] == id;
        if gathering.link.is_none() && gathering.members[..2].contains(&id) {
            gathering.terms = gathering.terms_for_newcomer();
        }
        gathering.members.retain(|&member| member != id);
        if gathering.members.len() > 1 && !was_host {
            return self.gather(cx, table, &[]);
        }
        let Some(Gathering { terms, members, link }) = self.gatherings.remove(table) else {
            return;
        };
        let Some(link) = link else {
            let entry = self.queue.issue(terms, SeekMode::Automatic);
            return self.wait_again(cx, members[0], entry);
        };
        self.links.all[link].table = None;
        if was_host {
            members.into_iter().for_each(|guest| self.await_host(cx, link, guest));
        } else {
            cx.tell(members[0], &LobbyEvent::Cancelled(Activity::Gathering));
            self.return_to_lobby(cx, members[0]);
        }
    }

    pub(super) fn show_gathering(&self, cx: &mut Context<'_>, table: GatheringId, id: PlayerId) {
        let gathering @ Gathering { terms, members, .. } = &self.gatherings[table];
        let terms = match members.iter().position(|&member| member == id) {
            Some(0) => *terms,
            Some(1) => terms.for_opponent(),
            _ => gathering.terms_for_newcomer(),
        };
        let names: Vec<Name> =
            members.iter().map(|&member| cx.roster[member].name.clone()).collect();
        cx.tell(id, &LobbyEvent::Gathering { terms, names: &names });
    }
}
