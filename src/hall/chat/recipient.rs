//! Finding the name at the start of `Mia Lund see you`, where only the roster knows its end.

use crate::limits::{DEPARTED_NAMES, NAME_CHARACTERS};
use crate::model::{Name, NameKey};
use std::collections::VecDeque;

const SEPARATORS: [char; 5] = [':', ',', '：', '，', '、'];

/// Names of several words whose players have lately left: what is still typed to Mia Lund must not
/// reach Mia.
#[derive(Debug, Default)]
pub struct Departed(VecDeque<NameKey>);

impl Departed {
    pub fn add(&mut self, name: &Name) {
        if name.as_str().contains(' ') && !self.contains(name.key()) {
            self.0.truncate(DEPARTED_NAMES - 1);
            self.0.push_front(name.key());
        }
    }

    pub fn contains(&self, name: NameKey) -> bool {
        self.0.contains(&name)
    }
}

/// Splits a line into a name and what is said. The longest name that `is_known` wins, so that
/// nothing for Mia Lund reaches Mia. `None` if it starts with nobody's name.
pub fn split(line: &str, is_known: impl Fn(NameKey) -> bool) -> Option<(String, &str)> {
    // No name has a colon or a comma, so the first one ends the search.
    let head = line.split(SEPARATORS).next().unwrap_or(line);
    let ends = head.match_indices(char::is_whitespace).map(|(at, _)| at).chain([head.len()]);
    let tidy = |end: usize| head[..end].split_whitespace().collect::<Vec<_>>().join(" ");
    let ends = ends.take_while(|&end| head[..end].chars().count() <= 2 * NAME_CHARACTERS);
    let exact = ends.clone().filter(|&end| is_known(NameKey::of(&tidy(end)))).last();
    // Trying other spellings takes longer, so it is done for the first few words only.
    let is_respelled =
        |&end: &usize| Name::new(&tidy(end)).is_ok_and(|it| it.find(&is_known).is_some());
    let end =
        ends.take(3).filter(|&end| Some(end) > exact).filter(is_respelled).last().or(exact)?;

    // `mia lund: hello` is for a Mia Lund who is not here, and `Uwe my tip: 4` is for Uwe.
    let mut between = head[end..].split_whitespace();
    let reads_as_name = line[head.len()..].starts_with([':', '：'])
        && match between.clone().count() {
            0 => false,
            1 => true,
            _ => between.all(|word| word.starts_with(char::is_uppercase)),
        };
    let rest = &line[end..];
    let said = rest.strip_prefix(SEPARATORS).or_else(|| rest.trim_start().strip_prefix(": "));
    (!reads_as_name).then(|| (tidy(end), said.unwrap_or(rest).trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_known_name_is_meant() {
        let is_known = |key| ["Mia", "Mia Lund", "Uwe", "İpek"].map(NameKey::of).contains(&key);
        for (line, name, said) in [
            ("Mia Lund:5 pm suits me", "Mia Lund", "5 pm suits me"),
            ("mia  lund see you", "mia lund", "see you"),
            ("Mia: Lund is here", "Mia", "Lund is here"),
            ("Mia, Lund is here", "Mia", "Lund is here"),
            ("Uwe my tip: column 4", "Uwe", "my tip: column 4"),
            ("Uwe at 10:30", "Uwe", "at 10:30"),
            ("Mia： hi", "Mia", "hi"),
            ("Mia Lund，你好", "Mia Lund", "你好"),
            ("ipek merhaba", "ipek", "merhaba"),
            ("Uwe: :)", "Uwe", ":)"),
            ("Uwe : hello", "Uwe", "hello"),
            ("Mia Lund", "Mia Lund", ""),
        ] {
            assert_eq!(split(line, is_known), Some((name.into(), said)), "{line}");
        }
        for line in ["Uwe Berg: hello", "uwe berg: hello", "Uwe Jo Berg: hello", "Nobody hello", ""]
        {
            assert_eq!(split(line, is_known), None, "{line}");
        }
    }
}
