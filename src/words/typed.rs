//! What players may type in their own language, for the English words of the grammar.

use super::ids;
use super::message::Message;
use super::table::Table;
use crate::model::Language;

/// A language's spellings of commands, each with the English one that it stands for.
pub fn commands(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    pairs(Table::of(language).commands)
}

/// Translates a command's argument from any language to English. An unknown word is unchanged.
pub fn english(lower_case: &str) -> &str {
    let mut words = Language::ALL.into_iter().flat_map(|it| pairs(Table::of(it).words));
    words.find(|&(own, _)| own == lower_case).map_or(lower_case, |(_, english)| english)
}

/// The usual spelling in `language` of an English word that may follow a command.
pub fn word(language: Language, english: &'static str) -> &'static str {
    let mut words = pairs(Table::of(language).words);
    words.find(|&(_, meaning)| meaning == english).map_or(english, |(own, _)| own)
}

/// Finds a language by its tag, its English name or its own name.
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
