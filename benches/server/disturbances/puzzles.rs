//! A school that solves puzzles, which keeps the store and the search worker busy.

use super::{Disturbance, Progress};
use crate::rig::client::{Client, parse};
use crate::rig::server::Server;
use crate::rig::store::PASSWORD;
use serde_json::json;
use std::time::Duration;

/// Accounts ask for puzzles and answer them at random. Together they send a request each
/// millisecond, so each of 300 is several times as quick as a child.
pub struct Solvers {
    pupils: Vec<Client>,
    rng: fastrand::Rng,
    polls: usize,
    judged: usize,
}

impl Solvers {
    const NEXT: &str = r#"{"type":"puzzle"}"#;

    pub fn new(server: &Server, count: usize) -> Solvers {
        let pupil = |number: usize| {
            let mut pupil = Client::browser(server);
            // The first member is the one whose logins are timed.
            let name = format!("Member{}", number + 2);
            pupil.ask(json!({"type": "hello", "name": name, "password": PASSWORD}), "welcome");
            pupil
        };
        let mut pupils: Vec<_> = (0..count).map(pupil).collect();
        pupils.iter_mut().for_each(|pupil| pupil.send(Solvers::NEXT));
        Solvers { pupils, rng: fastrand::Rng::with_seed(7), polls: 0, judged: 0 }
    }
}

impl Disturbance for Solvers {
    fn step(&mut self, _: &Server, elapsed: Duration) -> Progress {
        if elapsed.as_millis() as usize >= self.polls {
            self.polls += 1;
            let (index, mut request) = (self.polls % self.pupils.len(), None);
            self.pupils[index].poll(|message| {
                let message = parse(str::from_utf8(message).unwrap());
                request = match message["state"].as_str() {
                    Some("open") => {
                        let at = self.rng.choice(message["legal_moves"].as_array().unwrap());
                        Some(json!({"type": "move", "move": at}).to_string())
                    }
                    Some(_) => {
                        self.judged += 1;
                        Some(Solvers::NEXT.into())
                    }
                    None => request.take(),
                };
            });
            request.inspect(|request| self.pupils[index].send(request));
        }
        if self.judged < self.pupils.len() { Progress::Unfinished } else { Progress::Steady }
    }
}
