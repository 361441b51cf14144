//! What every measurement needs: servers on one core, and clients on another.

pub mod client;
pub mod games;
pub mod players;
pub mod process;
pub mod recording;
pub mod server;

use client::Client;
use games::Games;
use players::{Dialect, Players};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
use server::Server;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use tempfile::TempDir;

/// The largest crowd, and a few to spare.
const DESCRIPTORS: u64 = 19_100;

#[derive(Clone, Copy)]
pub enum Contender {
    Parlor,
    Floor,
    Threads,
}

pub struct Rig {
    pub parlor: PathBuf,
    quick: bool,
    /// For servers, and for clients.
    cores: Option<[CpuSet; 2]>,
    /// The folders of the control groups that Parlor runs in.
    cgroups: Vec<PathBuf>,
    help_bytes: OnceLock<usize>,
}

impl Rig {
    pub fn unpinned(parlor: PathBuf) -> Rig {
        Rig { parlor, quick: false, cores: None, cgroups: Vec::new(), help_bytes: OnceLock::new() }
    }

    pub fn confined(parlor: PathBuf, cgroups: Vec<PathBuf>) -> Rig {
        Rig { cgroups, ..Rig::unpinned(parlor) }
    }

    pub fn pinned(parlor: PathBuf, quick: bool) -> Rig {
        let limit = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap();
        if limit.maximum.is_some_and(|most| most < DESCRIPTORS) {
            eprintln!(
                "The sections with large crowds will fail: `ulimit -Hn` is under {DESCRIPTORS}."
            );
        }
        let allowed = sched_getaffinity(None).unwrap();
        let allowed: Vec<usize> = (0..CpuSet::MAX_CPU).filter(|&cpu| allowed.is_set(cpu)).collect();
        assert!(allowed.len() >= 2, "the benchmark needs two cores");
        let cores = [allowed[allowed.len() - 1], allowed[0]].map(|cpu| {
            let mut only = CpuSet::new();
            only.set(cpu);
            only
        });
        sched_setaffinity(None, &cores[1]).unwrap();
        Rig { quick, cores: Some(cores), ..Rig::unpinned(parlor) }
    }

    /// How many rounds, or seconds, to spend on what takes `full` in a whole run.
    pub fn effort(&self, full: usize) -> usize {
        if self.quick { 1 } else { full }
    }

    /// A fresh server with an empty store.
    pub fn start(&self, contender: Contender) -> Server {
        let baseline = match contender {
            Contender::Parlor => return self.start_with(&[]),
            Contender::Floor => "floor",
            Contender::Threads => "threads",
        };
        let mut command = Command::new(std::env::current_exe().unwrap());
        self.spawn(command.args(["--baseline", baseline, &self.help_bytes().to_string()]))
    }

    /// A fresh server with `count` games under way.
    pub fn start_games(
        &self,
        contender: Contender,
        players: Players,
        count: usize,
    ) -> (Server, Games) {
        let is_replay = matches!(contender, Contender::Floor) && players.dialect != Dialect::Telnet;
        let server = match is_replay {
            true => self.start_replay(players),
            false if players.have_accounts => self.start_with_accounts(2 * count),
            false => self.start(contender),
        };
        let pair =
            |_| [(); 2].map(|()| Client::of_floor(&server, players.dialect == Dialect::Browser));
        let pairs =
            if is_replay { (0..count).map(pair).collect() } else { players.seat(&server, count) };
        (server, Games::new(pairs, players.dialect))
    }

    pub fn start_with_accounts(&self, count: usize) -> Server {
        let data = scratch_folder();
        self.start_on(data.path()).stop();
        players::add_accounts(data.path(), count);
        self.start_on(data.path()).owning(data)
    }

    /// A floor that sends what Parlor has just sent to such players.
    fn start_replay(&self, players: Players) -> Server {
        let parlor = self.start_with_accounts(if players.have_accounts { 2 } else { 0 });
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, serde_json::to_vec(&recording::record(&parlor, players)).unwrap())
            .unwrap();
        self.spawn(Command::new(std::env::current_exe().unwrap()).arg("--replay").arg(file.path()))
    }

    pub fn start_on(&self, data: &Path) -> Server {
        self.start_parlor(data, &[])
    }

    /// Parlor with an empty store, and further `flags`.
    pub fn start_with(&self, flags: &[&str]) -> Server {
        let data = scratch_folder();
        self.start_parlor(data.path(), flags).owning(data)
    }

    fn start_parlor(&self, data: &Path, flags: &[&str]) -> Server {
        let mut command = self.in_cgroups(&self.parlor);
        command.args(["--bind", "127.0.0.1", "--data"]).arg(data).env_remove("RUST_LOG");
        for flag in ["--port", "--ttt-port", "--dice-port", "--web-port"] {
            command.args([flag, "0"]);
        }
        self.spawn(command.args(flags))
    }

    /// For each group, a shell enters it and becomes the rest of the command line.
    fn in_cgroups(&self, binary: &Path) -> Command {
        let enter = r#"echo $$ > "$0/cgroup.procs" && exec "$@""#;
        let shells = self
            .cgroups
            .iter()
            .map(|group| ["sh".as_ref(), "-c".as_ref(), enter.as_ref(), group.as_os_str()]);
        let mut words = shells.flatten().chain([binary.as_os_str()]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words);
        command
    }

    fn spawn(&self, command: &mut Command) -> Server {
        self.on_servers_core(|| Server::spawn(command))
    }

    /// A child inherits its core, and hands it on to its own threads and workers.
    pub fn on_servers_core<T>(&self, spawn: impl FnOnce() -> T) -> T {
        let pin =
            |side: usize| self.cores.inspect(|it| sched_setaffinity(None, &it[side]).unwrap());
        pin(0);
        let child = spawn();
        pin(1);
        child
    }

    fn help_bytes(&self) -> usize {
        *self.help_bytes.get_or_init(|| {
            let server = self.start(Contender::Parlor);
            let mut client = Client::named(&server, "p0");
            // The answer to this line marks where the text before it ends.
            let mut bytes_of = |command: &str| {
                client.send(&format!("{command}\r\nstart game: nobody"));
                client.until("such user does not exist").len()
            };
            bytes_of("");
            bytes_of("help") - bytes_of("")
        })
    }
}

/// On the disk that holds the build, where `/tmp` might be memory.
pub fn scratch_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}
