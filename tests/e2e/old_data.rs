//! Databases that releases wrote, each with a row in every table. The files never change.

use crate::admin::admin;
use crate::common::{Client, Server, play};
use tempfile::TempDir;

const PASSWORD: &str = "open sesame";

fn serve(fixture: &[u8]) -> (Server, TempDir) {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("parlor.db"), fixture).unwrap();
    (Server::start_in(data.path(), &[]), data)
}

#[track_caller]
fn assert_shows(data: &TempDir, words: &str, wanted: &str) {
    let shown = admin(data.path(), &words.split(' ').collect::<Vec<_>>());
    assert!(shown.contains(wanted), "{words}: {shown}");
}

/// Her account has kept Korean as its language.
fn log_in_seoyeon(server: &Server) -> Client {
    let mut seoyeon = server.connect("connect-four");
    seoyeon.ask("서연", "Password:");
    seoyeon.ask(PASSWORD, "환영");
    seoyeon.ask("language en", "English");
    seoyeon
}

#[test]
fn a_store_of_version_2_opens_whole_and_its_tournament_goes_on() {
    let (server, data) = serve(include_bytes!("../fixtures/store-v2.db"));
    let shows = |words, wanted| assert_shows(&data, words, wanted);
    shows("accounts list --csv", "Ann,,organizer");
    shows("groups --csv", "7b,2");
    shows("settings --csv", "registration,off");
    shows("bans", "Troll");
    shows("export games", "4 1 4 1 4 1 4");

    let mut ann = server.log_in("Ann", PASSWORD);
    ann.ask("replay 1", "3 min each plus 2 s");
    ann.ask("review 1", "Bob");

    let mut bob = server.log_in("Bob", PASSWORD);
    bob.ask("ignore", "Troll");
    let mut seoyeon = log_in_seoyeon(&server);
    seoyeon.send("board");
    play(&mut seoyeon, &mut bob, "45454");
    bob.expect("Saved as game 3");
    shows("tournament games cup --csv", "1 2 1 2 1 2 1");
    shows("tournament games cup --csv", "4 5 4 5 4 5 4");
}

#[test]
fn a_store_of_version_3_opens_whole_and_its_term_goes_on() {
    let (server, data) = serve(include_bytes!("../fixtures/store-v3.db"));
    let shows = |words, wanted| assert_shows(&data, words, wanted);
    shows("settings --csv", "chat,games");
    shows("bans", "Troll");
    shows("group organizers 7b --csv", "Eve,yes");
    shows("tournament standings autumn --csv", "1,Bob,1,1,0,0");
    shows("homework results 7b blocks --csv", "Ann,1,0,3");
    shows("progress --group 7b --csv", ",1662,162,1,");
    shows("question show 7b --json", r#""voted":1"#);

    let mut cem = server.connect("connect-four");
    cem.ask(r#"{"type":"hello","card":"290fc39f6d121e2abe9923458994c3ed"}"#, r#""name":"Cem""#);

    // The server was stopped in this game.
    let [mut ann, mut dan] = ["Ann", "Dan"].map(|name| server.log_in(name, PASSWORD));
    ann.expect("Bring a pen.");
    play(&mut ann, &mut dan, "32323");
    ann.expect("Saved as game");
    shows("export games", "3 2 3 2 3 2 3");

    // This one was adjourned at the bell.
    let (mut bob, mut seoyeon) = (server.log_in("Bob", PASSWORD), log_in_seoyeon(&server));
    admin(data.path(), &["tournament", "resume", "league"]);
    play(&mut bob, &mut seoyeon, "45454");
    bob.expect("Saved as game");
    shows("tournament games league --csv", "4 5 4 5 4 5 4");
}
