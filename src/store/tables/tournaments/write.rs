//! Writes that can be repeated, and in any order: a row keeps the revision that last changed it.

use crate::model::{Ending, GameNumber, GameRecord, TournamentId};
use crate::store::tables::columns::time_columns;
use crate::tournament::{Details, Entrant, GameResult, Head, Pairing, Stored};
use rusqlite::{Connection, Result, params};

pub fn save(db: &Connection, Stored { rows, extras }: &Stored) -> Result<()> {
    let (id, revision) = (rows.head.id.cast_signed(), rows.head.revision);
    save_head(db, &rows.head, &extras.details)?;

    let mut upsert = db.prepare_cached(
        "INSERT OR REPLACE INTO entrants SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10
         WHERE NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = ?1 AND entrant = ?2 AND revision > ?3)",
    )?;
    for (entrant, row) in &rows.entrants {
        let Entrant { name, level, seed_rating, withdrawal, no_shows, has_rejoined } = row;
        let place = extras.places.get(entrant).and_then(json);
        upsert.execute((
            id,
            entrant,
            revision,
            name,
            level,
            seed_rating,
            withdrawal,
            no_shows,
            has_rejoined,
            place,
        ))?;
    }

    let mut upsert = db.prepare_cached(
        "INSERT OR REPLACE INTO pairings SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS
             (SELECT 1 FROM pairings WHERE tournament = ?1 AND pairing = ?2 AND revision > ?3)",
    )?;
    let mut upsert_game = db.prepare_cached(
        "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL)
         ON CONFLICT DO UPDATE SET first_halves = ?4, second_halves = ?5, reason = ?6",
    )?;
    for (pairing, Pairing { round, first, second, games }) in &rows.pairings {
        let adjourned = extras.adjourned.get(pairing).and_then(json);
        if upsert.execute((id, pairing, revision, round, first, second, adjourned))? > 0 {
            for (game, GameResult { halves, reason, .. }) in (0..=u8::MAX).zip(games) {
                upsert_game.execute((id, pairing, game, halves[0], halves[1], reason))?;
            }
        }
    }
    // A tournament that is stopped in a break loses the round that has not begun.
    if rows.head.finish.is_some() && extras.details.break_millis > 0 {
        let later =
            "pairing IN (SELECT pairing FROM pairings WHERE tournament = ?1 AND round > ?2)";
        for table in ["results", "pairings"] {
            let delete = format!("DELETE FROM {table} WHERE tournament = ?1 AND {later}");
            db.execute(&delete, (id, rows.head.round))?;
        }
    }
    Ok(())
}

fn json(value: &impl serde::Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}

fn save_head(db: &Connection, head: &Head, details: &Details) -> Result<()> {
    let mut upsert = db.prepare_cached(
        "INSERT OR REPLACE INTO tournaments
         SELECT ?1, ?2, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
         WHERE NOT EXISTS (SELECT 1 FROM tournaments WHERE id = ?1 AND revision > ?2)",
    )?;
    let options = &head.options;
    let [base, increment, per_move] = time_columns(options.time);
    let values = params![
        head.id.cast_signed(),
        head.revision,
        head.name,
        options.format,
        options.game,
        base,
        increment,
        per_move,
        options.rated,
        options.rounds,
        options.games,
        options.openings,
        options.pause_millis,
        options.no_show_millis,
        options.group.as_ref().map(|group| group.as_str()),
        head.state,
        head.finish,
        head.round,
        head.rounds,
        head.begins_unix_seconds.map(u64::cast_signed),
        head.millis_left,
        json(details),
    ];
    upsert.execute(values).map(drop)
}

/// Writes a tournament game's result. It runs in the transaction that saves the game, so that the
/// two cannot disagree after a power cut.
pub fn note_game(db: &Connection, number: GameNumber, record: &GameRecord) -> Result<()> {
    let counts = record.ending != Ending::Abandoned;
    let Some(game) = record.terms.tournament.as_ref().filter(|_| counts) else { return Ok(()) };
    let GameResult { halves, reason, .. } = GameResult::of(game, record.outcome, record.ending);
    let mut upsert = db.prepare_cached(
        "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET number = ?7",
    )?;
    let (id, number) = (game.tournament.cast_signed(), number.cast_signed());
    upsert.execute((id, game.pairing, game.index, halves[0], halves[1], reason, number)).map(drop)
}

/// Deletes a tournament. Its games stay in their players' histories.
pub fn delete(db: &Connection, id: TournamentId) -> Result<()> {
    for table in ["results", "pairings", "entrants"] {
        db.execute(&format!("DELETE FROM {table} WHERE tournament = ?"), [id.cast_signed()])?;
    }
    db.execute("DELETE FROM tournaments WHERE id = ?", [id.cast_signed()]).map(drop)
}
