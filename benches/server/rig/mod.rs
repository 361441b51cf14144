//! The test rig runs servers on one core, and their clients on another.

pub mod client;
pub mod games;
pub mod homework;
pub mod players;
pub mod process;
pub mod recording;
pub mod server;
pub mod store;
mod timestamps;
pub mod tls;

use client::Client;
use games::Games;
use players::{Dialect, Players};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
use server::Server;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// The largest crowd needs this many descriptors, with a few to spare.
const DESCRIPTORS: u64 = 19_100;

#[derive(Clone, Copy)]
pub enum Contender {
    Parlor,
    Floor,
    Threads,
}

pub struct Rig {
    pub parlor: PathBuf,
    /// Only the disturbances whose description holds this text are measured.
    pub only: String,
    quick: bool,
    /// The first core is for servers, and the second for clients.
    cores: Option<[CpuSet; 2]>,
    /// The folders of the control groups that Parlor runs in.
    cgroups: Vec<PathBuf>,
}

impl Rig {
    pub fn unpinned(parlor: PathBuf) -> Rig {
        Rig { parlor, quick: false, cores: None, cgroups: Vec::new(), only: String::new() }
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

    /// Returns `full` rounds or seconds, or one in a quick run.
    pub fn repeats(&self, full: usize) -> usize {
        if self.quick { 1 } else { full }
    }

    /// Returns `full`, or a tenth of it in a quick run.
    pub fn size(&self, full: usize) -> usize {
        if self.quick { full / 10 } else { full }
    }

    /// Starts a server with an empty store.
    pub fn start(&self, contender: Contender) -> Server {
        let baseline = match contender {
            Contender::Parlor => {
                let data = scratch_folder();
                return self.start_on(data.path()).owning(data);
            }
            Contender::Floor => "floor",
            Contender::Threads => "threads",
        };
        let mut command = Command::new(std::env::current_exe().unwrap());
        self.spawn(command.args(["--baseline", baseline]))
    }

    /// Starts a server with `count` games under way.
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

    /// Starts a floor that sends what Parlor has just sent to such players.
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

    /// Runs `spawn` on the servers' core. A child inherits that core, and so do its workers.
    pub fn on_servers_core<T>(&self, spawn: impl FnOnce() -> T) -> T {
        let pin =
            |side: usize| self.cores.inspect(|it| sched_setaffinity(None, &it[side]).unwrap());
        pin(0);
        let child = spawn();
        pin(1);
        child
    }
}

/// Makes a folder on the disk that holds the build, as `/tmp` might be in memory.
pub fn scratch_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}
