//! The welcome, help, rules, and the answer to a line that is no command.

use super::games;
use super::parse::ParseError;
use super::verbs::{ENTRIES, Verb};
use super::writer::Writer;
use crate::dialect::port::TelnetPort;
use crate::games::GameKind;
use crate::hall::{Situation, Viewer};
use crate::jobs::LEVELS;
use crate::model::{Language, Name};
use crate::words::{self, Phrase, ids, msg};

const USAGE_WIDTH: usize = 30;
/// With the heading, a row for the bare name and the line of games, they fill a screen of 24.
const MOST_ROWS: usize = 21;
/// Where there are more commands than rows, the last ones share this many lines.
const SHARED_LINES: usize = 2;

pub fn welcome(out: &mut Writer<'_>, name: &Name, web_port: u16) {
    out.line(out.by_port(msg!(inherited_welcome), msg!(welcome, name)));
    let usual = out.port.game();
    let others = GameKind::ALL.into_iter().filter(|&game| game != usual);
    let mut others = others.map(|game| games::info(game).typed);
    if let (Some(first), Some(second)) = (others.next(), others.next()) {
        out.line(msg!(welcome_games, first, second));
    }
    out.line(msg!(welcome_screen, port = web_port));
}

/// Help on the Tic Tac Toe port, for somebody who has no name yet.
pub fn before_start(out: &mut Writer<'_>) {
    out.line(msg!(help_heading));
    for entry in [Verb::Start, Verb::Language, Verb::Rules, Verb::Help, Verb::Exit].map(Verb::entry)
    {
        row(out, entry.usage, entry.help);
    }
    out.line(msg!(help_before_start));
}

/// The commands that work where `viewer` is.
pub fn commands(out: &mut Writer<'_>, viewer: Viewer) {
    out.line(msg!(help_heading));
    match (viewer.situation, out.port) {
        (Situation::Playing { game, .. }, _) => {
            if let Some(places) = &games::info(game).places {
                row(out, places.usage, places.help);
            }
        }
        (Situation::Idle | Situation::Waiting(_), TelnetPort::TicTacToe) => {
            row(out, ids::usage_bare_name, ids::help_bare_name);
        }
        _ => {}
    }
    let mut offered = ENTRIES.iter().filter(|entry| entry.verb.is_offered(viewer));
    let rows =
        if offered.clone().count() > MOST_ROWS { MOST_ROWS - SHARED_LINES } else { MOST_ROWS };
    for entry in offered.by_ref().take(rows) {
        row(out, entry.usage, entry.help);
    }
    let language = out.language;
    out.wrap(format_args!("  "), ", ", offered.map(|entry| entry.usage.display(language)));
    if matches!(viewer.situation, Situation::Playing { .. }) {
        out.line(msg!(help_talk_needs_say));
    }
    list_games(out);
}

fn row(out: &mut Writer<'_>, usage: Phrase, help: Phrase) {
    out.put("  ");
    out.align_left(usage, USAGE_WIDTH);
    out.line(help);
}

fn list_games(out: &mut Writer<'_>) {
    let typed = GameKind::ALL.map(|game| out.worded(games::info(game).typed.into()).to_string());
    out.line(msg!(game_choices, games = &typed.join(", ")));
}

/// Each under its own name, which its speakers can read.
pub fn languages(out: &mut Writer<'_>) {
    let named =
        Language::ALL.map(|it| format!("{} ({})", it.tag(), ids::language_name.display(it)));
    out.line(msg!(language_choices, languages = &named.join(", ")));
}

pub fn rules(out: &mut Writer<'_>, game: GameKind) {
    out.line(msg!(rules_heading, game));
    out.line(words::rules(game));
}

pub fn parse_error(out: &mut Writer<'_>, error: ParseError) {
    match error {
        ParseError::Unknown { nearest: Some(verb) } => {
            out.line(msg!(unknown_command_nearest, usage = verb.entry().usage));
        }
        ParseError::Unknown { nearest: None } => out.line(msg!(unknown_command)),
        ParseError::BadArguments(verb) => usage(out, verb),
    }
}

/// Words have come where a move was due. The reply itself is fixed, so a notice adds what may help.
pub fn not_a_move(out: &mut Writer<'_>, nearest: Option<Verb>) {
    out.notice(match nearest {
        Some(verb) => msg!(did_you_mean, usage = verb.entry().usage),
        None => msg!(how_to_talk),
    });
}

fn usage(out: &mut Writer<'_>, verb: Verb) {
    out.line(msg!(command_usage, usage = verb.entry().usage));
    match verb {
        Verb::Play => {
            list_games(out);
            out.line(msg!(terms_choices));
            out.line(msg!(related_command, usage = Verb::PlayComputer.entry().usage));
        }
        Verb::PlayComputer => {
            list_games(out);
            out.line(msg!(terms_choices));
            out.line(msg!(level_choices, first = *LEVELS.start(), last = *LEVELS.end()));
        }
        Verb::Language => languages(out),
        Verb::Wait | Verb::Challenge | Verb::Link => {
            list_games(out);
            out.line(msg!(terms_choices));
        }
        Verb::List | Verb::Top | Verb::Rules => list_games(out),
        _ => {}
    }
}
