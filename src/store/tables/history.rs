//! One account's games, and the course of its rating.

use super::{accounts, games, standings};
use crate::games::GameKind;
use crate::limits::{HISTORY_ROWS, RATING_POINTS, RATING_POINTS_GAMES};
use crate::model::{GameRecord, History, Name, Page, RatingHistory, RatingPoint};
use rusqlite::{Connection, Result};

pub fn page(db: &Connection, name: &Name, number: u32) -> Result<Option<History>> {
    let Some((account, name)) = accounts::identify(db, name)? else { return Ok(None) };
    let mut count = db.prepare_cached("SELECT count(*) FROM seats WHERE account = ?")?;
    let page = Page::of(number, count.query_row([account], |row| row.get(0))?, HISTORY_ROWS);
    let mut games = Vec::new();
    if let Some(skipped) = page.rows_before(HISTORY_ROWS) {
        let mut select = db.prepare_cached(
            "SELECT number FROM seats WHERE account = ? ORDER BY number DESC LIMIT -1 OFFSET ?",
        )?;
        for number in select.query_map((account, skipped), |row| row.get(0))?.take(HISTORY_ROWS) {
            let number = i64::cast_unsigned(number?);
            if let Some(mut record) = games::find(db, number)? {
                record.terms.times.clear();
                games.push((number, GameRecord { setup: Vec::new(), moves: Vec::new(), ..record }));
            }
        }
    }
    Ok(Some(History { name, page, standings: standings::of_account(db, account)?, games }))
}

pub fn ratings(db: &Connection, name: &Name, game: GameKind) -> Result<Option<RatingHistory>> {
    let Some((account, name)) = accounts::identify(db, name)? else { return Ok(None) };
    let mut select = db.prepare(
        "SELECT rating_before, rating_after, provisional, number, ended_unix_seconds, game = ?
         FROM seats JOIN games USING (number) WHERE account = ? ORDER BY number DESC",
    )?;
    let newest_first = select.query_map((game, account), |row| {
        let (Some(rating), true) = (games::rating_change(row, 0)?, row.get(5)?) else {
            return Ok(None);
        };
        let [number, ended_unix_seconds] = [row.get(3)?, row.get(4)?].map(i64::cast_unsigned);
        Ok(Some(RatingPoint { number, ended_unix_seconds, rating }))
    })?;
    let all = newest_first.take(RATING_POINTS_GAMES).filter_map(Result::transpose);
    let all: Vec<RatingPoint> = all.collect::<Result<_>>()?;
    let step = all.len().div_ceil(RATING_POINTS).max(1);
    Ok(Some(RatingHistory { name, game, points: all.into_iter().step_by(step).rev().collect() }))
}
