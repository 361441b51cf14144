//! Each group's notice and question, and its pupils' votes and latest visits.

use crate::jobs::StoreReply;
use crate::model::{AccountId, Class, Group, Question};
use rusqlite::{Connection, Result};

pub fn all(db: &Connection) -> Result<Vec<Class>> {
    let mut select = db.prepare(
        "SELECT folded, notice, question, game, moves, is_revealed FROM groups
         WHERE notice != '' OR question NOT NULL",
    )?;
    let mut votes =
        db.prepare("SELECT id, vote FROM accounts WHERE class_folded = ? AND vote NOT NULL")?;
    let (mut rows, mut classes) = (select.query([])?, Vec::new());
    while let Some(row) = rows.next()? {
        let mut class = Class { notice: row.get(1)?, ..Class::new(Group::stored(row.get(0)?)) };
        if let Some(number) = row.get::<_, Option<i64>>(2)?.map(i64::cast_unsigned) {
            let (game, moves, is_revealed) = (row.get(3)?, row.get(4)?, row.get(5)?);
            class.question = Some(Question { number, game, moves, is_revealed });
            let cast = votes.query_map([class.group.as_str()], |row| row.try_into())?;
            class.votes = cast.collect::<Result<_>>()?;
        }
        classes.push(class);
    }
    Ok(classes)
}

pub fn set_notice(db: &Connection, group: &Group, text: &str) -> Result<StoreReply> {
    db.execute("UPDATE groups SET notice = ? WHERE folded = ?", (text, group.folded()))?;
    Ok(StoreReply::Done)
}

pub fn set_question(db: &Connection, group: &Group, new: Option<&Question>) -> Result<StoreReply> {
    let (folded, number) = (group.folded(), new.map(|it| it.number.cast_signed()));
    db.execute(
        "UPDATE accounts SET vote = NULL WHERE class_folded = ?1 AND vote NOT NULL
             AND (SELECT question FROM groups WHERE folded = ?1) IS NOT ?2",
        (&folded, number),
    )?;
    let (game, moves) = new.map(|it| (it.game, &it.moves)).unzip();
    db.execute(
        "UPDATE groups SET question = ?, game = ?, moves = ?, is_revealed = ? WHERE folded = ?",
        (number, game, moves, new.map(|it| it.is_revealed), &folded),
    )?;
    Ok(StoreReply::Done)
}

pub fn note_pupils(
    db: &Connection,
    seen: &[(AccountId, u64)],
    votes: &[(AccountId, (u64, u8))],
) -> Result<StoreReply> {
    let mut update = db.prepare_cached("UPDATE accounts SET last_seen = ? WHERE id = ?")?;
    for &(account, time) in seen {
        update.execute((time.cast_signed(), account))?;
    }
    let mut update = db.prepare_cached(
        "UPDATE accounts SET vote = ? WHERE id = ?
             AND (SELECT question FROM groups WHERE groups.folded = class_folded) = ?",
    )?;
    for &(account, (question, at)) in votes {
        update.execute((at, account, question.cast_signed()))?;
    }
    Ok(StoreReply::Done)
}
