//! The grammar: from a typed line to what it asks for, whoever has typed it.

use super::habits::{self, COLONS, tidy};
use super::verbs::{ENTRIES, Verb};
use super::{games, terms};
use crate::games::GameKind;
use crate::hall::{Command, Rounds, TournamentRequest, Typed};
use crate::jobs::DEFAULT_LEVEL;
use crate::model::{GameNumber, Language, Style, Terms, Token};
use crate::words::typed;
use std::str::FromStr;

const QUOTES: [char; 12] = ['\'', '"', '`', '´', '‘', '’', '‚', '“', '”', '„', '«', '»'];

#[derive(Debug, PartialEq)]
pub enum Request<'a> {
    Hall(Command<'a>),
    Replay {
        number: GameNumber,
        page: u8,
    },
    /// `NAME [GAME] [TERMS]`. Only those who are here show where the name ends.
    Challenge {
        verb: Verb,
        text: &'a str,
    },
    Start,
    /// With the command or the topic that is asked about, if any.
    Help(&'a str),
    Rules(Option<GameKind>),
    Style(Style),
    Screen(bool),
    Language(Language),
}

/// Why a line is no command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Unknown { nearest: Option<Verb> },
    BadArguments(Verb),
}

/// `usual` is the game that is meant where none is named. The error is the verb, if one was found.
pub fn parse(line: &str, usual: GameKind) -> Result<Request<'_>, Option<Verb>> {
    let line = habits::without_slash(line);
    let (verb, rest) = verb(line).ok_or(None)?;
    request(verb, rest, usual).ok_or(Some(if verb == Verb::Start { Verb::Invite } else { verb }))
}

/// The command that `line` starts with, and what follows it.
pub fn verb(line: &str) -> Option<(Verb, &str)> {
    let spellings = ENTRIES.iter().flat_map(|e| e.spellings.iter().map(|words| (e.verb, words)));
    // Matching every spelling in full would cost more than all else in a rematch.
    let initial = after_colon(line).chars().next().map(habits::letter);
    let spellings = spellings.filter(|(_, words)| words.chars().next() == initial);
    let found = spellings.filter_map(|(verb, words)| Some((verb, after_words(line, words)?)));
    // The longest spelling wins: `play computer` over `play`.
    found.min_by_key(|(_, rest)| rest.len()).or_else(|| translated_verb(line))
}

/// Every language's commands are understood, whichever one the player reads.
fn translated_verb(line: &str) -> Option<(Verb, &str)> {
    let spellings = Language::ALL.into_iter().flat_map(typed::commands);
    let found = spellings.filter_map(|(own, english)| {
        let rest = after_words(line, own)?;
        Some((Verb::spelled(english)?, rest))
    });
    found.min_by_key(|(_, rest)| rest.len())
}

