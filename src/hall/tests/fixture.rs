//! All that a part of the hall needs to run by itself.

use crate::hall::api::{AdminResult, ClientPolicy, Event, Outbox, Rules};
use crate::hall::context::{Context, Shared};
use crate::hall::happening::Happening;
use crate::hall::jobs::OnReply;
use crate::hall::roster::PlayerState;
use crate::jobs::{Job, Worker};
use crate::model::{Address, AdminCommandId, ClientId, Instant, Moment, Name, PlayerId};
use std::time::Duration;

pub struct Fixture {
    pub shared: Shared,
    pub now: Instant,
    sent: Sent,
}

#[derive(Default)]
struct Sent {
    events: Vec<(ClientId, String)>,
    answers: Vec<(AdminCommandId, AdminResult)>,
}

impl Outbox for Sent {
    fn tell(&mut self, client: ClientId, event: Event<'_>) {
        let shown: &dyn std::fmt::Debug = match &event {
            Event::Review(crate::hall::ReviewEvent::Begun(_)) => return,
            Event::Account(it) => it,
            Event::Admin(it) => it,
            Event::Chat(it) => it,
            Event::List(it) => it,
            Event::Lobby(it) => it,
            Event::Record(it) => it,
            Event::Review(it) => it,
            Event::Table(it) => it,
            other => other,
        };
        self.events.push((client, format!("{shown:?}")));
    }

    fn answer(&mut self, id: AdminCommandId, result: AdminResult) {
        self.answers.push((id, result));
    }
}

impl Fixture {
    pub fn new() -> Fixture {
        let rules = Rules { move_limit: Some(Duration::from_secs(300)), ..Rules::default() };
        let (shared, now) = (Shared::new(rules, [0; 16]), Instant::from_millis(1_000_000));
        Fixture { shared, now, sent: Sent::default() }
    }

    pub fn cx(&mut self) -> Context<'_> {
        self.shared.lend(Moment { instant: self.now, unix_seconds: 0 }, &mut self.sent)
    }

    /// Adds a player who has yet to give a name. All players are at one address, like a school.
    pub fn newcomer(&mut self) -> PlayerId {
        let roster = &mut self.shared.roster;
        let client = (0..).map(ClientId).find(|&it| roster.of_client(it).is_none()).unwrap();
        roster.add(client, ClientPolicy::PLAIN, Address::parse("192.0.2.1").unwrap())
    }

    pub fn players<const N: usize>(&mut self, names: [&str; N]) -> [PlayerId; N] {
        names.map(|name| {
            let id = self.newcomer();
            self.shared.roster.set_name(id, Name::new(name).unwrap());
            self.shared.roster.set_state(id, PlayerState::Idle);
            id
        })
    }

    pub fn state(&self, id: PlayerId) -> PlayerState {
        self.shared.roster[id].state
    }

    /// The events for this player since the last look, as `Debug` writes them.
    pub fn events(&mut self, id: PlayerId) -> Vec<String> {
        let client = self.shared.roster[id].client;
        self.sent.events.extract_if(.., |it| Some(it.0) == client).map(|it| it.1).collect()
    }

    /// Like `events`, with only the name of each.
    pub fn told(&mut self, id: PlayerId) -> Vec<String> {
        let name = |event: String| event.split(['(', ' ']).next().unwrap().into();
        self.events(id).into_iter().map(name).collect()
    }

    pub fn answers(&mut self) -> Vec<(AdminCommandId, AdminResult)> {
        std::mem::take(&mut self.sent.answers)
    }

    pub fn published(&mut self) -> Vec<Happening> {
        self.shared.happenings.drain(..).collect()
    }

    /// Takes a job out of the queue, as a reply does.
    pub fn take_job(&mut self, worker: Worker) -> (Job, OnReply) {
        let (id, _) = self.shared.jobs.next_for(worker).expect("a job is queued");
        let (job, on_reply) = self.shared.jobs.take(id).unwrap();
        if let Some(asker) = on_reply.asker() {
            self.shared.roster.set_awaiting(asker, false);
        }
        (job, on_reply)
    }
}
