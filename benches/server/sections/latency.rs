//! How long a move takes at a fixed rate, whatever else the server has to do.

use super::disturbances::{Disturbance, Flood, Quiet, Rush, Thinkers, Watchers};
use crate::figures::{Figures, alternate, quantile};
use crate::rig::Contender::{self, Floor, Parlor, Threads};
use crate::rig::Rig;
use crate::rig::games::{Games, SCRIPT};

pub const GAMES: usize = 100;
pub const MOVES_PER_SECOND: u32 = 5000;
pub const ROUNDS: usize = 9;

pub fn beside_the_floor(rig: &Rig, figures: &mut Figures) {
    let measure = |contender| p99_us::<Quiet>(rig, contender);
    let [parlor, floor, threads] = alternate(rig.effort(ROUNDS), [Parlor, Floor, Threads], measure);
    figures.ratio("p99 of a move, 5,000 moves/s", 1.25, &parlor, ("the floor", &floor));
    figures.note_ratio("the same, a thread per connection", &threads, &floor);

    let mut compare = |what: &str, p99_us: fn(&Rig, Contender) -> f64| {
        let [parlor, floor] = alternate(rig.effort(ROUNDS), [Parlor, Floor], |it| p99_us(rig, it));
        figures.ratio(what, 1.25, &parlor, ("the floor", &floor));
    };
    compare("p99 while one client floods", p99_us::<Flood>);
    compare("p99 while 5,000 connect at once", p99_us::<Rush>);
    compare("p99 while 1,000 watch one game", p99_us::<Watchers>);
}

pub fn while_thinking(rig: &Rig, figures: &mut Figures) {
    let contenders = [p99_us::<Thinkers>, p99_us::<Quiet>];
    let [with, without] = alternate(rig.effort(ROUNDS), contenders, |p99_us| p99_us(rig, Parlor));
    figures.ratio("p99 while 20 level-5 games think", 1.5, &with, ("without them", &without));
}

pub fn p99_us<D: Disturbance>(rig: &Rig, contender: Contender) -> f64 {
    let server = rig.start(contender);
    let mut games = Games::start(&server, GAMES);
    games.flat_out(SCRIPT.len());
    let mut disturbance = D::prepare(&server);
    let latencies = games.at_rate(MOVES_PER_SECOND, |elapsed| disturbance.step(&server, elapsed));
    disturbance.verify(&server);
    quantile(&latencies, 0.99)
}
