//! Past games in JSON: the ladder, a history and a replay.

use super::position::{caught, effect};
use super::writer::{Json, List, Object, array};
use super::{position, terms};
use crate::games::{Game, Played};
use crate::model::{Ending, GameNumber, GameRecord, History, Ladder, RatingChange};
use crate::model::{RatingHistory, Score, Standing, TimeControl};
use std::io::Write;

pub fn ladder(ladder: &Ladder, out: &mut Vec<u8>) {
    let mut message = Object::message(out, "ladder");
    message.field("game", ladder.game).objects("standings", ladder.ranked_rows(), ranked);
    message.page(ladder.page);
    message.optional("group", ladder.group.as_ref().map(|it| it.as_str()));
    message.optional("own_group", ladder.own_group.as_ref().map(|it| it.as_str()));
    match &ladder.own {
        Some((rank, own)) => ranked(&mut message.object("own"), (*rank, own)),
        None => None::<bool>.write(message.key("own")),
    }
}

pub fn history(history: &History, out: &mut Vec<u8>) {
    let mut message = Object::message(out, "history");
    message
        .field("name", &history.name)
        .objects("standings", &history.standings, standing)
        .objects("games", &history.games, |row, (number, record)| summary(row, *number, record));
    message.page(history.page);
}

pub fn ratings(history: &RatingHistory, out: &mut Vec<u8>) {
    let mut message = Object::message(out, "ratings");
    message.field("name", &history.name).field("game", history.game);
    message.objects("points", &history.points, |object, point| {
        object.field("number", point.number).field("ended_at", point.ended_unix_seconds);
        rating_change(object, Some(point.rating));
    });
}

pub fn saved(number: GameNumber, rating: Option<RatingChange>, out: &mut Vec<u8>) {
    rating_change(Object::message(out, "saved").field("number", number), rating);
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

/// Writes a roll as an array, not an object, so that the longest race fits a connection's output
/// limit.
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
    // The record also marks a player who has resigned or run out of time, and so ended the game.
    let has_stayed =
        record.seats.len() == 2 && matches!(record.ending, Ending::Resigned | Ending::TimedOut);
    object.objects("players", &record.seats, |player, seat| {
        player
            .field("name", &seat.name)
            .optional("left", (seat.left && !has_stayed).then_some(true));
        rating_change(player.optional("level", seat.level), seat.rating);
    });
    object.field("winner", record.outcome.winner()).field("reason", record.ending.id());
    terms::write_play(object, record.terms.time, record.terms.opening.iter().copied().collect());
    object.field("ended_at", record.ended_unix_seconds);
    object.field("rated", record.seats.iter().any(|seat| seat.rating.is_some()));
}

fn rating_change(object: &mut Object, rating: Option<RatingChange>) {
    if let Some(RatingChange { before, after, provisional }) = rating {
        object.field("old_rating", before).field("rating", after).field("provisional", provisional);
    }
}

fn ranked(object: &mut Object, (rank, row): (u32, &Standing)) {
    standing(object, row);
    object.field("rank", rank);
}

fn standing(object: &mut Object, standing: &Standing) {
    object.field("name", &standing.name).field("game", standing.game);
    score(object.field("rating", standing.rating), standing.score);
    score(&mut object.field("provisional", standing.provisional).object("rated"), standing.rated);
}

pub fn score(object: &mut Object, score: Score) {
    object.field("wins", score.wins).field("losses", score.losses).field("draws", score.draws);
}
