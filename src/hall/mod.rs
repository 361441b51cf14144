//! Players, games and deadlines: commands in, events out.
//!
//! The hall does no I/O and knows no port and no wording. The time is an argument, the randomness
//! comes from a seed, and slow work waits in the [`JobQueue`] for somebody to carry it to a worker.
//!
//! The hall is made of parts that own their state and never call each other. Each gets a `Context`
//! with the roster, the timers and the outbox, and publishes what others must know as a
//! `Happening`. [`Call`] is the way in, and `dispatch` and `parts` do the routing.

// The vocabulary.
mod api;
mod requests;

// What every part may use.
mod companions;
mod context;
mod fairness;
mod happening;
mod jobs;
mod preferences;
mod presence;
mod random;
mod roster;
mod slots;
mod timers;
mod visits;

// The parts.
mod accounts;
mod chat;
mod classes;
mod feed;
mod lobby;
mod puzzles;
mod records;
mod reviews;
mod tables;
mod tournaments;

// What joins them.
mod admin;
mod dispatch;
mod entrants;
mod listing;
mod parts;
mod snapshot;

#[cfg(test)]
mod tests;

pub use api::*;
pub use jobs::{JobQueue, Lane};
pub use requests::{Request, TypedForm};

use crate::jobs::{AdminState, Checkpoints, JobId, Reply, StoredTournaments};
use crate::model::{Address, AdminCommandId, Appearance, StoredSettings, Wake};
use crate::model::{Ban, ClientId, Instant, Issuer, Language, Moment, Name, NameKey, Skeleton};
use context::{Context, Shared};
use parts::Parts;
use roster::Draft;
use std::time::Duration;

#[derive(Debug)]
pub struct Hall {
    shared: Shared,
    parts: Parts,
}

impl Hall {
    pub fn new(rules: Rules, seed: [u8; 16], registered: Vec<NameKey>, bans: &[Ban]) -> Hall {
        let accounts = accounts::Accounts::new(registered, bans);
        Hall { shared: Shared::new(rules, seed), parts: Parts { accounts, ..Parts::default() } }
    }

    /// Loads the stored settings, roles, timed bans and mutes. Call it before anybody arrives.
    /// Returns `None` if the store holds an unknown setting.
    pub fn load(&mut self, stored: AdminState, now: Moment) -> Option<()> {
        self.shared.settings = StoredSettings::from_pairs(&stored.settings)?;
        self.shared.roster.load_roles(stored.organizers, stored.members);
        for (group, owners) in stored.owners {
            self.shared.roster.groups.set_owners(group, Some(owners));
        }
        let end =
            |until: u64| now.instant + Duration::from_secs(until.saturating_sub(now.unix_seconds));
        let Parts { accounts, chat, classes, .. } = &mut self.parts;
        for (ban, until) in stored.timed_bans {
            accounts.bans.set_until(ban, end(until));
        }
        accounts.bans.lift_ended(now.instant);
        for (name, until) in stored.mutes {
            chat.rules.mute(name, end(until), now.instant);
        }
        chat.reports.load(stored.reports);
        classes.load(stored.classes);
        accounts.set_organizers(&stored.organizer_names);
        chat.log.begin(self.shared.settings.talk_log, now.instant);
        Some(())
    }

    /// Lets `act` make one change, and then passes on whatever the parts have published.
    #[inline]
    pub fn call<T>(
        &mut self,
        now: Moment,
        out: &mut dyn Outbox,
        act: impl FnOnce(&mut Call<'_>) -> T,
    ) -> T {
        let mut call = Call { parts: &mut self.parts, cx: self.shared.lend(now, out) };
        let result = act(&mut call);
        call.parts.drain(&mut call.cx);
        result
    }

    /// Says goodbye to every client. Checkpointed games are adjourned; the others count for nobody.
    pub fn close(&mut self, now: Moment, out: &mut dyn Outbox) {
        self.call(now, out, |hall| {
            hall.parts.tables.adjourn_all(&mut hall.cx);
            hall.parts.classes.flush(&mut hall.cx);
            visits::save_all(&mut hall.cx);
        });
        for client in self.shared.roster.iter().filter_map(|(_, player)| player.client) {
            out.tell(client, Event::Goodbye(Farewell::Shutdown));
        }
        let jobs = std::mem::take(&mut self.shared.jobs).into_writes();
        *self = Hall::new(self.shared.rules, [0; 16], Vec::new(), &[]);
        self.shared.jobs = jobs;
    }

    /// The client's situation, or `None` while the client's next command must wait. An event ends
    /// the wait.
    #[inline]
    pub fn viewer(&self, client: ClientId) -> Option<Viewer> {
        let is_awaiting = self.player_of(client).is_some_and(|player| player.awaiting);
        (!is_awaiting).then(|| self.peek_viewer(client))
    }

    /// Like `viewer`, but also while the client waits.
    #[inline]
    pub fn peek_viewer(&self, client: ClientId) -> Viewer {
        let Shared { roster, settings, .. } = &self.shared;
        self.parts.viewer(roster.of_client(client), roster, settings)
    }

    #[inline]
    fn player_of(&self, client: ClientId) -> Option<&roster::Player> {
        self.shared.roster.of_client(client).map(|id| &self.shared.roster[id])
    }

    /// Whether the client has been told that it is in a queue, and is not through yet.
    pub fn has_queued(&self, client: ClientId) -> bool {
        self.shared.roster.of_client(client).is_some_and(|id| self.parts.accounts.has_queued(id))
    }

    /// Notes that a queued client has sent all that it will. Returns `false` if it cannot keep a
    /// place in the queue.
    pub fn serve_last(&mut self, client: ClientId) -> bool {
        self.shared.roster.of_client(client).is_none_or(|id| self.parts.accounts.serve_last(id))
    }

    pub fn name_of(&self, client: ClientId) -> Name {
        self.player_of(client).map(|player| player.name.clone()).unwrap_or_default()
    }

    /// What `ListEvent::Summary` would bring now.
    pub fn summary(&self) -> LobbySummary {
        let Parts { lobby, tables, tournaments, .. } = &self.parts;
        listing::summarize(&self.shared.roster, lobby, tables, tournaments)
    }

    /// The tournaments, newest first. The live lobby announces when one is created or ends.
    pub fn tournament_rows(&self, own: NameKey) -> impl Iterator<Item = TournamentRow<'_>> {
        self.parts.tournaments.rows(own)
    }

