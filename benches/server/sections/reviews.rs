//! A class that asks for its reviews all at once.

use super::disturbances::{Disturbance, Quiet};
use super::latency::{ROUNDS, p99_us};
use crate::figures::{Figures, alternate};
use crate::rig::Contender::Parlor;
use crate::rig::Rig;
use crate::rig::client::{Client, parse};
use crate::rig::server::Server;
use serde_json::json;
use std::time::Duration;

const PUPILS: usize = 30;
const PATIENCE: Duration = Duration::from_secs(60);
const WORKER_MIB: f64 = 32.0;

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let contenders = [p99_us::<Class>, p99_us::<Quiet>];
    let [with, without] = alternate(rig.effort(ROUNDS), contenders, |p99_us| p99_us(rig, Parlor));
    figures.ratio("p99 while 30 ask for reviews", 1.5, &with, ("without them", &without));
}

/// Each has played level 2 at random. The round lasts until the last review is complete.
struct Class {
    pupils: Vec<Client>,
    polls: usize,
    reviewed: usize,
    elapsed: Duration,
}

impl Disturbance for Class {
    fn prepare(server: &Server) -> Class {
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
        Class {
            pupils: (0..PUPILS).map(pupil).collect(),
            polls: 0,
            reviewed: 0,
            elapsed: Duration::ZERO,
        }
    }

    fn step(&mut self, _: &Server, elapsed: Duration) -> bool {
        if self.polls == 0 {
            self.pupils.iter_mut().for_each(|pupil| pupil.send(r#"{"type":"review"}"#));
        }
        if elapsed.as_millis() as usize >= self.polls {
            self.polls += 1;
            self.pupils[self.polls % PUPILS].poll(|message| {
                let message = parse(str::from_utf8(message).unwrap());
                assert_eq!(message["type"], "review", "{message}");
                self.reviewed += usize::from(message["complete"] == true);
            });
        }
        self.elapsed = elapsed;
        self.reviewed < PUPILS && elapsed < PATIENCE
    }

    fn verify(self, server: &Server) {
        assert_eq!(self.reviewed, PUPILS, "not all have got their reviews");
        let worker = server.process().children().into_iter().find(|it| it.has_argument("search"));
        let mib = worker.expect("the search worker has ended").private_bytes() / f64::from(1 << 20);
        eprintln!(
            "  all had theirs after {:.2?}; the search worker holds {mib:.1} MiB",
            self.elapsed
        );
        assert!(mib <= WORKER_MIB);
    }
}
