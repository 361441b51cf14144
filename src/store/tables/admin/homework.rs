//! Setting homework, and listing how far a group has come with it.

use super::members::as_stored;
use crate::jobs::{AdminReply, StoreReply};
use crate::limits::{HARDEST_PUZZLES, HOMEWORK_NAME_CHARACTERS, HOMEWORK_PER_GROUP};
use crate::model::{Assignment, COURSE_GAME, Cell, FIRST_PUZZLE_RATING, Group, Homework};
use crate::model::{HomeworkError, HomeworkId, Listing, Mentions, Name, Puzzle, PuzzleSet, Theme};
use crate::store::tables::homework::of_group;
use rusqlite::{Connection, Result};

fn named<'a>(all: &'a [Homework], name: &str) -> Option<&'a Homework> {
    all.iter().find(|it| Homework::folded(&it.name) == Homework::folded(name))
}

/// Sets homework. Set again under its name, it gets the new count and date, and keeps its answers.
pub fn set(db: &Connection, assignment: &Assignment) -> Result<StoreReply> {
    let refused = |error| Ok(StoreReply::Admin(AdminReply::HomeworkRefused(error)));
    let Assignment { group, name, theme, count, due } = assignment;
    let group = &as_stored(db, group)?;
    let all = of_group(db, &group.folded())?;
    let mut puzzles = match named(&all, name) {
        Some(old) if old.theme != *theme => return refused(HomeworkError::OtherTheme(old.theme)),
        Some(old) => old.puzzles.clone(),
        None if all.len() >= HOMEWORK_PER_GROUP => return refused(HomeworkError::TooMuch),
        None => Vec::new(),
    };
    let mut more = ranked_puzzles(db, group, *theme, &all)?;
    more.retain(|it| !puzzles.contains(&it.number()));
    more.truncate(usize::from(*count).saturating_sub(puzzles.len()));
    more.sort_unstable_by_key(|it| (it.difficulty(), it.number()));
    puzzles.extend(more.iter().map(|it| it.number()));
    let numbers = puzzles.iter().take((*count).into()).flat_map(|&it| (it as u16).to_le_bytes());
    db.execute(
        "INSERT INTO homework SELECT NULL, folded, ?2, ?3, ?4, ?5, ?6 FROM groups WHERE folded = ?1
         ON CONFLICT DO UPDATE SET name = excluded.name, due = excluded.due, puzzles = excluded.puzzles",
        (group.folded(), name, Homework::folded(name), theme, due, Vec::from_iter(numbers)),
    )?;
    Ok(StoreReply::Done)
}

/// Lists a theme's puzzles: first those that are new to the group, and among them those that are
/// nearest to its mean rating.
fn ranked_puzzles(
    db: &Connection,
    group: &Group,
    theme: Theme,
    earlier: &[Homework],
) -> Result<Vec<Puzzle>> {
    let mean = "SELECT CAST(ifnull(avg(ifnull(rating, ?2)), ?2) AS INTEGER)
        FROM accounts LEFT JOIN puzzle_ratings ON account = id WHERE class_folded = ?1";
    let mean: u16 = db.query_row(mean, (group.folded(), FIRST_PUZZLE_RATING), |row| row.get(0))?;
    let mut known = PuzzleSet::default();
    earlier.iter().flat_map(|it| &it.puzzles).for_each(|&number| _ = known.insert(number));
    let mut select = db.prepare(
        "SELECT puzzle FROM accounts CROSS JOIN puzzle_results ON account = id
         WHERE class_folded = ? AND theme = ?",
    )?;
    for number in select.query_map((group.folded(), theme), |row| row.get(0))? {
        known.insert(number?);
    }
    let mut all: Vec<_> =
        Puzzle::all().filter(|it| (it.game(), it.theme()) == (COURSE_GAME, theme)).collect();
    all.sort_unstable_by_key(|it| {
        (known.contains(it.number()), it.difficulty().abs_diff(mean), it.number())
    });
    Ok(all)
}

pub fn delete(db: &Connection, group: &Group, name: &str) -> Result<StoreReply> {
    let delete = "DELETE FROM homework WHERE class_folded = ? AND folded = ?";
    db.execute(delete, (group.folded(), Homework::folded(name))).map(|_| StoreReply::Done)
}

