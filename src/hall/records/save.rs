//! Saving a finished game, and telling its players.

use crate::games::Outcome;
use crate::hall::api::{End, Event, RecordEvent, Refusal, TableView, Unsaved};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::{Lane, OnReply, WriteResult};
use crate::hall::roster::Roster;
use crate::jobs::{Job, Nonce, StoreReply};
use crate::model::{First, GameRecord, Occupant, Participant, PlayerId, RecordedSeat};

/// An account's game is always stored, so the rate limit is on starting games.
pub fn check_may_start(cx: &Context<'_>, id: PlayerId) -> Result<(), Refusal> {
    if cx.roster[id].account.is_none() {
        return Ok(());
    }
    let allowed = cx.check_rate_under(id, Cost::StoredGame, cx.jobs.is_half_full(Lane::Writes));
    allowed.map_err(|seconds| Refusal::TooManyGames { seconds })
}

/// Stores a finished game that counts or was abandoned, if an account played in it or it belongs to
/// a tournament. Practice is not stored. Returns whether the write is queued.
pub fn save_game(
    cx: &mut Context<'_>,
    table: &TableView<'_>,
    end: End,
    nonce: Option<Nonce>,
) -> bool {
    let has_account = table.participants.iter().any(|it| it.account.is_some());
    let is_practice = table.terms.is_some_and(|it| it.terms.first == First::Practice);
    let is_wanted = has_account && !is_practice || table.tournament().is_some();
    let outcome = end.outcome.or(end.is_abandoned().then_some(Outcome::Draw));
    let Some(outcome) = outcome.filter(|_| is_wanted) else { return false };
    let seats = (0..).zip(table.participants).map(|(seat, it)| RecordedSeat {
        name: it.name.clone(),
        account: it.account,
        level: it.occupant.level(),
        rating: None,
        left: it.occupant == Occupant::Gone || end.forfeit.is_some_and(|(loser, _)| loser == seat),
    });
    let record = GameRecord {
        game: table.game.kind(),
        seats: seats.collect(),
        setup: table.game.setup(),
        moves: table.game.moves().to_vec(),
        outcome,
        ending: table.ending(end),
        terms: table.terms.map(Into::into).unwrap_or_default(),
        ended_unix_seconds: cx.unix_seconds,
    };
    let job = Job::SaveGame { nonce: nonce.unwrap_or_else(|| cx.random.number()), record };
    let queued = cx.jobs.push_write(cx.now, job, OnReply::SaveGame(table.participants.to_vec()));
    queued.map_err(|_| take_write_result(cx, table.participants, WriteResult::Lost)).is_ok()
}

pub fn take_write_result(
    cx: &mut Context<'_>,
    participants: &[Participant],
    result: WriteResult<'_>,
) {
    for (seat, participant) in participants.iter().enumerate() {
        let Some(player) = current_player(cx.roster, participant) else { continue };
        if let WriteResult::Done(StoreReply::Saved { number, ratings }) = result {
            let rating = ratings.get(seat).copied();
            cx.tell(player, &RecordEvent::Saved { number: *number, rating });
        } else {
            let queued = matches!(result, WriteResult::Late);
            cx.tell(player, Event::NotSaved { what: Unsaved::Game, queued });
        }
    }
}

/// An account is found again even if it has logged in anew since the game.
fn current_player(roster: &Roster, seat: &Participant) -> Option<PlayerId> {
    let holder = seat.account.and_then(|_| roster.named(seat.name.key()));
    holder.filter(|&id| roster[id].account == seat.account).or(seat.occupant.player())
}