    /// The question of the client's group, unless the client is in a game.
    pub fn question_for(&self, client: ClientId) -> Option<QuestionView<'_>> {
        let player = self.player_of(client).filter(|it| it.seat().is_none())?;
        self.parts.classes.view_of(self.shared.roster.groups.of(player.name.key())?, player.account)
    }

    /// When `Call::tick` is next due.
    pub fn wake(&self) -> Wake {
        let (Shared { timers, jobs, roster, .. }, parts) = (&self.shared, &self.parts);
        let spreading = parts.tables.wake().min(parts.chat.wake()).min(parts.feed.wake(roster));
        spreading
            .min(parts.accounts.wake(jobs))
            .min(parts.tournaments.wake())
            .min(parts.classes.wake())
            .min(timers.wake())
            .min(self.shared.visits.wake())
            .min(jobs.wake())
    }

    /// Adds the skeletons of the registered names, by which look-alike names are refused.
    pub fn add_skeletons(&mut self, skeletons: Vec<Skeleton>) {
        self.parts.accounts.add_skeletons(skeletons);
    }

    /// Moves the deadlines that are stored as dates, after the wall clock has stepped by `seconds`.
    /// A Pi has no clock of its own, and starts days behind.
    pub fn follow_wall_clock(&mut self, now: Instant, seconds: i64) {
        let Parts { accounts, chat, tournaments, .. } = &mut self.parts;
        accounts.bans.follow_wall_clock(seconds);
        chat.rules.follow_wall_clock(seconds);
        chat.log.begin(self.shared.settings.talk_log, now);
        tournaments.follow_wall_clock(seconds);
        self.shared.visits.renew_now();
    }

    /// The secret of the link that makes the first organizer, while there is none.
    pub fn setup_secret(&mut self) -> Option<crate::model::Token> {
        self.parts.accounts.setup_secret(&mut self.shared)
    }

    pub fn rules_mut(&mut self) -> &mut Rules {
        &mut self.shared.rules
    }

    pub fn jobs(&self) -> &JobQueue {
        &self.shared.jobs
    }

    /// Cancels the import of an operator who has hung up, since nobody would see its passwords.
    pub fn abandon(&mut self, id: AdminCommandId) {
        self.shared.jobs.forget(|on_reply| on_reply.is_import_of(Issuer::Operator(id)));
    }

    pub fn jobs_mut(&mut self) -> &mut JobQueue {
        &mut self.shared.jobs
    }

    pub fn counters(&self) -> &Counters {
        &self.shared.counters
    }

    pub fn is_present(&self, name: NameKey) -> bool {
        self.shared.roster.named(name).is_some()
    }

    pub fn settings(&self) -> StoredSettings {
        self.shared.settings
    }

    /// The language of players who have chosen none.
    pub fn default_language(&self) -> Language {
        self.shared.settings.language
    }

    pub fn set_phrases(&mut self, find: chat::FindPhrase) {
        self.parts.chat.rules.find_phrase = Some(find);
    }

    /// Whether the operator has said to stop, and no game is waited for.
    pub fn is_to_stop(&self) -> bool {
        self.shared.stop.is_some_and(|stop| {
            !stop.after_games
                || self.parts.tables.awaited_by_stop(&self.shared.rules).next().is_none()
        })
    }

    /// Whether somebody is here under that name, or has an account.
    pub fn knows(&self, name: NameKey) -> bool {
        self.is_present(name) || self.parts.accounts.is_registered(name)
    }

    /// Lifts the timed bans that have run out. Call it before asking who is banned.
    pub fn lift_ended_bans(&mut self, now: Instant) {
        self.parts.accounts.bans.lift_ended(now);
    }

    pub fn is_banned(&self, ban: Ban) -> bool {
        self.parts.accounts.is_banned(ban)
    }

    pub fn bans(&self) -> impl Iterator<Item = Ban> {
        self.parts.accounts.bans()
    }

    pub fn census(&self) -> Census {
        let Parts { accounts, tables, .. } = &self.parts;
        let mut census = Census { accounts: accounts.count(), ..Census::default() };
        for player in self.shared.roster.listed() {
            match player.status() {
                Status::Online => census.online += 1,
                Status::Waiting(_) => census.waiting += 1,
                Status::Playing(_) => census.playing += 1,
            }
        }
        tables.running().for_each(|table| census.games[tables.kind(table) as usize] += 1);
        census
    }
}

