//! How long a move and a login take, alone and beside each disturbance.

use crate::disturbances::admin::AdminCommand;
use crate::disturbances::crowds::{Handshakes, Rush, Watchers};
use crate::disturbances::floods::{self, Flood, Flooding};
use crate::disturbances::puzzles::Solvers;
use crate::disturbances::searches::{ComputerGames, Reviews};
use crate::disturbances::{Disturbance, Progress, TIMED_PLAYERS, Undisturbed};
use crate::figures::{Figures, alternate, median, quantile};
use crate::rig::Contender::{Floor, Parlor, Threads};
use crate::rig::Rig;
use crate::rig::client::{Client, PROXIED};
use crate::rig::games::{Games, SCRIPT};
use crate::rig::server::Server;
use crate::rig::store::{MEMBER, PASSWORD, Store};
use serde_json::json;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const MOVES_PER_SECOND: u32 = 5000;
const ROUNDS: usize = 5;
const LOGINS: usize = 5;
/// A steady disturbance has so long to fill the server's queues before the first login.
const WARM_UP: Duration = Duration::from_millis(300);
/// No disturbance may take longer to finish.
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Prepares a disturbance on a fresh server.
pub type Prepare<'a> = &'a dyn Fn(&Server) -> Box<dyn Disturbance>;
const UNDISTURBED: Prepare<'_> = &|_| Box::new(Undisturbed);

pub fn undisturbed(rig: &Rig, figures: &mut Figures) {
    let mut passes = Vec::new();
    let [parlor, floor, threads] =
        alternate(rig.repeats(9), [Parlor, Floor, Threads], |contender| {
            let server = rig.start(contender);
            let p99 = p99_us(rig, &server, UNDISTURBED);
            if matches!(contender, Parlor) {
                passes.extend(longest_pass_ms(&server));
            }
            p99
        });
    figures.ratio("p99 of a move, 5,000 moves/s", 1.25, &parlor, ("the floor", &floor));
    check_passes(figures, &passes);
    figures.note_ratio("that p99 with a thread per connection", &threads, &floor);
}

/// The floor meets these disturbances too, as their cost is mostly the kernel's.
pub fn crowds(rig: &Rig, figures: &mut Figures) {
    let store = Store::of_a_school(rig);
    let rush: Prepare<'_> = &|_| Box::new(Rush::new(rig.size(5000)));
    let watchers: Prepare<'_> = &|server| Box::new(Watchers::new(server));
    for (what, prepare) in [("5,000 connect at once", rush), ("1,000 watch one game", watchers)] {
        compare(rig, figures, what, &store, prepare, (1.25, "the floor under the same", prepare));
    }
}

pub fn floods(rig: &Rig, figures: &mut Figures) {
    under_floods(rig, figures, &Store::of_a_school(rig), floods::OF_THE_LOOP);
}

pub fn workers(rig: &Rig, figures: &mut Figures) {
    let store = &Store::of_a_school(rig);
    under_floods(rig, figures, store, floods::OF_THE_WORKERS);
    disturbed(rig, figures, "300 browsers connect by HTTPS", store, &|it| {
        Box::new(Handshakes::new(it, rig.size(300)))
    });
}

pub fn under_floods(rig: &Rig, figures: &mut Figures, store: &Store, floods: &'static [Flood]) {
    for flood in floods {
        disturbed(rig, figures, flood.what, store, &|it| Box::new(Flooding::new(rig, it, flood)));
    }
}

pub fn searches(rig: &Rig, figures: &mut Figures) {
    let store = &Store::of_a_school(rig);
    disturbed(rig, figures, "20 play level 5", store, &|it| Box::new(ComputerGames::new(it)));
    disturbed(rig, figures, "30 ask for reviews", store, &|it| {
        Box::new(Reviews::new(it, rig.size(30)))
    });
}

pub fn puzzles(rig: &Rig, figures: &mut Figures) {
    disturbed(rig, figures, "300 solve puzzles", &Store::with_quick_logins(rig), &|it| {
        Box::new(Solvers::new(it, rig.size(300)))
    });
}

pub fn admin_commands(rig: &Rig, figures: &mut Figures) {
    let swiss = &Store::with_swiss_tournaments(rig, rig.size(200) as u32);
    let round_robin = &Store::with_round_robin(rig);
    for (what, store, command) in [
        ("a group is forgotten in 200 tournaments", swiss, "accounts delete --group 7b --forget"),
        ("an account is renamed in 200 tournaments", swiss, "accounts rename 김가수 Ann"),
        ("a round robin of 200 is ranked", round_robin, "tournament standings cup1"),
    ] {
        disturbed(rig, figures, what, store, &|it| Box::new(AdminCommand::new(it, command)));
    }
}

