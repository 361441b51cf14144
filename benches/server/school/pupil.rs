//! One pupil's browser, on a thread of its own.

use crate::rig::client::{Client, player_name};
use crate::rig::homework;
use crate::rig::server::Server;
use crate::rig::tls::Trust;
use serde_json::{Value, json};
use std::sync::RwLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A pupil who waits for the others' games may hear nothing for long.
const SILENCE: Duration = Duration::from_secs(600);

/// What the pupils and the teacher share.
pub struct Lesson {
    /// The server, and the count of its crashes. The server is `None` only while the lock is held.
    server: RwLock<(Option<Server>, usize)>,
    /// A pupil thinks so long about a move, on average.
    pub thinking: Duration,
    pub welcomes: AtomicUsize,
    pub joined: AtomicUsize,
    pub round: AtomicUsize,
    pub is_over: AtomicBool,
}

impl Lesson {
    pub fn new(server: Server, thinking: Duration) -> Lesson {
        let (welcomes, joined, round, is_over) = <_>::default();
        Lesson {
            server: RwLock::new((Some(server), 0)),
            thinking,
            welcomes,
            joined,
            round,
            is_over,
        }
    }

    pub fn with_server<T>(&self, act: impl FnOnce(&Server) -> T) -> T {
        act(self.server.read().unwrap().0.as_ref().unwrap())
    }

    pub fn crash(&self, restart: impl FnOnce() -> Server) {
        let (server, crashes) = &mut *self.server.write().unwrap();
        // Dropping it sends SIGKILL.
        *server = None;
        (*server, *crashes) = (Some(restart()), *crashes + 1);
    }

    fn crashes(&self) -> usize {
        self.server.read().unwrap().1
    }
}

#[derive(Default)]
pub struct Report {
    pub errors: Vec<String>,
    /// Each time runs from sending a move until the board shows it.
    pub move_millis: Vec<f64>,
}

/// Why a pupil closes the browser.
enum Parting {
    Finished,
    Bell,
}

pub struct Pupil {
    name: String,
    card: String,
    /// The pupil uses HTTPS if this is set.
    trust: Option<Trust>,
    token: Value,
    has_done_homework: bool,
    rng: fastrand::Rng,
    record: Report,
}

impl Pupil {
    pub fn new(number: usize, card: &str, trust: Option<Trust>) -> Pupil {
        let (name, card) = (player_name(number), card.into());
        let rng = fastrand::Rng::with_seed(number as u64);
        let (token, has_done_homework, record) = <_>::default();
        Pupil { name, card, trust, token, has_done_homework, rng, record }
    }

    /// Plays until the last game is reviewed. Only a crash is a reason to lose the connection.
    pub fn attend(mut self, lesson: &Lesson) -> Report {
        loop {
            let crashes = lesson.crashes();
            match self.visit(lesson) {
                Ok(Parting::Finished) => return self.record,
                Ok(Parting::Bell) => self.do_homework(lesson),
                Err(_) if lesson.crashes() > crashes => {}
                Err(why) => panic!("{}: {why}, after {:?}", self.name, self.record.errors),
            }
        }
    }

    fn open_browser(&self, lesson: &Lesson) -> Client {
        let browser = lesson.with_server(|server| match &self.trust {
            Some(trust) => trust.browser(server),
            None => Client::browser(server),
        });
        browser.socket.set_read_timeout(Some(SILENCE)).unwrap();
        browser
    }

    /// At home and in the next lesson, the pupil has only the card.
    fn do_homework(&mut self, lesson: &Lesson) {
        (self.token, self.has_done_homework) = (Value::Null, true);
        let mut browser = self.open_browser(lesson);
        browser.ask(self.hello(), "welcome");
        homework::solve(&mut browser);
    }

    fn visit(&mut self, lesson: &Lesson) -> Result<Parting, String> {
        let mut browser = self.open_browser(lesson);
        browser.try_send(&self.hello().to_string())?;
        let (mut is_over, mut is_reviewed, mut moved) = (false, false, None::<Instant>);
        while !(is_over && is_reviewed) {
            let mut message: Value =
                browser.next_message()?.parse().or(Err("the server has closed"))?;
            let mut send = |request: Value| browser.try_send(&request.to_string());
            match message["type"].as_str().unwrap() {
                // Only the tokens of those who were in a game outlive a crash.
                "error" if message["code"] == "bad_token" => {
                    self.token = Value::Null;
                    send(self.hello())?;
                }
                "error" | "not_saved" | "goodbye" => self.record.errors.push(message.to_string()),
                "welcome" => {
                    self.token = message["token"].take();
                    lesson.welcomes.fetch_add(1, Relaxed);
                    if lesson.round.load(Relaxed) == 0 {
                        send(json!({"type": "join", "tournament": "cup"}))?;
                    }
                }
                "joined" => _ = lesson.joined.fetch_add(1, Relaxed),
                "turn" => {
                    let waited = moved.take().map(|at| at.elapsed().as_secs_f64() * 1e3);
                    self.record.move_millis.extend(waited);
                    lesson.round.fetch_max(message["round"].as_u64().unwrap() as usize, Relaxed);
                    if message["your_turn"] == true {
                        sleep(lesson.thinking.mul_f64(0.5 + self.rng.f64()));
                        let column = self.rng.choice(message["legal_moves"].as_array().unwrap());
                        moved = Some(Instant::now());
                        send(json!({"type": "move", "move": column}))?;
                    }
                }
                "ended" | "tournament"
                    if message["adjourned"] == true && !self.has_done_homework =>
                {
                    return Ok(Parting::Bell);
                }
                "ended" => {
                    is_reviewed = false;
                    send(json!({"type": "standings"}))?;
                    send(json!({"type": "review"}))?;
                }
                "review" => is_reviewed = message["complete"] == true,
                "tournament" if message["state"] == "finished" => {
                    is_over = true;
                    lesson.is_over.store(true, Relaxed);
                }
                _ => {}
            }
        }
        Ok(Parting::Finished)
    }

    fn hello(&self) -> Value {
        match &self.token {
            Value::Null => json!({"type": "hello", "card": self.card}),
            token => json!({"type": "hello", "name": self.name, "token": token}),
        }
    }
}
