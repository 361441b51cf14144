//! The simulator: virtual clients of every dialect act at random from a seed, and the invariants of
//! the hall and the net are checked after every step.
//!
//! `SIMULATOR_STEPS` and `SIMULATOR_SEED` choose the length of the run and its first episode.

mod abuse;
mod event_checker;
mod hall_only;
mod inputs;
mod languages;
mod organizer;
mod restarts;
mod transcripts;

use super::network::{self, with_wire};
use super::rig::{Peer, Rig};
use crate::dialect::operator::{AdminCommand, Report};
use crate::games::GameSettings;
use crate::games::dice_race::RaceSettings;
use crate::hall::Rules;
use crate::jobs::Worker;
use crate::limits::{ADJOURNED_TIME, SILENCE_TIME};
use crate::model::{ListFile, Style, Token};
use crate::net::Settings;
use fastrand::Rng;
use inputs::{ClientKind, InputGenerator, UNMISTAKABLE};
use std::time::Duration;
use transcripts::Transcripts;

const YEAR_MILLIS: u64 = 365 * 24 * 60 * 60 * 1000;
const STEPS_IN_A_TEST: u64 = 60_000;
const ADDRESSES: [&str; 4] = ["127.0.0.1", "192.0.2.1", "192.0.2.2", "2001:db8::1"];

/// An episode is one server's life, from its start until all clients have left.
struct Episode {
    rng: Rng,
    rig: Rig,
    inputs: InputGenerator,
    clients: Vec<Client>,
    crowd: usize,
    is_frozen: [bool; 3],
    has_tournaments: bool,
    /// The server is a school's: it gets many admin commands.
    is_school: bool,
    /// The number of games that restarts have adjourned.
    adjourned: usize,
    /// The number of games that ended before the last restart, which reset the hall's counters.
    games_ended: u64,
    /// If set, what the clients read is recorded here, and the episode skips reloads, restarts and
    /// the slow checks.
    transcripts: Option<Transcripts>,
}

struct Client {
    peer: Peer,
    kind: ClientKind,
    /// The rest of a message that the client has begun to send.
    unsent: Vec<u8>,
    reads: bool,
}

/// Prints the seed if the episode panics.
struct PrintSeedOnPanic(u64);

impl Drop for PrintSeedOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("to repeat this: SIMULATOR_SEED={} cargo test --lib simulator", self.0);
        }
    }
}

#[test]
fn no_run_of_events_breaks_the_server() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let mut steps_left = number("SIMULATOR_STEPS").unwrap_or(STEPS_IN_A_TEST);
    let (mut steps, mut games, mut stored, mut adjourned) = (0, 0, 0, 0);
    for seed in number("SIMULATOR_SEED").unwrap_or(0).. {
        let _guard = PrintSeedOnPanic(seed);
        let mut episode = Episode::new(seed);
        let length = episode.run();
        games += episode.games_ended + episode.rig.net.hall.counters().games_ended;
        stored += episode.rig.workers.games.len();
        adjourned += episode.adjourned;
        (steps, steps_left) = (steps + length, steps_left.saturating_sub(length));
        if steps_left == 0 {
            break;
        }
    }
    println!("{steps} steps: {games} games, {stored} stored, {adjourned} adjourned");
    assert!(adjourned > 0 && stored > 0, "the clients have not got far enough to prove anything");
}

#[test]
fn a_seed_repeats_its_episode() {
    let [first, again] = [1, 1].map(|seed| {
        let mut episode = Episode::new(seed);
        (0..2000).for_each(|_| episode.step());
        episode.rig.save()
    });
    assert!(first == again);
}

impl Episode {
    fn new(seed: u64) -> Episode {
        let mut rng = Rng::with_seed(seed);
        // Most crowds are small: the same few players then keep meeting, which finds the most bugs.
        let crowd = if seed.is_multiple_of(16) { 300 } else { rng.usize(3..40) };
        let race = RaceSettings { squares: rng.u8(10..30), ..RaceSettings::default() };
        let settings = Settings {
            rules: Rules {
                move_limit: [None, Some(20), Some(300)][rng.usize(..3)].map(Duration::from_secs),
                games: GameSettings { race },
                is_move_limit_chosen: seed % 4 < 2,
                ..Rules::default()
            },
            style: if rng.bool() { Style::Classic } else { Style::Color },
            max_connections: crowd - usize::from(rng.bool()),
            max_per_address: crowd.div_ceil(3) as u32,
            is_network_private: !seed.is_multiple_of(3),
            ..Settings::default()
        };
        let (rig, inputs) = (Rig::new(settings, seed), InputGenerator::new(rng.fork(), crowd));
        Episode {
            rng,
            rig,
            inputs,
            clients: Vec::new(),
            crowd,
            is_frozen: [false; 3],
            has_tournaments: seed % 2 == 1,
            is_school: seed % 8 >= 5,
            adjourned: 0,
            games_ended: 0,
            transcripts: None,
        }
    }

