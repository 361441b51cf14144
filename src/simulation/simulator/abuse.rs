//! One abusive client floods the server from the same address as some honest pupils. No pupil may
//! be refused, or kept waiting long.

use crate::dialect::Port;
use crate::jobs::Worker;
use crate::model::Instant;
use crate::net::Settings;
use crate::simulation::network;
use crate::simulation::rig::{Peer, Rig, UPGRADE, websocket_frame};
use fastrand::Rng;
use std::time::Duration;

const SCHOOL: &str = "192.0.2.1";
const PUPILS: usize = 12;
/// The length of a step. Each worker does one job in each step.
const STEP: Duration = Duration::from_millis(20);
/// A pupil waits at most two login turns at an account whose password is being guessed.
const LONGEST_WAIT: Duration = Duration::from_secs(32);

/// The requests that the abuser repeats. `$N` is a name never used before, and `$P` a pupil's.
const ABUSES: [&[&str]; 8] = [
    &[r#""hello","name":"$P","password":"guess""#],
    &[r#""hello","name":"P0","password":"guess""#],
    &[r#""hello","name":"$N""#, r#""register","password":"x""#, r#""unregister","password":"x""#],
    &[r#""hello","name":"$N""#, r#""say","text":"a""#, r#""tell","name":"$P","text":"b""#],
    &[r#""hello","name":"Pest""#, r#""say","text":"a""#, r#""say","text":"b""#],
    &[
        r#""hello","name":"Pest","password":"x""#,
        r#""register","password":"x""#,
        r#""play_computer""#,
        r#""resign""#,
    ],
    &[r#""hello","name":"$N""#, r#""play_computer","level":5"#, r#""hint""#],
    &[r#""hello","name":"$N""#, r#""play_computer","second":true"#, r#""resign""#, r#""ladder""#],
];

/// The requests of a pupil's visit, each with the type of its reply. The pupils with even numbers
/// have accounts.
const VISIT: [(&str, &str); 8] = [
    (r#""hello","name":"$P","password":"secret""#, "welcome"),
    (r#""say","text":"hello all""#, r#"talk","channel":"lobby","from":"$P"#),
    (r#""ladder""#, "ladder"),
    (r#""play_computer""#, "turn"),
    (r#""hint""#, "hint"),
    (r#""say","text":"thanks""#, r#"talk","channel":"game"#),
    (r#""resign""#, "ended"),
    (r#""bye""#, "goodbye"),
];

struct Pupil {
    name: String,
    peer: Option<Peer>,
    /// The index in `VISIT` of the pupil's next request.
    next: usize,
    asked_at: Option<Instant>,
    visits: u32,
}

struct Lesson {
    rng: Rng,
    rig: Rig,
    pupils: Vec<Pupil>,
    abuser: Option<Peer>,
    names_used: u32,
}

#[test]
fn no_honest_request_is_refused_whatever_a_classmate_does() {
    for (seed, abuse) in (0..).zip(ABUSES) {
        // The abuser keeps its connection, or reconnects after a few steps, or at every step.
        for stay in [usize::MAX, 3, 0] {
            println!("{abuse:?}, for {stay} steps at a time");
            let mut lesson = Lesson::new(seed);
            for step in 0..2500 {
                lesson.act_abusively(abuse, step % stay.saturating_add(1) == 0);
                (0..PUPILS).for_each(|pupil| lesson.act_honestly(pupil));
                lesson.step();
            }
            lesson.rig.net.hall.check();
            let visits: Vec<u32> = lesson.pupils.iter().map(|pupil| pupil.visits).collect();
            assert!(!visits.contains(&0), "{abuse:?}, {stay}: {visits:?}");
        }
    }
}

impl Lesson {
    fn new(seed: u64) -> Lesson {
        let mut rig = Rig::new(Settings::default(), seed);
        let pupil = |number| Pupil {
            name: format!("P{number}"),
            peer: None,
            next: 0,
            asked_at: None,
            visits: 0,
        };
        let pupils: Vec<Pupil> = (0..PUPILS).map(pupil).collect();
        for pupil in pupils.iter().step_by(2) {
            let peer = rig.register(&pupil.name);
            rig.ask(peer, "exit");
        }
        Lesson { rng: Rng::with_seed(seed), rig, pupils, abuser: None, names_used: 0 }
    }

    fn step(&mut self) {
        for worker in Worker::ALL {
            if let Some((job, reply)) = self.rig.workers.answer(worker) {
                self.rig.net.reply(self.rig.now, job, reply);
            }
        }
        // A pass is far shorter than a step.
        (0..3).for_each(|_| self.rig.pass());
        self.rig.now.instant += STEP;
    }

    fn connect(&mut self) -> Peer {
        let peer = self.rig.dial(Port::Web, SCHOOL);
        self.rig.put(peer, format!("{UPGRADE}\r\n").as_bytes());
        peer
    }

    fn send(&mut self, peer: Peer, request: &str) {
        self.rig.put(peer, &websocket_frame(format!(r#"{{"type":{request}}}"#).as_bytes()));
    }

    fn act_abusively(&mut self, abuse: &[&str], reconnects: bool) {
        if let Some(peer) = self.abuser.take_if(|_| reconnects) {
            self.rig.hang_up(peer, false);
        }
        let peer = self.abuser.unwrap_or_else(|| self.connect());
        (self.abuser, self.names_used) = (Some(peer), self.names_used + 1);
        self.rig.drain(peer, |_| ());
        if network::with_wire(peer.wire, |wire| wire.to_server.len() < 1000) {
            let (fresh, pupil) =
                (format!("N{}", self.names_used), 2 * self.rng.usize(..PUPILS / 2));
            for request in abuse {
                self.send(peer, &request.replace("$N", &fresh).replace("$P", &format!("P{pupil}")));
            }
        }
    }

    fn act_honestly(&mut self, index: usize) {
        let Pupil { ref name, peer, next, asked_at, .. } = self.pupils[index];
        let now = self.rig.now.instant;
        if asked_at.is_none() && self.rng.u8(..50) > 0 {
            return;
        }
        let [request, answer] = <[&str; 2]>::from(VISIT[next]).map(|it| it.replace("$P", name));
        let peer = peer.unwrap_or_else(|| self.connect());
        let heard = self.rig.drain(peer, |bytes| String::from_utf8_lossy(bytes).into_owned());
        assert!(!heard.contains(r#""type":"error""#), "{request}: {heard}");
        let pupil = &mut self.pupils[index];
        pupil.peer = Some(peer);
        match asked_at {
            None => {
                pupil.asked_at = Some(now);
                self.send(peer, &request);
            }
            Some(_) if heard.contains(&format!(r#""type":"{answer}""#)) => {
                (pupil.asked_at, pupil.next) = (None, (next + 1) % VISIT.len());
                pupil.visits += u32::from(next == 0);
                if let Some(peer) = pupil.peer.take_if(|_| pupil.next == 0) {
                    self.rig.hang_up(peer, false);
                }
            }
            Some(asked_at) => assert!(asked_at.until(now) < LONGEST_WAIT, "no answer to {request}"),
        }
    }
}
