//! The grammar, which turns a typed line into a request without regard to the player's situation.

use super::normalize::{self, COLONS, tidy};
use super::{games, requests, terms};
use crate::games::GameKind;
use crate::hall::{AccountCommand, ChatCommand, Command, ListCommand, LobbyCommand, RecordCommand};
use crate::hall::{Audience, ClassCommand, Partner};
use crate::hall::{PuzzleCommand, Wish};
use crate::hall::{Request, ReviewCommand, Rounds, TableCommand, TournamentCommand, Typed};
use crate::jobs::DEFAULT_LEVEL;
use crate::model::{GameNumber, Language, Style, Terms, Theme, Token};
use crate::words::{self, typed};
use std::str::FromStr;

const QUOTES: [char; 12] = ['\'', '"', '`', '´', '‘', '’', '‚', '“', '”', '„', '«', '»'];

#[derive(Debug, PartialEq)]
pub enum Parsed<'a> {
    Hall(Command<'a>),
    Replay {
        number: GameNumber,
        page: u8,
    },
    /// `NAME [GAME] [TERMS]`, unsplit: finding the name's end needs the names of those present.
    Challenge {
        request: Request,
        text: &'a str,
    },
    Start,
    /// The text is the command or topic that is asked about, and may be empty.
    Help(&'a str),
    Rules(Option<GameKind>),
    Style(Style),
    Screen(bool),
    Language(Language),
}

/// Why a line is no command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Unknown { nearest: Option<Request> },
    BadArguments(Request),
}

/// Parses a line. `usual` is the game that is meant where none is named. The error holds the
/// request that the line starts with, if any.
pub fn parse(line: &str, usual: GameKind) -> Result<Parsed<'_>, Option<Request>> {
    let line = normalize::without_slash(line);
    let (request, rest) = leading_request(line).ok_or(None)?;
    with_arguments(request, rest, usual).ok_or(Some(if request == Request::Start {
        Request::Invite
    } else {
        request
    }))
}

/// Returns the request that `line` starts with, and the rest of the line.
pub fn leading_request(line: &str) -> Option<(Request, &str)> {
    let spellings = requests::spellings();
    // Filter by the first letter: matching every spelling in full would cost more than all the
    // other work of a rematch.
    let initial = after_colon(line).chars().next().map(normalize::letter);
    let spellings = spellings.filter(|(_, words)| words.chars().next() == initial);
    let found = spellings.filter_map(|(request, words)| Some((request, after_words(line, words)?)));
    // The longest spelling wins: `play computer` over `play`.
    found.min_by_key(|(_, rest)| rest.len()).or_else(|| translated_request(line))
}

/// Every language's commands are understood, whichever one the player reads.
fn translated_request(line: &str) -> Option<(Request, &str)> {
    let spellings = Language::ALL.into_iter().flat_map(typed::commands);
    let found = spellings.filter_map(|(own, english)| {
        let rest = after_words(line, own)?;
        Some((Request::spelled(english)?, rest))
    });
    found.min_by_key(|(_, rest)| rest.len())
}

