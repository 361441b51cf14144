//! Finished games, move by move.

use super::{accounts, standings};
use crate::games::{Outcome, Seat};
use crate::jobs::{Nonce, StoreReply};
use crate::limits::HISTORY_ROWS;
use crate::model::{GameNumber, GameRecord, History, Name, RatingChange, RecordedSeat};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn save(db: &Connection, nonce: Nonce, record: &GameRecord) -> Result<StoreReply> {
    let winner = record.outcome.winner();
    let seats = record.seats.len();
    if usize::from(winner.unwrap_or(0)) >= seats || seats > usize::from(Seat::MAX) {
        return Ok(StoreReply::Rejected("the game's seats do not fit its outcome".into()));
    }
    let nonce = nonce.cast_signed();
    let mut select = db.prepare_cached("SELECT number FROM games WHERE nonce = ?")?;
    if let Some(number) = select.query_row([nonce], |row| row.get::<_, i64>(0)).optional()? {
        let ratings = rating_changes(db, number)?;
        return Ok(StoreReply::Saved { number: number.cast_unsigned(), ratings });
    }

    let ratings = standings::count(db, record)?;
    let GameRecord { game, ending, setup, moves, .. } = record;
    let ended = record.ended_unix_seconds.cast_signed();
    let number = db
        .prepare_cached("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")?
        .insert((nonce, game, winner, ending, ended, setup, moves))?;
    let mut insert = db.prepare_cached("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)")?;
    for (index, RecordedSeat { name, account, left }) in record.seats.iter().enumerate() {
        let (before, after) =
            ratings.get(index).map(|change| (change.before, change.after)).unzip();
        insert.execute((number, index as Seat, name, account, left, before, after))?;
    }
    Ok(StoreReply::Saved { number: number.cast_unsigned(), ratings })
}

fn rating_changes(db: &Connection, number: i64) -> Result<Vec<RatingChange>> {
    let mut select = db.prepare(
        "SELECT rating_before, rating_after FROM seats
         WHERE number = ? AND rating_after IS NOT NULL ORDER BY seat",
    )?;
    let changes = select
        .query_map([number], |row| Ok(RatingChange { before: row.get(0)?, after: row.get(1)? }));
    changes?.collect()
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
        })
    });
    found.optional()
}

fn seats(db: &Connection, number: GameNumber) -> Result<Vec<RecordedSeat>> {
    let mut select = db.prepare_cached(
        "SELECT name, account, left_early FROM seats WHERE number = ? ORDER BY seat",
    )?;
    let seats = select.query_map([number.cast_signed()], |row| {
        Ok(RecordedSeat { name: row.get(0)?, account: row.get(1)?, left: row.get(2)? })
    });
    seats?.collect()
}

pub fn history(db: &Connection, name: &Name) -> Result<Option<History>> {
    let Some(account) = accounts::find(db, name)? else { return Ok(None) };
    let mut select =
        db.prepare_cached("SELECT number FROM seats WHERE account = ? ORDER BY number DESC")?;
    let mut games = Vec::new();
    for number in select.query_map([account.id], |row| row.get(0))?.take(HISTORY_ROWS) {
        let number = i64::cast_unsigned(number?);
        if let Some(record) = find(db, number)? {
            games.push((number, GameRecord { setup: Vec::new(), moves: Vec::new(), ..record }));
        }
    }
    let standings = standings::of_account(db, account.id)?;
    Ok(Some(History { name: account.name, standings, games }))
}
