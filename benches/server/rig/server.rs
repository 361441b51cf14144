//! A running server, Parlor or a baseline. It ends when it is dropped.

use super::client::Client;
use super::process::Process;
use rustix::process::{Pid, Signal, kill_process};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::{NamedTempFile, TempDir};

pub struct Server {
    child: Child,
    /// The pipe stays open for whatever a reloaded server prints.
    output: BufReader<ChildStdout>,
    log: NamedTempFile,
    listeners: Vec<(String, SocketAddr)>,
    /// Parlor's data folder; a baseline has none.
    data: PathBuf,
    owned: Option<TempDir>,
}

impl Server {
    /// Returns once the server has said `ready`.
    pub fn spawn(command: &mut Command) -> Server {
        let log = NamedTempFile::new().unwrap();
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let output = BufReader::new(child.stdout.take().unwrap());
        let data = command.get_args().skip_while(|&it| it != "--data").nth(1).unwrap_or_default();
        let mut server =
            Server { child, output, log, listeners: Vec::new(), data: data.into(), owned: None };
        loop {
            let mut line = String::new();
            server.output.read_line(&mut line).unwrap();
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["listening", name, at] => {
                    server.listeners.push((name.into(), at.parse().unwrap()))
                }
                ["ready"] => return server,
                _ => panic!("the server did not start; it printed {line:?}"),
            }
        }
    }

    pub fn owning(mut self, data: TempDir) -> Server {
        self.owned = Some(data);
        self
    }

    pub fn address(&self, listener: &str) -> SocketAddr {
        self.listeners.iter().find(|(name, _)| name == listener).expect(listener).1
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    /// Runs `parlor admin` with the words of `line`, and gives its output.
    pub fn admin(&self, line: &str) -> String {
        self.admin_with(&line.split(' ').collect::<Vec<_>>())
    }

    pub fn admin_with(&self, words: &[&str]) -> String {
        let mut command = Command::new(format!("/proc/{}/exe", self.child.id()));
        let output =
            command.args(["admin", "--data"]).arg(&self.data).args(words).output().unwrap();
        assert!(output.status.success(), "{words:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Returns one value of `/metrics`, if the server has it.
    pub fn metric(&self, name: &str) -> Option<f64> {
        let mut scraper = Client::connect(self, "web");
        scraper.send("GET /metrics HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n");
        let mut lines = std::iter::from_fn(|| scraper.next_message().ok());
        lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.trim().parse().ok())
    }

    pub fn process(&self) -> Process {
        Process(self.child.id())
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn reload(&self) {
        kill_process(Pid::from_child(&self.child), Signal::HUP).unwrap();
    }

    /// Stops the server as an operator would, which leaves its data folder free for the next.
    pub fn stop(mut self) {
        kill_process(Pid::from_child(&self.child), Signal::TERM).unwrap();
        let status = self.child.wait().unwrap();
        assert!(status.success(), "the server ended with {status}");
    }

    /// Counts the reloads that have succeeded.
    pub fn reloads(&self) -> usize {
        self.log().matches("reloaded").count()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}
