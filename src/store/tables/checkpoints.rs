//! Games under way, and results that wait for their players.

use super::games;
use crate::games::Seat;
use crate::jobs::{Batch, CHECKPOINT_VERSION, CheckpointKey, Checkpoints, StoreReply};
use rusqlite::{Connection, Result};

/// The column `seat` has this value in the checkpoint of the game itself.
const NO_SEAT: i64 = -1;

/// A game that has been saved meanwhile is not brought back by a batch that comes late or twice.
pub fn write(db: &Connection, batch: &Batch) -> Result<StoreReply> {
    let mut put = db.prepare_cached(
        "INSERT INTO kept (nonce, seat, contents, version) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET contents = ?3, version = ?4",
    )?;
    let mut remove = db.prepare_cached("DELETE FROM kept WHERE nonce = ? AND seat = ?")?;
    for (key, contents) in batch.entries() {
        let (nonce, seat) = (key.nonce.cast_signed(), key.seat.map_or(NO_SEAT, i64::from));
        match contents {
            Some(_) if key.seat.is_none() && games::saved_as(db, key.nonce)?.is_some() => continue,
            Some(contents) => put.execute((nonce, seat, contents, CHECKPOINT_VERSION))?,
            None => remove.execute((nonce, seat))?,
        };
    }
    Ok(StoreReply::Done)
}

/// An entry of an unknown version rejects the job, and the server then refuses to start.
pub fn all(db: &Connection) -> Result<StoreReply> {
    let mut checkpoints = Checkpoints::default();
    let mut select =
        db.prepare("SELECT nonce, seat, contents, version FROM kept ORDER BY rowid")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let version: i64 = row.get(3)?;
        if version != CHECKPOINT_VERSION {
            return Ok(StoreReply::Rejected(format!(
                "the store has an adjourned game or a result from a newer Parlor: its version is \
                 {version}, and this release knows up to {CHECKPOINT_VERSION}"
            )));
        }
        let nonce = row.get::<_, i64>(0)?.cast_unsigned();
        let seat = Seat::try_from(row.get::<_, i64>(1)?).ok();
        checkpoints.entries.push(CheckpointKey { nonce, seat }, Some(&row.get::<_, Vec<u8>>(2)?));
        checkpoints
            .saved
            .extend(games::saved_as(db, nonce)?.map(|(number, ratings)| (nonce, number, ratings)));
    }
    Ok(StoreReply::Checkpoints(checkpoints))
}
