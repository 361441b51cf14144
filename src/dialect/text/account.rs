//! Password prompts, and notices of what has or has not been saved.

use super::writer::Writer;
use crate::hall::{PasswordPrompt, Unsaved};
use crate::model::{GameNumber, RatingChange};
use crate::words::msg;

pub fn ask_password(out: &mut Writer<'_>, prompt: PasswordPrompt, warn_of_telnet: bool) {
    if warn_of_telnet {
        out.notice(msg!(telnet_not_encrypted));
        out.end_message();
    }
    out.line(match prompt {
        PasswordPrompt::Login => msg!(ask_password),
        PasswordPrompt::Current => msg!(ask_current_password),
        PasswordPrompt::ConfirmDeletion => msg!(ask_password_to_delete),
        PasswordPrompt::New => msg!(ask_new_password),
        PasswordPrompt::Repeat => msg!(ask_password_again),
    });
}

pub fn saved(out: &mut Writer<'_>, number: GameNumber, rating: Option<RatingChange>) {
    let Some(RatingChange { before, after, provisional }) = rating else {
        return out.line(msg!(game_saved, number));
    };
    let change = &format!("{:+}", after.saturating_sub(before));
    out.line(msg!(rated_game_saved, number, rating = after, change));
    if provisional {
        out.notice(msg!(rating_is_provisional));
    }
}

pub fn not_saved(out: &mut Writer<'_>, what: Unsaved, queued: bool) {
    out.notice(match what {
        Unsaved::Game => msg!(game_not_saved, queued),
        Unsaved::Registration => msg!(registration_not_saved, queued),
        Unsaved::Password => msg!(password_not_saved, queued),
        Unsaved::Deletion => msg!(deletion_not_saved, queued),
        Unsaved::Progress => msg!(progress_not_saved),
        Unsaved::Preferences => msg!(preferences_not_saved),
    });
}