fn with_arguments(request: Request, rest: &str, usual: GameKind) -> Option<Parsed<'_>> {
    let argument = unquote(after_colon(rest));
    let bare = |command: Command<'static>| argument.is_empty().then_some(command);
    let game = || game_or(argument, usual);
    let page = || if argument.is_empty() { Some(1) } else { number_after("page", argument) };
    let search = || name(argument).filter(|_| page().is_none());
    let on_terms = |command: fn(Terms) -> LobbyCommand<'static>| {
        Some(terms::parse(argument, usual)?.map_or_else(LobbyCommand::InvalidTerms, command).into())
    };
    let challenge = (!argument.is_empty()).then_some(Parsed::Challenge { request, text: argument });
    let secret = || (!argument.is_empty()).then(|| link_secret(argument));
    Some(Parsed::Hall(match request {
        Request::Start => return argument.is_empty().then_some(Parsed::Start),
        Request::Help => return Some(Parsed::Help(argument)),
        Request::Rules if argument.is_empty() => return Some(Parsed::Rules(None)),
        Request::Rules => return Some(Parsed::Rules(Some(game()?))),
        Request::Screen if means(argument, "off") => return Some(Parsed::Screen(false)),
        Request::Screen if argument.is_empty() || means(argument, "on") => {
            return Some(Parsed::Screen(true));
        }
        Request::Screen => return None,
        Request::Style => return style(argument).map(Parsed::Style),
        Request::Language => return typed::language(&tidy(argument)).map(Parsed::Language),
        Request::Replay => return replay(argument),

        Request::Register => bare(AccountCommand::Register { password: None }.into())?,
        Request::Password => {
            bare(AccountCommand::ChangePassword { current: None, new: None }.into())?
        }
        Request::Unregister => bare(AccountCommand::Unregister { password: None }.into())?,

        Request::Play => {
            match on_terms(|terms| LobbyCommand::Play { terms, keeps_searching: false }) {
                Some(command) => command,
                None => return challenge,
            }
        }
        Request::Challenge => return challenge,
        // `+` and `/` occur in time controls but never in a name.
        Request::Invite if argument.contains(['+', '/']) => return challenge,
        Request::Invite => LobbyCommand::Invite(name(argument)?).into(),
        Request::Accept => LobbyCommand::Respond { name: name(argument), yes: true }.into(),
        Request::Decline => LobbyCommand::Respond { name: name(argument), yes: false }.into(),
        Request::Cancel => match name(argument) {
            None => LobbyCommand::Cancel.into(),
            name => LobbyCommand::CancelChallenge(name).into(),
        },
        Request::Link => on_terms(LobbyCommand::CreateLink)?,
        Request::OpenLink => LobbyCommand::OpenLink(secret()?).into(),
        Request::CancelLink => LobbyCommand::CancelLink(secret()).into(),
        Request::PlayComputer => play_computer(argument, usual)?.into(),
        Request::Wait => on_terms(LobbyCommand::Wait)?,
        Request::List => LobbyCommand::ShowPartners(game()?).into(),

        Request::ShowPlayers => {
            ListCommand::Players { search: search(), page: page().unwrap_or(1) }.into()
        }
        Request::ShowGames => {
            ListCommand::Games { search: search(), page: page().unwrap_or(1) }.into()
        }
        Request::Watch => TableCommand::Watch(name(argument)?).into(),

        Request::Top => top(argument, usual)?.into(),
        Request::History => history(after_colon(rest)).into(),
        Request::Review => {
            let number = (!argument.is_empty()).then(|| game_number(&tidy(argument)).parse());
            Command::Review(ReviewCommand { number: number.transpose().ok()?, played: None })
        }

        Request::Question => bare(ClassCommand::Show(None).into())?,
        Request::Vote => {
            let mut games = GameKind::ALL.into_iter();
            let digits = games.find_map(|game| normalize::move_digits(argument, Some(game)))?;
            ClassCommand::Vote { at: digits.parse().ok()?, number: None }.into()
        }
        Request::Puzzle => Command::Puzzle(
            wish(argument, usual).map_or(PuzzleCommand::UnknownTheme, PuzzleCommand::Set),
        ),
        Request::Learn if argument.is_empty() => {
            Command::Puzzle(PuzzleCommand::Learn { is_brief: false })
        }
        Request::Learn => {
            let step = number_after::<u32>("step", argument)?.try_into().unwrap_or(u8::MAX);
            Command::Puzzle(PuzzleCommand::Set(Wish::Step(step)))
        }

        Request::Tournaments => TournamentCommand::List { page: page()? }.into(),
        Request::Join => TournamentCommand::Join(name(argument)).into(),
        Request::Withdraw => TournamentCommand::Withdraw(name(argument)).into(),
        Request::Standings | Request::Pairings => results(request, after_colon(rest)).into(),

        Request::Say | Request::Shout if talk(rest).is_empty() => return None,
        Request::Say => ChatCommand::Say { text: talk(rest).into(), to: Audience::AsBegun }.into(),
        Request::Shout => ChatCommand::Say { text: talk(rest).into(), to: Audience::Lobby }.into(),
        Request::Tell => tell(after_colon(rest))?.into(),
        Request::Report => ChatCommand::Report(name(argument)?).into(),
        Request::Ignore => {
            name(argument).map_or(ChatCommand::ShowIgnored, ChatCommand::Ignore).into()
        }
        Request::Unignore => ChatCommand::Unignore(name(argument)?).into(),

        _ => bare(request.bare_command()?)?,
    }))
}

/// Returns `text` without the spaces and the pair of quotes round it.
pub fn unquote(text: &str) -> &str {
    let text = text.trim();
    let inner = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inner.map_or(text, str::trim)
}

/// Reads a name that is an argument, dropping quotes and extra spaces.
pub fn name(text: &str) -> Option<Typed<'_>> {
    let text = unquote(text);
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (!name.is_empty()).then_some(name.into())
}

