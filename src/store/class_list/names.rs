//! From what a list calls its pupils to names that accounts can have.

use crate::limits::CLASS_LIST_FAULTS;
use crate::model::{ListFault, Name, NameKey, Pupil};
use std::collections::{BTreeMap, BTreeSet};

const APOSTROPHES: [char; 4] = ['\'', '’', '`', '´'];
/// A fault quotes this many characters, which is enough to recognise a cell.
const QUOTED_CHARACTERS: usize = 48;

/// Makes a name of a list's text. It also returns that text, if the name differs from it.
pub fn read(line: u32, listed: String) -> Result<(Name, Option<String>), ListFault> {
    let listed = without_numbering(&listed);
    let changed =
        || Name::new(&listed.replace(APOSTROPHES, "")).map(|name| (name, Some(listed.into())));
    let read = Name::new(listed).map(|name| (name, None)).or_else(|_| changed());
    read.map_err(|cause| ListFault::BadName { line, text: quoted(listed), cause })
}

/// Strips a leading number, as in `12. Ann Lund`.
pub fn without_numbering(listed: &str) -> &str {
    let rest = listed.trim_start_matches(|it: char| it.is_ascii_digit());
    let name = rest.strip_prefix(". ").or(rest.strip_prefix(") "));
    name.filter(|_| rest.len() < listed.len()).unwrap_or(listed)
}

/// Renames the second pupil of one name to `Name 2`. That depends on the list alone, so that
/// importing it again finds the same accounts.
pub fn tell_apart(pupils: &mut [Pupil]) -> Vec<ListFault> {
    let mut listed: BTreeSet<NameKey> = pupils.iter().map(|it| it.name.key()).collect();
    let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
    for pupil in pupils.iter_mut().filter(|it| !seen.insert(it.name.key())) {
        let mut numbered = (2..).map(|number| format!("{} {number}", pupil.name));
        let text = numbered.find(|text| listed.insert(NameKey::of(text))).unwrap_or_default();
        match Name::new(&text) {
            Ok(name) => {
                let before = std::mem::replace(&mut pupil.name, name);
                pupil.listed_as.get_or_insert(before.to_string());
            }
            Err(cause) => faults.push(ListFault::BadName { line: pupil.line, text, cause }),
        }
    }
    faults
}

/// Finds look-alike names among the new accounts only. Old ones may look alike, and the hall
/// compares new ones with those.
pub fn look_alikes(pupils: &[Pupil]) -> Vec<ListFault> {
    let mut lines = BTreeMap::new();
    let faults =
        pupils.iter().filter(|it| !it.exists).filter_map(|&Pupil { line, ref name, .. }| {
            let first = name
                .looks()
                .map(|skeleton| *lines.entry(*skeleton.alike().start()).or_insert(line));
            let other = first.into_iter().find(|&other| other != line)?;
            Some(ListFault::LookAlike { line, name: name.clone(), other })
        });
    faults.take(CLASS_LIST_FAULTS).collect()
}

/// Shortens and escapes text, so that a fault can show it.
pub fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_CHARACTERS).collect::<String>().escape_debug().to_string()
}

/// Shortens text for a table, with `?` for what cannot be seen.
pub fn shown(text: &str) -> String {
    let seen = |it: char| if it.escape_debug().len() > 2 || it.is_control() { '?' } else { it };
    text.chars().take(QUOTED_CHARACTERS).map(seen).collect()
}
