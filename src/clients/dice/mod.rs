//! The dice race's terminal client. It waits on the keyboard and the socket at once, so that
//! the others' moves appear as they happen.

mod answer;
mod keyboard;

use super::{Endpoint, printable, seeded_rng};
use crate::games::dice_race::FACES;
use crate::limits::{DICE_CLIENT_FRAME_BYTES, DICE_CLIENT_PATIENCE_SECONDS};
use crate::wire::java_utf;
use crate::words::{Language, Phrase, ids, msg};
use answer::Answer;
use keyboard::{Keyboard, Typed};
use rustix::event::{PollFd, PollFlags, Timespec};
use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::net::TcpStream;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

const LEAVE: u8 = 0;

const PATIENCE: Duration = Duration::from_secs(DICE_CLIENT_PATIENCE_SECONDS);
/// Only the close that follows it tells a refusal from a greeting. This long, we look out for it.
const REFUSAL_WAIT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NameSent,
    /// One frame has come: a greeting or a refusal.
    Greeted,
    Racing,
    /// Input waits for the server's next frame, so that a pipe cannot roll on past the finish.
    Rolled,
    Leaving,
}

enum Ending {
    /// The race is over for this player, with these last words.
    Over(Phrase),
    Refused,
    Failed(String),
}

pub fn run(server: &Endpoint, language: Language) -> Result<(), String> {
    let mut keyboard = Keyboard::default();
    loop {
        let stream = server.connect(PATIENCE)?;
        show(ids::client_ask_name.display(language));
        let Some(name) = keyboard.answer() else { return Ok(()) };
        let mut racer = Racer::join(stream, &name, language);
        let ending = loop {
            if let Break(ending) = racer.step(&mut keyboard) {
                break ending;
            }
        };
        match ending {
            Ending::Over(last_words) => {
                show(last_words.display(language));
                return Ok(());
            }
            // A pipe's next line was meant as a roll, not as another name.
            Ending::Refused if io::stdin().is_terminal() => {}
            Ending::Refused => return Err(ids::client_refused.display(language).to_string()),
            Ending::Failed(cause) => return Err(cause),
        }
    }
}

struct Racer {
    stream: TcpStream,
    language: Language,
    stage: Stage,
    partial_frame: Vec<u8>,
    rng: fastrand::Rng,
}

impl Racer {
    fn join(stream: TcpStream, name: &str, language: Language) -> Racer {
        let mut hello = Vec::new();
        // A client that asks for no language gets the original's lines, which are Korean.
        if language != Language::Korean {
            java_utf::write_frame(&mut hello, format_args!("language: {}", language.tag()));
        }
        java_utf::write_frame(&mut hello, format_args!("{name}"));
        let mut racer = Racer {
            stream,
            language,
            stage: Stage::NameSent,
            partial_frame: Vec::new(),
            rng: seeded_rng(),
        };
        racer.send(&hello);
        racer
    }

    fn step(&mut self, keyboard: &mut Keyboard) -> ControlFlow<Ending> {
        if self.stage == Stage::Racing
            && let Some(typed) = keyboard.take()
        {
            self.act_on(typed);
            return Continue(());
        }
        match (self.wait(), self.stage) {
            (Ok([true, _]), _) => return self.receive(),
            (Ok([_, true]), _) => keyboard.fill(),
            (Ok(_), Stage::Greeted) => self.begin(),
            (Ok(_), Stage::Leaving) => return Break(Ending::Over(ids::client_left)),
            (Ok(_), _) => return Break(self.failure(ids::client_server_silent)),
            (Err(error), _) => return Break(Ending::Failed(error.to_string())),
        }
        Continue(())
    }

    /// Whether the socket and the keyboard have something to read; neither when time is up.
    fn wait(&self) -> io::Result<[bool; 2]> {
        let stdin = io::stdin();
        let mut sources =
            [PollFd::new(&self.stream, PollFlags::IN), PollFd::new(&stdin, PollFlags::IN)];
        let (watched, timeout) = match self.stage {
            Stage::Racing => (2, None),
            Stage::Greeted => (1, Timespec::try_from(REFUSAL_WAIT).ok()),
            _ => (1, Timespec::try_from(PATIENCE).ok()),
        };
        rustix::io::retry_on_intr(|| {
            rustix::event::poll(&mut sources[..watched], timeout.as_ref())
        })?;
        Ok(sources.map(|source| !source.revents().is_empty()))
    }

    fn failure(&self, cause: Phrase) -> Ending {
        Ending::Failed(cause.display(self.language).to_string())
    }

    fn begin(&mut self) {
        self.stage = Stage::Racing;
        show(ids::client_keys.display(self.language));
    }

    fn act_on(&mut self, typed: Typed) {
        let answer = match typed {
            Typed::Line(line) if line.is_empty() => return,
            Typed::Line(line) => Answer::parse(&line),
            Typed::End => Some(Answer::Leave),
        };
        match answer {
            Some(Answer::Roll) => {
                let die = self.rng.u8(FACES);
                show(msg!(client_rolled, die).display(self.language, " "));
                self.send(&[die]);
                self.stage = Stage::Rolled;
            }
            Some(Answer::Leave) => {
                self.send(&[LEAVE]);
                self.stage = Stage::Leaving;
            }
            None => show(ids::client_keys.display(self.language)),
        }
    }

    /// A failure shows at the next read, after the server's last frames, which say more.
    fn send(&mut self, bytes: &[u8]) {
        let _ = self.stream.write_all(bytes);
    }

    fn receive(&mut self) -> ControlFlow<Ending> {
        let mut buffer = [0; 4096];
        let length = self.stream.read(&mut buffer).unwrap_or(0);
        if length == 0 {
            return Break(match self.stage {
                Stage::Leaving => Ending::Over(ids::client_left),
                Stage::Greeted => Ending::Refused,
                _ => self.failure(ids::client_server_gone),
            });
        }
        let mut input = &buffer[..length];
        while let Some(frame) =
            java_utf::decode_frame(&mut input, &mut self.partial_frame, DICE_CLIENT_FRAME_BYTES)
        {
            match frame.as_deref() {
                Ok("win") => return Break(Ending::Over(ids::client_won)),
                Ok("lose") => return Break(Ending::Over(ids::client_lost)),
                Ok(report) => self.show_report(report),
                Err(_) => return Break(self.failure(ids::client_not_a_race)),
            }
        }
        Continue(())
    }

    fn show_report(&mut self, report: &str) {
        match self.stage {
            Stage::NameSent => self.stage = Stage::Greeted,
            Stage::Greeted => self.begin(),
            Stage::Rolled => self.stage = Stage::Racing,
            Stage::Racing | Stage::Leaving => {}
        }
        show(printable(report));
    }
}

/// With nobody reading, the race still runs to its end.
fn show(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}