/// A thread that never sleeps runs on each of the two cores.
pub fn busy_host(rig: &Rig, figures: &mut Figures) {
    let store = Store::of_a_school(rig);
    let [busy, alone] = alternate(rig.repeats(ROUNDS), [true, false], |is_busy| {
        let (server, is_over) = (store.serve(rig), AtomicBool::new(!is_busy));
        let start = Instant::now();
        // The time limit ends the threads if the measurement panics.
        let spin = || {
            while !is_over.load(Relaxed) && start.elapsed() < TIME_LIMIT {
                std::hint::spin_loop()
            }
        };
        thread::scope(|scope| {
            rig.on_servers_core(|| scope.spawn(spin));
            scope.spawn(spin);
            let millis = login_ms(rig, &server, UNDISTURBED);
            is_over.store(true, Relaxed);
            millis
        })
    });
    let what = "a login while other programs keep all cores busy";
    figures.ratio_in("ms", what, 3.0, &busy, ("alone", &alone));
}

/// Adds the rows for one disturbance: a move beside the undisturbed floor, a pass, and a login.
pub fn disturbed(
    rig: &Rig,
    figures: &mut Figures,
    what: &str,
    store: &Store,
    prepare: Prepare<'_>,
) {
    compare(rig, figures, what, store, prepare, (2.0, "the undisturbed floor", UNDISTURBED));
}

fn compare(
    rig: &Rig,
    figures: &mut Figures,
    what: &str,
    store: &Store,
    prepare: Prepare<'_>,
    (most, yardstick, prepare_floor): (f64, &str, Prepare<'_>),
) {
    if !what.contains(&rig.only) {
        return;
    }
    let mut passes = Vec::new();
    let [parlor, floor] = alternate(rig.repeats(ROUNDS), [true, false], |is_parlor| {
        if !is_parlor {
            return p99_us(rig, &rig.start(Floor), prepare_floor);
        }
        let server = store.serve(rig);
        let p99 = p99_us(rig, &server, prepare);
        passes.extend(longest_pass_ms(&server));
        p99
    });
    figures.ratio(&format!("p99 of a move while {what}"), most, &parlor, (yardstick, &floor));
    check_passes(figures, &passes);
    // Logins get servers of their own, as a password hash would disturb the moves.
    let measure = |prepare| login_ms(rig, &store.serve(rig), prepare);
    let [meanwhile, alone] = alternate(rig.repeats(ROUNDS), [prepare, UNDISTURBED], measure);
    figures.ratio_in("ms", "a login meanwhile", 3.0, &meanwhile, ("alone", &alone));
}

fn longest_pass_ms(server: &Server) -> Option<f64> {
    server.metric("parlor_longest_pass_seconds").map(|seconds| 1e3 * seconds)
}

fn check_passes(figures: &mut Figures, passes_ms: &[f64]) {
    let what = "the longest pass meanwhile";
    match passes_ms {
        [] => figures.unknown(what, "1 ms"),
        _ => figures.at_most(what, 1.0, "ms", quantile(passes_ms, 1.0)),
    }
}

fn p99_us(rig: &Rig, server: &Server, prepare: Prepare<'_>) -> f64 {
    let mut games = Games::timed(server, TIMED_PLAYERS / 2);
    games.flat_out(SCRIPT.len());
    let round = Duration::from_millis(rig.size(1500) as u64);
    let mut disturbance = prepare(server);
    let latencies = games.at_rate(MOVES_PER_SECOND, |elapsed| {
        assert!(elapsed < TIME_LIMIT, "the disturbance has not finished");
        match disturbance.step(server, elapsed) {
            Progress::Steady => elapsed < round,
            progress => progress == Progress::Unfinished,
        }
    });
    disturbance.verify(server);
    quantile(&latencies, 0.99)
}

/// Returns the median of a few logins, or of as many as begin before the disturbance finishes.
/// A login that fails, or is not through after 10 s, counts as infinite and is the last.
fn login_ms(rig: &Rig, server: &Server, prepare: Prepare<'_>) -> f64 {
    let limit = Duration::from_secs(rig.size(10) as u64);
    let browser = || Client::browser_with(server, PROXIED).timed();
    // The first login starts the password worker, and is not counted.
    let hello = json!({"type": "hello", "name": MEMBER, "password": PASSWORD});
    browser().ask(hello.clone(), "welcome");
    let browsers: Vec<_> = (0..rig.repeats(LOGINS)).map(|_| browser()).collect();
    let (mut disturbance, start) = (prepare(server), Instant::now());
    let mut step = || disturbance.step(server, start.elapsed());
    let at_first = step();
    while at_first == Progress::Steady && start.elapsed() < WARM_UP {
        step();
    }
    let mut logins = Vec::new();
    for mut browser in browsers {
        let (sent, mut is_in, mut progress) = (SystemTime::now(), false, at_first);
        browser.send(&hello.to_string());
        while !is_in && sent.elapsed().unwrap() < limit {
            progress = step();
            browser.poll(|message| is_in |= message.starts_with(br#"{"type":"welcome""#));
        }
        logins.push(if is_in {
            1e3 * browser.arrived_after(sent).as_secs_f64()
        } else {
            f64::INFINITY
        });
        if !is_in || progress != at_first {
            break;
        }
    }
    median(&logins)
}