fn request(verb: Verb, rest: &str, usual: GameKind) -> Option<Request<'_>> {
    let argument = unquote(after_colon(rest));
    let bare = |command| argument.is_empty().then_some(command);
    let game = || game_or(argument, usual);
    let page = || if argument.is_empty() { Some(1) } else { number_after("page", argument) };
    let on_terms = |command: fn(Terms) -> Command<'static>| {
        Some(terms::parse(argument, usual)?.map_or_else(Command::InvalidTerms, command))
    };
    let challenge = (!argument.is_empty()).then_some(Request::Challenge { verb, text: argument });
    let secret = || (!argument.is_empty()).then(|| link_secret(argument));
    Some(Request::Hall(match verb {
        Verb::Start => return argument.is_empty().then_some(Request::Start),
        Verb::Help => return Some(Request::Help(argument)),
        Verb::Rules if argument.is_empty() => return Some(Request::Rules(None)),
        Verb::Rules => return Some(Request::Rules(Some(game()?))),
        Verb::Screen if means(argument, "off") => return Some(Request::Screen(false)),
        Verb::Screen if argument.is_empty() || means(argument, "on") => {
            return Some(Request::Screen(true));
        }
        Verb::Screen => return None,
        Verb::Style => return style(argument).map(Request::Style),
        Verb::Language => return typed::language(&tidy(argument)).map(Request::Language),
        Verb::Replay => return replay(argument),

        Verb::Review if argument.is_empty() => Command::Review { number: None, played: None },
        Verb::Review => Command::Review {
            number: Some(game_number(&tidy(argument)).parse().ok()?),
            played: None,
        },
        Verb::Yes => bare(Command::Answer(true))?,
        Verb::No => bare(Command::Answer(false))?,
        Verb::Go => bare(Command::Go)?,
        Verb::Roll => bare(Command::Roll)?,
        Verb::Board => bare(Command::Board)?,
        Verb::Hint => bare(Command::Hint)?,
        Verb::Clock => bare(Command::Clock)?,
        Verb::Draw => bare(Command::OfferDraw)?,
        Verb::Takeback => bare(Command::Takeback)?,
        Verb::Abort => bare(Command::Abort)?,
        Verb::Resign => bare(Command::Resign)?,
        Verb::Rematch => bare(Command::Rematch)?,
        Verb::Cancel => {
            name(argument).map_or(Command::Cancel, |it| Command::CancelChallenge(Some(it)))
        }
        Verb::Exit => bare(Command::Leave)?,
        Verb::Register => bare(Command::Register { password: None })?,
        Verb::Password => bare(Command::ChangePassword { current: None, new: None })?,
        Verb::Unregister => bare(Command::Unregister { password: None })?,

        Verb::Play => match on_terms(|terms| Command::Play { terms, keeps_searching: false }) {
            Some(command) => command,
            None => return challenge,
        },
        Verb::Challenge => return challenge,
        // No name holds these, and both kinds of time do.
        Verb::Invite if argument.contains(['+', '/']) => return challenge,
        Verb::Accept => Command::Respond { name: name(argument), yes: true },
        Verb::Decline => Command::Respond { name: name(argument), yes: false },
        Verb::Link => on_terms(Command::CreateLink)?,
        Verb::OpenLink => Command::OpenLink(secret()?),
        Verb::CancelLink => Command::CancelLink(secret()),
        Verb::PlayComputer => play_computer(argument, usual)?,
        Verb::Wait => on_terms(Command::Wait)?,
        Verb::List => Command::ShowPartners(game()?),
        Verb::Top => top(argument, usual)?,
        Verb::ShowPlayers => match page() {
            Some(page) => Command::ShowPlayers { page },
            None => Command::FindPlayers { text: name(argument)?, page: 1 },
        },
        Verb::ShowGames => match page() {
            Some(page) => Command::ShowGames { page },
            None => Command::FindGames { text: name(argument)?, page: 1 },
        },

        Verb::Invite => Command::Invite(name(argument)?),
        Verb::Watch => Command::Watch(name(argument)?),
        Verb::History => history(after_colon(rest)),
        Verb::Report => Command::Report(name(argument)?),
        Verb::Ignore if argument.is_empty() => Command::ShowIgnored,
        Verb::Ignore => Command::Ignore { name: name(argument)?, ignored: true },
        Verb::Unignore => Command::Ignore { name: name(argument)?, ignored: false },
        Verb::Tournaments => Command::Tournament(TournamentRequest::List { page: page()? }),
        Verb::Join => Command::Tournament(TournamentRequest::Join(name(argument))),
        Verb::Withdraw => Command::Tournament(TournamentRequest::Withdraw(name(argument))),
        Verb::Standings | Verb::Pairings => Command::Tournament(results(verb, after_colon(rest))),
        Verb::Say if talk(rest).is_empty() => return None,
        Verb::Say => Command::Say(talk(rest).into()),
        Verb::Tell => tell(after_colon(rest))?,
    }))
}

/// `text` without the spaces and the pair of quotes round it.
pub fn unquote(text: &str) -> &str {
    let text = text.trim();
    let inner = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inner.map_or(text, str::trim)
}

/// A name as an argument: quotes and extra spaces are no part of it.
pub fn name(text: &str) -> Option<Typed<'_>> {
    let text = unquote(text);
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (!name.is_empty()).then_some(name.into())
}

/// What follows `words` in `text`, if it starts with them in any case and spacing.
fn after_words<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split(' ').try_fold(text, |rest, word| {
        let mut typed = after_colon(rest).chars();
        word.chars().try_for_each(|it| (habits::letter(typed.next()?) == it).then_some(()))?;
        let tail = typed.as_str();
        match habits::without_full_stop(tail) {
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

/// What follows the word `label` in `text`, or else all of it.
fn after_label<'a>(text: &'a str, label: &str) -> &'a str {
    let text = after_colon(text);
    let end = text.find(ends_word).unwrap_or(text.len());
    if means(&text[..end], label) { &text[end..] } else { text }
}

fn after_colon(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix(COLONS).unwrap_or(text).trim_start()
}

/// The colon of `say: hello` is the command's; that of `say :)` is the player's.
fn talk(rest: &str) -> &str {
    rest.strip_prefix(COLONS)
        .or_else(|| rest.trim_start().strip_prefix(": "))
        .unwrap_or(rest)
        .trim()
}

/// A name in quotes ends there. Where any other ends, the hall knows.
fn tell(text: &str) -> Option<Command<'_>> {
    let Some((to, said)) = text.strip_prefix(QUOTES).and_then(split_at_closing_quote) else {
        let has_two_parts = text.contains(|it| ends_word(it) || matches!(it, '，' | '、'));
        return has_two_parts.then(|| Command::TellLine(text.into()));
    };
    Some(Command::Tell { to: name(to)?, text: talk(said.trim_start_matches(',')).into() })
}

