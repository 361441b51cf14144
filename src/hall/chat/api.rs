//! What clients can ask of the chat, and what it tells them.

use crate::hall::api::Typed;
use crate::model::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum ChatCommand<'a> {
    Say {
        text: Typed<'a>,
        to: Audience,
    },
    Tell {
        to: Typed<'a>,
        text: Typed<'a>,
        partner: Partner,
    },
    /// A name followed by the message. Only the roster can tell where the name ends.
    TellLine(Typed<'a>),
    Ignore(Typed<'a>),
    Unignore(Typed<'a>),
    ShowIgnored,
    Report(Typed<'a>),
}

/// Whom a line is meant for. If others would hear it, it is refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Audience {
    /// A program has not said: the line is for its table, or else for the lobby.
    Unstated,
    /// The line is for those who could hear the typist when it was begun.
    AsBegun,
    Lobby,
    /// The line is for the speaker's table, if nobody plays there but those who are named.
    Table {
        players: Option<Vec<String>>,
    },
}

/// Who is meant by the name in a private line, since a guest's name can pass to somebody else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Partner {
    Anybody,
    /// The player whom the hall remembers as the speaker's last partner of that name.
    Remembered,
    /// The player whom `Channel::Private` has given this number.
    Person(u32),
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
    /// The watchers of a rated game talk among themselves.
    Watchers,
    /// `person` tells the recipient's partner from others who have had that name.
    Private {
        to: Name,
        person: u32,
    },
}
