//! A tournament's data in a reload's snapshot.

use super::options::{Format, Options};
use super::pairing::{GameResult, Pairing, Reason};
use super::rows::Rows;
use super::state::{Entrant, Finish, Head, State, Withdrawal};
use super::swiss::Candidate;
use crate::games::GameKind;
use crate::model::{Group, Name, TimeControl};
use crate::snapshot::damaged;
use crate::snapshot::v2::tournaments as saved;
use std::io;

impl Rows {
    pub fn save(&self) -> saved::Rows {
        saved::Rows {
            head: save_head(&self.head),
            entrants: self.entrants.iter().map(|(id, it)| (*id, save_entrant(it))).collect(),
            pairings: self.pairings.iter().map(|(id, it)| (*id, save_pairing(it))).collect(),
        }
    }

    pub fn restore(saved: saved::Rows) -> io::Result<Rows> {
        let entrants = saved.entrants.into_iter().map(|(id, it)| Ok((id, restore_entrant(it)?)));
        let pairings = saved.pairings.into_iter().map(|(id, it)| Ok((id, restore_pairing(it)?)));
        Ok(Rows {
            head: restore_head(saved.head)?,
            entrants: entrants.collect::<io::Result<_>>()?,
            pairings: pairings.collect::<io::Result<_>>()?,
        })
    }
}

impl Candidate {
    pub fn save(&self) -> saved::Candidate {
        let Candidate { id, halves, met, began, had_bye, has_rejoined } = self.clone();
        saved::Candidate { id, halves, met, began, had_bye, has_rejoined }
    }

    pub fn restore(saved: saved::Candidate) -> Candidate {
        let saved::Candidate { id, halves, met, began, had_bye, has_rejoined } = saved;
        Candidate { id, halves, met, began, had_bye, has_rejoined }
    }
}

fn known<T>(id: &str, from_id: fn(&str) -> Option<T>) -> io::Result<T> {
    from_id(id).ok_or_else(|| damaged("a tournament has a value that this binary does not know"))
}

fn save_head(head: &Head) -> saved::Head {
    let options = &head.options;
    saved::Head {
        id: head.id,
        name: head.name.save(),
        revision: head.revision,
        format: options.format.id().into(),
        game: options.game.save(),
        time: options.time.save(),
        rated: options.rated,
        rounds_asked: options.rounds,
        games: options.games,
        openings: options.openings,
        pause_millis: options.pause_millis,
        no_show_millis: options.no_show_millis,
        group: options.group.as_ref().map(|it| it.as_str().into()),
        state: head.state.id().into(),
        finish: head.finish.map(|it| it.id().into()),
        round: head.round,
        rounds: head.rounds,
        begins_unix_seconds: head.begins_unix_seconds,
        millis_left: head.millis_left,
    }
}

fn restore_head(saved: saved::Head) -> io::Result<Head> {
    let options = Options {
        format: known(&saved.format, Format::from_id)?,
        game: GameKind::restore(&saved.game)?,
        time: TimeControl::restore(saved.time),
        rated: saved.rated,
        rounds: saved.rounds_asked,
        games: saved.games,
        openings: saved.openings,
        pause_millis: saved.pause_millis,
        no_show_millis: saved.no_show_millis,
        group: saved.group.map(Group::stored),
    };
    Ok(Head {
        id: saved.id,
        name: Name::restore(&saved.name)?,
        revision: saved.revision,
        options,
        state: known(&saved.state, State::from_id)?,
        finish: saved.finish.map(|id| known(&id, Finish::from_id)).transpose()?,
        round: saved.round,
        rounds: saved.rounds,
        begins_unix_seconds: saved.begins_unix_seconds,
        millis_left: saved.millis_left,
    })
}

fn save_entrant(entrant: &Entrant) -> saved::Entrant {
    let &Entrant { ref name, level, seed_rating, withdrawal, no_shows, has_rejoined } = entrant;
    let (name, withdrawal) = (name.save(), withdrawal.map(|it| it.id().into()));
    saved::Entrant { name, level, seed_rating, withdrawal, no_shows, has_rejoined }
}

fn restore_entrant(saved: saved::Entrant) -> io::Result<Entrant> {
    let saved::Entrant { name, level, seed_rating, withdrawal, no_shows, has_rejoined } = saved;
    let withdrawal = withdrawal.map(|id| known(&id, Withdrawal::from_id)).transpose()?;
    let name = Name::restore(&name)?;
    Ok(Entrant { name, level, seed_rating, withdrawal, no_shows, has_rejoined })
}

fn save_pairing(&Pairing { round, first, second, ref games }: &Pairing) -> saved::Pairing {
    let game = |&GameResult { halves, reason, number }: &GameResult| saved::GameResult {
        halves,
        reason: reason.id().into(),
        number,
    };
    saved::Pairing { round, first, second, games: games.iter().map(game).collect() }
}

fn restore_pairing(saved: saved::Pairing) -> io::Result<Pairing> {
    let saved::Pairing { round, first, second, games } = saved;
    let game = |saved::GameResult { halves, reason, number }| {
        Ok(GameResult { halves, reason: known(&reason, Reason::from_id)?, number })
    };
    let games = games.into_iter().map(game).collect::<io::Result<_>>()?;
    Ok(Pairing { round, first, second, games })
}
