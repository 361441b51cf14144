//! Disturbances by the operator and by tournaments.

use super::{Disturbance, Progress};
use crate::rig::Rig;
use crate::rig::client::Client;
use crate::rig::server::Server;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// One admin command, sent over the socket: `parlor admin` would take the clients' core to start.
pub struct AdminCommand {
    socket: BufReader<UnixStream>,
    unsent: Option<String>,
    answer: Vec<u8>,
}

impl AdminCommand {
    pub fn new(server: &Server, line: &str) -> AdminCommand {
        let socket = UnixStream::connect(server.data().join("admin.sock")).unwrap();
        socket.set_nonblocking(true).unwrap();
        let command = json!({"Words": line.split(' ').collect::<Vec<_>>()});
        let unsent = Some(format!("{command}\n"));
        AdminCommand { socket: BufReader::new(socket), unsent, answer: Vec::new() }
    }
}

impl Disturbance for AdminCommand {
    fn step(&mut self, _: &Server, _: Duration) -> Progress {
        if let Some(command) = self.unsent.take() {
            self.socket.get_mut().write_all(command.as_bytes()).unwrap();
            return Progress::Unfinished;
        }
        if self.answer.ends_with(b"\n") {
            return Progress::Steady;
        }
        let is_whole = self.socket.read_until(b'\n', &mut self.answer).is_ok();
        if is_whole && self.answer.starts_with(br#"{"Progress""#) {
            self.answer.clear();
        }
        Progress::Unfinished
    }

    fn verify(&mut self, _: &Server) {
        let answer = String::from_utf8_lossy(&self.answer);
        assert!(answer.starts_with(r#"{"Ok""#) || answer.starts_with(r#"{"Listed""#), "{answer}");
    }
}

/// An admin command that is given again as soon as it has been answered.
pub struct Repeated {
    line: &'static str,
    latest: AdminCommand,
}

impl Repeated {
    pub fn new(server: &Server, line: &'static str) -> Repeated {
        Repeated { line, latest: AdminCommand::new(server, line) }
    }
}

impl Disturbance for Repeated {
    fn step(&mut self, server: &Server, elapsed: Duration) -> Progress {
        if self.latest.step(server, elapsed) == Progress::Steady {
            self.latest.verify(server);
            *self = Repeated::new(server, self.line);
        }
        Progress::Steady
    }
}

/// The first round of a Swiss, in which anybody may meet anybody, is paired and seated.
pub struct SwissRound {
    start: AdminCommand,
    unseated: Vec<Client>,
    seated: Vec<Client>,
}

impl SwissRound {
    pub fn new(server: &Server, entrants: usize) -> SwissRound {
        server.admin("tournament create cup --format swiss");
        let entrant = |number| {
            let mut entrant = Client::bot(server, &format!("entrant{number}"));
            entrant.ask(json!({"type": "join"}), "joined");
            entrant
        };
        let unseated = (0..entrants).map(entrant).collect();
        // This command is answered when all the entries are on disk.
        server.admin("tournament add cup entrant0");
        let start = AdminCommand::new(server, "tournament start cup");
        SwissRound { start, unseated, seated: Vec::with_capacity(entrants) }
    }
}

impl Disturbance for SwissRound {
    fn step(&mut self, server: &Server, elapsed: Duration) -> Progress {
        self.start.step(server, elapsed);
        let Some(entrant) = self.unseated.last_mut() else { return Progress::Steady };
        let mut is_seated = false;
        entrant.poll(|message| is_seated |= message.starts_with(br#"{"type":"turn""#));
        self.seated.extend(self.unseated.pop_if(|_| is_seated));
        Progress::Unfinished
    }
}

/// `parlor admin export games` runs on the server's core, as on the smallest machine.
pub struct Export(pub Child);

impl Export {
    pub fn start(rig: &Rig, server: &Server, output: Stdio) -> Export {
        let mut command = Command::new(&rig.parlor);
        command.args(["admin", "--data"]).arg(server.data()).args(["export", "games"]);
        Export(rig.on_servers_core(|| command.stdout(output).spawn().unwrap()))
    }
}

impl Disturbance for Export {
    fn step(&mut self, _: &Server, _: Duration) -> Progress {
        Progress::Steady
    }

    fn verify(&mut self, _: &Server) {
        assert!(self.0.try_wait().unwrap().is_none(), "the export has not lasted the round");
    }
}

impl Drop for Export {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
