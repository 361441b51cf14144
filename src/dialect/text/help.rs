//! Finding one's way: greetings, help, rules, and what to say to a line that is no command.

use super::parse::Doubt;
use super::screen::Screen;
use super::verbs::{ENTRIES, Verb};
use super::{Port, games};
use crate::games::GameKind;
use crate::hall::{Situation, Viewer};
use crate::jobs::LEVELS;
use crate::model::Name;

/// The Tic Tac Toe port's first message.
pub fn greeting(screen: &mut Screen<'_>) {
    screen.line("Welcome to Tic Tac Toe.");
    screen.line("Say 'start' to begin, 'help' for the commands, 'rules', or 'bye' to leave.");
}

pub fn welcome(screen: &mut Screen<'_>, name: Name, web_port: u16) {
    match screen.port {
        Port::ConnectFour => {
            screen.line("Welcome to 4 wins server");
            screen.line("Say 'show players' for showing all connected players");
            screen.line("Say 'help' for help");
            screen.line("Say 'start game: player' to start a game");
            screen.line("Say 'exit' to quit");
            screen.line("Say 'wait for game' to wait for game");
        }
        Port::TicTacToe => put_line!(screen, "Welcome, {name}."),
    }
    screen.put("Say 'play computer' to play at once");
    for game in GameKind::ALL {
        if game != screen.port.game() {
            write!(screen, ", or 'play {}'", games::words(game).spoken);
        }
    }
    screen.end_line();
    screen.put("Say 'style color' for color boards");
    if web_port != 0 {
        write!(screen, ", or point a browser at port {web_port}");
    }
    screen.end_line();
}

pub fn before_entering(screen: &mut Screen<'_>) {
    screen.line("Commands:");
    for verb in [Verb::Start, Verb::Rules, Verb::Help, Verb::Exit] {
        describe(screen, verb);
    }
    screen.line("Once you have a name, type another player's to invite them; 'list' shows who.");
}

/// The commands that work where `viewer` is.
pub fn commands(screen: &mut Screen<'_>, viewer: Viewer) {
    screen.line("Commands:");
    match (viewer.situation, screen.port) {
        (Situation::Playing { game, .. }, _) => {
            if let Some(place) = games::words(game).place {
                row(screen, &format!("{} to {}", place.first, place.last), place.about);
            }
        }
        (Situation::Idle | Situation::Waiting(_), Port::TicTacToe) => {
            row(screen, "NAME", "invite that player");
        }
        _ => {}
    }
    for entry in ENTRIES.iter().filter(|entry| entry.verb.is_offered(viewer)) {
        describe(screen, entry.verb);
    }
    list_games(screen);
}

fn describe(screen: &mut Screen<'_>, verb: Verb) {
    row(screen, &usage(verb), verb.entry().about);
}

fn row(screen: &mut Screen<'_>, typed: &str, about: &str) {
    put_line!(screen, "  {typed:<30}{about}");
}

fn usage(verb: Verb) -> String {
    [verb.entry().spellings[0], verb.entry().arguments].concat()
}

fn list_games(screen: &mut Screen<'_>) {
    let spoken = GameKind::ALL.map(|game| games::words(game).spoken);
    put_line!(screen, "GAME is one of: {}.", spoken.join(", "));
}

pub fn rules(screen: &mut Screen<'_>, game: GameKind) {
    let words = games::words(game);
    put_line!(screen, "The rules of {}:", words.title);
    words.rules.iter().for_each(|line| screen.line(line));
}

pub fn doubt(screen: &mut Screen<'_>, doubt: Doubt) {
    match doubt {
        Doubt::Unknown { nearest } => {
            put_line!(screen, "Unknown command. The nearest one is '{}'.", usage(nearest));
        }
        Doubt::BadArguments(verb) => {
            put_line!(screen, "That command is written '{}'.", usage(verb));
            if verb.entry().arguments.contains("GAME") {
                list_games(screen);
            }
            match verb {
                Verb::Play => put_line!(screen, "There is also '{}'.", usage(Verb::PlayComputer)),
                Verb::PlayComputer => {
                    put_line!(screen, "LEVEL is {} to {}.", LEVELS.start(), LEVELS.end());
                }
                _ => {}
            }
        }
    }
}
