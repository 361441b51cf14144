//! How late an idle server ends a game whose clock has run out.

use crate::figures::Figures;
use crate::rig::Contender::Parlor;
use crate::rig::Rig;
use crate::rig::client::Client;
use serde_json::json;
use std::time::Instant;

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let server = rig.start(Parlor);
    let mut bot = Client::bot(&server, "Idler");
    // The kernel lets a long sleep overrun by more than a short one.
    let limits = (0..rig.repeats(40) as u64).map(|round| 50 + 7 * round);
    let lateness = limits.chain([1000 * rig.repeats(50) as u64]).map(|millis| {
        // Timing begins before the game does, so that the figure errs against the server.
        let start = Instant::now();
        let request = json!({"type": "play_computer", "move_millis": millis, "first": "me"});
        assert_eq!(bot.ask(request, "ended")["reason"], "timed_out");
        start.elapsed().as_secs_f64() * 1e3 - millis as f64
    });
    figures.at_most(
        "the latest timeout, idle server",
        10.0,
        "ms",
        lateness.fold(f64::MIN, f64::max),
    );
}
