//! A tournament's unanswered job, in a reload's snapshot.

use super::tournaments::{PairingJob, TournamentJob};
use crate::games::GameKind;
use crate::model::Name;
use crate::snapshot::v2::tournaments::{PairingRequest, StoreRequest};
use crate::tournament::Rows;
use crate::tournament::swiss::Candidate;
use std::io;

impl TournamentJob {
    /// `None` for what is asked only at start-up.
    pub fn save(&self) -> Option<StoreRequest> {
        Some(match *self {
            TournamentJob::All => return None,
            TournamentJob::Save(ref rows) => StoreRequest::Save(Box::new(rows.save())),
            TournamentJob::Delete(id) => StoreRequest::Delete(id),
            TournamentJob::Seeding { game, ref names } => {
                let names = names.iter().map(Name::save).collect();
                StoreRequest::Seeding { game: game.save(), names }
            }
            TournamentJob::Games { tournament, after } => StoreRequest::Games { tournament, after },
        })
    }

    pub fn restore(saved: StoreRequest) -> io::Result<TournamentJob> {
        Ok(match saved {
            StoreRequest::Save(rows) => TournamentJob::Save(Box::new(Rows::restore(*rows)?)),
            StoreRequest::Delete(id) => TournamentJob::Delete(id),
            StoreRequest::Seeding { game, names } => TournamentJob::Seeding {
                game: GameKind::restore(&game)?,
                names: names.iter().map(|name| Name::restore(name)).collect::<io::Result<_>>()?,
            },
            StoreRequest::Games { tournament, after } => TournamentJob::Games { tournament, after },
        })
    }
}

impl PairingJob {
    pub fn save(&self) -> PairingRequest {
        match *self {
            PairingJob::SwissRound(ref field) => {
                PairingRequest::SwissRound(field.iter().map(Candidate::save).collect())
            }
            PairingJob::Openings { game, moves, seed } => {
                PairingRequest::Openings { game: game.save(), moves, seed }
            }
        }
    }

    pub fn restore(saved: PairingRequest) -> io::Result<PairingJob> {
        Ok(match saved {
            PairingRequest::SwissRound(field) => {
                PairingJob::SwissRound(field.into_iter().map(Candidate::restore).collect())
            }
            PairingRequest::Openings { game, moves, seed } => {
                PairingJob::Openings { game: GameKind::restore(&game)?, moves, seed }
            }
        })
    }
}
