//! Passwords, and news of what the store has kept.

use super::screen::Screen;
use crate::hall::{PasswordPrompt, Unsaved};
use crate::model::{GameNumber, RatingChange};

pub fn ask_password(screen: &mut Screen<'_>, prompt: PasswordPrompt, warn_of_telnet: bool) {
    if warn_of_telnet {
        put_notice!(screen, "Telnet is not encrypted: use a password that you use nowhere else.");
        screen.end_message();
    }
    match prompt {
        PasswordPrompt::Current => screen.line("First give the password that you have now."),
        PasswordPrompt::ConfirmDeletion => {
            screen.line("Your password deletes your account for good. Anything else keeps it.");
        }
        PasswordPrompt::Login | PasswordPrompt::New | PasswordPrompt::Repeat => {}
    }
    screen.line(match prompt {
        PasswordPrompt::New => "Choose a password:",
        PasswordPrompt::Repeat => "Repeat the password:",
        _ => "Password:",
    });
}

pub fn saved(screen: &mut Screen<'_>, number: GameNumber, rating: Option<RatingChange>) {
    write!(screen, "Saved as game {number} ('replay {number}' shows it).");
    if let Some(RatingChange { before, after }) = rating {
        write!(screen, " Your rating is now {after} ({:+}).", after.saturating_sub(before));
    }
    screen.end_line();
}

pub fn not_saved(screen: &mut Screen<'_>, what: Unsaved, queued: bool) {
    let what = match what {
        Unsaved::Game => "Your game",
        Unsaved::Registration => "Your registration",
        Unsaved::Password => "Your new password",
        Unsaved::Deletion => "The deletion of your account",
    };
    if queued {
        put_notice!(screen, "{what} is not saved yet. You will be told when it is.");
    } else {
        put_notice!(screen, "{what} was not saved: the server cannot store it.");
    }
}
