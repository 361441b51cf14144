//! The hall's side of the store: what it writes, what it looks up, and who hears of either.

use super::errands::Purpose;
use super::{Context, End, Event, Hall, Lane, Occupant, OrderId, PlayerId, Refusal, Settlement};
use super::{TableId, Typed, Unsaved};
use crate::agenda::Millis;
use crate::games::{Game, GameKind};
use crate::jobs::Job;
use crate::jobs::{Reply, StoreJob, StoreReply};
use crate::limits::{STORE_WRITES, STORE_WRITES_RESERVED, STORED_SEATS};
use crate::model::{AccountId, Ending, GameNumber, GameRecord, Name, RecordedSeat, Secret};
use std::fmt;

/// Who waits for a write.
#[derive(Clone, Debug)]
pub enum Write {
    Game(Vec<super::Chair>),
    Account {
        asker: PlayerId,
        /// The asker is still at the desk.
        awaited: bool,
        name: Name,
        change: Change,
    },
    Order {
        order: OrderId,
        new_password: Option<Secret>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Create,
    Password,
    Delete(AccountId),
}

#[derive(Clone, Copy, Debug)]
pub enum Query {
    Ladder(GameKind),
    History,
    Replay(GameNumber),
}

impl Write {
    pub fn stop_awaiting(&mut self) {
        if let Write::Account { awaited, .. } = self {
            *awaited = false;
        }
    }
}

/// For the log.
impl fmt::Display for Write {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Write::Game(chairs) => {
                let names: Vec<&str> = chairs.iter().map(|chair| chair.name.as_str()).collect();
                write!(out, "the game of {}", names.join(", "))
            }
            Write::Account { name, .. } => write!(out, "a change to the account of {name}"),
            Write::Order { .. } => out.write_str("an order of the operator's"),
        }
    }
}