/// Returns what follows `words` in `text`, if it starts with them in any case and spacing.
fn after_words<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split(' ').try_fold(text, |rest, word| {
        let mut typed = after_colon(rest).chars();
        word.chars().try_for_each(|it| (normalize::letter(typed.next()?) == it).then_some(()))?;
        let tail = typed.as_str();
        match normalize::without_full_stop(tail) {
            "" => Some(""),
            _ => tail.starts_with(ends_word).then_some(tail),
        }
    })
}

fn ends_word(next: char) -> bool {
    next.is_whitespace() || COLONS.contains(&next)
}

/// Whether `word` is `english`, in any language and case.
fn means(word: &str, english: &str) -> bool {
    typed::english(&tidy(word)) == english
}

/// Returns what follows the word `label` in `text`, or all of `text` if it has no such start.
fn after_label<'a>(text: &'a str, label: &str) -> &'a str {
    let text = after_colon(text);
    let end = text.find(ends_word).unwrap_or(text.len());
    if means(&text[..end], label) { &text[end..] } else { text }
}

fn after_colon(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix(COLONS).unwrap_or(text).trim_start()
}

/// Returns the text of talk. The colon of `say: hello` is dropped, but that of `say :)` stays.
fn talk(rest: &str) -> &str {
    rest.strip_prefix(COLONS)
        .or_else(|| rest.trim_start().strip_prefix(": "))
        .unwrap_or(rest)
        .trim()
}

/// Parses `tell`. A quoted name ends at its quote. The hall finds the end of any other name.
fn tell(text: &str) -> Option<ChatCommand<'_>> {
    let Some((to, said)) = text.strip_prefix(QUOTES).and_then(split_at_closing_quote) else {
        let has_two_parts = text.contains(|it| ends_word(it) || matches!(it, '，' | '、'));
        return has_two_parts.then(|| ChatCommand::TellLine(text.into()));
    };
    let text = talk(said.trim_start_matches(',')).into();
    Some(ChatCommand::Tell { to: name(to)?, text, partner: Partner::Remembered })
}

/// Splits at the closing quote. The apostrophe of `O'Dowd` is not one.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut splits =
        text.match_indices(QUOTES).map(|(at, it)| (&text[..at], &text[at + it.len()..]));
    splits.clone().find(|(_, after)| !after.starts_with(char::is_alphanumeric)).or(splits.next())
}

/// Reads a link's secret, given by itself or within the link's whole address.
fn link_secret(text: &str) -> Token {
    let from_secret = text.split_once("link=").map_or(text, |(_, rest)| rest);
    from_secret.split('&').next().and_then(Token::parse).unwrap_or(Token::NONE)
}

fn game_or(text: &str, usual: GameKind) -> Option<GameKind> {
    if text.is_empty() { Some(usual) } else { games::named(text) }
}

/// Reads a number, which may follow its `label`.
fn number_after<N: FromStr>(label: &str, text: &str) -> Option<N> {
    tidy(after_colon(after_label(text, label))).parse().ok()
}

fn style(text: &str) -> Option<Style> {
    match typed::english(&tidy(text)) {
        "color" | "colour" => Some(Style::Color),
        "classic" => Some(Style::Classic),
        "plain" => Some(Style::Plain),
        _ => None,
    }
}

/// Returns `text` from the game's number on, which players also write as `game 12` or `#12`.
fn game_number(text: &str) -> &str {
    after_label(text, "game").trim_start().trim_start_matches('#')
}

/// Splits a final `2` or `page 2` off `text`, and returns the rest and the number.
fn before_page(text: &str) -> Option<(&str, u32)> {
    fn last_word(text: &str) -> (&str, &str) {
        let text = text.trim_end_matches([' ', ':', ',']);
        text.rsplit_once(char::is_whitespace).unwrap_or(("", text))
    }
    let (rest, number) = last_word(text.trim());
    let (before_label, label) = last_word(rest);
    let rest = if means(label, "page") { before_label } else { rest };
    Some((unquote(rest.trim_end_matches([' ', ','])), tidy(number).parse().ok()?))
}

/// Parses `top`. A game's name can end in a number, so it is tried whole first. A group's can too,
/// so after a group a page needs its label.
fn top(text: &str, usual: GameKind) -> Option<RecordCommand<'static>> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let (words, group) = match words.iter().position(|word| means(word, "group")) {
        None => (words, None),
        Some(at) => {
            let end = words.iter().rposition(|word| means(word, "page")).filter(|&end| end > at);
            let (group, page) = words[at + 1..].split_at(end.unwrap_or(words.len()) - at - 1);
            ([&words[..at], page].concat(), Some(name(&group.join(" "))?.into_owned().into()))
        }
    };
    let text = &words.join(" ");
    let paged = || before_page(text).and_then(|(game, page)| Some((game_or(game, usual)?, page)));
    let (game, page) = game_or(text, usual).map(|game| (game, 1)).or_else(paged)?;
    Some(RecordCommand::Ladder { game, page, group })
}

