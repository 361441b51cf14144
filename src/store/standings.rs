//! Each account's score and rating at each game, kept up as games are saved.

use super::{accounts, rating};
use crate::games::{GameKind, Outcome};
use crate::limits::LADDER_ROWS;
use crate::model::{AccountId, GameRecord, RatingChange, Score, Standing};
use rusqlite::{Connection, OptionalExtension, Result, Row};
use skillratings::Outcomes;
use skillratings::glicko2::Glicko2Rating;

/// The rated by rating, then the others by wins.
pub fn ladder(db: &Connection, game: GameKind) -> Result<Vec<Standing>> {
    let mut select = db.prepare_cached(
        "SELECT wins, losses, draws, name, game, rating FROM standings JOIN accounts ON id = account
         WHERE game = ? ORDER BY rating DESC, wins DESC, account",
    )?;
    select.query_map([game], standing)?.take(LADDER_ROWS).collect()
}

pub fn of_account(db: &Connection, account: AccountId) -> Result<Vec<Standing>> {
    let mut select = db.prepare_cached(
        "SELECT wins, losses, draws, name, game, rating FROM standings JOIN accounts ON id = account
         WHERE account = ?",
    )?;
    let mut standings = select.query_map([account], standing)?.collect::<Result<Vec<_>>>()?;
    standings.sort_by_key(|standing| GameKind::ALL.iter().position(|&game| game == standing.game));
    Ok(standings)
}

/// All kinds of game together.
pub fn total(db: &Connection, account: AccountId) -> Result<Score> {
    Ok(of_account(db, account)?.iter().fold(Score::default(), |sum, Standing { score, .. }| {
        Score {
            wins: sum.wins.saturating_add(score.wins),
            losses: sum.losses.saturating_add(score.losses),
            draws: sum.draws.saturating_add(score.draws),
        }
    }))
}

fn standing(row: &Row<'_>) -> Result<Standing> {
    Ok(Standing {
        score: Score { wins: row.get(0)?, losses: row.get(1)?, draws: row.get(2)? },
        name: row.get(3)?,
        game: row.get(4)?,
        rating: row.get::<_, Option<f64>>(5)?.map(rating::shown),
    })
}

/// Counts a game for each account in it that still exists, and rates it if it was between two.
pub fn count(db: &Connection, record: &GameRecord) -> Result<Vec<RatingChange>> {
    let mut add = db.prepare_cached(
        "INSERT INTO standings (account, game, wins, losses, draws) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET wins = wins + ?3, losses = losses + ?4, draws = draws + ?5",
    )?;
    let mut counted = Vec::new();
    for (index, seat) in record.seats.iter().enumerate() {
        let result = match record.outcome {
            Outcome::Won(winner) if usize::from(winner) == index => Outcomes::WIN,
            Outcome::Draw if !seat.left => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        if let Some(account) = seat.account
            && accounts::exists(db, account)?
        {
            let [win, loss, draw] =
                [Outcomes::WIN, Outcomes::LOSS, Outcomes::DRAW].map(|kind| kind == result);
            add.execute((account, record.game, win, loss, draw))?;
            counted.push((account, result));
        }
    }
    match counted[..] {
        [one, other] if record.seats.len() == 2 && one.0 != other.0 => {
            rate(db, record, [one, other])
        }
        _ => Ok(Vec::new()),
    }
}

fn rate(
    db: &Connection,
    record: &GameRecord,
    players: [(AccountId, Outcomes); 2],
) -> Result<Vec<RatingChange>> {
    let mut update = db.prepare_cached(
        "UPDATE standings SET rating = ?, deviation = ?, volatility = ?, rated_unix_seconds = ?
         WHERE account = ? AND game = ?",
    )?;
    let before =
        [rating_before(db, players[0].0, record)?, rating_before(db, players[1].0, record)?];
    let now = record.ended_unix_seconds.cast_signed();
    let changes = players.into_iter().enumerate().map(|(seat, (account, result))| {
        let after = rating::after_games(before[seat], &[(before[1 - seat], result)]);
        update.execute((
            after.rating,
            after.deviation,
            after.volatility,
            now,
            account,
            record.game,
        ))?;
        let [before, after] = [before[seat].rating, after.rating].map(rating::shown);
        Ok(RatingChange { before, after })
    });
    changes.collect()
}

fn rating_before(
    db: &Connection,
    account: AccountId,
    record: &GameRecord,
) -> Result<Glicko2Rating> {
    let mut select = db.prepare_cached(
        "SELECT rating, deviation, volatility, rated_unix_seconds FROM standings
         WHERE account = ? AND game = ? AND rating IS NOT NULL",
    )?;
    let found = select.query_row((account, record.game), |row| {
        let (rating, deviation, volatility, rated_at): (_, _, _, i64) = row.try_into()?;
        // A Pi has no clock of its own, so time can seem to run backwards.
        let idle_seconds = record.ended_unix_seconds.saturating_sub(rated_at.cast_unsigned());
        Ok(rating::after_rest(Glicko2Rating { rating, deviation, volatility }, idle_seconds))
    });
    Ok(found.optional()?.unwrap_or_default())
}
