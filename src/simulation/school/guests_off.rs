//! Tests that with guests off, a client that has not logged in learns no name and sees no game.

use crate::dialect::Port;
use crate::simulation::rig::{Rig, assert_says};

/// Sets up a server with guests off. Annika and Bodo are in their second game, and Cyril has a
/// banned account.
fn closed() -> Rig {
    let mut rig = Rig::default();
    let [ann, bob, _] = ["Annika", "Bodo", "Cyril"].map(|name| rig.register(name));
    rig.start_game(ann, bob);
    rig.ask(ann, "resign\nrematch");
    rig.ask(bob, "rematch");
    rig.admin("ban Cyril").unwrap();
    rig.admin("set guests off").unwrap();
    rig
}

#[test]
fn no_request_tells_a_stranger_anything() {
    let mut rig = closed();
    let member = rig.open_browser("127.0.0.1", "");
    let stranger = rig.open_browser("127.0.0.1", "");
    rig.ask_browser(member, r#"{"type":"hello","name":"Bodo","password":"secret"}"#);
    assert_says(&rig.ask_browser(member, r#"{"type":"games"}"#), "Annika");
    let kinds = crate::hall::Request::in_json().map(|(_, form)| form.name);
    for kind in kinds.filter(|it| !["hello", "bye", "help"].contains(it)) {
        let fields =
            r#""name":"Annika","number":1,"played":0,"move":1,"text":"A","words":["games"]"#;
        let answer = rig.ask_browser(stranger, &format!(r#"{{"type":"{kind}",{fields}}}"#));
        let is_harmless = ["pong", "\"rules\"", "\"languages\"", "\"error\""]
            .iter()
            .any(|it| answer.contains(it));
        assert!(
            is_harmless && !answer.contains("Annika") && !answer.contains("Bodo"),
            "{kind}: {answer}"
        );
    }
    assert_says(&rig.ask_browser(stranger, r#"{"type":"replay","number":1}"#), "guests_off");
    for path in ["/metrics", "/healthz"] {
        let scraper = rig.dial(Port::Web, "127.0.0.1");
        let page = rig.ask(scraper, &format!("GET {path} HTTP/1.0\r\n"));
        assert!(page.contains("200 OK") && !page.contains("Annika") && !page.contains("Cyril"));
    }
}

#[test]
fn a_cached_page_is_not_used_once_the_door_has_closed() {
    let mut rig = Rig::default();
    let get = |rig: &mut Rig, header: &str| {
        let browser = rig.dial(Port::Web, "127.0.0.1");
        rig.ask(browser, &format!("GET / HTTP/1.0\r\n{header}\r\n"))
    };
    let open = get(&mut rig, "Accept: */*");
    let cached = open.lines().find(|it| it.starts_with("ETag")).unwrap();
    let cached = cached.replace("ETag", "If-None-Match");
    assert_says(&get(&mut rig, &cached), "304");
    rig.admin("set guests off").unwrap();
    assert_says(&get(&mut rig, &cached), r#"data-guests="off""#);
}

#[test]
fn every_port_answers_alike_whether_a_name_is_known_or_not() {
    let mut rig = closed();
    for (port, script, wanted) in [
        (Port::ConnectFour, "NAME\nguess", "Wrong password."),
        (Port::TicTacToe, "start\nNAME\nguess", "Wrong password."),
        (Port::ConnectFour, r#"{"type":"hello","name":"NAME"}"#, "guests_off"),
        (
            Port::ConnectFour,
            r#"{"type":"hello","name":"NAME","password":"guess"}"#,
            "wrong_password",
        ),
        (Port::Dice, "\0\x06NAME", "Only accounts"),
    ] {
        // The four names are online, banned, a look-alike of another, and unknown.
        let answers = ["Annika", "Cyril ", "Аnnik", "Nobody"].map(|name| {
            let peer = rig.dial(port, "127.0.0.1");
            rig.ask(peer, &script.replace("NAME", name))
        });
        assert_says(&answers[0], wanted);
        assert!(answers.iter().all(|it| *it == answers[0]), "{answers:#?}");
    }
}

#[test]
fn guests_leave_when_the_door_closes_and_so_does_whoever_becomes_one() {
    let mut rig = Rig::default();
    let (guest, ann, bob) = (rig.join("Gus"), rig.register("Ann"), rig.register("Bob"));
    rig.start_game(guest, ann);
    rig.admin("set guests off").unwrap();
    assert_says(&rig.heard(guest), "only accounts can play");
    assert_says(&rig.heard(ann), "You win");
    assert_says(&rig.ask(bob, "unregister\nsecret"), "only accounts can play");
    assert!(guest.is_over() && bob.is_over() && !ann.is_over());
}

#[test]
fn without_registration_no_account_is_made_or_deleted_even_by_one_who_had_begun() {
    let mut rig = Rig::default();
    let (gus, ann) = (rig.join("Gus"), rig.register("Ann"));
    rig.ask(gus, "register\nsecret");
    rig.admin("set registration off").unwrap();
    for (peer, line) in [(gus, "secret"), (gus, "register"), (ann, "unregister")] {
        assert_says(&rig.ask(peer, line), "Only organizers can make or delete accounts");
    }
    assert_says(&rig.ask(ann, "password\nsecret\nnew\nnew"), "changed");
    assert_eq!(rig.workers.accounts.len(), 1);
}
