//! The homework of groups, and their pupils' answers.

use crate::model::{AccountId, Homework, HomeworkId};
use rusqlite::{Connection, OptionalExtension, Result};

/// Returns a group's homework without any answers, oldest first.
pub fn of_group(db: &Connection, folded_group: &str) -> Result<Vec<Homework>> {
    let mut select = db.prepare_cached(
        "SELECT id, name, theme, due, puzzles FROM homework WHERE class_folded = ? ORDER BY id",
    )?;
    let all = select.query_map([folded_group], |row| {
        let bytes: Vec<u8> = row.get(4)?;
        let numbers = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes);
        Ok(Homework {
            id: row.get(0)?,
            name: row.get(1)?,
            theme: row.get(2)?,
            due: row.get(3)?,
            puzzles: numbers.map(u32::from).collect(),
            answered: Vec::new(),
        })
    });
    all?.collect()
}

pub fn of_pupil(db: &Connection, account: AccountId) -> Result<Vec<Homework>> {
    let mut select = db.prepare_cached("SELECT class_folded FROM accounts WHERE id = ?")?;
    let group: Option<String> = select.query_row([account], |row| row.get(0)).optional()?.flatten();
    let mut all = group.map_or(Ok(Vec::new()), |group| of_group(db, &group))?;
    for homework in &mut all {
        let mut select = db.prepare_cached(
            "SELECT puzzle, solved FROM homework_results WHERE account = ? AND homework = ?",
        )?;
        let answered = select.query_map((account, homework.id), |row| row.try_into())?;
        homework.answered = answered.collect::<Result<_>>()?;
    }
    Ok(all)
}

/// Records an answer, unless the homework has been deleted meanwhile. `puzzle_results` has it already,
/// and knows whether the pupil has failed this puzzle before, and so has been shown its solution.
pub fn record(
    db: &Connection,
    account: AccountId,
    homework: HomeworkId,
    puzzle: u32,
    is_solved: bool,
) -> Result<()> {
    let mut insert = db.prepare_cached(
        "INSERT INTO homework_results SELECT ?1, id, ?3, ?4 AND first_try, ?4
         FROM homework, puzzle_results WHERE id = ?2 AND account = ?1 AND puzzle = ?3
         ON CONFLICT DO UPDATE SET solved = solved OR excluded.solved",
    )?;
    insert.execute((account, homework, puzzle, is_solved)).map(drop)
}
