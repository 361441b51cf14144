//! How the pupils of a group are getting on.
//!
//! The mistakes are found anew in each pupil's stored games, which an index leads to. So old games
//! count, and the games of others cost nothing.

use super::lists::{part, since};
use super::members::as_stored;
use crate::games::{Game, GameKind};
use crate::jobs::{AdminReply, MistakesByTheme, ProgressTally, PupilTally};
use crate::limits::{LISTING_ROWS, PROGRESS_GAME_COST, PROGRESS_SLICE_COST};
use crate::model::{AccountId, Cell, Ending, Group, Listing, Theme};
use crate::solver::tactics;
use crate::store::tables::standings;
use crate::sys::calendar;
use rusqlite::{Connection, OptionalExtension, Result, Row};

const COLUMNS: [&str; 11] = [
    "name",
    "last_seen",
    "games",
    "rating",
    "rating_change",
    "best_level",
    "missed_wins",
    "missed_blocks",
    "puzzles_solved",
    "puzzle_rating",
    "weakest_theme",
];

/// Counts one slice. The first part of the list counts every pupil, for the group's weakest theme.
pub fn count_on(db: &Connection, mut tally: Box<ProgressTally>) -> Result<AdminReply> {
    tally.selection.group =
        tally.selection.group.as_ref().map(|it| as_stored(db, it)).transpose()?;
    let group = tally.selection.group.as_ref().map(Group::folded);
    let (since, mut budget) = (since(&tally.selection).unwrap_or(i64::MIN), PROGRESS_SLICE_COST);
    let mut select = db.prepare_cached(
        "SELECT id FROM accounts WHERE class_folded = ? AND id > ? AND NOT organizer
         ORDER BY id LIMIT 1",
    )?;
    loop {
        let after = tally.last_account.min(u32::MAX.into()).cast_signed();
        let next: Option<AccountId> =
            select.query_row((&group, after), |row| row.get(0)).optional()?;
        let has_room = tally.rows.len() < LISTING_ROWS;
        let Some(account) = next.filter(|_| has_room || tally.selection.after == 0) else {
            let has_more = next.is_some() || tally.counted > tally.rows.len();
            return list(db, &tally, since, has_more).map(AdminReply::Listed);
        };
        if !count_games(db, account, since, &mut tally.current, &mut budget)? {
            return Ok(AdminReply::Progress(tally));
        }
        let mut pupil = std::mem::take(&mut tally.current);
        count_failed_puzzles(db, account, since, &mut pupil.mistakes)?;
        tally.class_mistakes.iter_mut().zip(pupil.mistakes).for_each(|(all, own)| *all += own);
        tally.rows.extend(has_room.then_some((account, pupil)));
        (tally.last_account, tally.counted) = (account.get().into(), tally.counted + 1);
        budget -= PROGRESS_GAME_COST;
    }
}

/// Counts a pupil's games while the budget lasts, and returns whether those were all.
fn count_games(
    db: &Connection,
    account: AccountId,
    since: i64,
    pupil: &mut PupilTally,
    budget: &mut i32,
) -> Result<bool> {
    let mut select = db.prepare_cached(
        "SELECT number, ended_unix_seconds, ending, game, ifnull(rating_after - rating_before, 0),
             seat, moves, ifnull(length(opening), 0)
         FROM seats CROSS JOIN games USING (number) LEFT JOIN terms USING (number)
         WHERE account = ? AND number > ? ORDER BY number",
    )?;
    let mut games = select.query((account, pupil.last_game))?;
    while *budget > 0 {
        let Some(row) = games.next()? else { return Ok(true) };
        let ended = row.get(1)?;
        (pupil.last_game, pupil.last_played) = (row.get(0)?, pupil.last_played.max(Some(ended)));
        *budget -= 1;
        if ended >= since && row.get::<_, Ending>(2)? != Ending::Abandoned {
            *budget -= PROGRESS_GAME_COST;
            count_game(row, pupil)?;
        }
    }
    Ok(false)
}