impl Hall {
    /// An account's game is always stored, so it is the starting of games that has a pace.
    pub(super) fn check_may_store(&self, cx: &Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let player = &self.players[id];
        match self.stored_seats.allows(player.address, STORED_SEATS, cx.now.millis) {
            Err(seconds) if player.account.is_some() && self.seat_of(id).is_err() => {
                Err(Refusal::TooManyGames { seconds })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn charge_stored_seat(&mut self, cx: &Context<'_>, id: PlayerId) {
        let player = &self.players[id];
        if player.account.is_some() {
            self.stored_seats.charge_unless_loopback(player.address, STORED_SEATS, cx.now.millis);
        }
    }

    /// Stores a finished game, if it counts and has an account in it.
    pub(super) fn save_game(&mut self, cx: &mut Context<'_>, id: TableId, end: End) {
        let table = &self.tables[id];
        let has_account = table.chairs.iter().any(|chair| chair.account.is_some());
        let Some(outcome) = end.outcome.filter(|_| has_account) else { return };
        let seats = (0..).zip(&table.chairs).map(|(seat, chair)| RecordedSeat {
            name: chair.name,
            account: chair.account,
            level: if let Occupant::Computer { level } = chair.occupant {
                Some(level)
            } else {
                None
            },
            rating: None,
            left: chair.occupant == Occupant::Gone || end.forfeit.is_some_and(|it| it.0 == seat),
        });
        let record = GameRecord {
            game: table.game.kind(),
            seats: seats.collect(),
            setup: table.game.setup(),
            moves: table.game.moves().to_vec(),
            outcome,
            ending: end.forfeit.map_or(Ending::Played, |(_, ending)| ending),
            ended_unix_seconds: cx.now.unix_seconds,
        };
        let write = Write::Game(table.chairs.to_vec());
        let nonce = self.chance.number();
        self.write(cx, StoreJob::SaveGame { nonce, record }, write);
    }

    pub(super) fn write(&mut self, cx: &mut Context<'_>, job: StoreJob, write: Write) {
        let reserved = if let Write::Game(_) = write { STORE_WRITES_RESERVED } else { 0 };
        if self.errands.len(Lane::Writes) + reserved >= STORE_WRITES.most {
            self.report_lost(cx, write, "too much waits for the store");
        } else {
            self.errands.push(cx.now.millis, Job::Store(job), Purpose::Write(write));
        }
    }

    pub(super) fn confirm_write(&mut self, cx: &mut Context<'_>, write: Write, reply: Reply) {
        let Reply::Store(reply) = reply else { return self.report_lost(cx, write, "no reply") };
        match (write, reply) {
            (Write::Game(chairs), StoreReply::Saved { number, ratings }) => {
                for (seat, chair) in chairs.iter().enumerate() {
                    if let Some(player) = self.player_once_in(chair) {
                        self.tell(
                            cx,
                            player,
                            &Event::Saved { number, rating: ratings.get(seat).copied() },
                        );
                    }
                }
            }
            (
                Write::Account { asker, awaited, change: Change::Create, .. },
                StoreReply::Created(account),
            ) => {
                if let Some(player) = self.players.get_mut(asker) {
                    player.account = Some(account);
                    self.digests.stale = true;
                }
                self.tell_asker(cx, asker, awaited, &Event::Registered);
            }
            (Write::Account { asker, awaited, name, change }, StoreReply::Done) => {
                let Change::Delete(account) = change else {
                    return self.tell_asker(cx, asker, awaited, &Event::PasswordChanged);
                };
                self.set_registered(name.key(), false);
                if let Some(holder) = self.player_named(name.key()) {
                    self.players[holder].account.take_if(|held| *held == account);
                    self.digests.stale = true;
                }
                self.tell_asker(cx, asker, awaited, &Event::Unregistered);
            }
            (Write::Order { order, new_password }, StoreReply::Done) => {
                cx.out.settle(order, Settlement::Saved { new_password });
            }
            (write, StoreReply::Rejected(cause)) => self.report_lost(cx, write, &cause),
            (write, _) => self.report_lost(cx, write, "the store has no such account"),
        }
    }

    pub(super) fn report_late_writes(&mut self, cx: &mut Context<'_>, due_by: Millis) {
        while let Some(write) = self.errands.next_late_write(due_by) {
            log::warn!("not saved yet, and queued until the store takes it: {write}");
            self.tell_unsaved(cx, write, true);
        }
    }

    fn report_lost(&mut self, cx: &mut Context<'_>, write: Write, cause: &str) {
        log::error!("not saved: {write}: {cause}");
        if let Write::Account { name, change: Change::Create, .. } = &write {
            self.set_registered(name.key(), false);
        }
        self.tell_unsaved(cx, write, false);
    }

    fn tell_unsaved(&mut self, cx: &mut Context<'_>, write: Write, queued: bool) {
        match write {
            Write::Game(chairs) => {
                for player in chairs.iter().filter_map(|chair| self.player_once_in(chair)) {
                    self.tell(cx, player, &Event::NotSaved { what: Unsaved::Game, queued });
                }
            }
            Write::Account { asker, awaited, change, .. } => {
                let what = match change {
                    Change::Create => Unsaved::Registration,
                    Change::Password => Unsaved::Password,
                    Change::Delete(_) => Unsaved::Deletion,
                };
                self.tell_asker(cx, asker, awaited, &Event::NotSaved { what, queued });
            }
            Write::Order { order, new_password } => {
                let late = Settlement::Queued { new_password };
                cx.out.settle(order, if queued { late } else { Settlement::Failed });
            }
        }
    }

    fn tell_asker(
        &mut self,
        cx: &mut Context<'_>,
        asker: PlayerId,
        awaited: bool,
        event: &Event<'_>,
    ) {
        if awaited && self.players.get(asker).is_some() {
            self.close_desk(cx, asker, Ok(event));
        } else {
            self.tell(cx, asker, event);
        }
    }

    /// An account is found again even if it has logged in anew since the game.
    fn player_once_in(&self, chair: &super::Chair) -> Option<PlayerId> {
        let holder = chair.account.and_then(|_| self.player_named(chair.name.key()));
        holder.filter(|&id| self.players[id].account == chair.account).or(chair.occupant.player())
    }

    pub(super) fn ask_ladder(
        &mut self,
        cx: &Context<'_>,
        id: PlayerId,
        game: GameKind,
    ) -> Result<(), Refusal> {
        self.look_up(cx, id, StoreJob::Ladder { game, page: 1, asker: None }, Query::Ladder(game))
    }

    pub(super) fn ask_history(
        &mut self,
        cx: &Context<'_>,
        id: PlayerId,
        typed: Option<Typed<'_>>,
    ) -> Result<(), Refusal> {
        let player = &self.players[id];
        let name = match typed {
            Some(typed) => Name::new(&typed)
                .ok()
                .filter(|name| self.is_registered(name.key()))
                .ok_or(Refusal::NoSuchAccount)?,
            None => player.account.map(|_| player.name).ok_or(Refusal::NotRegistered)?,
        };
        self.look_up(cx, id, StoreJob::History { name, page: 1 }, Query::History)
    }

    pub(super) fn ask_replay(
        &mut self,
        cx: &Context<'_>,
        id: PlayerId,
        number: GameNumber,
    ) -> Result<(), Refusal> {
        self.look_up(cx, id, StoreJob::Replay { number }, Query::Replay(number))
    }

    /// Not during a game: a slow store would hold up the player's moves.
    fn look_up(
        &mut self,
        cx: &Context<'_>,
        id: PlayerId,
        job: StoreJob,
        query: Query,
    ) -> Result<(), Refusal> {
        self.check_not_seated(id)?;
        if !self.errands.try_push(cx.now.millis, Job::Store(job), Purpose::Show(id, query)) {
            return Err(Refusal::StoreUnavailable);
        }
        self.players[id].awaiting = true;
        Ok(())
    }

    pub(super) fn show_record(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        query: Query,
        reply: Reply,
    ) {
        let Reply::Store(reply) = reply else {
            return self.tell_refusal(cx, id, Refusal::StoreUnavailable);
        };
        match (query, reply) {
            (Query::Ladder(game), StoreReply::Ladder(ladder)) => {
                self.tell(cx, id, &Event::Ladder { game, rows: &ladder.rows })
            }
            (Query::History, StoreReply::History(history)) => {
                self.tell(cx, id, &Event::History(&history))
            }
            (Query::Replay(number), StoreReply::Replay(record)) => {
                match Game::from_setup(record.game, record.seats.len(), &record.setup) {
                    Some(start) => {
                        self.tell(cx, id, &Event::Replay { number, record: &record, start: &start })
                    }
                    None => self.tell_refusal(cx, id, Refusal::NoSuchGame),
                }
            }
            (Query::History, StoreReply::NotFound) => {
                self.tell_refusal(cx, id, Refusal::NoSuchAccount)
            }
            (_, StoreReply::NotFound) => self.tell_refusal(cx, id, Refusal::NoSuchGame),
            _ => self.tell_refusal(cx, id, Refusal::StoreUnavailable),
        }
    }
}
