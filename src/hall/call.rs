//! All that the net can do to the hall.

use super::api::{AdminCommand, ClientPolicy, Command, Event, Farewell};
use super::context::Context;
use super::parts::Parts;
use super::{presence, records};
use crate::jobs::{Checkpoints, JobId, Reply};
use crate::model::{Address, AdminCommandId, ClientId, Instant, Issuer};
use crate::tournament::Rows;

/// The hall at one moment, with somewhere to send its events: the way to change it.
pub struct Call<'a> {
    pub(super) parts: &'a mut Parts,
    pub(super) cx: Context<'a>,
}

impl Call<'_> {
    /// Takes up what was kept before a restart. Nobody has arrived yet.
    pub fn recover(&mut self, kept: &Checkpoints) {
        let Parts { accounts, tables, .. } = self.parts;
        let guests = self.cx.settings.guests;
        tables.recover(&mut self.cx, kept, &|who| {
            accounts.may_return(who) && (guests || who.account.is_some())
        });
    }

    /// Call it after `recover`, so that an adjourned game goes on as the tournament game that it was.
    pub fn recover_tournaments(&mut self, stored: Vec<Rows>) {
        let Parts { tables, tournaments, .. } = self.parts;
        tournaments.recover(&mut self.cx, stored, tables.tournament_games());
    }

    pub fn arrive(&mut self, client: ClientId, policy: ClientPolicy, address: Address) {
        let id = self.cx.roster.add(client, policy, address);
        presence::ask_name(&mut self.cx, id);
    }

    #[inline]
    pub fn command(&mut self, client: ClientId, command: Command<'_>) {
        if let Some(id) = self.cx.roster.of_client(client) {
            self.parts.command(&mut self.cx, id, command);
        }
    }

    /// As `Command::FollowLobby` does, but for a client's screen, and so in any situation.
    pub fn follow_lobby(&mut self, client: ClientId, follows: bool) {
        match self.cx.roster.of_client(client) {
            Some(id) if follows => self.parts.feed.add_follower(id),
            Some(id) => self.parts.feed.unfollow(id),
            None => {}
        }
    }

    /// The connection is lost. Its player may come back.
    pub fn disconnect(&mut self, client: ClientId) {
        if let Some(id) = self.cx.roster.of_client(client) {
            self.parts.disconnect(&mut self.cx, id);
        }
    }

    /// Says goodbye to a client, for good.
    pub fn dismiss(&mut self, client: ClientId, farewell: Farewell) {
        match self.cx.roster.of_client(client) {
            Some(id) => presence::dismiss(&mut self.cx, id, farewell),
            None => self.cx.out.tell(client, Event::Goodbye(farewell)),
        }
    }

    pub fn reply(&mut self, job: JobId, reply: Reply) {
        self.parts.take_reply(&mut self.cx, job, reply);
    }

    /// Only timers up to `watermark` are acted on: what was sent in time for a later one may be unread.
    pub fn tick(&mut self, watermark: Instant) {
        self.parts.tick(&mut self.cx, watermark);
    }

    /// What comes of it shows in `JobQueue::is_store_keeping_up`.
    pub fn check_store(&mut self) {
        records::check_store(&mut self.cx);
    }

    /// An order of the operator's. Of a ban, only the caller knows all who are at an address.
    pub fn order(&mut self, id: AdminCommandId, order: AdminCommand, line: &str) {
        self.parts.order(&mut self.cx, Issuer::Operator(id), Ok(order), line);
    }
}