/// The hall at one moment, with an outbox for its events. Its methods are the net's way to change
/// the hall.
pub struct Call<'a> {
    parts: &'a mut Parts,
    cx: Context<'a>,
}

impl Call<'_> {
    /// Restores the checkpoints from before a restart. Call it before anybody arrives.
    pub fn recover(&mut self, checkpoints: &Checkpoints) {
        let Parts { accounts, tables, .. } = self.parts;
        // A guest may finish a game even if the server has closed its door since.
        tables.recover(&mut self.cx, checkpoints, &|who| accounts.may_return(who));
    }

    /// Call it after `recover`, so that an adjourned game goes on as the tournament game that it
    /// was.
    pub fn recover_tournaments(&mut self, stored: StoredTournaments) {
        let Parts { tables, tournaments, .. } = self.parts;
        tournaments.recover(&mut self.cx, stored, tables.tournament_games());
    }

    /// Call it once after a start or a reload.
    pub fn begin(&mut self) {
        // The check starts the store's worker, which makes the backups.
        self.check_store();
        // The previous release held less in the store and in memory.
        self.parts.chat.reports.store_inherited(&mut self.cx);
        if !self.parts.accounts.knows_organizers() {
            self.cx.check_door(false);
        }
    }

    pub fn arrive(&mut self, client: ClientId, policy: ClientPolicy, address: Address) {
        let id = self.cx.roster.add(client, policy, address);
        presence::ask_name(&mut self.cx, id);
    }

    /// Runs a command that has come as a whole line. The client's next line begins after it.
    #[inline]
    pub fn command(&mut self, client: ClientId, command: Command<'_>) {
        if let Some(id) = self.cx.roster.of_client(client) {
            self.parts.command(&mut self.cx, id, command);
            self.cx.roster.set_draft(id, Draft::Current);
        }
    }

    /// Runs a command of a full screen, whose lines begin with `begin_line`.
    pub fn screen_command(&mut self, client: ClientId, command: Command<'_>) {
        if let Some(id) = self.cx.roster.of_client(client) {
            self.parts.command(&mut self.cx, id, command);
        }
    }

    /// Notes that the next key begins a line, so that talk goes to those who can hear it now.
    pub fn begin_line(&mut self, client: ClientId) {
        if let Some(id) = self.cx.roster.of_client(client) {
            let has_table = self.cx.roster[id].state.has_table_talk();
            self.cx.roster.set_draft(id, if has_table { Draft::Current } else { Draft::ForLobby });
        }
    }

    /// Notes that the player has chosen the full screen, or lines. An account keeps that choice.
    pub fn choose_screen(&mut self, client: ClientId, has_screen: bool) {
        if let Some(id) = self.cx.roster.of_client(client) {
            let appearance = Appearance { has_screen, ..self.cx.roster[id].appearance() };
            preferences::set_appearance(&mut self.cx, id, appearance);
        }
    }

    /// Follows or unfollows the live lobby for a client's full screen. Unlike the request, this is
    /// allowed in any situation.
    pub fn follow_lobby(&mut self, client: ClientId, follows: bool) {
        match self.cx.roster.of_client(client) {
            Some(id) if follows => self.parts.feed.add_follower(id),
            Some(id) => self.parts.feed.unfollow(id),
            None => {}
        }
    }

    /// Reports that the client has had all that it was sent, such as the result of its game.
    pub fn note_delivered(&mut self, client: ClientId) {
        if let Some(id) = self.cx.roster.of_client(client) {
            self.parts.tables.settle_doubt(&self.cx, id, false);
        }
    }

    /// Reports a lost connection. Its player may come back.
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

    /// Does the work that is due. Timers after `watermark` wait, because input that was sent in
    /// time for them may still be unread.
    pub fn tick(&mut self, watermark: Instant) {
        self.parts.tick(&mut self.cx, watermark);
    }

    /// Starts a health check of the store. The result shows in `JobQueue::is_store_keeping_up`.
    pub fn check_store(&mut self) {
        records::check_store(&mut self.cx);
    }

    /// Runs an admin command of the operator's. After the ban of an address the caller must drop
    /// its clients, because only the caller knows them all.
    pub fn order(&mut self, id: AdminCommandId, command: AdminCommand, line: &str) {
        self.parts.run_admin_command(&mut self.cx, Issuer::Operator(id), Ok(command), line);
    }
}
