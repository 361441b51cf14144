//! A reload: the binary on disk takes over, or the old one serves on.

use crate::admin::{admin, assert_fails};
use crate::common::{BINARY, Installed, Server, command, play, start_game, until};
use rustix::process::{Signal, kill_process};
use std::collections::BTreeSet;
use std::fs::{self, File};

fn sockets_of(server: &Server, worker: &str) -> usize {
    let descriptors = format!("/proc/{}/fd", server.worker(worker).unwrap().as_raw_nonzero());
    let held = fs::read_dir(descriptors).unwrap().flat_map(|it| fs::read_link(it.unwrap().path()));
    held.filter(|it| it.to_string_lossy().starts_with("socket:")).collect::<BTreeSet<_>>().len()
}

fn reload(server: &Server) {
    server.signal(Signal::HUP);
    server.expect_log("reloaded");
}

#[test]
fn an_upgrade_keeps_everything_on_all_four_ports() {
    let installed = Installed::start(BINARY);
    let server = &installed.server;
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "717171");
    let [mut tic, mut tac] = ["tic-tac-toe"; 2].map(|listener| server.connect(listener));
    tic.ask("start\r\nTic", "Welcome");
    tac.send("start\r\nTac\r\nTic");
    tic.expect("invites you");
    let (mut racer, mut page, mut slow) =
        (server.connect("dice"), server.connect("web"), server.join("Slo"));
    racer.send_bytes(b"\0\x05Rac");
    page.send_bytes(b"GET /healthz HT");
    bob.send_bytes(b"say half a ");
    slow.send_bytes(&b"help\r\n".repeat(2000));
    until("output was left unsent", || server.metric("parlor_unsent_bytes") > 0);

    installed.install(BINARY);
    assert_ne!(fs::read_link(installed.process_file("exe")).unwrap(), installed.program);
    reload(server);
    assert_eq!(fs::read_link(installed.process_file("exe")).unwrap(), installed.program);

    bob.send("line");
    ann.expect("half a line");
    ann.ask("7", "Saved as game 1");
    tic.send("yes");
    tac.expect("Your move");
    racer.send_bytes(b"er");
    racer.expect_bytes(b"Racer");
    page.ask("TP/1.1\r\nHost: localhost\r\n", "200 OK");
    slow.send("exit");
    let helps = slow.rest();
    let one_help = helps.strip_suffix("Goodbye.\r\n").map(|all| &all[..all.len() / 2000]).unwrap();
    assert_eq!(helps, one_help.repeat(2000) + "Goodbye.\r\n");
    server.log_in("Ann", "secret");
    assert_eq!(sockets_of(server, "store"), 1, "a worker holds no client's socket");
}

#[test]
fn pending_saves_and_searches_are_done_by_the_new_binary() {
    let server = Server::start_apart(&[]);
    let mut ann = server.register("Ann", "secret");
    ann.ask("play computer 1 second", "Make your move");
    for kind in ["store", "search"] {
        kill_process(server.worker(kind).unwrap(), Signal::STOP).unwrap();
    }
    ann.ask("resign\r\nplay computer 1\r\n4", "Move accepted.");
    reload(&server);
    let mut heard = ann.expect("Make your move");
    heard += &ann.ask("resign", "Saved as game 2");
    assert_eq!(heard.matches("Saved as game 1").count(), 1, "{heard}");
}

#[test]
fn a_missing_or_broken_binary_leaves_the_old_one_serving() {
    let installed = Installed::start(BINARY);
    let server = &installed.server;
    let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    // The last approves, and is gone before the `exec`.
    let vanishes = "#!/bin/sh\nrm \"$0\"; echo 'parlor can take over'";
    let scripts = [
        ("", "reload failed"),
        ("\x7fELF", "reload failed"),
        ("#!/bin/sh\nexit 0", "it cannot take over"),
        ("#!/bin/sh\necho 'parlor: no such flag' >&2; echo advice >&2", ": no such flag\n"),
        ("#!/bin/sh\nexec yes", "it cannot take over: y"),
        (vanishes, "No such file"),
    ];
    for (script, cause) in scripts {
        installed.install_script(script);
        assert_fails(&server.data, &["reload"], cause);
        assert!(server.expect_log("reload failed").contains(installed.program.to_str().unwrap()));
        ann.ask("board", "Make your move");
    }
    // Workers still start, and inherit no client: a close must still be a close.
    let mut cyd = server.register("Cyd", "secret");
    assert_eq!(sockets_of(server, "password"), 1);
    bob.reset();
    ann.expect("You win");

    installed.install(BINARY);
    assert!(admin(&server.data, &["reload"]).starts_with("Reloaded as version"));
    assert_eq!(server.metric("parlor_reloads_total"), 1);
    cyd.ask("show players", "Name: Cyd");
}

