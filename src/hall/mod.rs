//! Players, invitations, games and deadlines: commands in, events out.
//!
//! The hall does no I/O and knows no port and no wording. The time is an argument, the randomness
//! comes from a seed, and slow work waits in [`Errands`] for somebody to carry it to a worker.
//!
//! This file holds the state and the few ways to change it that all the others share. Each of
//! those is one of the hall's activities, as an `impl Hall`; `dispatch` leads to them.

// The vocabulary.
mod chair;
mod command;
mod event;
mod permissions;
mod refusal;

// The state.
mod arena;
mod chance;
mod errands;
mod pace;
mod player;
mod queue;
mod table;

// The activities.
mod computer;
mod desk;
mod digest;
mod dispatch;
mod door;
mod gathering;
mod listing;
mod lobby;
mod operator;
mod play;
mod records;
mod rematch;
mod talk;
mod watch;

mod snapshot;

#[cfg(test)]
mod invariants;

pub use chair::{Chair, Occupant};
pub use chance::Token;
pub use command::*;
pub use errands::{Errands, Lane};
pub use event::*;
pub use operator::{OrderId, Settlement};
pub use permissions::{Action, Situation, Viewer};
pub use refusal::Refusal;

use crate::agenda::{Agenda, Millis};
use crate::games::GameSettings;
use crate::model::{Address, Ban, NameKey};
use arena::{Arena, Id};
use player::{Place, Player};
use std::collections::{BTreeMap, VecDeque};

pub type PlayerId = Id<'p'>;
type TableId = Id<'t'>;

/// A connection, as the caller numbers them. The hall forgets it on `Goodbye` or `disconnect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClientId(pub u32);

impl ClientId {
    pub fn slot(self) -> usize {
        self.0 as usize
    }
}

/// Where the hall's events go.
pub trait Outbox {
    fn tell(&mut self, client: ClientId, event: &Event<'_>);
    /// Answers an order of the operator's that had to wait for a worker.
    fn settle(&mut self, order: OrderId, settlement: Settlement);
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub millis: Millis,
    pub unix_seconds: u64,
}

/// All that the hall gets from outside, besides the command itself.
pub struct Context<'a> {
    pub now: Moment,
    pub out: &'a mut dyn Outbox,
}

/// The operator's choices. A snapshot leaves them out: they come from the flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub move_millis: Option<Millis>,
    pub games: GameSettings,
}

/// Counts since the server started.
#[derive(Debug, Default)]
pub struct Tally {
    pub moves: u64,
    pub games_started: u64,
    pub games_ended: u64,
    /// By `Refusal::code`.
    pub refusals: BTreeMap<String, u64>,
}

#[derive(Debug)]
pub struct Hall {
    pub rules: Rules,
    pub tally: Tally,
    pub errands: Errands,
    chance: chance::Chance,

    players: Arena<Player, 'p'>,
    /// By client: the slot of its player.
    clients: Vec<u32>,
    /// How many players have a client.
    connected: usize,
    /// The slot of everybody who has been let in.
    names: BTreeMap<NameKey, u32>,
    /// How many of those are `Place::Absent`.
    absent: usize,
    arrivals: u32,
    /// By player; `Place` says what for.
    deadlines: Agenda,

    queue: queue::Queue,
    gatherings: gathering::Gatherings,
    tables: Arena<table::Table, 't'>,
    /// By table: when to look at its clock.
    clocks: Agenda,
    races_with_room: Vec<TableId>,

    /// Tables with more watchers than one pass can tell.
    crowded: VecDeque<TableId>,
    broadcasts: talk::Broadcasts,
    digests: digest::Digests,

    /// Sorted. It is here so that a guest never waits for the store.
    registered: Vec<NameKey>,
    bans: operator::Bans,
    guesses_by_name: pace::Ledger<NameKey>,
    guesses_by_address: pace::Ledger<Address>,
    new_passwords: pace::Ledger<Address>,
    talk_by_address: pace::Ledger<Address>,
    stored_seats: pace::Ledger<Address>,
}

