//! The accounts in order: settled ratings, then provisional ones, then the unrated by their wins.

use super::standings;
use crate::games::GameKind;
use crate::limits::LADDER_ROWS;
use crate::model::{AccountId, Ladder, Page, Standing};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn page(
    db: &Connection,
    game: GameKind,
    number: u32,
    asker: Option<AccountId>,
) -> Result<Ladder> {
    let mut count = db.prepare_cached("SELECT length FROM ladders WHERE game = ?")?;
    let length = count.query_row([game], |row| row.get(0)).optional()?.unwrap_or(0);
    let page = Page::of(number, length, LADDER_ROWS);
    let mut rows = Vec::new();
    if let Some(skipped) = page.rows_before(LADDER_ROWS) {
        let mut select = db.prepare_cached(
            "SELECT account FROM standings WHERE game = ?
             ORDER BY tier DESC, rating DESC, wins DESC, account LIMIT -1 OFFSET ?",
        )?;
        for account in select.query_map((game, skipped), |row| row.get(0))?.take(LADDER_ROWS) {
            rows.extend(standings::find(db, account?, game)?);
        }
    }
    let own = asker.map(|account| place(db, account, game)).transpose()?.flatten();
    Ok(Ladder { game, page, rows, own })
}

fn place(db: &Connection, account: AccountId, game: GameKind) -> Result<Option<(u32, Standing)>> {
    let Some(standing) = standings::find(db, account, game)? else { return Ok(None) };
    // One count for each key of the order, so that each is a range of the index.
    let mut select = db.prepare_cached(
        "SELECT 1 + (SELECT count(*) FROM standings WHERE game = own.game AND tier > own.tier)
             + (SELECT count(*) FROM standings WHERE game = own.game AND tier = own.tier
                 AND rating > own.rating)
             + (SELECT count(*) FROM standings WHERE game = own.game AND tier = own.tier
                 AND rating IS own.rating AND wins > own.wins)
             + (SELECT count(*) FROM standings WHERE game = own.game AND tier = own.tier
                 AND rating IS own.rating AND wins = own.wins AND account < own.account)
         FROM standings AS own WHERE account = ? AND game = ?",
    )?;
    Ok(Some((select.query_row((account, game), |row| row.get(0))?, standing)))
}