    fn length(&self) -> u64 {
        6000 + 40 * self.crowd as u64
    }

    /// Runs the episode to its end, and returns the number of steps.
    fn run(&mut self) -> u64 {
        let steps = self.length();
        for step in 0..steps {
            self.step();
            if step.is_multiple_of(64) {
                self.rig.net.hall.check_names();
                organizer::check_finished(&self.rig);
            }
        }
        // The server must find out by itself that the silent ones have gone.
        for client in &self.clients {
            if !self.rig.silent.contains(&client.peer.wire) {
                self.rig.hang_up(client.peer, self.rng.bool());
            }
        }
        self.rig.settle();
        if self.transcripts.is_none() {
            self.check_forgetting();
        }
        self.rig.wait(2 * ADJOURNED_TIME.as_millis() as u64);
        if self.rig.net.hall.is_to_stop() {
            self.rig.restart();
            self.rig.wait(2 * ADJOURNED_TIME.as_millis() as u64);
        }
        // The wall clock may have stepped back, and put a tournament's start weeks ahead.
        if self.rig.net.hall.tournaments().iter().any(|it| it.head.begins_unix_seconds.is_some()) {
            self.rig.wait(YEAR_MILLIS);
        }
        assert!(
            self.rig.workers.kept.keys().all(|key| key.seat.is_some()),
            "a game is left on disk"
        );
        organizer::check_deserted(&self.rig);
        self.rig.net.check_deserted();
        self.rig.net.hall.check_deserted(self.rig.workers.accounts.keys().copied().collect());
        steps
    }