fn count_game(row: &Row<'_>, pupil: &mut PupilTally) -> Result<()> {
    let (kind, seat, opening): (GameKind, u8, u8) = (row.get(3)?, row.get(5)?, row.get(7)?);
    pupil.games += 1;
    pupil.rating_changes.resize(GameKind::ALL.len(), 0);
    pupil.rating_changes[kind as usize] += row.get::<_, i32>(4)?;
    let Some(game) = Game::from_moves(kind, &row.get::<_, Vec<u8>>(6)?) else { return Ok(()) };
    // The moves of an opening were not the pupil's choice.
    let moves = tactics::lessons(&game).into_iter().enumerate().skip(opening.into());
    for lesson in moves.filter(|(index, _)| index % 2 == usize::from(seat)).filter_map(|it| it.1) {
        let (theme, is_immediate) = (lesson.win.theme, lesson.win.depth() == 1);
        pupil.mistakes[theme as usize] += 1;
        pupil.missed_wins += u32::from(is_immediate && theme == Theme::Four);
        pupil.missed_blocks += u32::from(is_immediate && theme == Theme::Block);
    }
    Ok(())
}

fn count_failed_puzzles(
    db: &Connection,
    account: AccountId,
    since: i64,
    mistakes: &mut MistakesByTheme,
) -> Result<()> {
    let mut select = db.prepare_cached(
        "SELECT theme FROM puzzle_results WHERE account = ? AND tried_at >= ? AND NOT first_try",
    )?;
    for theme in select.query_map((account, since), |row| row.get::<_, Theme>(0))? {
        mistakes[theme? as usize] += 1;
    }
    Ok(())
}

fn list(db: &Connection, tally: &ProgressTally, since: i64, has_more: bool) -> Result<Listing> {
    let (game, weakest) = (rated_game(db, tally)?, weakest_theme(&tally.class_mistakes));
    let mut listing = part("progress", &COLUMNS, &tally.selection);
    if !listing.is_continued {
        listing = (listing.fact("rated_game", game.id()))
            .fact("weakest_theme", weakest.map(Theme::id))
            .fact("its_mistakes", weakest.map(|theme| tally.class_mistakes[theme as usize]));
    }
    let mut select = db.prepare_cached(
        "SELECT name, max(ifnull(last_seen, 0),
                 ifnull((SELECT max(ifnull(solved_at, tried_at)) FROM puzzle_results WHERE account = id), 0)),
             (SELECT max(level) FROM beaten_levels WHERE account = id),
             (SELECT count(*) FROM puzzle_results WHERE account = id AND solved_at >= ?),
             (SELECT rating FROM puzzle_ratings WHERE account = id)
         FROM accounts WHERE id = ?",
    )?;
    for (account, pupil) in &tally.rows {
        // The account may have been deleted between two slices.
        let mut found = select.query((since, account))?;
        let Some(row) = found.next()? else { continue };
        let unsaved = tally.seen.iter().filter(|it| it.0 == *account).map(|it| it.1.cast_signed());
        let last_seen = unsaved.chain(pupil.last_played).fold(row.get(1)?, i64::max);
        let rating = standings::find(db, *account, game)?.and_then(|it| it.rating);
        let number = |column| row.get::<_, Option<u32>>(column).map(Cell::from);
        listing.push([
            Cell::Text(row.get(0)?),
            if last_seen > 0 { Cell::Plain(calendar::format(last_seen)) } else { Cell::Empty },
            pupil.games.into(),
            rating.into(),
            rating.map(|_| pupil.rating_changes.get(game as usize).map_or(0, |it| *it)).into(),
            number(2)?,
            pupil.missed_wins.into(),
            pupil.missed_blocks.into(),
            number(3)?,
            number(4)?,
            weakest_theme(&pupil.mistakes).map(Theme::id).into(),
        ]);
    }
    listing.next = tally.rows.last().filter(|_| has_more).map(|(account, _)| account.get().into());
    Ok(listing)
}

/// The ratings that are shown are those of the first game in which the group has any.
fn rated_game(db: &Connection, tally: &ProgressTally) -> Result<GameKind> {
    let mut select = db.prepare_cached(
        "SELECT 1 FROM accounts CROSS JOIN standings ON account = id
         WHERE class_folded = ? AND game = ? AND rating NOT NULL",
    )?;
    for game in GameKind::ALL {
        if select.exists((tally.selection.group.as_ref().map(Group::folded), game))? {
            return Ok(game);
        }
    }
    Ok(GameKind::ALL[0])
}

/// On a tie the earlier theme, which is the easier one, is taken.
fn weakest_theme(mistakes: &MistakesByTheme) -> Option<Theme> {
    let count = |theme: &Theme| mistakes[*theme as usize];
    Theme::ALL.into_iter().rev().max_by_key(count).filter(|theme| count(theme) > 0)
}
