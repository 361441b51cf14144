use super::{BINARY, Client, PATIENCE, until};
use rustix::process::{Pid, Signal, kill_process};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use tempfile::TempDir;

/// It is killed when dropped. Its log is shown with the output of a test that fails.
pub struct Server {
    child: Child,
    addresses: HashMap<String, SocketAddr>,
    log: Receiver<String>,
    log_read: RefCell<String>,
    pub data: PathBuf,
    _folder: Option<TempDir>,
}

/// The command line of a server on free loopback ports.
pub fn command(program: impl AsRef<OsStr>, data: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(["--bind", "127.0.0.1", "--data"]).arg(data);
    for flag in ["--port", "--ttt-port", "--dice-port", "--web-port"] {
        command.args([flag, "0"]);
    }
    command.args(flags).env_remove("RUST_LOG");
    command
}

impl Server {
    /// With a data folder of its own.
    pub fn start(flags: &[&str]) -> Server {
        Server::start_prepared(flags, |_| {})
    }

    /// For a test that stops a process. When the shell that began the tests ends, the kernel
    /// continues all that is stopped in their process group, so this server has its own.
    pub fn start_apart(flags: &[&str]) -> Server {
        Server::start_prepared(flags, |command| _ = command.process_group(0))
    }

    fn start_prepared(flags: &[&str], prepare: fn(&mut Command)) -> Server {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        let mut command = command(BINARY, &data, flags);
        prepare(&mut command);
        let mut server = Server::spawn(command, &data);
        server._folder = Some(folder);
        server
    }

    pub fn start_in(data: &Path, flags: &[&str]) -> Server {
        Server::spawn(command(BINARY, data, flags), data)
    }

    /// Runs any command that becomes a server, and waits for its `ready`.
    pub fn spawn(command: Command, data: &Path) -> Server {
        Server::spawn_logging_to(command, data, Stdio::piped())
    }

    pub fn spawn_logging_to(mut command: Command, data: &Path, log: Stdio) -> Server {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log);
        let mut child = command.spawn().unwrap();
        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take());
        let (sender, log) = channel();
        std::thread::spawn(move || {
            let Some(stderr) = stderr else { return };
            for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                eprintln!("server: {line}");
                let _ = sender.send(line);
            }
        });
        let (addresses, log_read, data) = (HashMap::new(), RefCell::default(), data.into());
        let mut server = Server { child, addresses, log, log_read, data, _folder: None };
        for line in BufReader::new(stdout).lines().map(Result::unwrap) {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["listening", name, at] => {
                    server.addresses.insert(name.into(), at.parse().unwrap())
                }
                ["ready"] => return server,
                _ => panic!("the server printed {line:?}"),
            };
        }
        panic!("the server ended before it was ready: {:?}", server.log.iter().collect::<Vec<_>>());
    }

    /// `listener` is `connect-four`, `tic-tac-toe`, `dice` or `web`.
    pub fn address(&self, listener: &str) -> SocketAddr {
        self.addresses[listener]
    }

    pub fn listens(&self, listener: &str) -> bool {
        self.addresses.contains_key(listener)
    }

    pub fn connect(&self, listener: &str) -> Client {
        Client::connect(self.address(listener))
    }

    /// A guest on the Connect Four port, with all of the welcome read.
    #[track_caller]
    pub fn join(&self, name: &str) -> Client {
        let mut client = self.connect("connect-four");
        client.name = name.into();
        client.expect("Please enter your name:");
        client.ask(name, "Say 'wait for game' to wait for game");
        // The welcome's last lines are not fixed, so a reply marks its end.
        client.ask("board", "You are not in a game.");
        client
    }

    /// Like `join`, and registered.
    #[track_caller]
    pub fn register(&self, name: &str, password: &str) -> Client {
        let mut client = self.join(name);
        client.ask(&format!("register\r\n{password}\r\n{password}"), "Registered.");
        client
    }

    /// Logs in on the Connect Four port, and reads the fixed lines of the welcome.
    #[track_caller]
    pub fn log_in(&self, name: &str, password: &str) -> Client {
        let mut client = self.connect("connect-four");
        client.name = name.into();
        client.ask(name, "Password:");
        client.ask(password, "Say 'wait for game' to wait for game");
        client
    }

    /// The whole response to a GET on the web port.
    pub fn get(&self, path: &str) -> String {
        let mut client = self.connect("web");
        client.send(&format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"));
        client.rest()
    }

    /// The value of one line of `/metrics`.
    #[track_caller]
    pub fn metric(&self, name: &str) -> u64 {
        let page = self.get("/metrics");
        let value = page.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("no {name} in {page}")).parse().unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// The running worker of this kind: `store`, `password` or `search`.
    pub fn worker(&self, kind: &str) -> Option<Pid> {
        let pid = self.child.id();
        let children = std::fs::read_to_string(format!("/proc/{pid}/task/{pid}/children")).unwrap();
        let is_it = |child: &&str| {
            let words = std::fs::read_to_string(format!("/proc/{child}/cmdline"));
            words.is_ok_and(|words| words.split('\0').nth(2) == Some(kind))
        };
        Pid::from_raw(children.split_whitespace().find(is_it)?.parse().unwrap())
    }

    /// Gives the next line of the log that holds `wanted`.
    #[track_caller]
    pub fn expect_log(&self, wanted: &str) -> String {
        loop {
            let Ok(line) = self.log.recv_timeout(PATIENCE) else {
                panic!("the log never said {wanted:?}");
            };
            self.log_read.borrow_mut().push_str(&format!("{line}\n"));
            if line.contains(wanted) {
                return line;
            }
        }
    }

    /// Sends `signal`, waits for the exit, and gives its status and the whole log.
    pub fn stop(mut self, signal: Signal) -> (ExitStatus, String) {
        self.signal(signal);
        until("the server ended", || self.child.try_wait().unwrap().is_some());
        let rest: String = self.log.iter().map(|line| line + "\n").collect();
        (self.child.wait().unwrap(), self.log_read.take() + &rest)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
