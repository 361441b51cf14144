//! The server as a service. The tests play the service manager's part.

use crate::admin::admin;
use crate::common::{BINARY, Client, PATIENCE, Server, command, outcome, play, start_game};
use crate::json::Speaks;
use crate::packaging::install;
use rustix::io::{FdFlags, fcntl_dupfd_cloexec, fcntl_setfd};
use rustix::process::Signal;
use std::collections::BTreeSet;
use std::fs;
use std::net::TcpListener;
use std::os::fd::AsRawFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::path::Path;
use std::process::Command;

const SERVICE: &str = include_str!("../../packaging/parlor.service");
const LISTENERS: [&str; 4] = ["connect-four", "tic-tac-toe", "dice", "web"];

fn settings<'a>(unit: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    unit.lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix('='))
}

/// A shell that runs `script`, with a server's command line as its arguments.
fn in_shell(script: &str, data: &Path) -> Command {
    let mut shell = Command::new("bash");
    shell.args(["-c", script, "bash", BINARY]).args(command(BINARY, data, &[]).get_args());
    shell
}

/// Binds a notification socket in `folder`, and points `server` to it.
fn manager(folder: &Path, server: &mut Command) -> UnixDatagram {
    let path = folder.join("notify");
    server.env("NOTIFY_SOCKET", &path);
    let socket = UnixDatagram::bind(path).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket
}

fn await_notice(manager: &UnixDatagram, wanted: &str) {
    let (mut buffer, start) = ([0; 256], std::time::Instant::now());
    while start.elapsed() < PATIENCE {
        let length = manager.recv(&mut buffer).expect(wanted);
        if str::from_utf8(&buffer[..length]).unwrap().lines().any(|line| line == wanted) {
            return;
        }
    }
    panic!("the manager never got {wanted}");
}

#[test]
fn the_manager_hears_of_each_state_and_the_watchdog_is_fed_across_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let mut shell = in_shell(r#"WATCHDOG_PID=$$ WATCHDOG_USEC=100000 exec "$@""#, &data);
    let manager = manager(folder.path(), &mut shell);
    let server = Server::spawn(shell, &data);
    let running = ["READY=1", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1"];
    running.iter().for_each(|notice| await_notice(&manager, notice));
    server.signal(Signal::HUP);
    await_notice(&manager, "RELOADING=1");
    running.iter().for_each(|notice| await_notice(&manager, notice));
    server.signal(Signal::TERM);
    await_notice(&manager, "STOPPING=1");
}

#[test]
fn a_manager_on_an_abstract_socket_is_notified() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    let manager = UnixDatagram::bind_addr(&SocketAddr::from_abstract_name(name).unwrap()).unwrap();
    manager.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut server = command(BINARY, folder.path(), &[]);
    server.env("NOTIFY_SOCKET", format!("@{name}"));
    let _server = Server::spawn(server, folder.path());
    await_notice(&manager, "READY=1");
}

#[test]
fn the_units_reload_finds_the_server_by_its_flags_and_waits_for_it() {
    let server = Server::start(&[]);
    let line = settings(SERVICE, "ExecReload").next().unwrap().replace("/usr/bin/parlor", BINARY);
    let data = server.data.to_str().unwrap();
    for (reloads, state_directory, flags) in [
        (1, data, String::new()),
        (2, data, "--style color".into()),
        (3, "/nonexistent", format!("--dice-port off --data {data} --bind=::")),
    ] {
        let mut reload = Command::new("sh");
        reload.args(["-c", &line]).env("PARLOR_FLAGS", flags);
        let (code, said) = outcome(reload.env("STATE_DIRECTORY", state_directory));
        assert_eq!((code, server.metric("parlor_reloads_total")), (Some(0), reloads), "{said}");
    }
}

