//! Asking for a game: the fields that seeks, invitations, challenges and links share.

use super::fields::{FieldError, Fields};
use super::terms;
use super::writer::Object;
use crate::hall::{Command, LobbyCommand, Proposal, Typed};
use crate::model::{Terms, Token};

/// `command` on the game and the terms of the request.
pub fn on_terms<'a>(
    fields: &mut Fields,
    command: impl FnOnce(Terms) -> LobbyCommand<'a>,
) -> Result<Command<'a>, FieldError> {
    let game = fields.game()?;
    Ok(terms::read(fields, game)?.map_or_else(LobbyCommand::InvalidTerms, command).into())
}

/// A link that was cut short on its way is one that nobody has made.
pub fn secret(typed: Typed) -> Token {
    Token::parse(typed.trim()).unwrap_or(Token::NONE)
}

/// A message about a game on terms.
pub fn message<'a>(out: &'a mut Vec<u8>, kind: &'static str, terms: Terms) -> Object<'a> {
    let mut message = Object::message(out, kind);
    terms::write(message.field("game", terms.game), &terms);
    message
}

pub fn proposal(out: &mut Vec<u8>, kind: &'static str, proposal: &Proposal) {
    let &Proposal { ref other, terms, is_rated, seconds } = proposal;
    let mut message = Object::message(out, kind);
    message.field("name", other).field("game", terms.game).field("seconds", seconds);
    terms::write(message.optional("rated", is_rated.then_some(true)), &terms);
}
