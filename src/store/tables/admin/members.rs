//! Who is in which group, and who is an organizer.

use crate::jobs::{AdminReply, Nonce, StoreReply};
use crate::model::{
    AccountId, ClassList, Group, ListChoices, ListFault, Name, NameKey, Pupil, TokenHash,
};
use crate::store::class_list;
use crate::store::tables::{accounts, cards, logins};
use base64ct::{Base64, Encoding};
use rusqlite::{Connection, OptionalExtension, Result};

pub fn organizers(db: &Connection) -> Result<Vec<(AccountId, NameKey)>> {
    let mut select = db.prepare("SELECT id, name FROM accounts WHERE organizer")?;
    select.query_map([], |row| Ok((row.get(0)?, row.get::<_, Name>(1)?.key())))?.collect()
}

pub fn all(db: &Connection) -> Result<Vec<(NameKey, NameKey)>> {
    let mut select = db.prepare("SELECT name, class FROM accounts WHERE class_folded NOT NULL")?;
    let keys = select
        .query_map([], |row| Ok((row.get::<_, Name>(0)?.key(), Group::stored(row.get(1)?).key())));
    keys?.collect()
}

pub fn in_group(db: &Connection, group: &Group) -> Result<Vec<(AccountId, Name)>> {
    let mut select = db.prepare("SELECT id, name FROM accounts WHERE class_folded = ?")?;
    select.query_map([group.folded()], |row| row.try_into())?.collect()
}

pub fn has_group(db: &Connection, group: &Group) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM accounts WHERE class_folded = ?")?.exists([group.folded()])
}

/// Returns the group as the store spells it. The hall goes by keys, which join more spellings than
/// `Group::folded` does, such as `Weiß` and `Weiss`.
pub fn as_stored(db: &Connection, group: &Group) -> Result<Group> {
    if has_group(db, group)? {
        return Ok(group.clone());
    }
    let mut select =
        db.prepare("SELECT class FROM accounts WHERE class_folded NOT NULL GROUP BY class_folded")?;
    let all: Vec<Group> =
        select.query_map([], |row| row.get(0).map(Group::stored))?.collect::<Result<_>>()?;
    Ok(all.into_iter().find(|it| it.key() == group.key()).unwrap_or_else(|| group.clone()))
}

/// A player's card and tokens may have crossed the network in the clear, so they end with a promotion.
pub fn set_role(db: &Connection, account: AccountId, is_organizer: bool) -> Result<StoreReply> {
    let is_player = "SELECT 1 FROM accounts WHERE id = ? AND NOT organizer";
    if is_organizer && db.prepare(is_player)?.exists([account])? {
        logins::end_all(db, account)?;
        cards::end(db, account)?;
    }
    db.execute("DELETE FROM owners WHERE account = ? AND NOT ?", (account, is_organizer))?;
    let update = "UPDATE accounts SET organizer = ? WHERE id = ?";
    db.execute(update, (is_organizer, account)).map(done_if_any)
}

pub fn set_group(db: &Connection, account: AccountId, group: Option<&Group>) -> Result<StoreReply> {
    // A group keeps the spelling that it has.
    let stored = group.map(|it| as_stored(db, it)).transpose()?;
    let group = stored.as_ref();
    let mut update = db.prepare_cached(
        "UPDATE accounts SET class_folded = ?2,
             class = ifnull((SELECT class FROM accounts WHERE class_folded = ?2 AND id != ?3), ?1)
         WHERE id = ?3",
    )?;
    update.execute((group.map(Group::as_str), group.map(Group::folded), account)).map(done_if_any)
}

pub fn read_list(
    db: &Connection,
    ClassList { file, group, encoding }: &ClassList,
    choices: &ListChoices,
) -> Result<AdminReply> {
    let mut buffer = file.0.clone().into_bytes();
    let mut reading = match Base64::decode_in_place(&mut buffer) {
        Ok(bytes) => class_list::read_file(bytes, encoding.as_deref(), group.as_ref(), choices),
        Err(_) => ListFault::NotInEncoding("Base64".into()).into(),
    };
    let mut select = db.prepare("SELECT name, class FROM accounts WHERE folded = ?")?;
    for pupil in &mut reading.pupils {
        let found = select.query_row([pupil.name.folded()], |row| row.try_into()).optional()?;
        if let Some::<(Name, Option<String>)>((name, group)) = found {
            (pupil.exists, pupil.name, pupil.group) = (true, name, group.map(Group::stored));
        }
    }
    reading.faults.extend(class_list::look_alikes(&reading.pupils));
    Ok(AdminReply::ListRead(Box::new(reading)))
}

/// The transaction may hold other jobs, so all names are checked before anything is written.
pub fn create(
    db: &Connection,
    nonce: Nonce,
    pupils: &[Pupil],
    cards: &[TokenHash],
) -> Result<StoreReply> {
    let new = || pupils.iter().filter_map(|pupil| Some((pupil, pupil.hash.as_ref()?)));
    let mut select = db.prepare("SELECT nonce = ? FROM accounts WHERE folded = ?")?;
    for (Pupil { name, .. }, _) in new() {
        match select.query_row((nonce.cast_signed(), name.folded()), |row| row.get(0)).optional()? {
            Some(true) => return Ok(StoreReply::Done),
            Some(false) => {
                return Ok(StoreReply::Rejected(format!("{name} has an account already")));
            }
            None => {}
        }
    }
    for (index, (Pupil { name, group, .. }, hash)) in new().enumerate() {
        if let StoreReply::Created(account) = accounts::create(db, nonce, name, hash)? {
            set_group(db, account, group.as_ref())?;
            cards.get(index).map(|&card| cards::set(db, account, card)).transpose()?;
        }
    }
    Ok(StoreReply::Done)
}

fn done_if_any(rows: usize) -> StoreReply {
    if rows > 0 { StoreReply::Done } else { StoreReply::NotFound }
}
