//! What the store remembers: the ladder, a history, one game move by move.

use super::position::{self, caught, effect, ending};
use super::terms;
use super::writer::{Json, List, Object, array};
use crate::games::{Game, GameKind, Played};
use crate::model::{GameNumber, GameRecord, History, Score, Standing, TimeControl};
use std::io::Write;

pub fn ladder(game: GameKind, rows: &[Standing], out: &mut Vec<u8>) {
    Object::message(out, "ladder").field("game", game).objects("standings", rows, standing);
}

pub fn history(history: &History, out: &mut Vec<u8>) {
    Object::message(out, "history")
        .field("name", &history.name)
        .objects("standings", &history.standings, standing)
        .objects("games", &history.games, |row, (number, record)| summary(row, *number, record));
}

pub fn replay(number: GameNumber, record: &GameRecord, start: &Game, out: &mut Vec<u8>) {
    let mut message = Object::message(out, "replay");
    summary(&mut message, number, record);
    let is_timed = record.terms.time != TimeControl::Standard;
    message.optional("times", is_timed.then_some(List(record.terms.times.iter().copied())));
    let mut game = start.clone();
    let steps = record.moves.iter().map_while(|&stored| game.replay(stored).ok());
    if record.game.is_thrown() {
        array(message.key("rolls"), steps, roll);
    } else {
        steps.for_each(drop);
    }
    position::position(&mut message, &game);
}

/// An array rather than an object, so that the longest race fits a connection's output limit.
fn roll(out: &mut Vec<u8>, played: Played) {
    match played {
        Played::Rolled(roll) => {
            let _ =
                write!(out, r#"[{},{},"{}",{},"#, roll.seat, roll.die, effect(&roll), roll.square);
            caught(&roll).write(out);
            out.push(b']');
        }
        Played::Left { seat } | Played::Placed { seat, .. } => List([seat]).write(out),
    }
}

fn summary(object: &mut Object, number: GameNumber, record: &GameRecord) {
    object.field("number", number).field("game", record.game);
    object.objects("players", &record.seats, |player, seat| {
        player.field("name", &seat.name).optional("left", seat.left.then_some(true));
    });
    object.field("winner", record.outcome.winner()).field("reason", ending(record.ending));
    terms::write_play(object, record.terms.time, record.terms.opening.iter().copied().collect());
    object.field("ended_at", record.ended_unix_seconds);
}

fn standing(object: &mut Object, standing: &Standing) {
    object.field("name", &standing.name).field("game", standing.game);
    score(object.field("rating", standing.rating), standing.score);
}

pub fn score(object: &mut Object, score: Score) {
    object.field("wins", score.wins).field("losses", score.losses).field("draws", score.draws);
}