    /// Forgets a name, and checks that neither memory nor the store has it any more.
    fn check_forgetting(&mut self) {
        self.rig.wait(self.rng.u64(10_000..70_000));
        let _ = self.rig.admin(&format!("accounts delete P{UNMISTAKABLE} --forget"));
        self.rig.wait(SILENCE_TIME.as_millis() as u64);
        let workers = &self.rig.workers;
        let rest = format!("{:?}", (&workers.visits, workers.school.state(&workers.accounts)));
        let places = workers.kept.values().cloned().chain([rest.into_bytes(), self.rig.save()]);
        for place in places.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()) {
            // A longer or shorter name, such as "accept Pzero0" or "zero0", is somebody else's.
            let is_part = |it: char| it == ' ' || it.is_alphanumeric();
            let is_own = |(at, _)| {
                place[..at].strip_suffix(['P', 'p']).is_some_and(|it| !it.ends_with(is_part))
            };
            assert!(
                !place.match_indices(UNMISTAKABLE).any(is_own),
                "a forgotten name is in {place:?}"
            );
        }
    }

    /// Makes some random events happen, and then runs one pass of the loop.
    fn step(&mut self) {
        // Most passes have one event; some have many, as on a busy server.
        for _ in 0..if self.rng.u8(..8) == 0 { self.rng.u8(..8) } else { 1 } {
            match self.rng.u16(..1000) {
                ..60 if self.clients.len() < self.crowd => self.connect(),
                ..800 => self.act_as_client(),
                800..815 if self.has_tournaments && self.transcripts.is_none() => {
                    let order =
                        organizer::tournament_order(&self.rig, &mut self.inputs, &mut self.rng);
                    self.rig.net.order(self.rig.now, &order);
                }
                815..830 if self.is_school && self.transcripts.is_none() => self.act_as_teacher(),
                800..997 => self.act_as_worker(),
                _ => self.act_as_operator(),
            }
        }
        let millis = match self.rng.usize(..100 * self.crowd) {
            0 => self.rng.u64(..130_000),
            _ => self.rng.u64(..=1000 / self.crowd as u64),
        };
        // Half of the time the server wakes at each deadline. Otherwise it wakes late.
        if self.rng.bool() || self.transcripts.is_some() {
            self.rig.pass();
            self.rig.sleep(millis);
        } else {
            self.rig.now.instant += Duration::from_millis(millis);
            self.rig.pass();
        }
        while let Some((_, report)) = self.rig.net.next_answer() {
            if let Report::Listed { listing, .. } = report {
                let text = format!("{:?}", listing.rows);
                self.inputs.cards.extend(text.split('"').filter_map(Token::parse));
            }
        }
        if self.transcripts.is_some() {
            return;
        }
        if self.rng.usize(..2000) == 0 {
            self.rig.step_wall_clock(self.rng.i64(-1_000_000..1_000_000));
        }
        if self.rng.usize(..50 * self.crowd) == 0 {
            self.rig.reload();
        }
        if self.rng.usize(..1000 + 20 * self.crowd) == 0 || self.rig.net.hall.is_to_stop() {
            self.games_ended += self.rig.net.hall.counters().games_ended;
            self.inputs.former_tokens = self.rig.net.hall.tokens();
            self.adjourned += restarts::restart(&mut self.rig, &mut self.rng);
            // The new server's first pass clears the seats of accounts deleted just before a crash.
            self.rig.pass();
        }
        self.rig.net.check();
        self.rig.net.hall.check();
    }

    fn connect(&mut self) {
        let kind = self.inputs.client_kind();
        let peer = self.rig.dial(kind.port(), ADDRESSES[self.rng.usize(..ADDRESSES.len())]);
        if self.rng.u8(..6) == 0 {
            peer.set_window(self.rng.usize(1..2000));
        }
        self.clients.push(Client { peer, kind, unsent: kind.first_bytes(), reads: true });
    }

    fn act_as_client(&mut self) {
        let Some(index) = self.rng.choice(0..self.clients.len()) else { return };
        let Client { peer, kind, ref mut unsent, ref mut reads } = self.clients[index];
        let mut read = |bytes: &[u8]| {
            self.transcripts.iter_mut().for_each(|it| it.add(peer.wire, kind, bytes));
            self.inputs.overhear(bytes);
        };
        if peer.is_dropped() {
            self.rig.drain(peer, read);
            self.clients.swap_remove(index);
            return network::forget(peer.wire);
        }
        self.rig.net.check_nothing_is_left_unread(peer.client);
        if *reads {
            self.rig.drain(peer, &mut read);
        }
        match self.rng.u16(..600) {
            _ if peer.is_over() => self.rig.hang_up(peer, false),
            _ if self.rig.silent.contains(&peer.wire) => {}
            5 if matches!(kind, ClientKind::Browser) && self.transcripts.is_none() => {
                self.rig.silent.push(peer.wire)
            }
            0..4 => self.rig.hang_up(peer, self.rng.bool()),
            4 => *reads = !*reads,
            // This client already has plenty of input that the server has not read.
            _ if with_wire(peer.wire, |wire| wire.to_server.len() > 10_000) => {}
            roll => {
                for _ in 0..if roll < 30 {
                    self.rng.usize(2..12)
                } else {
                    usize::from(unsent.is_empty())
                } {
                    let hall = &self.rig.net.hall;
                    self.inputs.next_input(kind, hall.viewer(peer.client), hall, unsent);
                }
                let cut = if self.rng.u8(..8) == 0 {
                    self.rng.usize(..=unsent.len())
                } else {
                    unsent.len()
                };
                self.rig.put(peer, unsent.drain(..cut).as_slice());
            }
        }
    }

    fn act_as_worker(&mut self) {
        let worker = Worker::ALL[self.rng.usize(..3)];
        let (rig, is_frozen) = (&mut self.rig, &mut self.is_frozen[worker as usize]);
        let reply = match self.rng.u16(..400) {
            roll @ ..8 => {
                *is_frozen = roll == 0;
                None
            }
            8..12 => return rig.workers.kill(worker, self.rng.bool(), rig.net.hall.jobs_mut()),
            _ if *is_frozen => None,
            12..24 => rig.workers.fail(worker),
            _ => rig.workers.answer(worker),
        };
        if let Some((job, reply)) = reply {
            rig.net.reply(rig.now, job, reply);
        }
    }

    fn act_as_teacher(&mut self) {
        self.inputs.setup_secret = self.rig.net.hall.setup_secret();
        let class_list = ListFile([self.inputs.name(), self.inputs.name()].join("+"));
        let order = AdminCommand::WordsAndFile(self.inputs.order(&self.rig.net.hall), class_list);
        self.rig.net.order(self.rig.now, &order);
    }

    fn act_as_operator(&mut self) {
        if self.transcripts.is_none() && self.rng.bool() {
            return self.act_as_teacher();
        }
        let name = self.inputs.name();
        let order = match self.rng.u8(..16) {
            0 => AdminCommand::new(&["status"]),
            1 => AdminCommand::new(&["players"]),
            2 | 3 => AdminCommand::new(&["announce", "closing at five!"]),
            4..7 => AdminCommand::new(&["kick", "--", &name]),
            7 => AdminCommand::new(&["ban", "--", &name]),
            8 => AdminCommand::new(&["ban", ADDRESSES[2]]),
            9..13 => AdminCommand::new(&["unban", ADDRESSES[2]]),
            13 => AdminCommand::new(&["reset-password", "--", &name]),
            _ => AdminCommand::new(&["unban", "--", &name]),
        };
        self.rig.net.order(self.rig.now, &order);
    }
}
