//! Taking forgotten names out of what others have said.

use super::Name;
use std::collections::BTreeMap;

pub struct Mentions<'a> {
    by_initial: BTreeMap<Option<char>, Vec<&'a Name>>,
}

impl Mentions<'_> {
    pub fn new(names: &[Name]) -> Mentions<'_> {
        let mut by_initial = BTreeMap::<_, Vec<_>>::new();
        for name in names {
            by_initial.entry(initial(name.as_str())).or_default().push(name);
        }
        Mentions { by_initial }
    }

    /// Replaces each name in any letter case, unless it is part of a longer word. A script without
    /// case, such as Korean, joins particles to a name, so its letters do not make a word longer.
    pub fn erase(&self, text: &str) -> String {
        let joins = |it: char| it.is_lowercase() || it.is_uppercase() || it.is_numeric();
        let (mut out, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let after = |name: &&Name| {
                let mut said = rest.chars();
                let is_same =
                    |it: char| said.next().is_some_and(|c| c.to_lowercase().eq(it.to_lowercase()));
                (name.as_str().chars().all(is_same) && !said.as_str().starts_with(joins))
                    .then_some(said.as_str())
            };
            let names = self.by_initial.get(&initial(rest)).filter(|_| !out.ends_with(joins));
            match names.and_then(|names| names.iter().filter_map(after).min_by_key(|it| it.len())) {
                Some(after) => {
                    out.push_str(Name::forgotten().as_str());
                    rest = after;
                }
                None => {
                    out.push(first);
                    rest = &rest[first.len_utf8()..];
                }
            }
        }
        out
    }
}

fn initial(text: &str) -> Option<char> {
    text.chars().next()?.to_lowercase().next()
}
