//! The terms of a game, as fields of a request or of a message.

use super::fields::{Clock, FieldError, Fields};
use super::writer::{Json, List, Object, fields};
use crate::games::GameKind;
use crate::model::{First, Opening, Terms, TermsDraft, TermsError, TimeControl};
use std::time::Duration;

/// The outer error is a field of the wrong type; the inner one, terms that cannot be played.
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

/// Only what is not standard, and not the game.
pub fn write(object: &mut Object, terms: &Terms) {
    let first = match terms.first {
        First::Any => None,
        First::Me => Some("me"),
        First::You => Some("you"),
        First::Random => Some("random"),
    };
    object.optional("rated", (!terms.rated).then_some(false)).optional("first", first);
    write_play(object, terms.time, terms.opening);
}

/// The terms that still matter once the players have their seats.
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
