//! The time that players have left, and that their moves have taken.

use super::writer::Writer;
use crate::hall::TableView;
use crate::model::{GameRecord, Occupant};
use crate::words::{Arg, msg, shown_name};
use std::fmt;
use std::ops::Range;
use std::time::Duration;

/// A duration as a clock shows it: `1:02:03`, `2:03`, and `0:03.4` below ten seconds.
pub struct Face(pub Duration);

impl fmt::Display for Face {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_secs() {
            seconds @ 10.. => SecondsFace(seconds).fmt(out),
            seconds => write!(out, "0:{seconds:02}.{}", self.0.subsec_millis() / 100),
        }
    }
}

/// A number of seconds as a clock shows it, with no tenths.
pub struct SecondsFace(pub u64);

impl fmt::Display for SecondsFace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 3600, self.0 / 60 % 60, self.0 % 60) {
            (0, minutes, seconds) => write!(out, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(out, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

/// Writes the reply to `clock`.
pub fn tell(out: &mut Writer<'_>, view: &TableView<'_>) {
    match (view.clock(0), view.to_move.zip(view.time_left)) {
        (Some(_), _) => list(out, view),
        (None, Some((seat, left))) => {
            let (name, time) = (view.name(seat), Face(left));
            let player = Arg::you_or(view.is_my_turn(), &name);
            out.line(msg!(time_for_move, player, time = Arg::Display(&time)));
        }
        (None, None) if view.adjourned => out.line(msg!(adjourned)),
        (None, None) => out.line(msg!(no_time_limit)),
    }
}

/// Lists the players' clocks. Writes nothing for a game without clocks.
pub fn list(out: &mut Writer<'_>, view: &TableView<'_>) {
    let seats = view.participants.iter().zip(view.clocks());
    let playing = seats.filter(|(it, _)| it.occupant != Occupant::Gone);
    let language = out.language;
    let faces = playing.map(|(it, left)| NamedFace(shown_name(&it.name, language), Face(left)));
    out.list(msg!(clocks), faces);
}

/// Lists how long the given `moves` of a stored game took. Moves count from 0.
pub fn list_times(out: &mut Writer<'_>, record: &GameRecord, moves: Range<usize>) {
    let times = (record.terms.opening.len()..).zip(&record.terms.times);
    let shown = times
        .filter(|(index, _)| moves.contains(index))
        .map(|(index, &millis)| format!("{}: {:.2}", index + 1, f64::from(millis) / 1000.0));
    out.list(msg!(replay_times), shown);
}

struct NamedFace<'a>(&'a str, Face);

impl fmt::Display for NamedFace<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.0, self.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_never_shows_more_than_is_left() {
        let faces = [0, 9_999, 10_000, 179_999, 3_723_000].map(Duration::from_millis);
        let faces = faces.map(|time| Face(time).to_string());
        assert_eq!(faces, ["0:00.0", "0:09.9", "0:10", "2:59", "1:02:03"]);
    }
}
