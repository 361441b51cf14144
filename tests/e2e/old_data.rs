//! A database that release 0.2.0 wrote, with a row in every table. The file never changes.

use crate::admin::admin;
use crate::common::{Server, play};

const PASSWORD: &str = "open sesame";

#[test]
fn a_store_of_version_2_opens_whole_and_its_tournament_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let fixture = include_bytes!("../fixtures/store-v2.db");
    std::fs::write(data.path().join("parlor.db"), fixture).unwrap();
    let server = Server::start_in(data.path(), &[]);
    let shows = |words: &str, wanted: &str| {
        let shown = admin(data.path(), &words.split(' ').collect::<Vec<_>>());
        assert!(shown.contains(wanted), "{words}: {shown}");
    };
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
    let mut seoyeon = server.connect("connect-four");
    seoyeon.ask("서연", "Password:");
    seoyeon.ask(PASSWORD, "환영");
    seoyeon.ask("language en", "English");
    seoyeon.send("board");
    play(&mut seoyeon, &mut bob, "45454");
    bob.expect("Saved as game 3");
    shows("tournament games cup --csv", "1 2 1 2 1 2 1");
    shows("tournament games cup --csv", "4 5 4 5 4 5 4");
}
