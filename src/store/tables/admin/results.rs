//! Standings and games for export. Each part is bounded, and goes on from a key that never moves,
//! so no row is missed or repeated while games go on.

use super::lists::{after, group_at, part, since};
use super::owners::FOREIGN_GROUPS;
use crate::games::{GameKind, Outcome};
use crate::limits::{EXPORTED_RANKS, LISTING_SEARCH};
use crate::model::{AccountId, Cell, Ending, GameRecord, Group, Listing, Score, Selection};
use crate::store::tables::tournaments::corrected_outcome;
use crate::store::tables::{games, standings};
use crate::sys::calendar;
use rusqlite::{Connection, Result};
use std::collections::BTreeMap;

const STANDINGS: [&str; 10] =
    ["name", "group", "game", "rank", "rating", "provisional", "games", "wins", "draws", "losses"];
const GAMES: [&str; 11] = [
    "number", "ended", "game", "first", "second", "others", "result", "winner", "reason", "rated",
    "moves",
];

/// Lists standings in the order of the accounts, as a teacher's own lists are. A date limits only
/// the counts. An organizer gets none of other organizers' groups.
pub fn standings(
    db: &Connection,
    selection: &Selection,
    organizer: Option<AccountId>,
) -> Result<Listing> {
    let mut listing = part("standings", &STANDINGS, selection);
    let (group, since) = (selection.group.as_ref().map(Group::folded), since(selection));
    let kinds =
        GameKind::ALL.into_iter().filter(|&game| selection.game.is_none_or(|it| it == game));
    let ladders =
        kinds.map(|game| Ok((game, ranks(db, game, &group)?))).collect::<Result<Vec<_>>>()?;
    let mut select = db.prepare(&format!(
        "SELECT id, class FROM accounts WHERE id > ?2 AND (?3 IS NULL OR class_folded = ?3)
             AND (class_folded IN {FOREIGN_GROUPS}) IS NOT 1 ORDER BY id",
    ))?;
    let (mut accounts, mut seen) = (select.query((organizer, after(selection), &group))?, 0);
    while let Some(row) = accounts.next()? {
        let account: AccountId = row.get(0)?;
        seen += 1;
        let next = u64::from(account.get()) - 1;
        if listing.ends_before(next) || seen > LISTING_SEARCH {
            listing.next = Some(next);
            break;
        }
        for (game, ranks) in &ladders {
            let Some(standing) = standings::find(db, account, *game)? else { continue };
            let score =
                since.map_or(Ok(standing.score), |since| score_since(db, account, *game, since))?;
            let Score { wins, draws, losses } = score;
            let played = u64::from(wins) + u64::from(draws) + u64::from(losses);
            let provisional = standing.rating.map(|_| standing.provisional);
            if played > 0 {
                listing.push([
                    (&standing.name).into(),
                    group_at(row, 1)?,
                    game.id().into(),
                    ranks.get(&account).copied().into(),
                    standing.rating.into(),
                    provisional.into(),
                    played.into(),
                    wins.into(),
                    draws.into(),
                    losses.into(),
                ]);
            }
        }
    }
    Ok(listing)
}

fn ranks(
    db: &Connection,
    game: GameKind,
    group: &Option<String>,
) -> Result<BTreeMap<AccountId, u32>> {
    let mut select = db.prepare(
        "SELECT account,
             rank() OVER (ORDER BY tier DESC, round(rating) DESC, iif(rating IS NULL, wins, 0) DESC)
         FROM standings WHERE game = ?1
             AND (?2 IS NULL OR account IN (SELECT id FROM accounts WHERE class_folded = ?2))
         ORDER BY tier DESC, rating DESC, wins DESC, account LIMIT ?3",
    )?;
    select.query_map((game, group, EXPORTED_RANKS), |row| row.try_into())?.collect()
}

fn score_since(db: &Connection, account: AccountId, game: GameKind, since: i64) -> Result<Score> {
    let mut select = db.prepare_cached(
        "SELECT count(*), count(nullif(winner IS seat, 0)),
             count(nullif(winner IS NULL AND NOT left_early, 0))
         FROM seats JOIN games USING (number)
         WHERE account = ? AND game = ? AND ended_unix_seconds >= ? AND ending != ?",
    )?;
    let counts = select.query_row((account, game, since, Ending::Abandoned), |row| row.try_into());
    counts.map(|(played, wins, draws): (u32, u32, u32)| Score {
        wins,
        draws,
        losses: played - wins - draws,
    })
}

/// A game is a group's if one of its players is in that group now. An organizer does not get
/// a game whose accounts are all in other organizers' groups.
pub fn games(
    db: &Connection,
    selection: &Selection,
    organizer: Option<AccountId>,
) -> Result<Listing> {
    let mut listing = part("games", &GAMES, selection);
    let mut select = db.prepare_cached(&format!(
        "SELECT number FROM games WHERE number > ?2 AND number <= ?3
             AND (?4 IS NULL OR +game = ?4) AND (?5 IS NULL OR ended_unix_seconds >= ?5)
             AND (?6 IS NULL OR EXISTS (SELECT 1 FROM seats CROSS JOIN accounts ON id = account
                 WHERE seats.number = games.number AND class_folded = ?6))
             AND (?1 IS NULL OR (SELECT min((class_folded IN {FOREIGN_GROUPS}) IS 1)
                 FROM seats CROSS JOIN accounts ON id = account
                 WHERE seats.number = games.number) IS NOT 1)
         ORDER BY number",
    ))?;
    let mut last = after(selection) + LISTING_SEARCH;
    let group = selection.group.as_ref().map(Group::folded);
    let bounds = (organizer, after(selection), last, selection.game, since(selection), group);
    for number in select.query_map(bounds, |row| row.get::<_, i64>(0))? {
        let number = number?;
        if let Some(record) = games::find(db, number.cast_unsigned())? {
            listing.push(game_row(number, &record, corrected_outcome(db, number)?));
        }
        if listing.ends_before(number.cast_unsigned()) {
            last = number;
            break;
        }
    }
    let newest: Option<i64> =
        db.query_row("SELECT max(number) FROM games", [], |row| row.get(0))?;
    listing.next = (newest > Some(last)).then_some(last.cast_unsigned());
    Ok(listing)
}

fn game_row(number: i64, record: &GameRecord, corrected: Option<Outcome>) -> [Cell; GAMES.len()] {
    // The computer is named as in a tournament, with its level.
    let level = |level: Option<u8>| level.map(|it| format!(":{it}")).unwrap_or_default();
    let names: Vec<String> =
        record.seats.iter().map(|it| format!("{}{}", it.name, level(it.level))).collect();
    let name = |seat: usize| Cell::from(names.get(seat).cloned());
    let others = names.get(2..).unwrap_or_default();
    let winner = corrected.unwrap_or(record.outcome).winner();
    let result = match (record.ending, winner) {
        (Ending::Abandoned, _) => "void",
        (_, Some(_)) => "win",
        (_, None) => "draw",
    };
    [
        Cell::Whole(number),
        Cell::Plain(calendar::format(record.ended_unix_seconds.cast_signed())),
        record.game.id().into(),
        name(0),
        name(1),
        (!others.is_empty()).then(|| others.join(", ")).into(),
        result.into(),
        winner.map_or(Cell::Empty, |seat| name(seat.into())),
        corrected.map_or(record.ending.id(), |_| "corrected").into(),
        record.seats.iter().any(|it| it.rating.is_some()).into(),
        Cell::Plain(games::spaced_moves(record)),
    ]
}
