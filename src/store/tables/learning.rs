//! An account's progress with puzzles and with the computer's levels.

use super::{accounts, homework};
use crate::jobs::{LearningJob, StoreReply};
use crate::limits::{GAMES_WITH_LESSONS, SOLVED_LESSONS};
use crate::model::{AccountId, Achievement, OwnGame, Progress, Puzzle};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn answer(db: &Connection, job: &LearningJob) -> Result<StoreReply> {
    Ok(match *job {
        LearningJob::Progress { account, games } => {
            let games = if games { latest_games(db, account)? } else { Vec::new() };
            StoreReply::Progress(Box::new(progress(db, account)?), games)
        }
        LearningJob::Homework(account) => {
            let homework = homework::of_pupil(db, account)?;
            StoreReply::Progress(Box::new(Progress { homework, ..Progress::default() }), Vec::new())
        }
        LearningJob::Record { account, now, .. } | LearningJob::RecordAll { account, now, .. } => {
            if accounts::exists(db, account)? {
                for &achievement in job.achievements(account) {
                    record(db, account, achievement, now.cast_signed())?;
                }
            }
            StoreReply::Done
        }
        LearningJob::Judge { .. } | LearningJob::FindLesson { .. } => {
            StoreReply::Rejected("the job is another worker's".into())
        }
    })
}

fn progress(db: &Connection, account: AccountId) -> Result<Progress> {
    let mut rating = db.prepare_cached("SELECT rating FROM puzzle_ratings WHERE account = ?")?;
    let mut lessons = db.prepare_cached(
        "SELECT position FROM solved_lessons WHERE account = ? ORDER BY rowid DESC",
    )?;
    let mut levels =
        db.prepare_cached("SELECT game, level FROM beaten_levels WHERE account = ?")?;
    let mut progress = Progress {
        rating: rating.query_row([account], |row| row.get(0)).optional()?,
        solved_lessons: lessons.query_map([account], |row| row.get(0))?.collect::<Result<_>>()?,
        homework: homework::of_pupil(db, account)?,
        ..Progress::default()
    };
    for level in
        levels.query_map([account], |row| Ok(Achievement::Level(row.get(0)?, row.get(1)?)))?
    {
        progress.record(level?);
    }
    let mut results = db.prepare_cached(
        "SELECT puzzle, solved_at NOT NULL FROM puzzle_results WHERE account = ?",
    )?;
    for result in results.query_map([account], |row| row.try_into())? {
        let (puzzle, is_solved): (u32, bool) = result?;
        progress.tried.insert(puzzle);
        if is_solved {
            progress.solved.insert(puzzle);
        }
    }
    Ok(progress)
}

fn latest_games(db: &Connection, account: AccountId) -> Result<Vec<OwnGame>> {
    let mut select = db.prepare_cached(
        "SELECT game, moves, seat, ifnull(length(opening), 0)
         FROM seats CROSS JOIN games USING (number) LEFT JOIN terms USING (number)
         WHERE account = ? ORDER BY seats.number DESC LIMIT ?",
    )?;
    let games = select.query_map((account, GAMES_WITH_LESSONS), |row| {
        Ok(OwnGame {
            game: row.get(0)?,
            moves: row.get(1)?,
            seat: row.get(2)?,
            opening: row.get(3)?,
        })
    })?;
    games.filter(|it| !it.as_ref().is_ok_and(|it| it.game.is_thrown())).collect()
}

fn record(db: &Connection, account: AccountId, achievement: Achievement, now: i64) -> Result<()> {
    match achievement {
        Achievement::Answer { puzzle, is_solved, rating, homework } => {
            let Some(theme) = Puzzle::get(puzzle).map(|it| it.theme()) else { return Ok(()) };
            let insert = "INSERT OR IGNORE INTO puzzle_results VALUES (?, ?, ?, ?, ?, NULL)";
            if db.prepare_cached(insert)?.execute((account, puzzle, theme, now, is_solved))? > 0 {
                db.prepare_cached("REPLACE INTO puzzle_ratings VALUES (?, ?)")?
                    .execute((account, rating))?;
            }
            db.prepare_cached(
                "UPDATE puzzle_results SET solved_at = ?
                 WHERE account = ? AND puzzle = ? AND solved_at IS NULL AND ?",
            )?
            .execute((now, account, puzzle, is_solved))?;
            homework.map_or(Ok(()), |id| homework::record(db, account, id, puzzle, is_solved))
        }
        Achievement::Lesson(key) => {
            db.execute("INSERT OR IGNORE INTO solved_lessons VALUES (?, ?)", (account, key))?;
            let trim = "DELETE FROM solved_lessons WHERE rowid IN (SELECT rowid FROM solved_lessons
                WHERE account = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
            db.execute(trim, (account, SOLVED_LESSONS as u32)).map(drop)
        }
        Achievement::Level(game, level) => db
            .execute("INSERT OR IGNORE INTO beaten_levels VALUES (?, ?, ?)", (account, game, level))
            .map(drop),
    }
}
