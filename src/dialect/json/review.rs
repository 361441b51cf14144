//! Proven verdicts on the moves of a game.

use super::writer::{List, Object};
use crate::games::Game;
use crate::model::{Alternative, GameNumber, ReviewView, Verdict};

pub fn review(view: &ReviewView<'_>, out: &mut Vec<u8>) {
    let moves = view.game.moves().iter().zip(view.review).enumerate();
    Object::message(out, "review")
        .field("game", view.game.kind())
        .field("number", view.number)
        .field("players", List(view.players))
        .field("complete", view.is_complete())
        .objects("moves", moves, |row, (index, (&at, judgement))| {
            row.field("seat", index % 2)
                .field("move", at)
                .field("before", judgement.map(|it| it.before.id()))
                .field("after", judgement.map(|it| it.after.id()))
                .field("better", judgement.and_then(|it| it.better));
        });
}

pub fn position(game: &Game, number: Option<GameNumber>, moves: &[Alternative], out: &mut Vec<u8>) {
    Object::message(out, "review_position")
        .field("game", game.kind())
        .field("number", number)
        .field("played", game.move_count())
        .field("seat", game.to_move())
        .field("complete", moves.iter().all(|(_, verdict)| verdict.is_some()))
        .objects("moves", moves, |row, &(at, verdict)| {
            row.field("move", at).field("verdict", verdict.map(Verdict::id));
        });
}
