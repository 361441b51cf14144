//! The lobby: who is here, waiting, invitations, rematches and talk.

use super::screen::{Count, Screen, Subject};
use super::{Port, games};
use crate::games::GameKind;
use crate::hall::{Activity, Channel, Closure, GameRow, Page, PlayerRow, Status};
use crate::model::Name;

pub fn players(screen: &mut Screen<'_>, page: &Page<'_, PlayerRow>) {
    for PlayerRow { number, name, status, score, .. } in page.rows {
        let status = match status {
            Status::Online => "Online",
            Status::Waiting(_) => "Waiting",
            Status::Playing(_) => "Playing",
        };
        write!(screen, "Socket: {number} Name: {name} Status: {status} ");
        put_line!(screen, "Score(wins/looses): {}/{}", score.wins, score.losses);
    }
    next_page(screen, "show players", page.page, page.pages);
}

pub fn games(screen: &mut Screen<'_>, page: &Page<'_, GameRow>) {
    if page.rows.is_empty() {
        return screen.line("No games are being played.");
    }
    for row in page.rows {
        let names: Vec<&str> = row.names.iter().map(Name::as_str).collect();
        write!(screen, "{}: {}", title(row.game), names.join(", "));
        put_line!(screen, " ({}, {} watching)", Count(row.moves as usize, "move"), row.watchers);
    }
    screen.line("Say 'watch NAME' to follow a player's game.");
    next_page(screen, "show games", page.page, page.pages);
}

pub fn next_page(screen: &mut Screen<'_>, command: &str, page: u32, pages: u32) {
    if page < pages {
        put_line!(screen, "Page {page} of {pages}. Say '{command} {}' for the next.", page + 1);
    }
}

pub fn partners(screen: &mut Screen<'_>, game: GameKind, names: &[Name], more: usize) {
    if names.is_empty() {
        put_line!(screen, "Nobody else is free for {} yet.", title(game));
        return put_line!(
            screen,
            "Wait for somebody, or say '{}'.",
            play_computer(screen.port, game)
        );
    }
    let more = (more > 0).then(|| format!("and {more} more"));
    let lead = format!("Free for {}: ", title(game));
    screen.flow(&lead, ", ", names.iter().map(Name::to_string).chain(more));
    screen.line(match screen.port {
        Port::ConnectFour => "Say 'start game: NAME' to invite one.",
        Port::TicTacToe => "Type a name to invite that player, or 'list' to look again.",
    });
}

pub fn waiting(screen: &mut Screen<'_>, game: GameKind, other: Option<Name>) {
    match screen.port {
        Port::ConnectFour => screen.line("waiting for request"),
        Port::TicTacToe => put_line!(screen, "You are waiting for a game of {}.", title(game)),
    }
    match other {
        Some(other) => {
            put_notice!(screen, "{} waits too: say 'start game: {other}'.", Subject(other))
        }
        None => {
            let command = play_computer(screen.port, game);
            put_notice!(screen, "Nobody else is waiting. Say '{command}' for a game at once.");
        }
    }
}

fn play_computer(port: Port, game: GameKind) -> String {
    if game == port.game() {
        "play computer".into()
    } else {
        format!("play computer {}", games::words(game).spoken)
    }
}

pub fn still_waiting(screen: &mut Screen<'_>, game: GameKind) {
    put_notice!(screen, "You are still waiting for a game of {}.", title(game));
}

pub fn cancelled(screen: &mut Screen<'_>, activity: Activity) {
    screen.line(match activity {
        Activity::Waiting => "You are no longer waiting, so nobody can invite you.",
        Activity::Inviting => "Your invitation is withdrawn.",
        Activity::Gathering => "You got up from the table.",
        Activity::Watching => "You are no longer watching.",
        Activity::Rematch => "There will be no rematch.",
    });
}

/// Unless it was sent `by_name`, the player does not know yet whom the hall has invited.
pub fn invitation_sent(
    screen: &mut Screen<'_>,
    to: Name,
    game: GameKind,
    seconds: u32,
    by_name: bool,
) {
    let title = title(game);
    if screen.port == Port::TicTacToe {
        return put_line!(
            screen,
            "You have invited {to} to {title}. The answer is due in {seconds} s."
        );
    }
    if !by_name {
        put_notice!(screen, "You are inviting {to}, who is waiting for {title}.");
    }
    screen.line("game started waiting for player to accept");
}

