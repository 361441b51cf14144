//! The server is stopped or killed, and started again on what its store has.

use crate::hall::Lane;
use crate::limits::{KEEPING_TIME, STORE_RETRY_TIME};
use crate::simulation::rig::Rig;
use fastrand::Rng;

/// Gives the number of games that are adjourned.
pub fn restart(rig: &mut Rig, rng: &mut Rng) -> usize {
    match rng.u8(..3) {
        // Whatever was under way, no move is lost and no clock has run.
        0 => {
            let before = rig.net.hall.kept_games_at(rig.now.instant);
            rig.restart();
            assert_eq!(rig.net.hall.kept_games_at(rig.now.instant), before);
        }
        // With a store that keeps up, all that has stood for a second is there.
        1 => {
            while rig.net.hall.jobs().len(Lane::Writes) > 0 {
                rig.settle();
                rig.wait(STORE_RETRY_TIME.as_millis() as u64);
            }
            rig.settle();
            let mut settled = rig.net.hall.kept_games();
            rig.wait(KEEPING_TIME.as_millis() as u64);
            let later = rig.net.hall.kept_games();
            settled.retain(|nonce, moves| later.get(nonce) == Some(moves));
            rig.crash();
            let found = rig.net.hall.kept_games();
            assert!(settled.iter().all(|(nonce, moves)| found.get(nonce) == Some(moves)));
        }
        _ => rig.crash(),
    }
    rig.net.hall.kept_games().len()
}