/// A tournament's name can end in a number, so a round or a page needs its label.
fn results(request: Request, text: &str) -> TournamentCommand<'_> {
    let labelled = |text, label| {
        let (rest, number) = str::trim(text).rsplit_once(' ')?;
        let (rest, word) = rest.trim_end().rsplit_once(' ').unwrap_or(("", rest.trim_end()));
        Some((rest, tidy(number).parse().ok()?)).filter(|_| means(word, label))
    };
    let (text, page) = labelled(text, "page").unwrap_or((text, 1));
    match (request, labelled(text, "round")) {
        (Request::Standings, _) => TournamentCommand::Standings { name: name(text), page },
        (_, Some((text, round))) => {
            TournamentCommand::Pairings { name: name(text), rounds: Rounds::One(round), page }
        }
        (_, None) => {
            TournamentCommand::Pairings { name: name(text), rounds: Rounds::Current, page }
        }
    }
}

/// Parses what follows `puzzle`. Anything else than the words that it knows is taken for a theme.
fn wish(text: &str, usual: GameKind) -> Option<Wish> {
    let (first, rest) = text.split_once(ends_word).unwrap_or((text, ""));
    if means(first, "homework") {
        return Some(Wish::Homework(name(rest).map(Into::into)));
    } else if let Some(game) = game_or(text, usual).filter(|game| !game.is_thrown()) {
        return Some(Wish::Rated { game, theme: None });
    }
    let word = tidy(text).replace('-', " ");
    let digits = word.trim_start_matches('#');
    Some(match typed::english(&word) {
        _ if digits.bytes().all(|it| it.is_ascii_digit()) => {
            Wish::Number { number: digits.parse().unwrap_or(u32::MAX), homework: None }
        }
        "daily" => Wish::Daily,
        "mine" => Wish::Mine,
        other => sequel(other)
            .or_else(|| Some(Wish::Rated { game: usual, theme: Some(theme(other)?) }))?,
    })
}

/// Parses `next` or `again`, which need no `puzzle` before them right after one.
pub fn sequel(text: &str) -> Option<Wish> {
    match typed::english(&tidy(text)) {
        "next" => Some(Wish::Next),
        "again" => Some(Wish::Again),
        _ => None,
    }
}

/// Finds a theme by its id, or by the title that a puzzle's result shows in any language.
fn theme(lower_case: &str) -> Option<Theme> {
    let is_titled = |&theme: &Theme| {
        let title = |language| words::theme(theme).display(language).to_string().to_lowercase();
        Language::ALL.into_iter().any(|language| title(language) == lower_case)
    };
    Theme::from_id(&lower_case.replace(' ', "-")).or_else(|| Theme::ALL.into_iter().find(is_titled))
}

fn history(text: &str) -> RecordCommand<'_> {
    match before_page(text) {
        Some((whose, page)) => {
            RecordCommand::History { name: name(whose), page, unsplit: name(text) }
        }
        None => RecordCommand::History { name: name(text), page: 1, unsplit: None },
    }
}

fn replay(text: &str) -> Option<Parsed<'static>> {
    let text = tidy(text);
    let text = game_number(&text);
    let (number, page) = text.split_once(char::is_whitespace).unwrap_or((text, "1"));
    Some(Parsed::Replay { number: number.parse().ok()?, page: number_after("page", page)? })
}

/// Parses the level, the game and the terms, in any order. The hall checks the level's range.
fn play_computer(text: &str, usual: GameKind) -> Option<LobbyCommand<'static>> {
    let (others, draft) = terms::split(text);
    let words = others.split([' ', ',']).filter(|word| !word.is_empty() && !means(word, "level"));
    let words: Vec<&str> = words.collect();
    let level = |word: &str| Some(word.parse::<i64>().ok()?.try_into().unwrap_or(u8::MAX));
    let game = |words: &[&str]| game_or(&words.join(" "), usual);
    let split = |(number, rest): (&&str, &[&str])| level(number).zip(game(rest));
    let (level, game) = (game(&words).map(|game| (DEFAULT_LEVEL, game)))
        .or_else(|| words.split_first().and_then(split))
        .or_else(|| words.split_last().and_then(split))?;
    let command = |terms| LobbyCommand::PlayComputer { terms, level };
    Some(draft.finish(game).map_or_else(LobbyCommand::InvalidTerms, command))
}
