//! The accounts in order: settled ratings, then provisional ones, then the unrated by their wins.

use super::standings;
use crate::games::GameKind;
use crate::limits::LADDER_ROWS;
use crate::model::{AccountId, Group, Ladder, Page, Standing};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn page(
    db: &Connection,
    game: GameKind,
    number: u32,
    asker: Option<AccountId>,
    group: Option<&Group>,
) -> Result<Ladder> {
    let mut select = db.prepare_cached("SELECT class FROM accounts WHERE id = ?")?;
    let own_group =
        select.query_row([asker], |row| row.get(0)).optional()?.flatten().map(Group::stored);
    if let Some(group) = group {
        return Ok(Ladder { own_group, ..page_of_group(db, game, number, asker, group)? });
    }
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
    Ok(Ladder { game, group: None, own_group, page, rows, own })
}

/// A group is small enough to be sorted whole.
fn page_of_group(
    db: &Connection,
    game: GameKind,
    number: u32,
    asker: Option<AccountId>,
    group: &Group,
) -> Result<Ladder> {
    let mut select = db.prepare_cached(
        "SELECT account FROM accounts CROSS JOIN standings ON account = id WHERE class_folded = ? AND game = ?
         ORDER BY tier DESC, rating DESC, wins DESC, account",
    )?;
    let all: Vec<AccountId> =
        select.query_map((group.folded(), game), |row| row.get(0))?.collect::<Result<_>>()?;
    let page = Page::of(number, all.len() as u32, LADDER_ROWS);
    let skipped = page.rows_before(LADDER_ROWS).map_or(all.len(), |rows| rows as usize);
    let rows = all
        .iter()
        .skip(skipped)
        .take(LADDER_ROWS)
        .map(|&account| standings::find(db, account, game));
    let rows = rows.filter_map(Result::transpose).collect::<Result<_>>()?;
    let own = match (1..).zip(&all).find(|&(_, &account)| Some(account) == asker) {
        Some((rank, &account)) => {
            standings::find(db, account, game)?.map(|standing| (rank, standing))
        }
        None => None,
    };
    Ok(Ladder { game, group: Some(group.clone()), own_group: None, page, rows, own })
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