#[test]
fn the_journal_gets_priorities_and_no_second_timestamp() {
    let folder = tempfile::tempdir().unwrap();
    let first_line = |stream: &str| {
        let shell = in_shell(&format!(r#"JOURNAL_STREAM={stream} exec "$@""#), folder.path());
        Server::spawn(shell, folder.path()).expect_log("version")
    };
    assert!(first_line("$(stat -Lc %d:%i /proc/self/fd/2)").starts_with("<6>version"));
    assert!(first_line("1:1").contains("Z INFO"), "the variable is an ancestor's");
}

#[test]
#[ignore = "needs systemd-analyze and make"]
fn the_installed_units_verify_and_the_service_is_confined() {
    let prefix = tempfile::tempdir().unwrap();
    install(&[&format!("PREFIX={}", prefix.path().display())]);
    let units = prefix.path().join("lib/systemd/system");
    let mut verify = Command::new("systemd-analyze");
    verify.args(["verify", "--recursive-errors=no", "--man=no"]);
    verify.args(fs::read_dir(&units).unwrap().map(|unit| unit.unwrap().path()));
    assert_eq!(outcome(&mut verify), (Some(0), String::new()));

    let mut security = Command::new("systemd-analyze");
    security
        .args(["security", "--offline=true", "--threshold=15"])
        .arg(units.join("parlor.service"));
    let (code, report) = outcome(&mut security);
    assert_eq!(code, Some(0), "{report}");
}

#[test]
#[ignore = "needs systemd-socket-activate"]
fn activated_sockets_serve_by_their_names_and_outlast_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    let sockets = LISTENERS.map(|_| TcpListener::bind("127.0.0.1:0").unwrap());
    // The tool cannot ask for a free port, but passes on sockets that it inherits.
    let inherited = sockets.each_ref().map(|socket| fcntl_dupfd_cloexec(socket, 100).unwrap());
    let (mut moves, mut names) = (String::new(), Vec::new());
    for (number, (socket, listener)) in (3..).zip(inherited.iter().zip(LISTENERS).rev()) {
        fcntl_setfd(socket, FdFlags::empty()).unwrap();
        moves += &format!(" {number}<&{}-", socket.as_raw_fd());
        let unit = fs::read_to_string(format!("packaging/parlor-{listener}.socket")).unwrap();
        names.extend(settings(&unit, "FileDescriptorName").map(String::from));
    }
    let names = names.join(":");
    let script = format!(
        r#"LISTEN_PID=$$ LISTEN_FDS=4 exec systemd-socket-activate --fdname={names} "$@"{moves}"#
    );
    let mut early = Client::connect(sockets[0].local_addr().unwrap());
    let server = Server::spawn(in_shell(&script, folder.path()), folder.path());
    for (listener, socket) in LISTENERS.into_iter().zip(&sockets) {
        assert_eq!(server.address(listener), socket.local_addr().unwrap(), "{listener}");
    }
    early.ask("Ann", "Welcome");
    server.signal(Signal::HUP);
    server.expect_log("reloaded");
    server.register("Bob", "pw").ask("show players", "Name: Ann");
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
}

/// The system calls that a word of `SystemCallFilter` stands for.
fn calls_of(word: &str) -> BTreeSet<String> {
    if !word.starts_with('@') {
        return [word.into()].into();
    }
    let listing = Command::new("systemd-analyze").args(["syscall-filter", word]).output().unwrap();
    let listing = String::from_utf8(listing.stdout).unwrap();
    let members = listing.lines().filter_map(|line| line.strip_prefix("    "));
    members.filter(|member| !member.starts_with('#')).flat_map(calls_of).collect()
}

fn allowed_calls() -> BTreeSet<String> {
    settings(SERVICE, "SystemCallFilter").fold(BTreeSet::new(), |allowed, filter| {
        let named = filter.trim_start_matches('~').split(' ').flat_map(calls_of).collect();
        if filter.starts_with('~') { &allowed - &named } else { &allowed | &named }
    })
}

fn use_every_feature(server: &Server) {
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.register("Bob", "pw"));
    start_game(&mut ann, &mut bob);
    admin(&server.data, &["reload"]);
    play(&mut ann, &mut bob, "7171717");
    ann.expect("Saved as game 1");
    ann.ask("top\r\nhistory\r\nreplay 1", "7 moves");
    ann.ask("play computer 5 second", "Make your move");
    bob.ask("unregister\r\npw", "deleted");
    server.connect("tic-tac-toe").ask("start\r\nCy\r\nbye", "Goodbye");
    let mut racer = server.connect("dice");
    racer.send_bytes(b"\0\x03Dee\x01");
    racer.expect_bytes("현재".as_bytes());
    racer.reset();
    for path in ["/", "/metrics", "/healthz"] {
        assert!(server.get(path).starts_with("HTTP/1.1 200"));
    }
    let upgrade = "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: upgrade\r\n\
        Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";
    server.connect("web").ask(upgrade, "101");
    crate::https::open(server).request(serde_json::json!({"type": "ping"}), "pong");
    let workbook = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/class-list.xls");
    admin(&server.data, &["accounts", "import", workbook, "--dry-run"]);
    for order in
        ["status", "players", "announce hello", "kick Ann", "reset-password Ann", "ban Bob"]
    {
        admin(&server.data, &order.split(' ').collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "needs strace and systemd-analyze"]
fn the_sandbox_allows_all_that_the_server_does() {
    let folder = tempfile::tempdir().unwrap();
    let (data, trace) = (folder.path().join("data"), folder.path().join("trace"));
    let mut shell = in_shell(r#"exec strace -Df -o "$TRACE" "$@""#, &data);
    let _manager = manager(folder.path(), shell.env("TRACE", &trace));
    let server = Server::spawn(shell, &data);
    use_every_feature(&server);
    assert!(server.stop(Signal::TERM).0.success());

    let (trace, allowed) = (fs::read_to_string(trace).unwrap(), allowed_calls());
    let families: Vec<_> =
        settings(SERVICE, "RestrictAddressFamilies").flat_map(|it| it.split(' ')).collect();
    let calls =
        trace.lines().filter_map(|line| line.split_once(' ')?.1.trim_start().split_once('('));
    let mut seen = BTreeSet::new();
    for (call, arguments) in calls.filter(|(call, _)| !call.contains(' ')) {
        seen.insert(call);
        let path = arguments.split('"').nth(1).unwrap_or_default();
        let is_allowed = match call {
            // SQLite does this only as root, which the service is not.
            "fchown" | "fchown32" => rustix::process::geteuid().is_root(),
            _ if !allowed.contains(call) => false,
            "socket" | "socketpair" => families.contains(&arguments.split(',').next().unwrap()),
            "mmap" | "mmap2" => !arguments.contains("PROT_WRITE|PROT_EXEC"),
            "mprotect" => !arguments.contains("PROT_EXEC"),
            "open" | "openat" if !arguments.contains("O_RDONLY") => {
                Path::new(path).starts_with(&data) || path == "/dev/null"
            }
            // Of `/proc`, the service sees only the folders of its own processes.
            "open" | "openat" => path.strip_prefix("/proc/").is_none_or(|rest| {
                let process = rest.split('/').next().unwrap();
                process == "self" || trace.lines().any(|it| it.split(' ').next() == Some(process))
            }),
            _ => true,
        };
        assert!(is_allowed, "the sandbox forbids {call}({arguments}");
    }
    for call in ["memfd_create", "execve", "sched_setscheduler", "fsync", "socket"] {
        assert!(seen.contains(call), "the trace lacks {call}: {seen:?}");
    }
    assert!(!allowed.contains("mount") && !allowed.contains("setrlimit"));
}
