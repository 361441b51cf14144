//! Finds who in a school's export is no pupil, or is one no longer.

use super::headings::{is_among, key};
use super::names::quoted;
use super::pupils::Guess;
use super::rows::{Row, Sheet};
use crate::model::ListFault;
use std::collections::BTreeSet;

/// A column that sorts people: its headings, its word for a pupil, and its words for the others.
/// A word for a pupil gives the column away under any heading.
const KINDS: [[&str; 3]; 2] = [
    [
        "role roles type usertype rolle typ benutzertyp 구분 역할",
        "student pupil learner schüler schülerin 학생",
        "teacher staff aide admin administrator guardian parent relative proctor lehrer lehrerin \
        lehrkraft eltern mitarbeiter 교사 교직원 학부모",
    ],
    [
        "status state zustand 상태 학적",
        "active enrolled aktiv 재학",
        "tobedeleted deleted inactive disabled withdrawn left gelöscht inaktiv deaktiviert \
        abgemeldet 전출 졸업 자퇴",
    ],
];
/// A date under one of these may be past or still to come.
const LEAVING: &str = "exitdate leavingdate dateofleaving austritt austrittsdatum entlassdatum";

pub struct Roles {
    /// Each column with its words for a pupil, if it uses any, and its words for the others.
    columns: Vec<(usize, Option<&'static str>, &'static str)>,
}

impl Roles {
    pub fn find(sheet: &Sheet) -> Roles {
        let mut columns = Vec::new();
        for index in sheet.unknown_columns() {
            let heading = key(&sheet.columns[index]);
            let values: BTreeSet<&str> = sheet.values(index).collect();
            let keys: Vec<String> = values.iter().map(|it| key(it)).collect();
            let has = |words| keys.iter().any(|it| is_among(words, it));
            for [headings, pupils, others] in KINDS {
                if has(pupils) || is_among(headings, &heading) {
                    columns.push((index, has(pupils).then_some(pupils), others));
                }
            }
            if is_among(LEAVING, &heading) && values.contains("") {
                columns.push((index, Some(""), ""));
            }
        }
        Roles { columns }
    }

    pub fn judge(&self, row: &Row) -> Guess {
        let mut guess = Ok(true);
        for &(index, pupils, others) in &self.columns {
            let word = key(row.cell(index));
            if word.is_empty() {
                continue;
            } else if is_among(others, &word) {
                return Ok(false);
            } else if pupils.is_some_and(|it| !is_among(it, &word)) {
                guess =
                    Err(ListFault::MayBeNoPupil { line: row.line, text: quoted(row.cell(index)) });
            }
        }
        guess
    }
}
