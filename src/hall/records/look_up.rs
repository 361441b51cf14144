//! Ladders, histories and replays.

use crate::games::Game;
use crate::hall::api::{Query, RecordCommand, RecordEvent, Refusal, Typed};
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{AdminJob, AdminReply, Job, Reply, StoreReply};
use crate::model::{Group, Name, NameKey, PlayerId};

pub fn command(
    cx: &mut Context<'_>,
    id: PlayerId,
    command: RecordCommand<'_>,
    is_registered: impl Fn(NameKey) -> bool,
) -> Result<(), Refusal> {
    let account = |typed: Option<Typed>| account(cx, id, typed.as_deref(), &is_registered);
    let asker = cx.roster[id].account;
    let job = match command {
        RecordCommand::Ladder { game, page, group: None } => Job::Ladder { game, page, asker },
        RecordCommand::Ladder { group: Some(_), .. } if asker.is_none() => {
            return Err(Refusal::NotRegistered);
        }
        RecordCommand::Ladder { game, page, group: Some(group) } => {
            let group = Group::new(&group).ok_or(Refusal::NoSuchGroup)?;
            Job::Admin(AdminJob::Ladder { game, page, asker, group })
        }
        RecordCommand::History { name, page, unsplit } => {
            match unsplit.and_then(|whole| account(Some(whole)).ok()) {
                Some(name) => Job::History { name, page: 1 },
                None => Job::History { name: account(name)?, page },
            }
        }
        RecordCommand::Ratings { name, game } => Job::Ratings { name: account(name)?, game },
        RecordCommand::Replay(number) => Job::Replay { number },
    };
    let query =
        if let Job::Replay { number } = job { Query::Replay(number) } else { Query::Results };
    cx.try_job(job, OnReply::LookUp(id, query)).then_some(()).ok_or(Refusal::StoreUnavailable)
}

/// Returns the name of the account that was typed, or without a name the asker's own.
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

pub fn show(cx: &mut Context<'_>, id: PlayerId, query: Query, reply: Reply) {
    let Reply::Store(reply) = reply else { return cx.refuse(id, Refusal::StoreUnavailable) };
    let zone = cx.rules.time_zone;
    let start;
    let event = match (query, &reply) {
        (_, StoreReply::Ladder(ladder)) if ladder.page.exists() => Ok(RecordEvent::Ladder(ladder)),
        (_, StoreReply::History(history)) if history.page.exists() => {
            Ok(RecordEvent::History(history, zone))
        }
        (_, StoreReply::Ladder(_) | StoreReply::History(_)) => Err(Refusal::NoSuchPage),
        (_, StoreReply::Admin(AdminReply::NoSuchGroup)) => Err(Refusal::NoSuchGroup),
        (_, StoreReply::Ratings(history)) => Ok(RecordEvent::Ratings(history)),
        (Query::Replay(number), StoreReply::Replay(record)) => {
            start = Game::from_setup(record.game, record.seats.len(), &record.setup);
            let replay =
                start.as_ref().map(|start| RecordEvent::Replay { number, record, start, zone });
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
