//! Reads tournaments, whole or in part.

use crate::jobs::StoredTournaments;
use crate::model::{Group, Name, TournamentId};
use crate::store::tables::columns::time_control;
use crate::tournament::{Entrant, Extras, GameResult, Head, Options, Pairing, PairingId, Points};
use crate::tournament::{Rows, State, Stored, Summary};
use rusqlite::{Connection, OptionalExtension, Result, Row};
use serde::de::DeserializeOwned;
use std::ops::Range;

pub const WHOLE: Range<PairingId> = 0..PairingId::MAX;

pub fn all(db: &Connection) -> Result<StoredTournaments> {
    let mut count = db.prepare(
        "SELECT count(*), (SELECT coalesce(max(pairing) + 1, 0) FROM pairings WHERE tournament = ?1)
         FROM entrants WHERE tournament = ?1 AND (withdrawal IS NULL OR entrant IN
             (SELECT first FROM pairings WHERE tournament = ?1
              UNION SELECT second FROM pairings WHERE tournament = ?1))",
    )?;
    let mut all = StoredTournaments::default();
    for tournament in db.prepare("SELECT * FROM tournaments ORDER BY id")?.query_map([], bare)? {
        let tournament = tournament?;
        let Head { id, state, .. } = tournament.rows.head;
        if state == State::Finished {
            let (entrants, pairings) = count.query_row([id.cast_signed()], |row| row.try_into())?;
            all.finished.push(Summary { tournament, entrants, pairings });
        } else {
            all.unfinished.extend(part(db, id, WHOLE)?);
        }
    }
    Ok(all)
}

/// Reads a tournament with some of its pairings. The entrants come only with the first pairings.
pub fn part(db: &Connection, id: TournamentId, range: Range<PairingId>) -> Result<Option<Stored>> {
    let id = id.cast_signed();
    let found = db.query_row("SELECT * FROM tournaments WHERE id = ?", [id], bare).optional()?;
    let Some(mut stored) = found else { return Ok(None) };
    if range.start == 0 {
        add_entrants(db, id, &mut stored)?;
    }
    add_pairings(db, id, range, &mut stored).map(|()| Some(stored))
}

pub fn points_of(
    db: &Connection,
    name: &Name,
    tournaments: &[TournamentId],
) -> Result<Vec<(TournamentId, Points)>> {
    // SQLite folds the case of ASCII only, so the names are compared here.
    let mut entrants = db.prepare("SELECT entrant, name FROM entrants WHERE tournament = ?")?;
    let mut sum = db.prepare(
        "SELECT coalesce(sum(iif(first = ?2, first_halves, second_halves)), 0)
         FROM pairings CROSS JOIN results USING (tournament, pairing)
         WHERE pairings.tournament = ?1 AND ?2 IN (first, second)",
    )?;
    let (key, mut found) = (name.key(), Vec::new());
    for &id in tournaments {
        let mut rows = entrants.query_map([id.cast_signed()], |row| row.try_into())?;
        let own = rows.find(|it| !it.as_ref().is_ok_and(|(_, it): &(u32, Name)| it.key() != key));
        if let Some((entrant, _)) = own.transpose()? {
            let halves = sum.query_row((id.cast_signed(), entrant), |row| row.get(0))?;
            found.push((id, Points::from_halves(halves)));
        }
    }
    Ok(found)
}

fn json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<Option<T>> {
    let parsed = row.get::<_, Option<String>>(column)?.map(|text| serde_json::from_str(&text));
    Ok(parsed.transpose().map_err(|error| rusqlite::types::FromSqlError::Other(error.into()))?)
}

/// Reads a tournament without its entrants and pairings.
fn bare(row: &Row<'_>) -> Result<Stored> {
    let rows = Rows { head: head(row)?, entrants: Vec::new(), pairings: Vec::new() };
    let details = json(row, "details")?.unwrap_or_default();
    Ok(Stored { rows, extras: Extras { details, ..Extras::default() } })
}

fn head(row: &Row<'_>) -> Result<Head> {
    let options = Options {
        format: row.get("format")?,
        game: row.get("game")?,
        time: time_control(row)?,
        rated: row.get("rated")?,
        rounds: row.get("rounds_asked")?,
        games: row.get("games")?,
        openings: row.get("openings")?,
        pause_millis: row.get("pause_millis")?,
        no_show_millis: row.get("no_show_millis")?,
        group: row.get::<_, Option<String>>("only_group")?.map(Group::stored),
    };
    let begins: Option<i64> = row.get("begins_unix_seconds")?;
    Ok(Head {
        id: row.get::<_, i64>("id")?.cast_unsigned(),
        name: row.get("name")?,
        revision: row.get("revision")?,
        options,
        state: row.get("state")?,
        finish: row.get("finish")?,
        round: row.get("round")?,
        rounds: row.get("rounds")?,
        begins_unix_seconds: begins.map(i64::cast_unsigned),
        millis_left: row.get("millis_left")?,
    })
}

fn add_entrants(db: &Connection, tournament: i64, stored: &mut Stored) -> Result<()> {
    let mut select = db.prepare("SELECT * FROM entrants WHERE tournament = ? ORDER BY entrant")?;
    let mut rows = select.query([tournament])?;
    while let Some(row) = rows.next()? {
        let entrant = Entrant {
            name: row.get("name")?,
            level: row.get("level")?,
            seed_rating: row.get("seed_rating")?,
            withdrawal: row.get("withdrawal")?,
            no_shows: row.get("no_shows")?,
            has_rejoined: row.get("has_rejoined")?,
        };
        let id = row.get("entrant")?;
        stored.rows.entrants.push((id, entrant));
        stored.extras.places.extend(json(row, "place")?.map(|place| (id, place)));
    }
    Ok(())
}

fn add_pairings(
    db: &Connection,
    tournament: i64,
    range: Range<PairingId>,
    stored: &mut Stored,
) -> Result<()> {
    let mut select = db.prepare(
        "SELECT pairing, round, first, second, first_halves, second_halves, reason, number, adjourned
         FROM pairings LEFT JOIN results USING (tournament, pairing)
         WHERE tournament = ? AND pairing >= ? AND pairing < ? ORDER BY pairing, game",
    )?;
    let (mut rows, all) =
        (select.query((tournament, range.start, range.end))?, &mut stored.rows.pairings);
    while let Some(row) = rows.next()? {
        let (id, round, first, second) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
        if all.last().is_none_or(|(last, _)| *last != id) {
            all.push((id, Pairing { round, first, second, games: Vec::new() }));
            stored.extras.adjourned.extend(json(row, "adjourned")?.map(|game| (id, game)));
        }
        if let (Some(reason), Some((_, pairing))) = (row.get(6)?, all.last_mut()) {
            let number = row.get::<_, Option<i64>>(7)?.map(i64::cast_unsigned);
            pairing.games.push(GameResult { halves: [row.get(4)?, row.get(5)?], reason, number });
        }
    }
    Ok(())
}
