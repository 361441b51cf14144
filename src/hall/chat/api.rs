//! What clients can ask of the chat, and what it tells them.

use crate::hall::api::Typed;
use crate::model::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum ChatCommand<'a> {
    Say(Typed<'a>),
    Tell {
        to: Typed<'a>,
        text: Typed<'a>,
    },
    /// A name followed by the message. Only the roster can tell where the name ends.
    TellLine(Typed<'a>),
    Ignore(Typed<'a>),
    Unignore(Typed<'a>),
    ShowIgnored,
    Report(Typed<'a>),
}

#[derive(Debug)]
pub enum ChatEvent<'a> {
    /// Notice to organizers, when the number changes, and as a reminder after a welcome.
    OpenReports {
        count: usize,
        is_reminder: bool,
    },
    /// Notice; the speaker gets it too, as the reply. `text` holds no control characters.
    Talk {
        from: Name,
        is_organizer: bool,
        channel: Channel,
        text: &'a str,
    },
    /// Notice from the operator.
    Announcement(&'a str),
    Ignoring {
        name: Name,
        ignored: bool,
    },
    Ignored(&'a [Name]),
    /// Notice: the recipient may not talk for `seconds`. Zero lifts the mute.
    Muted {
        seconds: u32,
    },
    /// The reply to `ChatCommand::Report`.
    Reported {
        name: &'a Name,
    },
    /// Notice to organizers: the last lines that `by` has got from `about`.
    Report {
        by: &'a Name,
        about: &'a Name,
        lines: &'a [String],
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Channel {
    Lobby,
    Table,
    Private { to: Name },
}
