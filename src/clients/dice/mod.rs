//! The dice race's terminal client. It waits on the keyboard and the socket at once, so that
//! the others' moves appear as they happen.

mod keyboard;

use super::{Endpoint, printable, seeded_rng};
use crate::games::dice_race::FACES;
use crate::limits::{DICE_CLIENT_FRAME_BYTES, DICE_CLIENT_PATIENCE_SECONDS};
use crate::wire::java_utf;
use crate::words::{Language, Phrase, ids, msg, typed};
use keyboard::{Keyboard, Typed};
use rustix::event::{PollFd, PollFlags, Timespec};
use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::net::TcpStream;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

const LEAVE: u8 = 0;

const PATIENCE: Duration = Duration::from_secs(DICE_CLIENT_PATIENCE_SECONDS);
/// How long to wait for a close after the first frame. Only that close tells a refusal from a
/// greeting.
const REFUSAL_WAIT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum RacerState {
    NameSent,
    /// One frame has come: a greeting or a refusal.
    Greeted,
    Racing,
    /// Input waits for the server's next frame, so that a pipe cannot roll on past the finish.
    Rolled,
    Leaving,
}

enum Ending {
    /// The race is over for this player, who is shown this phrase.
    Over(Phrase),
    Refused,
    Failed(String),
}

/// What a racer's typed line means, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Roll,
    Leave,
}

impl Answer {
    /// `ㅛ` and `ㅜ` are what the y and n keys give while a keyboard is set to Korean.
    fn parse(line: &str) -> Option<Answer> {
        let line = line.to_lowercase();
        let mut commands = Language::ALL.into_iter().flat_map(typed::commands);
        match commands.find(|&(own, _)| own == line).map_or(&*line, |(_, english)| english) {
            "y" | "yes" | "j" | "ja" | "roll" | "ㅛ" => Some(Answer::Roll),
            "n" | "no" | "nein" | "exit" | "quit" | "bye" | "ㅜ" => Some(Answer::Leave),
            _ => None,
        }
    }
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
    state: RacerState,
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
            state: RacerState::NameSent,
            partial_frame: Vec::new(),
            rng: seeded_rng(),
        };
        racer.send(&hello);
        racer
    }

    fn step(&mut self, keyboard: &mut Keyboard) -> ControlFlow<Ending> {
        if self.state == RacerState::Racing
            && let Some(typed) = keyboard.take()
        {
            self.act_on(typed);
            return Continue(());
        }
        match (self.wait(), self.state) {
            (Ok([true, _]), _) => return self.receive(),
            (Ok([_, true]), _) => keyboard.fill(),
            (Ok(_), RacerState::Greeted) => self.begin(),
            (Ok(_), RacerState::Leaving) => return Break(Ending::Over(ids::client_left)),
            (Ok(_), _) => return Break(self.failure(ids::client_server_silent)),
            (Err(error), _) => return Break(Ending::Failed(error.to_string())),
        }
        Continue(())
    }

    /// Waits, and tells whether the socket and the keyboard are readable. On a timeout neither is.
    fn wait(&self) -> io::Result<[bool; 2]> {
        let stdin = io::stdin();
        let mut sources =
            [PollFd::new(&self.stream, PollFlags::IN), PollFd::new(&stdin, PollFlags::IN)];
        let (watched, timeout) = match self.state {
            RacerState::Racing => (2, None),
            RacerState::Greeted => (1, Timespec::try_from(REFUSAL_WAIT).ok()),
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
        self.state = RacerState::Racing;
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
                self.state = RacerState::Rolled;
            }
            Some(Answer::Leave) => {
                self.send(&[LEAVE]);
                self.state = RacerState::Leaving;
            }
            None => show(ids::client_keys.display(self.language)),
        }
    }

    /// Ignores errors: the next read reports them, after the server's last frames, which say more.
    fn send(&mut self, bytes: &[u8]) {
        let _ = self.stream.write_all(bytes);
    }

    fn receive(&mut self) -> ControlFlow<Ending> {
        let mut buffer = [0; 4096];
        let length = self.stream.read(&mut buffer).unwrap_or(0);
        if length == 0 {
            return Break(match self.state {
                RacerState::Leaving => Ending::Over(ids::client_left),
                RacerState::Greeted => Ending::Refused,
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
        match self.state {
            RacerState::NameSent => self.state = RacerState::Greeted,
            RacerState::Greeted => self.begin(),
            RacerState::Rolled => self.state = RacerState::Racing,
            RacerState::Racing | RacerState::Leaving => {}
        }
        show(printable(report));
    }
}

/// Prints a line. Errors are ignored, so that the race runs to its end even if nobody reads.
fn show(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}