pub fn invited(screen: &mut Screen<'_>, by: Name, game: GameKind, seconds: u32, again: bool) {
    if !again || screen.port == Port::TicTacToe {
        let (by, title) = (Subject(by), title(game));
        put_line!(screen, "{by} invites you to {title}. You have {seconds} s to answer.");
    }
    screen.line(match screen.port {
        Port::ConnectFour => "You have been requested. Do you want to play:[y/n]",
        Port::TicTacToe => "Do you want to play? Say yes or no.",
    });
}

pub fn invitation_closed(screen: &mut Screen<'_>, other: Name, mine: bool, why: Closure) {
    let who = Subject(other);
    let classic = screen.port == Port::ConnectFour;
    match (why, mine) {
        (Closure::Withdrawn, true) => return cancelled(screen, Activity::Inviting),
        (Closure::Declined, true) if classic => {}
        (Closure::Declined, true) => put_line!(screen, "{who} has refused your invitation."),
        (Closure::Expired, true) => put_notice!(screen, "{who} did not answer in time."),
        (Closure::Left, _) => put_notice!(screen, "{who} has left, so the invitation is off."),
        (Closure::Declined, false) => put_notice!(screen, "You said no to {other}."),
        (Closure::Expired, false) => {
            put_notice!(screen, "The invitation from {other} has expired.")
        }
        (Closure::Withdrawn, false) => put_notice!(screen, "{who} has withdrawn the invitation."),
    }
    // A client of the original knows no other end to an invitation than this one.
    if mine && classic {
        screen.line("Player refused");
    }
}

pub fn rematch_offered(screen: &mut Screen<'_>, to: Name) {
    put_line!(screen, "Waiting for {to} to agree to a rematch.");
}

pub fn rematch_requested(screen: &mut Screen<'_>, by: Name) {
    let answer = if screen.port == Port::ConnectFour { "'rematch' to accept" } else { "yes or no" };
    put_notice!(screen, "{} wants a rematch. Say {answer}.", Subject(by));
}

pub fn rematch_closed(screen: &mut Screen<'_>, other: Name, why: Closure, awaited: bool) {
    // On the Connect Four port nobody was asked, so nobody waits for an answer.
    if screen.port == Port::ConnectFour && !awaited {
        return;
    }
    let who = Subject(other);
    match why {
        Closure::Left => put_notice!(screen, "{who} has left, so there is no rematch."),
        Closure::Expired => put_notice!(screen, "The time for a rematch with {other} is over."),
        Closure::Declined | Closure::Withdrawn => put_notice!(screen, "{who} wants no rematch."),
    }
}

pub fn gathering(screen: &mut Screen<'_>, game: GameKind, names: &[Name]) {
    let lead = format!("At the {} table: ", games::words(game).spoken);
    screen.flow(&lead, ", ", names.iter());
    let seats = game.most_seats();
    put_line!(screen, "Say 'go' to start, or wait for more: the table seats {seats}.");
}

pub fn talk(screen: &mut Screen<'_>, from: Name, channel: Channel, text: &str) {
    match channel {
        Channel::Lobby => write!(screen, "* [lobby] {from}: "),
        Channel::Table => write!(screen, "* [game] {from}: "),
        Channel::Private { to } => write!(screen, "* [to {to}] {from}: "),
    }
    screen.end_with_quoted(text);
}

pub fn announcement(screen: &mut Screen<'_>, text: &str) {
    screen.put("* Announcement: ");
    screen.end_with_quoted(text);
}

pub fn ignoring(screen: &mut Screen<'_>, name: Name, ignored: bool) {
    if ignored {
        put_line!(screen, "You are ignoring {name}. Say 'unignore {name}' to undo it.");
    } else {
        put_line!(screen, "You are no longer ignoring {name}.");
    }
}

fn title(game: GameKind) -> &'static str {
    games::words(game).title
}
