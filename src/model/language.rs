//! The languages that a player can choose. The build script lists them.

use crate::snapshot::as_text;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

// A language that this binary lacks is no reason to refuse a reload.
as_text!(Language, "en", |language| language.tag(), |tag| Some(
    Language::from_tag(tag).unwrap_or_default()
));

impl Language {
    /// Returns the tag that `Accept-Language`, the store and the snapshot use.
    pub fn tag(self) -> &'static str {
        Language::TAGS[self as usize]
    }

    pub fn english_name(self) -> &'static str {
        Language::ENGLISH_NAMES[self as usize]
    }

    /// Reads a tag in any letter case. It ignores a suffix, as in `de-AT` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let language = tag.split(['-', '_', '.', '@']).next()?;
        Language::ALL.into_iter().find(|it| it.tag().eq_ignore_ascii_case(language))
    }
}
