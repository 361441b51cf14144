//! The terms of a game, and the other fields that seeks, invitations, challenges and links share.

use super::fields::{Clock, FieldError, Fields};
use super::writer::{Json, List, Object, fields};
use crate::games::GameKind;
use crate::hall::{Command, LobbyCommand, Proposal, Typed};
use crate::model::{First, Opening, Terms, TermsDraft, TermsError, TimeControl, Token};
use std::time::Duration;

/// Reads the terms. The outer error is a field of the wrong type, and the inner error is terms that
/// cannot be played.
pub fn read(fields: &mut Fields, game: GameKind) -> Result<Result<Terms, TermsError>, FieldError> {
    let mut draft = TermsDraft::default();
    if let Some(Clock { base_millis, increment_millis }) = fields.optional("clock")? {
        let [base, increment] = [base_millis, increment_millis].map(Duration::from_millis);
        draft.set_clock(base, increment);
    }
    if let Some(millis) = fields.optional::<i64>("move_millis")? {
        draft.set_move_limit(Duration::from_millis(millis.try_into().unwrap_or(0)));
    }
    if fields.optional("rated")? == Some(false) {
        draft.set_casual();
    }
    if let Some(first) = fields.optional("first")? {
        draft.set_first(first);
    }
    if let Some(opening) = fields.optional("opening")? {
        draft.set_opening(opening);
    }
    Ok(draft.finish(game))
}

/// Writes the terms that differ from the standard ones. The caller writes the game.
pub fn write(object: &mut Object, terms: &Terms) {
    let first = match terms.first {
        First::Any | First::Practice => None,
        First::Me => Some("me"),
        First::You => Some("you"),
        First::Random => Some("random"),
    };
    object.optional("rated", (!terms.rated).then_some(false)).optional("first", first);
    write_play(object, terms.time, terms.opening);
}

/// Writes the terms that still matter once the players have their seats.
pub fn write_play(object: &mut Object, time: TimeControl, opening: Opening) {
    match time {
        TimeControl::Standard => {}
        TimeControl::PerMove { millis } => _ = object.field("move_millis", millis),
        TimeControl::Clock { base_millis, increment_millis } => {
            let mut clock = object.object("clock");
            base_millis.write(clock.raw(r#""base_millis":"#));
            fields!(clock, "increment_millis": increment_millis);
        }
    }
    object.optional("opening", (!opening.is_empty()).then(|| List(opening.moves())));
}

/// Builds `command` from the game and the terms in the request.
pub fn on_terms<'a>(
    fields: &mut Fields,
    command: impl FnOnce(Terms) -> LobbyCommand<'a>,
) -> Result<Command<'a>, FieldError> {
    let game = fields.game()?;
    Ok(read(fields, game)?.map_or_else(LobbyCommand::InvalidTerms, command).into())
}

/// Parses a link's secret. A damaged one becomes `Token::NONE`, which matches no link.
pub fn secret(typed: Typed) -> Token {
    Token::parse(typed.trim()).unwrap_or(Token::NONE)
}

/// Starts a message that names a game and its terms.
pub fn message<'a>(out: &'a mut Vec<u8>, kind: &'static str, terms: Terms) -> Object<'a> {
    let mut message = Object::message(out, kind);
    write(message.field("game", terms.game), &terms);
    message
}

pub fn proposal(out: &mut Vec<u8>, kind: &'static str, proposal: &Proposal) {
    let &Proposal { ref other, terms, is_rated, seconds } = proposal;
    let mut message = Object::message(out, kind);
    message.field("name", other).field("game", terms.game).field("seconds", seconds);
    write(message.optional("rated", is_rated.then_some(true)), &terms);
}
