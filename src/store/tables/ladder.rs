//! The accounts in order: settled ratings, then provisional ones, then the unrated by their wins.

use super::standings;
use crate::games::GameKind;
use crate::limits::LADDER_ROWS;
use crate::model::{AccountId, Group, Ladder, Page};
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
    let (mut rows, mut first_rank) = (Vec::new(), 1);
    if let Some(skipped) = page.rows_before(LADDER_ROWS) {
        let mut select = db.prepare_cached(
            "SELECT account FROM standings WHERE game = ?
             ORDER BY tier DESC, rating DESC, wins DESC, account LIMIT -1 OFFSET ?",
        )?;
        for account in select.query_map((game, skipped), |row| row.get(0))?.take(LADDER_ROWS) {
            let account = account?;
            if rows.is_empty() {
                first_rank = rank_and_place(db, account, game)?.0;
            }
            rows.extend(standings::find(db, account, game)?);
        }
    }
    let (mut own, mut own_page) = (None, 1);
    if let Some(account) = asker
        && let Some(standing) = standings::find(db, account, game)?
    {
        let (rank, place) = rank_and_place(db, account, game)?;
        (own, own_page) = (Some((rank, standing)), page_of(place));
    }
    Ok(Ladder { game, group: None, own_group, page, rows, first_rank, own, own_page })
}

fn page_of(place: u32) -> u32 {
    place.div_ceil(LADDER_ROWS as u32)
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
    let standing =
        |index: usize| all.get(index).map_or(Ok(None), |&it| standings::find(db, it, game));
    let rank = |index: usize| -> Result<u32> {
        let (merit, mut first) = (standing(index)?.map(|it| it.merit()), index);
        while first > 0 && merit.is_some() && standing(first - 1)?.map(|it| it.merit()) == merit {
            first -= 1;
        }
        Ok(first as u32 + 1)
    };
    let rows = (skipped..skipped + LADDER_ROWS).map(standing).filter_map(Result::transpose);
    let (rows, first_rank) = (rows.collect::<Result<_>>()?, rank(skipped)?);
    let (mut own, mut own_page) = (None, 1);
    if let Some(index) = all.iter().position(|&account| Some(account) == asker) {
        (own, own_page) = (Some(rank(index)?).zip(standing(index)?), page_of(index as u32 + 1));
    }
    let group = Some(group.clone());
    Ok(Ladder { game, group, own_group: None, page, rows, first_rank, own, own_page })
}

/// An account's rank, which it shares with all of equal merit, and its place among the rows.
fn rank_and_place(db: &Connection, account: AccountId, game: GameKind) -> Result<(u32, u32)> {
    // One count for each key of the order, so that each is a range of the index.
    let mut select = db.prepare_cached(
        "SELECT 1 + (SELECT count(*) FROM standings WHERE game = own.game AND tier > own.tier)
             + (SELECT count(*) FROM standings WHERE game = own.game AND tier = own.tier
                 AND rating >= round(own.rating) + 0.5),
             (SELECT count(*) FROM standings WHERE game = own.game AND tier = own.tier
                 AND rating > own.rating AND rating < round(own.rating) + 0.5)
             + (SELECT count(*) FROM standings WHERE game = own.game AND tier = own.tier
                 AND rating IS own.rating AND wins = own.wins AND account < own.account),
             (SELECT count(*) FROM standings WHERE game = own.game AND tier = own.tier
                 AND rating IS own.rating AND wins > own.wins),
             rating IS NULL
         FROM standings AS own WHERE account = ? AND game = ?",
    )?;
    let (by_rating, equals_before, more_wins, is_unrated): (u32, u32, u32, bool) =
        select.query_row((account, game), |row| row.try_into())?;
    let rank = if is_unrated { by_rating + more_wins } else { by_rating };
    Ok((rank, by_rating + equals_before + more_wins))
}
