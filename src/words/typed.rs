//! What players may type in their own language, for the English words of the grammar.

use super::ids;
use super::message::Message;
use super::table::Table;
use crate::model::Language;

/// A language's spellings of commands, each with the English one that it stands for.
pub fn commands(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    pairs(Table::of(language).commands)
}

/// The English for a word of any language that may follow a command; else the word itself.
pub fn english(lower_case: &str) -> &str {
    let mut words = Language::ALL.into_iter().flat_map(|it| pairs(Table::of(it).words));
    words.find(|&(own, _)| own == lower_case).map_or(lower_case, |(_, english)| english)
}

/// How a language usually spells such a word.
pub fn word(language: Language, english: &'static str) -> &'static str {
    let mut words = pairs(Table::of(language).words);
    words.find(|&(_, meaning)| meaning == english).map_or(english, |(own, _)| own)
}

/// By its tag, or by its name in English or in itself.
pub fn language(text: &str) -> Option<Language> {
    let is_named = |language: &Language| {
        let own = Message::from(ids::language_name).as_str(*language).unwrap_or_default();
        [own, language.english_name()].iter().any(|it| it.to_lowercase() == text.to_lowercase())
    };
    Language::from_tag(text).or_else(|| Language::ALL.into_iter().find(is_named))
}

fn pairs(lines: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    lines.lines().filter_map(|line| line.split_once('='))
}
