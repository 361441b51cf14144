//! The language of the subcommands that speak to a player.

use super::{Failure, flag_value};
use crate::model::Language;
use crate::words::typed;

/// The first of these variables that is set decides, as in POSIX.
pub fn language() -> Language {
    let mut settings = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    let locale = settings.find(|locale| !locale.is_empty()).unwrap_or_default();
    Language::from_tag(&locale).unwrap_or_default()
}

/// Reads the value of `--language`.
pub fn language_flag(args: &mut lexopt::Parser) -> Result<Language, Failure> {
    let expected = Language::TAGS.join(" or ");
    flag_value(args, "--language", &expected, typed::language)
}
