//! Stops or kills the server, restarts it from its store, and checks which games survive.

use crate::hall::Lane;
use crate::limits::{CHECKPOINT_INTERVAL, STORE_RETRY_TIME};
use crate::simulation::rig::Rig;
use fastrand::Rng;

/// Restarts the server in one of three ways, and returns the number of adjourned games.
pub fn restart(rig: &mut Rig, rng: &mut Rng) -> usize {
    match rng.u8(..3) {
        // A clean stop loses no move and no time on any clock.
        0 => {
            let before = rig.net.hall.kept_games_at(rig.now.instant);
            rig.restart();
            assert_eq!(rig.net.hall.kept_games_at(rig.now.instant), before);
        }
        // If the store keeps up, a crash loses no move that is older than a second.
        1 => {
            while rig.net.hall.jobs().len(Lane::Writes) > 0 {
                rig.settle();
                rig.wait(STORE_RETRY_TIME.as_millis() as u64);
            }
            rig.settle();
            let mut settled = rig.net.hall.kept_games();
            rig.wait(CHECKPOINT_INTERVAL.as_millis() as u64);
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
