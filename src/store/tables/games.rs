//! Finished games, move by move.

use super::{accounts, standings, terms, tournaments};
use crate::games::{Game, Outcome, Played, Seat};
use crate::jobs::{Nonce, StoreReply};
use crate::model::{Ending, GameNumber, GameRecord, RatingChange, RecordedSeat};
use rusqlite::{Connection, OptionalExtension, Result, Row};
use skillratings::Outcomes;

pub fn save(db: &Connection, nonce: Nonce, record: &GameRecord) -> Result<StoreReply> {
    let seat_count = record.seats.len();
    let winner = record.outcome.winner();
    if usize::from(winner.unwrap_or(0)) >= seat_count || seat_count > usize::from(Seat::MAX) {
        return Ok(StoreReply::Rejected("the game's seats do not fit its outcome".into()));
    }
    if let Some((number, ratings)) = saved_as(db, nonce)? {
        return Ok(StoreReply::Saved { number, ratings });
    }
    let counts = record.ending != Ending::Abandoned;
    let ratings = if counts { update_standings(db, record)? } else { Vec::new() };
    Ok(StoreReply::Saved { number: insert(db, nonce, record, &ratings)?, ratings })
}

pub fn saved_as(db: &Connection, nonce: Nonce) -> Result<Option<(GameNumber, Vec<RatingChange>)>> {
    let mut select = db.prepare_cached("SELECT number FROM games WHERE nonce = ?")?;
    let known = select.query_row([nonce.cast_signed()], |row| row.get(0)).optional()?;
    let Some(number) = known.map(i64::cast_unsigned) else { return Ok(None) };
    Ok(Some((number, seats(db, number)?.iter().filter_map(|seat| seat.rating).collect())))
}

/// Counts the game for each account in it that still exists, and rates it if it was between two.
fn update_standings(db: &Connection, record: &GameRecord) -> Result<Vec<RatingChange>> {
    let mut counted = Vec::new();
    for (index, seat) in record.seats.iter().enumerate() {
        let result = match record.outcome {
            Outcome::Won(winner) if usize::from(winner) == index => Outcomes::WIN,
            Outcome::Draw if !seat.left => Outcomes::DRAW,
            Outcome::Won(_) | Outcome::Draw => Outcomes::LOSS,
        };
        if let Some(account) = seat.account
            && accounts::exists(db, account)?
        {
            standings::count(db, account, record.game, result)?;
            counted.push((account, result));
        }
    }
    match counted[..] {
        [one, other] if record.should_be_rated() => {
            standings::rate(db, record.game, [one, other], record.ended_unix_seconds)
        }
        _ => Ok(Vec::new()),
    }
}

fn insert(
    db: &Connection,
    nonce: Nonce,
    record: &GameRecord,
    ratings: &[RatingChange],
) -> Result<GameNumber> {
    let GameRecord { game, seats, setup, moves, outcome, ending, ended_unix_seconds, terms } =
        record;
    let mut insert = db.prepare_cached(
        "INSERT INTO games (nonce, game, winner, ending, ended_unix_seconds, setup, moves)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
    )?;
    let (nonce, ended) = (nonce.cast_signed(), ended_unix_seconds.cast_signed());
    let number = insert.insert((nonce, game, outcome.winner(), ending, ended, setup, moves))?;
    terms::insert(db, number.cast_unsigned(), terms)?;
    tournaments::note_game(db, number.cast_unsigned(), record)?;

    let mut insert = db.prepare_cached(
        "INSERT INTO seats (number, seat, name, account, level, left_early,
             rating_before, rating_after, provisional) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for (seat, RecordedSeat { name, account, level, left, rating: _ }) in (0..=Seat::MAX).zip(seats)
    {
        let rating = ratings.get(usize::from(seat));
        let (before, after) = rating.map(|it| (it.before, it.after)).unzip();
        let provisional = rating.map(|it| it.provisional);
        insert.execute((number, seat, name, account, level, left, before, after, provisional))?;
    }
    Ok(number.cast_unsigned())
}

pub fn find(db: &Connection, number: GameNumber) -> Result<Option<GameRecord>> {
    let mut select = db.prepare_cached(
        "SELECT game, winner, ending, ended_unix_seconds, setup, moves FROM games WHERE number = ?",
    )?;
    let found = select.query_row([number.cast_signed()], |row| {
        Ok(GameRecord {
            game: row.get(0)?,
            outcome: row.get::<_, Option<Seat>>(1)?.map_or(Outcome::Draw, Outcome::Won),
            ending: row.get(2)?,
            ended_unix_seconds: row.get::<_, i64>(3)?.cast_unsigned(),
            setup: row.get(4)?,
            moves: row.get(5)?,
            seats: seats(db, number)?,
            terms: terms::find(db, number)?,
        })
    });
    found.optional()
}

fn seats(db: &Connection, number: GameNumber) -> Result<Vec<RecordedSeat>> {
    let mut select = db.prepare_cached(
        "SELECT name, account, level, left_early, rating_before, rating_after, provisional
         FROM seats WHERE number = ? ORDER BY seat",
    )?;
    let seats = select.query_map([number.cast_signed()], |row| {
        Ok(RecordedSeat {
            name: row.get(0)?,
            account: row.get(1)?,
            level: row.get(2)?,
            left: row.get(3)?,
            rating: rating_change(row, 4)?,
        })
    });
    seats?.collect()
}

/// Reads `rating_before`, `rating_after` and `provisional`, from column `first` on.
pub fn rating_change(row: &Row<'_>, first: usize) -> Result<Option<RatingChange>> {
    let (Some(before), Some(after)) = (row.get(first)?, row.get(first + 1)?) else {
        return Ok(None);
    };
    let provisional = row.get::<_, Option<bool>>(first + 2)?.unwrap_or(false);
    Ok(Some(RatingChange { before, after, provisional }))
}

/// Writes a game's columns, cells or throws of the die, as a listing shows them.
pub fn spaced_moves(record: &GameRecord) -> String {
    let Some(mut game) = Game::from_setup(record.game, record.seats.len(), &record.setup) else {
        return String::new();
    };
    let steps = record.moves.iter().map_while(|&stored| game.replay(stored).ok());
    let numbers = steps.filter_map(|step| match step {
        Played::Placed { at, .. } => Some(at.to_string()),
        Played::Rolled(roll) => Some(roll.die.to_string()),
        Played::Left { .. } => None,
    });
    numbers.collect::<Vec<_>>().join(" ")
}
