//! Reads every tournament whole, for a server that starts.

use crate::model::{Group, TimeControl};
use crate::tournament::{Entrant, EntrantId, GameResult, Head, Options, Pairing, PairingId, Rows};
use rusqlite::{Connection, Result, Row};

pub fn all(db: &Connection) -> Result<Vec<Rows>> {
    let mut select = db.prepare("SELECT * FROM tournaments ORDER BY id")?;
    let rows = select.query_map([], |row| {
        let id = row.get("id")?;
        Ok(Rows { head: head(row)?, entrants: entrants(db, id)?, pairings: pairings(db, id)? })
    });
    rows?.collect()
}

fn head(row: &Row<'_>) -> Result<Head> {
    let time = match (row.get("base_millis")?, row.get("move_millis")?) {
        (Some(base_millis), _) => {
            TimeControl::Clock { base_millis, increment_millis: row.get("increment_millis")? }
        }
        (None, Some(millis)) => TimeControl::PerMove { millis },
        (None, None) => TimeControl::Standard,
    };
    let options = Options {
        format: row.get("format")?,
        game: row.get("game")?,
        time,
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

fn entrants(db: &Connection, tournament: i64) -> Result<Vec<(EntrantId, Entrant)>> {
    let mut select = db.prepare("SELECT * FROM entrants WHERE tournament = ? ORDER BY entrant")?;
    let entrants = select.query_map([tournament], |row| {
        let entrant = Entrant {
            name: row.get("name")?,
            level: row.get("level")?,
            seed_rating: row.get("seed_rating")?,
            withdrawal: row.get("withdrawal")?,
            no_shows: row.get("no_shows")?,
            has_rejoined: row.get("has_rejoined")?,
        };
        Ok((row.get("entrant")?, entrant))
    });
    entrants?.collect()
}

fn pairings(db: &Connection, tournament: i64) -> Result<Vec<(PairingId, Pairing)>> {
    let mut select = db.prepare(
        "SELECT pairing, round, first, second FROM pairings WHERE tournament = ? ORDER BY pairing",
    )?;
    let mut select_games = db.prepare(
        "SELECT first_halves, second_halves, reason, number FROM results
         WHERE tournament = ? AND pairing = ? ORDER BY game",
    )?;
    let game = |row: &Row<'_>| {
        let number = row.get::<_, Option<i64>>(3)?.map(i64::cast_unsigned);
        Ok(GameResult { halves: [row.get(0)?, row.get(1)?], reason: row.get(2)?, number })
    };
    let pairings = select.query_map([tournament], |row| {
        let (id, round, first, second) = row.try_into()?;
        let games = select_games.query_map((tournament, id), game)?.collect::<Result<_>>()?;
        Ok((id, Pairing { round, first, second, games }))
    });
    pairings?.collect()
}
