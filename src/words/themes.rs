//! What each theme is called, which all dialects share.

use super::ids;
use super::message::{Message, Phrase};
use crate::model::{Goal, Reason, Theme};

/// A title, such as "Fork".
pub fn theme(theme: Theme) -> Phrase {
    match theme {
        Theme::Four => ids::theme_four,
        Theme::Block => ids::theme_block,
        Theme::Under => ids::theme_under,
        Theme::OpenThree => ids::theme_open_three,
        Theme::Fork => ids::theme_fork,
        Theme::Stack => ids::theme_stack,
        Theme::Zugzwang => ids::theme_zugzwang,
        Theme::Attack => ids::theme_attack,
    }
}

/// What the winner makes, such as "two threats at once".
pub fn pattern(theme: Theme) -> Phrase {
    match theme {
        Theme::Four | Theme::Block | Theme::Under => ids::pattern_line,
        Theme::OpenThree => ids::pattern_open_three,
        Theme::Fork => ids::pattern_fork,
        Theme::Stack => ids::pattern_stack,
        Theme::Zugzwang => ids::pattern_zugzwang,
        Theme::Attack => ids::pattern_attack,
    }
}

pub fn hint_reason(reason: &Reason) -> Message<'static> {
    let pattern = pattern(reason.win.theme).into();
    match reason.goal {
        Goal::Win => ids::hint_starts { pattern }.into(),
        Goal::Defend => ids::hint_stops { pattern }.into(),
    }
}
