//! The first release, with players on all four ports, is upgraded in place to this build.

use crate::common::{
    BINARY, Client, Installed, Server, outcome, play, released, start_game, until,
};
use rustix::process::{Signal, kill_process};
use std::process::Command;
use tungstenite::{Message, WebSocket};

struct Browser(WebSocket<std::net::TcpStream>);

impl Browser {
    fn open(server: &Server) -> Browser {
        let url = format!("ws://{}/ws", server.address("web"));
        Browser(tungstenite::client(url, server.connect("web").socket).unwrap().0)
    }

    fn ask(&mut self, request: &str, wanted: &str) -> String {
        self.0.send(Message::text(request)).unwrap();
        let mut replies = std::iter::repeat_with(|| self.0.read().unwrap().to_string());
        replies.find(|reply| reply.contains(wanted)).unwrap()
    }
}

fn admin(server: &Server, order: &str) -> (Option<i32>, String) {
    outcome(Command::new(BINARY).args(["admin", order, "--data"]).arg(&server.data))
}

fn tic_tac_toe(server: &Server) -> [Client; 2] {
    let [mut tic, mut tac] = ["tic-tac-toe"; 2].map(|listener| server.connect(listener));
    tic.ask("start\r\nTic", "Welcome");
    tac.send("start\r\nTac\r\nTic");
    tic.expect("invites you");
    tic.send("yes");
    tac.expect("Your move");
    tac.send("4");
    tic.expect("Your move");
    [tic, tac]
}

#[test]
#[ignore = "builds the first release, and needs git"]
fn the_first_release_is_upgraded_while_people_play() {
    let installed = Installed::start(released::binary("dev"));
    let server = &installed.server;
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.register("Bob", "sesame"));
    let alike = ["İpek", "ipek", "Oskar", "Osk\u{430}r", "c\u{43e}mputer"];
    (0..).zip(alike).for_each(|(n, name)| drop(server.register(name, &format!("u\u{308}{n}"))));
    let mut guest = server.join("B\u{43e}b");
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");
    ann.expect("Saved as game 1");
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "717171");
    let mut watcher = server.join("Wes");
    watcher.ask("watch Ann", "Bob");
    let [mut tic, mut tac] = tic_tac_toe(server);
    let mut racer = server.connect("dice");
    racer.send_bytes(b"\0\x05Racere\x01");
    racer.expect_bytes(b"square");
    let mut page = Browser::open(server);
    let welcome = page.ask(r#"{"type":"hello","name":"Page"}"#, "welcome");
    page.ask(r#"{"type":"play_computer","level":1}"#, "your_turn");

    installed.install_script("#!/bin/sh\nexit 0");
    assert_eq!(admin(server, "reload").0, Some(1));
    server.expect_log("reload failed");

    // A registration is on its way to the store, and a line is half typed.
    let mut cyd = server.join("Cyd");
    kill_process(server.worker("store").unwrap(), Signal::STOP).unwrap();
    cyd.send("register\r\nthird\r\nthird");
    let writes = r#"parlor_worker_queue_jobs{queue="store-writes"}"#;
    until("the write was queued", || server.metric(writes) == 1);
    bob.send_bytes(b"say half a ");

    installed.install(BINARY);
    assert_eq!(admin(server, "reload"), (Some(0), "Reloaded.\n".into()));
    assert_eq!(std::fs::read_link(installed.process_file("exe")).unwrap(), installed.program);

    cyd.expect("Registered.");
    bob.send("line");
    ann.expect("half a line");
    ann.ask("7", "Saved as game 2");
    watcher.expect("Ann");
    watcher.ask("history Ann\r\nreplay 1", "7 moves");
    tic.ask("4", "taken");
    tic.send("0");
    tac.expect("Your move");
    racer.send_bytes(&[1]);
    racer.expect_bytes(b"square");
    page.ask(r#"{"type":"move","move":4}"#, r#""your_turn":true"#);
    let token = &serde_json::from_str::<serde_json::Value>(&welcome).unwrap()["token"];
    let resume = format!(r#"{{"type":"hello","name":"Page","token":{token}}}"#);
    Browser::open(server).ask(&resume, r#""your_turn":true"#);
    server.log_in("Bob", "sesame");
    server.log_in("Cyd", "third");
    (0..).zip(alike).for_each(|(n, name)| drop(server.log_in(name, &format!("ü{n}"))));
    guest.ask("register", "looks too much like");
    server.connect("connect-four").ask("0skar", "looks too much like");

    assert_eq!(admin(server, "reload").0, Some(0));
    ann.ask("show players", "Name: Racer");
    let (status, log) = installed.server.stop(Signal::TERM);
    assert!(status.success() && log.matches("ERROR").count() == 1, "{log}");
}
