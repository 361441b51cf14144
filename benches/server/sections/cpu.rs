//! What a move costs the loop, for each kind of player.

use crate::figures::{Figures, alternate};
use crate::rig::Contender::{self, Floor, Parlor, Threads};
use crate::rig::Rig;
use crate::rig::games::{Games, SCRIPT};
use crate::rig::players::Dialect::{Bot, Browser, Telnet};
use crate::rig::players::Players;
use crate::rig::server::Server;
use std::thread::sleep;
use std::time::Duration;

/// A size is the number of games, and the number of turns that each server takes with them.
type Size = (usize, usize);

const SMALL: Size = (100, 60);
const MIDDLE: Size = (1000, 8);
/// Turns are averaged over so many games, or a median would miss what is done once a second.
const GAMES_IN_A_SECOND: usize = 2000;

pub fn telnet(rig: &Rig, figures: &mut Figures) {
    let guests = Telnet.guests();
    let contenders = [Parlor, Floor, Threads].map(|contender| (contender, guests));
    let [parlor, floor, threads] = in_short_turns(rig, contenders, SMALL, 5);
    figures.ratio("CPU per move, 100 games", 1.05, &parlor, ("the floor", &floor));
    figures.note_ratio("the same, a thread per connection", &threads, &floor);
    let [parlor, floor] = in_short_turns(rig, [(Parlor, guests), (Floor, guests)], MIDDLE, 5);
    figures.ratio("CPU per move, 1,000 games", 1.05, &parlor, ("the floor", &floor));
    let [parlor, floor] = one_at_a_time(rig, guests, 5);
    figures.ratio("CPU per move, 9,000 games", 1.05, &parlor, ("the floor", &floor));
}

pub fn json(rig: &Rig, figures: &mut Figures) {
    for (who, players) in [("browsers", Browser.guests()), ("JSON bots", Bot.guests())] {
        beside_their_floor(rig, figures, who, players, 1.10);
        let [parlor, floor] = one_at_a_time(rig, players, 3);
        let what = format!("CPU per move, {who}, 9,000 games");
        figures.ratio(&what, 1.10, &parlor, ("their floor", &floor));
    }
}

/// This section leaves out 9,000 games: they would all end at once, and overfill the store's queue.
pub fn accounts(rig: &Rig, figures: &mut Figures) {
    beside_their_floor(rig, figures, "browsers with accounts and clocks", Browser.accounts(), 1.20);
    beside_their_floor(rig, figures, "JSON bots with accounts and clocks", Bot.accounts(), 1.20);
    let contenders = [(Parlor, Telnet.accounts()), (Parlor, Telnet.guests())];
    let [accounts, guests] = averaged_by_second(rig, contenders, SMALL);
    let what = "CPU per move, telnet with accounts and clocks, 100 games";
    figures.ratio(what, 1.15, &accounts, ("guests", &guests));
}

fn beside_their_floor(rig: &Rig, figures: &mut Figures, who: &str, players: Players, most: f64) {
    for (games, size) in [("100", SMALL), ("1,000", MIDDLE)] {
        let [parlor, floor] = averaged_by_second(rig, [(Parlor, players), (Floor, players)], size);
        let what = format!("CPU per move, {who}, {games} games");
        figures.ratio(&what, most, &parlor, ("their floor", &floor));
    }
}

fn averaged_by_second(
    rig: &Rig,
    contenders: [(Contender, Players); 2],
    size: Size,
) -> [Vec<f64>; 2] {
    let mean = |turns: &[f64]| turns.iter().sum::<f64>() / turns.len() as f64;
    let all = in_short_turns(rig, contenders, size, 2);
    all.map(|turns| turns.chunks(GAMES_IN_A_SECOND / size.0).map(mean).collect())
}

/// The servers run side by side and are loaded in turn: within seconds, a machine's speed drifts by more
/// than the target allows.
fn in_short_turns<const N: usize>(
    rig: &Rig,
    contenders: [(Contender, Players); N],
    (games, turns): Size,
    starts: usize,
) -> [Vec<f64>; N] {
    let mut results = [const { Vec::new() }; N];
    for _ in 0..rig.repeats(starts) {
        let mut all =
            contenders.map(|(who, players)| LoadedServer::start(rig, who, players, games));
        let indices = std::array::from_fn(|index| index);
        let more: [_; N] =
            alternate(rig.repeats(turns), indices, |index| all[index].cpu_per_move_us());
        results.iter_mut().zip(more).for_each(|(so_far, more)| so_far.extend(more));
    }
    results
}

/// One client has descriptors for only one crowd of 9,000 games.
fn one_at_a_time(rig: &Rig, players: Players, rounds: usize) -> [Vec<f64>; 2] {
    let measure =
        |contender| LoadedServer::start(rig, contender, players, rig.size(9000)).cpu_per_move_us();
    alternate(rig.repeats(rounds), [Parlor, Floor], measure)
}

/// A server with games under way.
struct LoadedServer {
    server: Server,
    games: Games,
    count: usize,
    /// The server's CPU time after its last turn. Its work between turns is charged to the next.
    spent: Duration,
}

impl LoadedServer {
    fn start(rig: &Rig, contender: Contender, players: Players, count: usize) -> LoadedServer {
        let (server, mut games) = rig.start_games(contender, players, count);
        games.flat_out(2);
        sleep(Duration::from_millis(1));
        LoadedServer { spent: server.process().cpu_time(), server, games, count }
    }

    /// Measures one whole game at every table, so that its end and the rematch are paid for.
    fn cpu_per_move_us(&mut self) -> f64 {
        self.games.flat_out(SCRIPT.len());
        // The scheduler brings its count up to date when the server sleeps.
        sleep(Duration::from_millis(1));
        let before = std::mem::replace(&mut self.spent, self.server.process().cpu_time());
        (self.spent - before).as_secs_f64() * 1e6 / (SCRIPT.len() * self.count) as f64
    }
}
