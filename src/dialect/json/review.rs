//! Proven verdicts on the moves of a game.

use super::writer::{List, Object};
use crate::model::ReviewView;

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
