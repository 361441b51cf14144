//! Ladders, histories and replays.

use crate::games::{Game, GameKind};
use crate::hall::api::{Event, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::{Purpose, Query};
use crate::jobs::{Job, Reply, SchoolJob, SchoolReply, StoreJob, StoreReply};
use crate::model::{GameNumber, Group, Name, NameKey, PlayerId};

pub fn ask_ladder(
    cx: &mut Context<'_>,
    id: PlayerId,
    game: GameKind,
    page: u32,
    group: Option<&str>,
) -> Result<(), Refusal> {
    let asker = cx.roster[id].account;
    let job = match group.map(Group::new) {
        None => StoreJob::Ladder { game, page, asker },
        Some(Some(group)) => StoreJob::School(SchoolJob::Ladder { game, page, asker, group }),
        Some(None) => return Err(Refusal::NoSuchGroup),
    };
    look_up(cx, id, job)
}

/// The arguments are those of `Command::History`.
pub fn ask_history(
    cx: &mut Context<'_>,
    id: PlayerId,
    (typed, page): (Option<&str>, u32),
    unsplit: Option<&str>,
    is_registered: impl Fn(NameKey) -> bool,
) -> Result<(), Refusal> {
    let job = match unsplit.and_then(|whole| account(cx, id, Some(whole), &is_registered).ok()) {
        Some(name) => StoreJob::History { name, page: 1 },
        None => StoreJob::History { name: account(cx, id, typed, is_registered)?, page },
    };
    look_up(cx, id, job)
}

pub fn ask_ratings(
    cx: &mut Context<'_>,
    id: PlayerId,
    typed: Option<&str>,
    game: GameKind,
    is_registered: impl Fn(NameKey) -> bool,
) -> Result<(), Refusal> {
    look_up(cx, id, StoreJob::Ratings { name: account(cx, id, typed, is_registered)?, game })
}

pub fn ask_replay(cx: &mut Context<'_>, id: PlayerId, number: GameNumber) -> Result<(), Refusal> {
    look_up(cx, id, StoreJob::Replay { number })
}

/// The account of that name, or without a name the asker's own.
fn account(
    cx: &Context<'_>,
    id: PlayerId,
    typed: Option<&str>,
    is_registered: impl Fn(NameKey) -> bool,
) -> Result<Name, Refusal> {
    let asker = &cx.roster[id];
    match typed.map(Name::new) {
        Some(Ok(name)) => name.find(is_registered).ok_or(Refusal::NoSuchAccount),
        Some(_) => Err(Refusal::NoSuchAccount),
        None if !asker.is_named() => Err(Refusal::NameNeeded),
        None => asker.account.map(|_| asker.name.clone()).ok_or(Refusal::NotRegistered),
    }
}

fn look_up(cx: &mut Context<'_>, id: PlayerId, job: StoreJob) -> Result<(), Refusal> {
    let query =
        if let StoreJob::Replay { number } = job { Query::Replay(number) } else { Query::Results };
    let is_queued = cx.try_job(Job::Store(job), Purpose::LookUp(id, query));
    is_queued.then_some(()).ok_or(Refusal::StoreUnavailable)
}

pub fn show(cx: &mut Context<'_>, id: PlayerId, query: Query, reply: Reply) {
    let Reply::Store(reply) = reply else { return cx.refuse(id, Refusal::StoreUnavailable) };
    let start;
    let event = match (query, &reply) {
        (_, StoreReply::Ladder(ladder)) if ladder.page.exists() => Ok(Event::Ladder(ladder)),
        (_, StoreReply::History(history)) if history.page.exists() => Ok(Event::History(history)),
        (_, StoreReply::Ladder(_) | StoreReply::History(_)) => Err(Refusal::NoSuchPage),
        (_, StoreReply::School(SchoolReply::NoSuchGroup)) => Err(Refusal::NoSuchGroup),
        (_, StoreReply::Ratings(history)) => Ok(Event::Ratings(history)),
        (Query::Replay(number), StoreReply::Replay(record)) => {
            start = Game::from_setup(record.game, record.seats.len(), &record.setup);
            let replay = start.as_ref().map(|start| Event::Replay { number, record, start });
            replay.ok_or(Refusal::NoSuchGame)
        }
        (Query::Replay(_), StoreReply::NotFound) => Err(Refusal::NoSuchGame),
        (Query::Results, StoreReply::NotFound) => Err(Refusal::NoSuchAccount),
        _ => Err(Refusal::StoreUnavailable),
    };
    match event {
        Ok(event) => cx.tell(id, &event),
        Err(refusal) => cx.refuse(id, refusal),
    }
}
