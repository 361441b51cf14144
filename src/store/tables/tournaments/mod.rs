//! Tournaments: their options, entrants, pairings and results.

mod listing;
mod read;
mod write;

pub use listing::corrected_outcome;
pub use write::note_game;

use super::{accounts, standings};
use crate::games::GameKind;
use crate::jobs::{StoreReply, TournamentJob, TournamentReply};
use crate::limits::PAIRINGS_READ_AT_ONCE;
use crate::model::Name;
use crate::tournament::{Rows, Tournament};
use rusqlite::{Connection, Result};

pub fn answer(db: &Connection, job: &TournamentJob) -> Result<StoreReply> {
    Ok(StoreReply::Tournament(match *job {
        TournamentJob::Save(ref rows) => {
            return write::save(db, &Rows::clone(rows).into()).map(|()| StoreReply::Done);
        }
        TournamentJob::SaveRows(ref rows) => {
            return write::save(db, rows).map(|()| StoreReply::Done);
        }
        TournamentJob::Part { tournament, from } => {
            let pairings = from..from.saturating_add(PAIRINGS_READ_AT_ONCE);
            let Some(part) = read::part(db, tournament, pairings)? else {
                return Ok(StoreReply::NotFound);
            };
            TournamentReply::Part(from, Box::new(part))
        }
        TournamentJob::Rank { tournament, unbegun } => {
            let Some(whole) = read::part(db, tournament, read::WHOLE)? else {
                return Ok(StoreReply::NotFound);
            };
            TournamentReply::Ranked(Tournament::from_stored(whole).table(unbegun))
        }
        TournamentJob::PointsOf { ref name, ref tournaments } => {
            TournamentReply::PointsOf(read::points_of(db, name, tournaments)?)
        }
        TournamentJob::Delete(id) => return write::delete(db, id).map(|()| StoreReply::Done),
        TournamentJob::All => TournamentReply::All(read::all(db)?),
        TournamentJob::Seeding { game, ref names } => TournamentReply::Seeding(
            names.iter().map(|name| rating(db, name, game)).collect::<Result<_>>()?,
        ),
        TournamentJob::Games { tournament, after } => {
            TournamentReply::Games(listing::games(db, tournament, after)?)
        }
    }))
}

fn rating(db: &Connection, name: &Name, game: GameKind) -> Result<Option<i32>> {
    let Some((account, _)) = accounts::identify(db, name)? else { return Ok(None) };
    Ok(standings::find(db, account, game)?.and_then(|standing| standing.rating))
}