/// The apostrophe of `O'Dowd` closes nothing.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut splits =
        text.match_indices(QUOTES).map(|(at, it)| (&text[..at], &text[at + it.len()..]));
    splits.clone().find(|(_, after)| !after.starts_with(char::is_alphanumeric)).or(splits.next())
}

/// A secret by itself, or the whole address of a link.
fn link_secret(text: &str) -> Token {
    let from_secret = text.split_once("link=").map_or(text, |(_, rest)| rest);
    from_secret.split('&').next().and_then(Token::parse).unwrap_or(Token::NONE)
}

fn game_or(text: &str, usual: GameKind) -> Option<GameKind> {
    if text.is_empty() { Some(usual) } else { games::named(text) }
}

/// A number, which may stand behind its `label`.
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

/// `text` from its number on, which players also write as `game 12` or `#12`.
fn game_number(text: &str) -> &str {
    after_label(text, "game").trim_start().trim_start_matches('#')
}

/// What comes before a last `2` or `page 2`, and that number.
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

/// The name of a game can end in a number too, and so can a group's: there a page needs its label.
fn top(text: &str, usual: GameKind) -> Option<Command<'static>> {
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
    Some(Command::Ladder { game, page, group })
}

/// A tournament's name can end in a number, so a round or a page needs its label.
fn results(verb: Verb, text: &str) -> TournamentRequest<'_> {
    let labelled = |text, label| {
        let (rest, number) = str::trim(text).rsplit_once(' ')?;
        let (rest, word) = rest.trim_end().rsplit_once(' ').unwrap_or(("", rest.trim_end()));
        Some((rest, tidy(number).parse().ok()?)).filter(|_| means(word, label))
    };
    let (text, page) = labelled(text, "page").unwrap_or((text, 1));
    match (verb, labelled(text, "round")) {
        (Verb::Standings, _) => TournamentRequest::Standings { name: name(text), page },
        (_, Some((text, round))) => {
            TournamentRequest::Pairings { name: name(text), rounds: Rounds::One(round), page }
        }
        (_, None) => {
            TournamentRequest::Pairings { name: name(text), rounds: Rounds::Current, page }
        }
    }
}

fn history(text: &str) -> Command<'_> {
    match before_page(text) {
        Some((whose, page)) => Command::History { name: name(whose), page, unsplit: name(text) },
        None => Command::History { name: name(text), page: 1, unsplit: None },
    }
}

fn replay(text: &str) -> Option<Request<'static>> {
    let text = tidy(text);
    let text = game_number(&text);
    let (number, page) = text.split_once(char::is_whitespace).unwrap_or((text, "1"));
    Some(Request::Replay { number: number.parse().ok()?, page: number_after("page", page)? })
}

/// The level, the game and the terms come in any order. Which levels exist, the hall knows.
fn play_computer(text: &str, usual: GameKind) -> Option<Command<'static>> {
    let (others, draft) = terms::split(text);
    let words = others.split([' ', ',']).filter(|word| !word.is_empty() && !means(word, "level"));
    let words: Vec<&str> = words.collect();
    let level = |word: &str| Some(word.parse::<i64>().ok()?.try_into().unwrap_or(u8::MAX));
    let game = |words: &[&str]| game_or(&words.join(" "), usual);
    let split = |(number, rest): (&&str, &[&str])| level(number).zip(game(rest));
    let (level, game) = (game(&words).map(|game| (DEFAULT_LEVEL, game)))
        .or_else(|| words.split_first().and_then(split))
        .or_else(|| words.split_last().and_then(split))?;
    let command = |terms| Command::PlayComputer { terms, level };
    Some(draft.finish(game).map_or_else(Command::InvalidTerms, command))
}
