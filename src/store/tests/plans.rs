//! A job must read only the rows that it gives, skips or counts, unless they are few.

use super::*;
use std::path::PathBuf;

/// A part of each statement that may scan or sort, and why it may.
const EXCEPTIONS: &[(&str, &str)] = &[
    ("FROM bans WHERE kind != 'mute'", "they are read at a start"),
    ("FROM bans WHERE until", "their number is limited"),
    ("IN spellings", "a name that is renamed or forgotten has spellings that no index finds"),
    ("WHERE reason NOT NULL", "this is the search for those spellings, with `{column}` filled in"),
    ("FROM logins WHERE account = ?", "an account has few"),
    ("WHERE is_connected", "the number of visits is limited"),
    ("count(*) FROM visits", "the number of visits is limited"),
    ("FROM groups", "a school has few"),
    ("FROM owners", "a group has few"),
    ("WHERE organizer", "it is read at a start, and when a role or an owner changes"),
    ("WHERE class_folded = ?", "it sorts what one group has"),
    ("WHERE homework = ? AND class_folded = ?", "it counts one group's answers"),
    ("rank() OVER", "an export ranks all that it lists"),
    ("FROM talk\n", "the log's size is limited"),
    ("coalesce(max(pairing) + 1", "it reads one tournament"),
];

/// What stands for the placeholders of the statements that are put together.
const FILLINGS: [(&str, &str); 7] = [
    ("{FOREIGN_GROUPS}", "(SELECT ?1)"),
    ("{TALK_LINE_BYTES}", "1"),
    ("{TALK_LOG_BYTES}", "1"),
    ("{lines}", "SELECT number, speaker, 1 AS bytes FROM talk\n"),
    ("{table}", "results"),
    ("{column}", "reason"),
    ("{later}", "pairing > ?2"),
];

fn statements() -> Vec<String> {
    let mut paths = vec![PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/src/store/tables"))];
    let mut found = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let source = fs::read_to_string(path).unwrap();
            let is_whole = |text: &&str| text.trim_start().starts_with(char::is_uppercase);
            let texts = source.split('"').filter(|text| text.contains("WHERE")).filter(is_whole);
            let fill = |text: String, (from, to): &(&str, &str)| text.replace(from, to);
            found.extend(texts.map(|text| FILLINGS.iter().fold(text.into(), fill)));
        }
    }
    found
}

#[test]
fn no_statement_scans_or_sorts() {
    let (mut club, mut searches, mut faults) = (Club::new(), 0, Vec::new());
    let mut unused = EXCEPTIONS.to_vec();
    club.sql("CREATE TEMP TABLE spellings (name TEXT PRIMARY KEY)");
    for statement in statements() {
        let mut explain = club.db().prepare(&format!("EXPLAIN QUERY PLAN {statement}")).unwrap();
        let mut steps = explain.raw_query();
        while let Some(step) = steps.next().unwrap() {
            let step: String = step.get("detail").unwrap();
            let is_slow = ["SCAN", "TEMP", "AUTO"].iter().any(|word| step.contains(word));
            if is_slow && step != "SCAN CONSTANT ROW" {
                unused.retain(|(part, _)| !statement.contains(part));
                if !EXCEPTIONS.iter().any(|(part, _)| statement.contains(part)) {
                    faults.push(format!("{statement}: {step}"));
                }
            }
            searches += usize::from(step.starts_with("SEARCH"));
        }
    }
    assert_eq!(unused, [], "no statement needs these exceptions");
    assert!(
        faults.is_empty() && searches > 100,
        "{searches} searches, and:\n{}",
        faults.join("\n")
    );
}
