//! Settles which columns hold the names and the groups: as chosen, or by headings that their cells
//! bear out.

use super::headings::{Column, is_number, key, may_head_groups};
use super::names::shown;
use super::rows::Sheet;
use crate::model::{ListChoices, ListFault};
use std::collections::BTreeSet;

pub fn settle(
    sheet: &mut Sheet,
    choices: &ListChoices,
    needs_group: bool,
) -> Result<(), ListFault> {
    let names = choices.name_columns.iter().map(|it| position(sheet, it));
    let names = names.collect::<Result<Vec<_>, _>>()?;
    if let Some(chosen) = &choices.group_column {
        let index = (!chosen.is_empty()).then(|| position(sheet, chosen)).transpose()?;
        sheet.header.choose_group(index);
    }
    if names.is_empty() {
        find_names(sheet)?;
    } else {
        sheet.header.choose_names(names);
    }
    if needs_group && choices.group_column.is_none() { find_group(sheet) } else { Ok(()) }
}

/// Finds a column by its heading, or by its number from 1.
fn position(sheet: &Sheet, chosen: &str) -> Result<usize, ListFault> {
    let all = 0..sheet.columns.len();
    let found: Vec<usize> = match chosen.parse::<usize>() {
        Ok(number) if is_number(chosen) => all.filter(|it| it + 1 == number).collect(),
        _ if sheet.headings.is_none() => Vec::new(),
        _ => all.filter(|&it| key(&sheet.columns[it]) == key(chosen)).collect(),
    };
    match found[..] {
        [index] => Ok(index),
        _ => Err(ListFault::NoSuchColumn { heading: shown(chosen), columns: listed(sheet) }),
    }
}

fn listed(sheet: &Sheet) -> String {
    let all = sheet.columns.iter().zip(1..).map(|(it, number)| format!("{number} '{}'", shown(it)));
    all.collect::<Vec<_>>().join(", ")
}

fn find_names(sheet: &mut Sheet) -> Result<(), ListFault> {
    let line = sheet.headings.as_ref().map(|it| it.line).or(sheet.unknown_header).unwrap_or(1);
    if !sheet.header.has_names() {
        return Err(ListFault::NoHeader { line });
    }
    let unsure = ListFault::UnsureNames { columns: listed(sheet) };
    for kind in [Column::Name, Column::First, Column::Last] {
        let mut all = sheet.header.all(kind);
        // `Student` may head a number, beside `Student name`.
        if all.len() > 1 {
            all.retain(|&it| most(sheet, it, has_letters));
        }
        if !agree(sheet, &all) {
            return Err(unsure);
        } else if let Some(&index) = all.first() {
            sheet.header.keep_only(kind, index);
        }
    }
    let found = [Column::Name, Column::First, Column::Last].map(|it| sheet.header.all(it).pop());
    let has_other =
        |test: fn(&Sheet, usize) -> bool| sheet.unknown_columns().any(|it| test(sheet, it));
    let has_text = |sheet: &Sheet, index| sheet.values(index).any(has_letters);
    let is_sure = match found {
        [_, Some(_), Some(_)] => true,
        [None, None, Some(_)] if has_other(has_text) => {
            return Err(ListFault::NoFirstNames { line });
        }
        [None, None, _] => !has_other(holds_names),
        [Some(whole), Some(part), None] | [Some(whole), None, Some(part)] => {
            let has_part = |whole: &str, part: &str| {
                whole != part && whole.split([' ', ',']).any(|it| it == part)
            };
            let pairs = sheet.values(whole).zip(sheet.values(part));
            if is_most(sheet, pairs.filter(|&(whole, part)| has_part(whole, part)).count()) {
                sheet.header.choose_names(vec![whole]);
                return Ok(());
            }
            !most(sheet, whole, is_like_login)
        }
        [Some(only), None, None] | [None, Some(only), None] => {
            let is_whole = most(sheet, only, |it| {
                it.contains([' ', ',']) || !it.is_ascii() && !it.contains(char::is_uppercase)
            });
            is_whole || !has_other(holds_names)
        }
    };
    if is_sure { Ok(()) } else { Err(unsure) }
}

fn find_group(sheet: &mut Sheet) -> Result<(), ListFault> {
    let mut all = sheet.header.all(Column::Group);
    all.retain(|&it| sheet.values(it).any(|value| !value.is_empty()));
    if all.is_empty() && sheet.headings.is_some() {
        let is_likely =
            |&it: &usize| may_head_groups(&sheet.columns[it]) && most(sheet, it, is_like_class);
        all = sheet.unknown_columns().filter(is_likely).collect();
    }
    if !agree(sheet, &all) {
        return Err(ListFault::UnsureGroup { columns: listed(sheet) });
    } else if let Some(&index) = all.first() {
        sheet.header.keep_only(Column::Group, index);
    }
    Ok(())
}

/// Whether the other columns add nothing to the first.
fn agree(sheet: &Sheet, all: &[usize]) -> bool {
    all.iter().skip(1).all(|&other| {
        sheet
            .values(all[0])
            .zip(sheet.values(other))
            .all(|(first, it)| it.is_empty() || it == first)
    })
}

fn is_most(sheet: &Sheet, count: usize) -> bool {
    2 * count > sheet.samples().count()
}

fn most(sheet: &Sheet, index: usize, test: fn(&str) -> bool) -> bool {
    is_most(sheet, sheet.values(index).filter(|it| test(it)).count())
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Whether the cells are capitalized words that mostly differ, as names do.
fn holds_names(sheet: &Sheet, index: usize) -> bool {
    let is_name = |it: &&str| {
        it.starts_with(char::is_uppercase)
            && it.contains(char::is_lowercase)
            && it.chars().all(|it| it.is_alphabetic() || " -'’".contains(it))
    };
    let names: BTreeSet<&str> = sheet.values(index).filter(is_name).collect();
    names.len() > 1 && is_most(sheet, names.len())
}

/// Recognizes `LundAnn`, `a.lund` and `lund07`.
fn is_like_login(cell: &str) -> bool {
    let mut pairs = cell.chars().zip(cell.chars().skip(1));
    cell.contains(|it: char| it.is_ascii_digit() || "._@".contains(it))
        || pairs.any(|(one, next)| one.is_lowercase() && next.is_uppercase())
}

/// Recognizes `7b`, `10 A` and `3-2`, but no bare number, which may be a rank or a mark.
fn is_like_class(cell: &str) -> bool {
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    (1..=3).contains(&digits) && (has_letters(cell) || cell.contains(['-', '/']))
}
