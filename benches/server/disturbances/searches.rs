//! Disturbances by the search worker, which shares the server's core.

use super::{Disturbance, Progress};
use crate::rig::client::{Client, parse};
use crate::rig::server::Server;
use serde_json::json;
use std::time::Duration;

const WORKER_MIB: f64 = 32.0;

/// 20 bots play level 5 at random.
pub struct ComputerGames {
    bots: Vec<Client>,
    rng: fastrand::Rng,
    polls: usize,
}

impl ComputerGames {
    const PLAY: &str = r#"{"type":"play_computer","level":5}"#;

    pub fn new(server: &Server) -> ComputerGames {
        let mut bots: Vec<_> =
            (0..20).map(|bot| Client::bot(server, &format!("bot{bot}"))).collect();
        bots.iter_mut().for_each(|bot| bot.send(ComputerGames::PLAY));
        ComputerGames { bots, rng: fastrand::Rng::with_seed(5), polls: 0 }
    }
}

impl Disturbance for ComputerGames {
    fn step(&mut self, _: &Server, elapsed: Duration) -> Progress {
        if elapsed.as_millis() as usize > self.polls {
            self.polls += 1;
            let (bot, mut requests) = (&mut self.bots[self.polls % 20], Vec::new());
            bot.poll(|message| {
                let message = parse(str::from_utf8(message).unwrap());
                if message["type"] == "ended" {
                    requests.push(ComputerGames::PLAY.into());
                } else if message["your_turn"] == true {
                    let column = self.rng.choice(message["legal_moves"].as_array().unwrap());
                    requests.push(json!({"type": "move", "move": column}).to_string());
                }
            });
            requests.iter().for_each(|request| bot.send(request));
        }
        Progress::Steady
    }

    fn verify(&mut self, server: &Server) {
        assert!(!server.process().worker("search").cpu_time().is_zero(), "nothing was searched");
    }
}

/// The pupils have each played level 2 at random, and all ask for their reviews at once.
pub struct Reviews {
    pupils: Vec<Client>,
    polls: usize,
    reviewed: usize,
}

impl Reviews {
    pub fn new(server: &Server, count: usize) -> Reviews {
        let mut rng = fastrand::Rng::with_seed(6);
        let pupil = |number| {
            let mut pupil = Client::bot(server, &format!("pupil{number}"));
            pupil.send(r#"{"type":"play_computer","level":2}"#);
            loop {
                let message = pupil.object();
                if message["type"] == "ended" {
                    break pupil;
                } else if message["your_turn"] == true {
                    let column = rng.choice(message["legal_moves"].as_array().unwrap());
                    pupil.send(&json!({"type": "move", "move": column}).to_string());
                }
            }
        };
        Reviews { pupils: (0..count).map(pupil).collect(), polls: 0, reviewed: 0 }
    }
}

impl Disturbance for Reviews {
    fn step(&mut self, _: &Server, elapsed: Duration) -> Progress {
        if self.polls == 0 {
            self.pupils.iter_mut().for_each(|pupil| pupil.send(r#"{"type":"review"}"#));
        }
        if elapsed.as_millis() as usize >= self.polls {
            self.polls += 1;
            let index = self.polls % self.pupils.len();
            self.pupils[index].poll(|message| {
                let message = parse(str::from_utf8(message).unwrap());
                assert_eq!(message["type"], "review", "{message}");
                self.reviewed += usize::from(message["complete"] == true);
            });
        }
        if self.reviewed < self.pupils.len() { Progress::Unfinished } else { Progress::Finished }
    }

    fn verify(&mut self, server: &Server) {
        let mib = server.process().worker("search").private_bytes() / f64::from(1 << 20);
        assert!(mib <= WORKER_MIB, "the search worker holds {mib:.1} MiB");
    }
}
