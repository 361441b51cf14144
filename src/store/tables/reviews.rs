//! The reviews of stored games, so that each is worked out only once.

use super::games;
use crate::games::Game;
use crate::jobs::StoreReply;
use crate::model::{AccountId, Findings, GameNumber, Judgement, Review, Verdict};
use crate::solver;
use rusqlite::{Connection, OptionalExtension, Result};

pub fn find_latest(db: &Connection, account: AccountId) -> Result<Option<StoreReply>> {
    let sql = "SELECT number FROM seats WHERE account = ? ORDER BY number DESC LIMIT 1";
    let latest: Option<i64> = db.query_row(sql, [account], |row| row.get(0)).optional()?;
    latest.map_or(Ok(None), |number| find(db, number.cast_unsigned()))
}

pub fn find(db: &Connection, number: GameNumber) -> Result<Option<StoreReply>> {
    let Some(record) = games::find(db, number)? else { return Ok(None) };
    let sql = "SELECT verdicts FROM reviews WHERE number = ?";
    let stored: Option<Vec<u8>> =
        db.query_row(sql, [number.cast_signed()], |row| row.get(0)).optional()?;
    // A damaged review counts as none, and so is worked out again.
    let review =
        stored.and_then(|bytes| decode(&bytes)).filter(|it| it.len() == record.moves.len());
    let review = review.zip(Game::from_moves(record.game, &record.moves)).map(|(review, game)| {
        let lessons = solver::review::lessons(&game, &Findings::Played(review.clone()));
        (review, lessons)
    });
    Ok(Some(StoreReply::Review { number, record, review }))
}

pub fn save(
    db: &Connection,
    number: GameNumber,
    moves: &[u8],
    review: &Review,
) -> Result<StoreReply> {
    let encode = |it: &Judgement| [(it.before as u8) << 4 | it.after as u8, it.better.unwrap_or(0)];
    let verdicts: Vec<u8> = review.iter().flatten().flat_map(encode).collect();
    db.execute(
        "INSERT OR REPLACE INTO reviews SELECT number, ? FROM games WHERE number = ? AND moves = ?",
        (verdicts, number.cast_signed(), moves),
    )?;
    Ok(StoreReply::Done)
}

fn decode(bytes: &[u8]) -> Option<Review> {
    let verdict = |code: u8| Verdict::ALL.get(usize::from(code)).copied();
    let judgement = |&[verdicts, better]: &[u8; 2]| {
        let (before, after) = (verdict(verdicts >> 4)?, verdict(verdicts & 0xf)?);
        let better = (before != after).then_some(better);
        (before >= after).then_some(Some(Judgement { before, after, better }))
    };
    bytes.as_chunks().0.iter().map(judgement).collect()
}
