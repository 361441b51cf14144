//! Each account's score and rating at each game, kept up as games are saved.

use crate::games::GameKind;
use crate::model::{AccountId, RatingChange, Score, Standing};
use crate::store::rating;
use rusqlite::{Connection, OptionalExtension, Result, Row};
use skillratings::Outcomes;
use skillratings::glicko2::Glicko2Rating;

/// The `tier` of a rating that is still uncertain: see `v2.sql`.
const PROVISIONAL_TIER: u8 = 1;

pub fn find(db: &Connection, account: AccountId, game: GameKind) -> Result<Option<Standing>> {
    let mut select = db.prepare_cached(
        "SELECT name, rating, tier, wins, losses, draws, rated_wins, rated_losses, rated_draws
         FROM standings JOIN accounts ON id = account WHERE account = ? AND game = ?",
    )?;
    let found = select.query_row((account, game), |row| {
        Ok(Standing {
            name: row.get(0)?,
            game,
            rating: row.get::<_, Option<f64>>(1)?.map(rating::shown),
            provisional: row.get::<_, u8>(2)? == PROVISIONAL_TIER,
            score: score(row, 3)?,
            rated: score(row, 6)?,
        })
    });
    found.optional()
}

fn score(row: &Row<'_>, first: usize) -> Result<Score> {
    Ok(Score { wins: row.get(first)?, losses: row.get(first + 1)?, draws: row.get(first + 2)? })
}

pub fn of_account(db: &Connection, account: AccountId) -> Result<Vec<Standing>> {
    GameKind::ALL.into_iter().filter_map(|game| find(db, account, game).transpose()).collect()
}

/// Sums an account's score over all kinds of game.
pub fn total(db: &Connection, account: AccountId) -> Result<Score> {
    Ok(of_account(db, account)?.iter().fold(Score::default(), |sum, Standing { score, .. }| {
        Score {
            wins: sum.wins.saturating_add(score.wins),
            losses: sum.losses.saturating_add(score.losses),
            draws: sum.draws.saturating_add(score.draws),
        }
    }))
}

/// Adds one game to an account's score.
pub fn count(db: &Connection, account: AccountId, game: GameKind, result: Outcomes) -> Result<()> {
    let mut add = db.prepare_cached(
        "INSERT INTO standings (account, game, wins, losses, draws) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET wins = wins + ?3, losses = losses + ?4, draws = draws + ?5",
    )?;
    let [win, loss, draw] = as_counts(result);
    add.execute((account, game, win, loss, draw)).map(drop)
}

/// Rates a game that has been counted for both its players.
pub fn rate(
    db: &Connection,
    game: GameKind,
    players: [(AccountId, Outcomes); 2],
    unix_seconds: u64,
) -> Result<Vec<RatingChange>> {
    // A Pi has no clock of its own, so time can seem to run backwards.
    let mut update = db.prepare_cached(
        "UPDATE standings SET rating = ?, deviation = ?, volatility = ?,
             rated_unix_seconds = max(?, ifnull(rated_unix_seconds, 0)),
             rated_wins = rated_wins + ?, rated_losses = rated_losses + ?,
             rated_draws = rated_draws + ?
         WHERE account = ? AND game = ? RETURNING tier",
    )?;
    let [first, second] = players.map(|(account, _)| rating_at(db, account, game, unix_seconds));
    let before = [first?, second?];
    let changes = players.into_iter().enumerate().map(|(seat, (account, result))| {
        let Glicko2Rating { rating, deviation, volatility } =
            rating::after_games(before[seat], &[(before[1 - seat], result)]);
        let ([win, loss, draw], now) = (as_counts(result), unix_seconds.cast_signed());
        let values = (rating, deviation, volatility, now, win, loss, draw, account, game);
        let tier: u8 = update.query_one(values, |row| row.get(0))?;
        let [before, after] = [before[seat].rating, rating].map(rating::shown);
        Ok(RatingChange { before, after, provisional: tier == PROVISIONAL_TIER })
    });
    changes.collect()
}

fn as_counts(result: Outcomes) -> [bool; 3] {
    [Outcomes::WIN, Outcomes::LOSS, Outcomes::DRAW].map(|kind| kind == result)
}

fn rating_at(
    db: &Connection,
    account: AccountId,
    game: GameKind,
    unix_seconds: u64,
) -> Result<Glicko2Rating> {
    let mut select = db.prepare_cached(
        "SELECT rating, deviation, volatility, rated_unix_seconds FROM standings
         WHERE account = ? AND game = ?",
    )?;
    select.query_row((account, game), |row| {
        let stored = rating::from_stored([row.get(0)?, row.get(1)?, row.get(2)?]);
        let last_game = row.get::<_, Option<i64>>(3)?.map_or(unix_seconds, i64::cast_unsigned);
        Ok(rating::after_rest(stored, unix_seconds.saturating_sub(last_game)))
    })
}
