//! Ladders, histories and replays.

use crate::games::{Game, GameKind};
use crate::hall::api::{Event, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::{Purpose, Query};
use crate::jobs::{Job, Reply, StoreJob, StoreReply};
use crate::model::{GameNumber, Name, NameKey, PlayerId};

pub fn ask_ladder(cx: &mut Context<'_>, id: PlayerId, game: GameKind) -> Result<(), Refusal> {
    look_up(cx, id, StoreJob::Ladder { game, page: 1, asker: None }, Query::Ladder(game))
}

/// Without a name, one's own.
pub fn ask_history(
    cx: &mut Context<'_>,
    id: PlayerId,
    typed: Option<&str>,
    is_registered: impl Fn(NameKey) -> bool,
) -> Result<(), Refusal> {
    let player = &cx.roster[id];
    let name = match typed.map(Name::new) {
        Some(Ok(name)) if is_registered(name.key()) => name,
        Some(_) => return Err(Refusal::NoSuchAccount),
        None => player.account.map(|_| player.name).ok_or(Refusal::NotRegistered)?,
    };
    look_up(cx, id, StoreJob::History { name, page: 1 }, Query::History)
}

pub fn ask_replay(cx: &mut Context<'_>, id: PlayerId, number: GameNumber) -> Result<(), Refusal> {
    look_up(cx, id, StoreJob::Replay { number }, Query::Replay(number))
}

fn look_up(cx: &mut Context<'_>, id: PlayerId, job: StoreJob, query: Query) -> Result<(), Refusal> {
    let is_queued = cx.try_job(Job::Store(job), Purpose::LookUp(id, query));
    is_queued.then_some(()).ok_or(Refusal::StoreUnavailable)
}

pub fn show(cx: &mut Context<'_>, id: PlayerId, query: Query, reply: Reply) {
    let Reply::Store(reply) = reply else { return cx.refuse(id, Refusal::StoreUnavailable) };
    match (query, reply) {
        (Query::Ladder(game), StoreReply::Ladder(ladder)) => {
            cx.tell(id, &Event::Ladder { game, rows: &ladder.rows });
        }
        (Query::History, StoreReply::History(history)) => cx.tell(id, &Event::History(&history)),
        (Query::Replay(number), StoreReply::Replay(record)) => {
            match Game::from_setup(record.game, record.seats.len(), &record.setup) {
                Some(start) => {
                    cx.tell(id, &Event::Replay { number, record: &record, start: &start })
                }
                None => cx.refuse(id, Refusal::NoSuchGame),
            }
        }
        (Query::History, StoreReply::NotFound) => cx.refuse(id, Refusal::NoSuchAccount),
        (_, StoreReply::NotFound) => cx.refuse(id, Refusal::NoSuchGame),
        _ => cx.refuse(id, Refusal::StoreUnavailable),
    }
}
