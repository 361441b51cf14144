//! The preset phrases: all that players can say while the setting `chat` is `phrases`.

use super::ids;
use super::message::{Message, Phrase};
use crate::model::Language;

pub const ALL: [Phrase; 8] = [
    ids::phrase_hello,
    ids::phrase_good_luck,
    ids::phrase_good_move,
    ids::phrase_oops,
    ids::phrase_good_game,
    ids::phrase_well_played,
    ids::phrase_thanks,
    ids::phrase_bye,
];

/// Finds the phrase that was typed, in any language, ignoring case, spaces and punctuation.
pub fn find(typed: &str) -> Option<&'static str> {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    let in_language =
        |language| ALL.into_iter().filter_map(move |it| Message::from(it).as_str(language));
    Language::ALL
        .into_iter()
        .flat_map(in_language)
        .find(|phrase| letters(phrase).eq(letters(typed)))
}
