//! The welcome, help, rules, and the answer to a line that is no command.

use super::parse::ParseError;
use super::writer::{Writer, visible_width};
use super::{games, parse};
use crate::dialect::TelnetPort;
use crate::games::GameKind;
use crate::hall::{Request, Situation, Viewer};
use crate::jobs::LEVELS;
use crate::model::{Language, Name};
use crate::words::{self, Phrase, ids, msg};

const USAGE_WIDTH: usize = 30;
const TOPIC_WIDTH: usize = 12;

/// The help topics. To fit a terminal, the main help only names their commands, and each topic is
/// explained on request.
const TOPICS: [(Phrase, &[Request]); 7] = {
    use Request::*;
    [
        (ids::topic_learning, &[Learn, Puzzle, Homework, Question, Vote]),
        (ids::topic_opponents, &[Wait, Invite, List, Accept, Decline]),
        (ids::topic_links, &[Link, OpenLink, CancelLink]),
        (ids::topic_talk, &[Shout, Tell, Ignore, Unignore, Report]),
        (ids::topic_tournaments, &[Tournaments, Join, Withdraw, Standings, Pairings]),
        (ids::topic_results, &[Top, History, Replay, Review]),
        (ids::topic_settings, &[Register, Password, Unregister, Style]),
    ]
};

pub fn welcome(out: &mut Writer<'_>, name: &Name, web_port: u16) {
    out.line(out.by_port(msg!(inherited_welcome), msg!(welcome, name)));
    let usual = out.port.game();
    let others = GameKind::ALL.into_iter().filter(|&game| game != usual);
    let mut others = others.map(|game| games::info(game).typed);
    if let (Some(first), Some(second)) = (others.next(), others.next()) {
        out.line(msg!(welcome_games, first, second));
    }
    // This port's players wait from the start. The others are told when they begin to.
    if out.port == TelnetPort::TicTacToe {
        out.notice(msg!(learn_meanwhile));
    }
    if !out.is_for_screen {
        out.line(msg!(welcome_screen, port = web_port));
    }
}

/// Writes the Tic Tac Toe port's help for a client that has no name yet.
pub fn before_start(out: &mut Writer<'_>) {
    out.line(msg!(help_heading));
    for entry in [Request::Start, Request::Language, Request::Rules, Request::Help, Request::Exit]
        .map(Request::typed)
    {
        row(out, entry.usage, entry.help);
    }
    out.line(msg!(help_before_start));
}

/// Answers `help SUBJECT`. A subject that is neither a topic nor a command gets the main help.
pub fn answer(out: &mut Writer<'_>, subject: &str, viewer: Viewer) {
    let language = out.language;
    let titled = TOPICS.iter().find(|(title, _)| {
        title.display(language).to_string().to_lowercase() == subject.to_lowercase()
    });
    let request = (parse::leading_request(subject).map(|(request, _)| request))
        .or_else(|| Request::nearest(subject, language).filter(|_| titled.is_none()));
    let topic =
        TOPICS.iter().find(|(_, requests)| request.is_some_and(|it| requests.contains(&it)));
    match (titled.or(topic), request) {
        (Some(&(title, requests)), _) => {
            out.line(msg!(help_topic, title));
            requests.iter().map(|it| it.typed()).for_each(|it| row(out, it.usage, it.help));
        }
        (None, Some(request)) => row(out, request.typed().usage, request.typed().help),
        (None, None) => return commands(out, viewer),
    }
    request.inspect(|&request| list_choices(out, request));
}

/// Lists the commands that work in the viewer's situation.
fn commands(out: &mut Writer<'_>, viewer: Viewer) {
    out.line(msg!(help_heading));
    let game = match viewer.situation {
        Situation::Playing { game, .. } => Some(game),
        _ => viewer.puzzle,
    };
    match (game.and_then(|game| games::info(game).places.as_ref()), viewer.situation, out.port) {
        (Some(places), ..) => row(out, places.usage, places.help),
        (_, Situation::Idle | Situation::Waiting(_), TelnetPort::TicTacToe) => {
            row(out, ids::usage_bare_name, ids::help_bare_name);
        }
        _ => {}
    }
    // `help` needs no row, since the line above the topics explains it.
    let is_main = |request| {
        request != Request::Help && !TOPICS.iter().any(|(_, requests)| requests.contains(&request))
    };
    for (request, entry) in
        Request::typable().filter(|&(request, _)| is_main(request) && request.is_offered(viewer))
    {
        let ends_puzzle = request == Request::Cancel && viewer.puzzle.is_some();
        row(out, entry.usage, if ends_puzzle { ids::help_cancel_puzzle } else { entry.help });
    }
    out.line(msg!(help_more));
    let language = out.language;
    for (title, requests) in TOPICS {
        let offered = requests.iter().filter(|request| request.is_offered(viewer));
        let lead = out.worded(msg!(help_topic, title)).to_string();
        let gap = TOPIC_WIDTH.saturating_sub(visible_width(&lead));
        let names = offered.map(|request| request.spelling_in(language));
        out.wrap(format_args!("  {lead}{:gap$} ", ""), ", ", names);
    }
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

/// Lists the languages, each under its own name, which its speakers can read.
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
        ParseError::Unknown { nearest: Some(request) } => {
            out.line(msg!(unknown_command_nearest, usage = request.typed().usage));
        }
        ParseError::Unknown { nearest: None } => out.line(msg!(unknown_command)),
        ParseError::BadArguments(request) => usage(out, request),
    }
}

/// Adds advice when words came where a move was due. The reply's text is fixed, so the advice is a
/// notice.
pub fn not_a_move(out: &mut Writer<'_>, nearest: Option<Request>) {
    out.notice(match nearest {
        Some(request) => msg!(did_you_mean, usage = request.typed().usage),
        None => msg!(how_to_talk),
    });
}

pub fn usage(out: &mut Writer<'_>, request: Request) {
    out.line(msg!(command_usage, usage = request.typed().usage));
    list_choices(out, request);
}

/// Lists the values of the placeholders in a command's usage, such as `GAME`.
fn list_choices(out: &mut Writer<'_>, request: Request) {
    match request {
        Request::Play => {
            list_games(out);
            out.line(msg!(terms_choices));
            out.line(msg!(related_command, usage = Request::PlayComputer.typed().usage));
        }
        Request::PlayComputer => {
            list_games(out);
            out.line(msg!(terms_choices));
            out.line(msg!(level_choices, first = *LEVELS.start(), last = *LEVELS.end()));
        }
        Request::Language => languages(out),
        Request::Puzzle => out.line(msg!(puzzle_choices)),
        Request::Wait | Request::Challenge | Request::Link => {
            list_games(out);
            out.line(msg!(terms_choices));
        }
        Request::Top => {
            list_games(out);
            out.line(msg!(related_command, usage = ids::usage_top_group));
        }
        Request::List | Request::Rules => list_games(out),
        _ => {}
    }
}
