//! A tournament's games with their moves, which only the store has.

use crate::games::Outcome;
use crate::model::{Cell, Listing, Name, TournamentId};
use crate::store::tables::games;
use crate::tournament::Reason;
use rusqlite::{Connection, OptionalExtension, Result, Row};

const COLUMNS: [&str; 8] =
    ["round", "first", "second", "winner", "reason", "opening", "moves", "number"];
/// A place in the list is its pairing times this, plus its game.
const PLACES_PER_PAIRING: u64 = 256;

pub fn games(db: &Connection, tournament: TournamentId, after: u64) -> Result<Listing> {
    let mut select = db.prepare_cached(
        "SELECT pairing, results.game, round, one.name, other.name, first_halves, second_halves,
             reason, opening, results.number
         FROM results JOIN pairings USING (tournament, pairing)
         JOIN entrants AS one ON one.tournament = ?1 AND one.entrant = first
         LEFT JOIN entrants AS other ON other.tournament = ?1 AND other.entrant = second
         LEFT JOIN terms ON terms.number = results.number
         WHERE results.tournament = ?1 AND (pairing, results.game) >= (?2, ?3)
         ORDER BY pairing, results.game",
    )?;
    let (pairing, game) = (after / PLACES_PER_PAIRING, after % PLACES_PER_PAIRING);
    let mut rows = select.query([tournament, pairing, game].map(u64::cast_signed))?;
    let mut listing = Listing::new("games", &COLUMNS).starting_after(after);
    while let Some(row) = rows.next()? {
        let (pairing, game): (u32, u8) = (row.get(0)?, row.get(1)?);
        if listing.ends_before(u64::from(pairing) * PLACES_PER_PAIRING + u64::from(game)) {
            break;
        }
        listing.push(cells(db, row, game)?);
    }
    Ok(listing)
}

/// The outcome that an organizer has given to a stored game in place of its own, if any.
pub fn corrected_outcome(db: &Connection, number: i64) -> Result<Option<Outcome>> {
    let mut select = db.prepare_cached(
        "SELECT first_halves, game FROM results WHERE number = ? AND reason = 'corrected'",
    )?;
    let found = select.query_row([number], |row| row.try_into()).optional()?;
    Ok(found.map(|(halves, game): (u8, u8)| match halves {
        1 => Outcome::Draw,
        _ => Outcome::Won((game % 2) ^ u8::from(halves == 0)),
    }))
}

fn cells(db: &Connection, row: &Row<'_>, game: u8) -> Result<[Cell; COLUMNS.len()]> {
    let (mut names, reason): ([Option<Name>; 2], Reason) =
        ([row.get(3)?, row.get(4)?], row.get(7)?);
    let winner = match (row.get(5)?, row.get(6)?, &names) {
        (2, _, [first, _]) | (_, _, [first, None]) => first.clone(),
        (_, 2, [_, second]) => second.clone(),
        (0_u8.., 0_u8.., _) => None,
    };
    if game % 2 == 1 && names[1].is_some() {
        names.reverse();
    }
    let ([first, second], round) = (names, row.get::<_, u32>(2)?);
    let number = row.get::<_, Option<i64>>(9)?.map(i64::cast_unsigned);
    let record = number.map(|number| games::find(db, number)).transpose()?.flatten();
    let moves = Cell::Plain(record.map(|it| games::spaced_moves(&it)).unwrap_or_default());
    let opening = spaced(row.get(8)?);
    let reason = reason.id().into();
    Ok([
        round.into(),
        first.as_ref().into(),
        second.as_ref().into(),
        winner.as_ref().into(),
        reason,
        opening,
        moves,
        number.into(),
    ])
}

/// An opening has only columns or cells, which are stored as they are typed.
fn spaced(opening: Option<Vec<u8>>) -> Cell {
    let moves = opening.unwrap_or_default();
    Cell::Plain(moves.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
}
