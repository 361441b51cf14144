//! Parses the terms of a game, and puts them into words.

use super::games;
use super::normalize::tidy;
use super::writer::Writer;
use crate::games::GameKind;
use crate::hall::Proposal;
use crate::model::{
    First, Opening, Terms, TermsDraft, TermsError, TimeControl, parse_clock, parse_with_units,
};
use crate::words::{Arg, Language, Message, msg, typed};
use std::fmt;
use std::time::Duration;

/// Parses `[GAME] [TERMS]` in any order. Returns `None` if the text holds anything else.
pub fn parse(text: &str, usual: GameKind) -> Option<Result<Terms, TermsError>> {
    let (others, draft) = split(text);
    let game = if others.is_empty() { usual } else { games::named(&others)? };
    Some(draft.finish(game))
}

/// Takes the terms out of `text`, and returns them with the other words in lower case.
pub fn split(text: &str) -> (String, TermsDraft) {
    let text = tidy(text).split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.replace(" +", "+").replace("+ ", "+").replace(" /", "/").replace("/ ", "/");
    let words = text.split([' ', ':']).map(|word| word.trim_matches(','));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let (mut rest, mut others, mut draft) = (&words[..], Vec::new(), TermsDraft::default());
    while let Some(&word) = rest.split_off_first() {
        match typed::english(word) {
            "casual" => draft.set_casual(),
            "first" => draft.set_first(First::Me),
            "second" => draft.set_first(First::You),
            "random" => draft.set_first(First::Random),
            "from" => match take_opening(&mut rest) {
                Some(opening) => draft.set_opening(opening),
                None => draft.fail(TermsError::UnreadableOpening),
            },
            _ if word.contains('+') => match parse_clock(word) {
                Some((base, increment)) => draft.set_clock(base, increment),
                None => draft.fail(TermsError::UnreadableClock),
            },
            _ if word.contains('/') => match move_limit(word) {
                Some(limit) => draft.set_move_limit(limit),
                None => draft.fail(TermsError::RefusedMoveLimit),
            },
            _ => others.push(word),
        }
    }
    (others.join(" "), draft)
}

/// Takes an opening: `4453`, `4,4,5,3` or `4 4 5 3`. If there are only two digits with a space
/// between, the second is left to be read as a level.
fn take_opening(words: &mut &[&str]) -> Option<Opening> {
    let is_digit = |word: &&&str| matches!(word.as_bytes(), [b'0'..=b'9']);
    let spaced = words.iter().take_while(is_digit).count();
    let typed = words.split_off(..if spaced > 2 { spaced } else { 1 })?.concat();
    typed.chars().filter(|&c| c != ',').map(|c| Some(c.to_digit(10)? as u8)).collect()
}

fn move_limit(word: &str) -> Option<Duration> {
    let (length, per) = word.split_once('/')?;
    parse_with_units(&length.replace(',', ".")).filter(|_| typed::english(per) == "move")
}

/// States the terms in a notice, unless they are standard.
pub fn state(out: &mut Writer<'_>, terms: Terms) {
    if !terms.is_standard() {
        let described = describe(terms, out.language);
        out.notice(msg!(terms, terms = Arg::Display(&described)));
    }
}

/// States a proposal's terms, and whether it is rated. Rated is standard between accounts, but a
/// name does not show whether it has an account.
pub fn state_proposed(out: &mut Writer<'_>, proposal: &Proposal) {
    state(out, proposal.terms);
    if proposal.is_rated {
        out.notice(msg!(will_be_rated));
    }
}

/// Lists the terms that are not standard, with commas, from their owner's point of view.
pub fn describe(terms: Terms, language: Language) -> impl fmt::Display {
    Described { terms, language }
}

struct Described {
    terms: Terms,
    language: Language,
}

impl fmt::Display for Described {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Terms { time, rated, first, opening, .. } = self.terms;
        let mut gap = "";
        let mut item = |message: Message<'_>| {
            out.write_str(std::mem::replace(&mut gap, ", "))?;
            message.write(self.language, " ", out)
        };
        match time {
            TimeControl::Standard => {}
            TimeControl::PerMove { millis } => item(msg!(terms_per_move, time = &length(millis)))?,
            TimeControl::Clock { base_millis, increment_millis: 0 } => {
                item(msg!(terms_clock, time = &length(base_millis)))?;
            }
            TimeControl::Clock { base_millis, increment_millis } => {
                let (time, increment) = (&length(base_millis), &length(increment_millis));
                item(msg!(terms_clock_with_increment, time, increment))?;
            }
        }
        if !rated {
            item(msg!(terms_casual))?;
        }
        // After an opening of odd length, the second seat has the first move.
        match (first, opening.len() % 2) {
            (First::Any | First::Practice, _) => {}
            (First::Me, 0) | (First::You, 1) => item(msg!(terms_you_begin))?,
            (First::Me | First::You, _) => item(msg!(terms_opponent_begins))?,
            (First::Random, _) => item(msg!(terms_chance_begins))?,
        }
        if !opening.is_empty() {
            item(msg!(terms_opening, moves = Arg::Display(&opening)))?;
        }
        Ok(())
    }
}

/// Words a duration in the largest unit that divides it.
fn length(millis: u32) -> Message<'static> {
    match (millis % 60_000, millis % 1000) {
        (0, _) => msg!(length_minutes, minutes = millis / 60_000),
        (_, 0) => msg!(length_seconds, seconds = millis / 1000),
        _ => msg!(length_millis, millis),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, TermsError> {
        let terms = parse(text, GameKind::ConnectFour).expect(text)?;
        Ok(describe(terms, Language::default()).to_string())
    }

    #[test]
    fn terms_are_read_in_any_order_case_and_spacing() {
        for (typed, told) in [
            ("", ""),
            ("3+2", "3 min each plus 2 s a move"),
            ("3 + 2, 3+2", "3 min each plus 2 s a move"),
            ("0.5+0", "30 s each"),
            ("0,5+0 dice", "30 s each"),
            ("90s+500ms", "90 s each plus 500 ms a move"),
            ("Second 50ms/Move CASUAL", "50 ms a move, casual, your opponent begins"),
            ("from 4453 first", "casual, you begin, from 4453"),
            ("from: 4, 4, 5, 3 random", "casual, chance picks who begins, from 4453"),
            ("tic tac from 0,8 toe", "casual, from 08"),
        ] {
            assert_eq!(read(typed).as_deref(), Ok(told), "{typed}");
        }
        assert_eq!(parse("3+2 chess", GameKind::ConnectFour), None);
    }

    #[test]
    fn bad_terms_have_a_cause() {
        use TermsError::*;
        for (typed, cause) in [
            ("0+0", TooLittleTime),
            ("49ms/move", TooLittleTime),
            ("525600+0", TooMuchTime),
            ("1e99+0", TooMuchTime),
            ("365d/move", TooMuchTime),
            ("3+9999", IncrementTooLong),
            ("3+", UnreadableClock),
            ("-3+2", UnreadableClock),
            ("nan+2", UnreadableClock),
            ("10/move", RefusedMoveLimit),
            ("3+2 10s/move", TwoTimeControls),
            ("first second", TwoBeginners),
            ("from 4 from 5", TwoOpenings),
            ("from", UnreadableOpening),
            ("from here", UnreadableOpening),
            ("from 48", IllegalMove(2)),
            ("from 4444444", IllegalMove(7)),
            ("from 1212121", OpeningEndsGame),
            ("dice from 6", NoOpenings),
        ] {
            assert_eq!(read(typed), Err(cause), "{typed}");
        }
    }
}
