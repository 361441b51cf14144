//! A teacher's file, from its bytes to the names, and on to the CSV that is printed of them.

use super::output::assert_inert;
use crate::dialect::admin::{self, Format};
use crate::hall::AdminResult;
use crate::model::{Name, Pupil, Secret};
use crate::store::class_list;
use std::collections::BTreeSet;

pub fn class_list(bytes: &[u8]) {
    let read = class_list::read(bytes, None, None);
    if let Ok(text) = str::from_utf8(bytes) {
        let from_windows = text.replace("\r\n", "\n").replace(['\r', '\n'], "\r\n");
        assert_eq!(class_list::read(from_windows.as_bytes(), None, None), read);
    }
    match read {
        Ok(pupils) => check_pupils(pupils),
        Err(faults) => {
            assert!(!faults.is_empty());
            let result = AdminResult::from(crate::hall::AdminError::BadList(faults));
            for sentence in admin::sentences(&result) {
                sentence.to_string().lines().for_each(assert_inert);
            }
        }
    }
}

fn check_pupils(mut pupils: Vec<Pupil>) {
    let keys: BTreeSet<_> = pupils.iter().map(|pupil| pupil.name.key()).collect();
    assert_eq!(keys.len(), pupils.len(), "two pupils have one name");
    for pupil in &mut pupils {
        assert_eq!(Name::new(pupil.name.as_str()).as_ref(), Ok(&pupil.name));
        pupil.password = Some(Secret("tamuniro47".into()));
    }
    let cards = vec![crate::model::Token([1, 2]); pupils.len()];
    let printed = Format::Csv(b',').lay_out(&admin::passwords(&pupils, &cards), false);
    let rows: Vec<_> = csv::Reader::from_reader(printed.as_bytes()).into_records().collect();
    assert_eq!(rows.len(), pupils.len());
    for cell in rows.iter().flat_map(|row| row.as_ref().unwrap()) {
        assert_inert(cell);
        let text = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
        let is_text = text.is_some_and(|text| !text.replace("\"\"", "").contains('"'));
        assert!(is_text || !cell.starts_with(['=', '+', '-', '@']), "{cell:?} is a formula");
    }
}