#[test]
fn play_goes_on_while_the_new_binary_hangs_in_its_check() {
    let installed = Installed::start(BINARY);
    let server = &installed.server;
    let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    installed.install_script("#!/bin/sh\nsleep 600");
    std::thread::scope(|scope| {
        let data = &server.data;
        let operator = scope.spawn(move || assert_fails(data, &["reload"], "in time"));
        server.expect_log("reloading");
        play(&mut ann, &mut bob, "7171");
        assert!(!operator.is_finished(), "the moves have waited for the check");
    });

    // A mended binary need not wait for the end of a check that hangs.
    server.signal(Signal::HUP);
    server.expect_log("reloading");
    play(&mut ann, &mut bob, "71");
    installed.install(BINARY);
    admin(&server.data, &["reload"]);
    ann.ask("7", "You win");
}

#[test]
fn a_reload_that_is_overtaken_by_a_stop_says_so() {
    let installed = Installed::start(BINARY);
    installed.install_script("#!/bin/sh\nsleep 600");
    std::thread::scope(|scope| {
        let data = &installed.server.data;
        scope.spawn(move || assert_fails(data, &["reload"], "the server is stopping"));
        installed.server.expect_log("reloading");
        installed.server.signal(Signal::TERM);
    });
}

#[test]
fn a_storm_of_reloads_loses_no_move_no_descriptor_and_no_child() {
    let installed = Installed::start(BINARY);
    let server = &installed.server;
    let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    let count = |name| fs::read_dir(installed.process_file(name)).unwrap().count();
    let descriptors = count("fd");
    for columns in b"544371246377733255361367224656545126114271".chunks(2) {
        for _ in 0..3 {
            server.signal(Signal::HUP);
        }
        play(&mut ann, &mut bob, str::from_utf8(columns).unwrap());
        server.expect_log("reloaded");
    }
    ann.expect("Draw. The board is full.");
    let children =
        installed.process_file(&format!("task/{}/children", server.pid().as_raw_nonzero()));
    until("only the store was left", || {
        fs::read_to_string(&children).unwrap().split_whitespace().count() == 1
            && count("fd") == descriptors
    });
    let second = command(BINARY, &server.data, &[]).output().unwrap();
    assert_eq!(second.status.code(), Some(1), "the folder's lock is kept");
    let (status, log) = installed.server.stop(Signal::TERM);
    assert!(status.success() && !log.contains("ERROR"), "{log}");
}

#[test]
fn the_last_releases_snapshot_is_accepted_and_an_older_or_newer_one_is_not() {
    let fixture = &include_bytes!("../fixtures/snapshot-v2.bin")[..];
    let blocks = fixture.strip_prefix(b"parlor snapshot 2\n").unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (snapshot, verdict) in [
        (fixture, "parlor can take over\n"),
        (&[b"parlor snapshot 1\n", blocks].concat(), ""),
        (&[b"parlor snapshot 99\n", blocks].concat(), ""),
        (&fixture[..fixture.len() / 2], ""),
    ] {
        let file = folder.path().join("snapshot");
        fs::write(&file, snapshot).unwrap();
        let mut check = command(BINARY, folder.path(), &[]);
        let output = check
            .env("PARLOR_CHECK_SNAPSHOT", "1")
            .stdin(File::open(file).unwrap())
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), verdict);
        assert_eq!(output.status.success(), !verdict.is_empty());
    }
}

#[test]
fn a_clean_stop_after_a_reload_leaves_all_data_in_the_one_file() {
    let (data, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Server::start_in(data.path(), &[]);
    server.register("Ann", "secret");
    reload(&server);
    server.stop(Signal::TERM);
    until("the log is folded in", || !data.path().join("parlor.db-wal").exists());
    fs::copy(data.path().join("parlor.db"), copy.path().join("parlor.db")).unwrap();
    Server::start_in(copy.path(), &[]).log_in("Ann", "secret");
}
