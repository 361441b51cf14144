//! Finds the game that a player asks about: in the store if it is there, or else in memory.

use super::Reviews;
use super::queue::ReviewRequest;
use crate::games::{Game, GameKind, Seat};
use crate::hall::api::{Refusal, ReviewCommand, ReviewQuery};
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, Reply, ReviewJob, StoreReply};
use crate::model::{Findings, GameNumber, GameRecord, Lessons, Name, PlayerId, Review, ReviewView};

/// The game that a review is about.
struct FinishedGame {
    game: GameKind,
    moves: Vec<u8>,
    players: [Name; 2],
    number: Option<GameNumber>,
    winner: Option<Seat>,
    stored_review: Option<(Review, Lessons)>,
}

impl Reviews {
    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        ReviewCommand { number, played }: ReviewCommand,
    ) -> Result<(), Refusal> {
        if number.is_none() && !cx.roster[id].is_named() {
            return Err(Refusal::NameNeeded);
        }
        let opponent = self.last_games.get(cx.roster.first_tab(id)).map(|last| last.opponent);
        let account = [id].into_iter().chain(opponent).find_map(|it| cx.roster.get(it)?.account);
        let query = ReviewQuery { played, is_for_last_game: number.is_none() };
        let stored = number.map(Job::ReviewOfNumber).or(account.map(Job::ReviewOfLatest));
        let Some(job) = stored else {
            return self.begin(cx, id, query, Err(Refusal::NothingToReview));
        };
        if cx.try_job(job, OnReply::FindReview(id, query)) {
            return Ok(());
        }
        self.begin(cx, id, query, Err(Refusal::StoreUnavailable))
    }

    pub fn take_stored(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        query: ReviewQuery,
        reply: Reply,
    ) {
        let stored = match reply {
            Reply::Store(StoreReply::Review { number, record, review }) => {
                Ok(stored_game(number, record, review))
            }
            Reply::Store(StoreReply::NotFound) if query.is_for_last_game => {
                Err(Refusal::NothingToReview)
            }
            Reply::Store(StoreReply::NotFound) => Err(Refusal::NoSuchGame),
            _ => Err(Refusal::StoreUnavailable),
        };
        if let Err(refusal) = self.begin(cx, id, query, stored) {
            cx.refuse(id, refusal);
        }
    }

    fn begin(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        query: ReviewQuery,
        stored: Result<FinishedGame, Refusal>,
    ) -> Result<(), Refusal> {
        let last = self.last_game(cx, cx.roster.first_tab(id)).filter(|_| query.is_for_last_game);
        let subject = match (stored, last) {
            (Ok(stored), Some(last)) if stored.game == last.game && stored.moves == last.moves => {
                stored
            }
            // The last game did not count, or has not reached the store.
            (_, Some(last)) => last,
            (stored, None) => stored?,
        };
        let (request, lessons) = request(id, subject, query.played)?;
        self.queue.add(cx, request, lessons)
    }

    fn last_game(&self, cx: &Context<'_>, id: PlayerId) -> Option<FinishedGame> {
        let last = self.last_games.get(id).filter(|_| cx.roster[id].is_named())?;
        let (own_seat, mut players) =
            (usize::from(!last.moved_first), ReviewView::nameless_players());
        players[own_seat] = cx.roster[id].name.clone();
        if let Some(opponent) = cx.roster.get(last.opponent) {
            players[own_seat ^ 1] =
                if last.opponent == id { Name::computer() } else { opponent.name.clone() };
        }
        let moves = last.moves.unpack();
        Some(FinishedGame {
            game: last.game,
            moves,
            players,
            number: None,
            winner: None,
            stored_review: None,
        })
    }
}

fn stored_game(
    number: GameNumber,
    record: GameRecord,
    stored_review: Option<(Review, Lessons)>,
) -> FinishedGame {
    let mut players = ReviewView::nameless_players();
    players.iter_mut().zip(&record.seats).for_each(|(name, seat)| *name = seat.name.clone());
    FinishedGame {
        game: record.game,
        moves: record.moves,
        players,
        number: Some(number),
        winner: record.outcome.winner(),
        stored_review,
    }
}

fn request(
    asker: PlayerId,
    subject: FinishedGame,
    played: Option<u32>,
) -> Result<(ReviewRequest, Option<Lessons>), Refusal> {
    let FinishedGame { game, mut moves, players, number, winner, stored_review } = subject;
    let (stored_review, lessons) = stored_review.unzip();
    if game.is_thrown() {
        return Err(Refusal::NoReview);
    }
    let count = played.map_or(moves.len(), |played| played as usize);
    let so_far = moves.get(..count).ok_or(Refusal::NoSuchPosition)?;
    let position = Game::from_moves(game, so_far).ok_or(Refusal::DamagedGame)?;
    moves.truncate(count);
    let findings = match played {
        Some(_) => Findings::Next(position.legal_moves().iter().map(|&at| (at, None)).collect()),
        None => Findings::Played(stored_review.unwrap_or_else(|| vec![None; count])),
    };
    let work = ReviewJob { game, moves, findings };
    Ok((ReviewRequest { asker, number, players, work, has_turn: false, winner }, lessons))
}