/// In `Hall::clients`, for a client that has no player.
const NOBODY: u32 = u32::MAX;

impl Hall {
    pub fn new(rules: Rules, seed: [u8; 16], mut registered: Vec<NameKey>, bans: &[Ban]) -> Hall {
        registered.sort_unstable();
        registered.shrink_to_fit();
        Hall {
            rules,
            tally: Tally::default(),
            errands: Errands::default(),
            chance: chance::Chance::new(seed),
            players: Arena::default(),
            clients: Vec::new(),
            connected: 0,
            names: BTreeMap::new(),
            absent: 0,
            arrivals: 0,
            deadlines: Agenda::default(),
            queue: Default::default(),
            gatherings: Default::default(),
            tables: Arena::default(),
            clocks: Agenda::default(),
            races_with_room: Vec::new(),
            crowded: VecDeque::new(),
            broadcasts: Default::default(),
            digests: Default::default(),
            registered,
            bans: operator::Bans::new(bans),
            guesses_by_name: Default::default(),
            guesses_by_address: Default::default(),
            new_passwords: Default::default(),
            talk_by_address: Default::default(),
            stored_seats: Default::default(),
        }
    }

    fn player_of(&self, client: ClientId) -> Option<PlayerId> {
        self.players.id_at(*self.clients.get(client.slot())? as usize)
    }

    fn player_named(&self, key: NameKey) -> Option<PlayerId> {
        self.players.id_at(*self.names.get(&key)? as usize)
    }

    /// The player, other than `asker`, whose name was typed.
    fn find_other(&self, asker: PlayerId, typed: &str) -> Result<PlayerId, Refusal> {
        match self.player_named(NameKey::of(typed)) {
            Some(found) if found == asker => Err(Refusal::Yourself),
            Some(found) if self.players[found].is_listed() => Ok(found),
            _ => Err(Refusal::NoSuchPlayer),
        }
    }

    /// A player who has gone or is away is not told.
    fn tell(&self, cx: &mut Context<'_>, id: PlayerId, event: &Event<'_>) {
        if let Some(client) = self.players.get(id).and_then(|player| player.client) {
            cx.out.tell(client, event);
        }
    }

    /// Moves a player, keeps the queue and the deadline in step, and gives the place left.
    fn set_place(&mut self, id: PlayerId, place: Place) -> Place {
        let player = &mut self.players[id];
        let left = std::mem::replace(&mut player.place, place);
        match left {
            Place::Waiting(ticket) => self.queue.remove(ticket, id),
            Place::Absent => self.absent -= 1,
            _ => {}
        }
        match player.place {
            Place::Waiting(ticket) => self.queue.insert(ticket, id),
            Place::Absent => self.absent += 1,
            _ => {}
        }
        // The time to come back runs on, whatever becomes of the player's game.
        if player.client.is_some() {
            self.deadlines.clear(id.slot());
        }
        self.digests.stale |= player.is_named();
        left
    }

    fn set_deadline(&mut self, cx: &Context<'_>, id: PlayerId, after: Millis) {
        self.deadlines.set(id.slot(), cx.now.millis + after);
    }

    fn seconds_left(&self, cx: &Context<'_>, id: PlayerId) -> u32 {
        seconds(self.deadlines.get(id.slot()).unwrap_or(0).saturating_sub(cx.now.millis))
    }

    fn is_registered(&self, key: NameKey) -> bool {
        self.registered.binary_search(&key).is_ok()
    }

    fn set_registered(&mut self, key: NameKey, registered: bool) {
        match (self.registered.binary_search(&key), registered) {
            (Err(position), true) => self.registered.insert(position, key),
            (Ok(position), false) => drop(self.registered.remove(position)),
            _ => {}
        }
    }
}

/// Rounds up, so that nobody is told to wait 0 s.
fn seconds(millis: Millis) -> u32 {
    u32::try_from(millis.div_ceil(1000)).unwrap_or(u32::MAX)
}
