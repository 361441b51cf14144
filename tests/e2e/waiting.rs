//! Nothing waits for ever: not for a worker, not for the log, and not for a terminal that has gone.

use crate::admin::admin;
use crate::common::{BINARY, Client, Server, command, play, start_game, until};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, kill_process, prlimit};
use rustix::pty::{self, OpenptFlags};
use std::io::{BufRead, BufReader};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::Command;

fn freeze(server: &Server, kind: &str) {
    kill_process(server.worker(kind).unwrap(), Signal::STOP).unwrap();
}

#[test]
fn workers_that_hang_are_replaced_and_their_jobs_are_done() {
    let server = Server::start_apart(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    let (mut cyd, mut dee) = (server.join("Cyd"), server.join("Dee"));
    dee.ask("play computer 1 second", "Make your move");
    freeze(&server, "search");
    dee.ask("4", "Move accepted.");
    server.register("Eve", "pw");
    freeze(&server, "password");
    cyd.send("register\r\npw\r\npw");
    freeze(&server, "store");
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");

    dee.expect("Make your move");
    ann.expect("Saved as game 1");
    cyd.expect("Registered.");
    let log = server.stop(Signal::TERM).1;
    assert_eq!(log.matches("it has stopped answering").count(), 3, "{log}");
}

#[test]
fn a_stop_waits_for_writes_that_take_longer_than_the_goodbyes() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    freeze(&server, "store");
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");
    let (status, log) = server.stop(Signal::TERM);
    assert!(status.success() && !log.contains("not saved:"), "{log}");
    Server::start_in(folder.path(), &[]).join("Cyd").ask("replay 1", "7 moves");
}

#[test]
fn a_stop_gives_up_on_a_full_disk_and_says_what_is_lost() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    let no_room = Rlimit { current: Some(1), ..getrlimit(Resource::Fsize) };
    prlimit(Some(server.worker("store").unwrap()), Resource::Fsize, no_room).unwrap();
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");
    assert!(server.stop(Signal::TERM).1.contains("not saved: 1 queued writes"));
}

#[test]
fn a_log_that_nobody_reads_loses_lines_and_holds_up_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let (data, (log, stderr)) = (folder.path(), std::io::pipe().unwrap());
    let server = Server::spawn_logging_to(command(BINARY, data, &[]), data, stderr.into());
    let notice = "x".repeat(3000);
    until("a line was dropped", || {
        // The order is logged, although it is too long to be carried out.
        Command::new(BINARY)
            .args(["admin", "announce", &notice, "--data"])
            .arg(data)
            .output()
            .unwrap();
        server.metric("parlor_log_lines_dropped_total") > 0
    });
    let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");

    let mut lines = BufReader::new(log).lines().map(Result::unwrap);
    let reader = std::thread::spawn(move || lines.find(|line| line.contains("lines dropped")));
    until("the log told of the loss", || {
        !admin(data, &["status"]).is_empty() && reader.is_finished()
    });
    assert!(reader.join().unwrap().is_some());
    assert!(server.stop(Signal::TERM).0.success());
}

/// Runs `script` as the leader of a session on a new terminal, with a server's command line as its
/// arguments. Dropping the descriptor closes the terminal.
fn on_a_terminal(script: &str, data: &Path) -> (Server, Client, OwnedFd) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let terminal = pty::openpt(flags).unwrap();
    pty::unlockpt(&terminal).unwrap();
    let device = pty::ptsname(&terminal, Vec::new()).unwrap().into_string().unwrap();
    // Tests that run under `nohup` would pass it on.
    let mut session = Command::new("env");
    session.args(["--default-signal=HUP", "setsid"]);
    session.args(["bash", "-c", &format!("exec <>{device}; {script}"), "bash", BINARY]);
    session.args(command(BINARY, data, &[]).get_args()).env_remove("RUST_LOG");
    let server = Server::spawn(session, data);
    let player = server.join("Ann");
    (server, player, terminal)
}

#[test]
fn closing_the_terminal_stops_the_server_and_any_other_hang_up_reloads_it() {
    let as_a_shell_does = r#""$@" & trap "kill -HUP $!" HUP; wait; wait"#;
    for script in [r#"exec "$@""#, as_a_shell_does] {
        let folder = tempfile::tempdir().unwrap();
        let (server, mut player, terminal) = on_a_terminal(script, folder.path());
        if script == as_a_shell_does {
            admin(folder.path(), &["reload"]);
        } else {
            server.signal(Signal::HUP);
        }
        server.expect_log("reloaded");
        drop(terminal);
        server.expect_log("stopping");
        player.rest();
    }
}

#[test]
fn under_nohup_the_server_outlives_its_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let (server, mut player, terminal) = on_a_terminal(r#"trap "" HUP; exec "$@""#, folder.path());
    drop(terminal);
    server.signal(Signal::HUP);
    server.expect_log("reloaded");
    player.ask("show players", "Name: Ann");
}