/// Takes forgotten names out of the names of homework. A name that is then taken gets a number.
pub fn erase_mentions(db: &Connection, names: &[Name]) -> Result<()> {
    let (mentions, mut select) =
        (Mentions::new(names), db.prepare("SELECT id, name FROM homework")?);
    let all: Vec<(HomeworkId, String)> =
        select.query_map([], |row| row.try_into())?.collect::<Result<_>>()?;
    let mut update =
        db.prepare("UPDATE OR IGNORE homework SET name = ?, folded = ? WHERE id = ?")?;
    for (id, name) in all {
        let erased = mentions.erase(&name);
        if erased == name {
            continue;
        }
        for number in 1..=HOMEWORK_PER_GROUP {
            let suffix = if number == 1 { String::new() } else { format!(" {number}") };
            let kept: String =
                erased.chars().take(HOMEWORK_NAME_CHARACTERS - suffix.len()).collect();
            let new = format!("{}{suffix}", kept.trim_end());
            if update.execute((&new, Homework::folded(&new), id))? > 0 {
                break;
            }
        }
    }
    Ok(())
}

/// Each pupil of group `?1`, with the number of puzzles of homework `?2` that are done, and done at
/// the first try. Neither is more than the count, `?3`. Organizers are no pupils.
const PUPILS: &str =
    "SELECT name, min(?3, ifnull(sum(solved), 0)), min(?3, ifnull(sum(first_try), 0))
    FROM accounts LEFT JOIN homework_results ON account = id AND homework = ?2
    WHERE class_folded = ?1 AND NOT organizer GROUP BY id ORDER BY id";

fn pupils(db: &Connection, group: &Group, homework: &Homework) -> Result<Vec<(String, u32, u32)>> {
    let mut select = db.prepare_cached(PUPILS)?;
    let values = (group.folded(), homework.id, homework.count() as u32);
    select.query_map(values, |row| row.try_into())?.collect()
}

pub fn list(db: &Connection, group: &Group) -> Result<AdminReply> {
    let columns = ["name", "theme", "count", "due", "finished", "pupils"];
    let mut listing = Listing::new("homework", &columns);
    for homework in of_group(db, &group.folded())? {
        let (pupils, count) = (pupils(db, group, &homework)?, homework.count());
        let finished = pupils.iter().filter(|(_, done, _)| *done as usize == count).count();
        let Homework { name, theme, due, .. } = homework;
        listing.push([
            name.into(),
            theme.id().into(),
            count.into(),
            due.map(Cell::Plain).into(),
            finished.into(),
            pupils.len().into(),
        ]);
    }
    Ok(AdminReply::Listed(listing))
}

pub fn results(db: &Connection, group: &Group, name: &str, after: u64) -> Result<AdminReply> {
    let all = of_group(db, &group.folded())?;
    let Some(homework) = named(&all, name) else {
        return Ok(AdminReply::HomeworkRefused(HomeworkError::NoSuchHomework));
    };
    let mut listing = Listing::new("results", &["name", "done", "first_try", "count"]);
    if after == 0 {
        listing = (listing.fact("theme", homework.theme.id()))
            .fact("due", homework.due.clone().map(Cell::Plain))
            .fact("hardest", hardest(db, group, homework.id)?);
    }
    let pupils = (0..).zip(pupils(db, group, homework)?);
    Ok(AdminReply::Listed(listing.fill(pupils, after, |(name, done, first_try)| {
        vec![name.into(), done.into(), first_try.into(), homework.count().into()]
    })))
}

/// The puzzles that most pupils have missed at the first try.
fn hardest(db: &Connection, group: &Group, homework: HomeworkId) -> Result<Cell> {
    let mut select = db.prepare(
        "SELECT puzzle, count(*) AS tried, sum(NOT first_try) AS missed
         FROM homework_results CROSS JOIN accounts ON account = id
         WHERE homework = ? AND class_folded = ? AND NOT organizer
         GROUP BY puzzle HAVING missed > 0 ORDER BY missed DESC, tried, puzzle LIMIT ?",
    )?;
    let rows = select.query_map((homework, group.folded(), HARDEST_PUZZLES), |row| {
        (0..3).map(|column| row.get(column).map(Cell::Whole)).collect()
    })?;
    let columns = ["number", "tried", "missed"].map(String::from);
    Ok(Cell::Table(columns.into(), rows.collect::<Result<_>>()?))
}
