//! What a tournament needs worked out. A Swiss round cannot be cut into turns, so moves wait for it.

use crate::jobs::{PairingJob, SearchReply};
use crate::solver::openings;
use crate::tournament::swiss;

pub fn answer(job: &PairingJob) -> SearchReply {
    match *job {
        PairingJob::SwissRound(ref field) => SearchReply::SwissRound(swiss::pair(field)),
        PairingJob::Openings { game, moves, seed } => {
            SearchReply::Openings(openings::drawn(game, moves, seed))
        }
    }
}
