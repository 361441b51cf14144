//! Java's own `readUTF` and `writeUTF` against the dice port.

use crate::common::{Client, Server};
use crate::program::Program;
use std::process::Command;

fn racer(server: &Server, name: &str) -> (Program, Client) {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/clients/Racer.java");
    let port = server.address("dice").port().to_string();
    let (java, mut console) = Program::start(Command::new("java").args([source, &port]));
    console.ask(name, &format!("{name} (0칸)]"));
    (java, console)
}

#[test]
#[ignore = "needs a JDK"]
fn a_korean_name_races_one_from_beyond_the_basic_plane() {
    let server = Server::start(&["--dice-layout", "fixed"]);
    let (mut first_java, mut minsu) = racer(&server, "민수");
    let (mut second_java, mut yoshida) = racer(&server, "𠮷田");
    minsu.expect("[𠮷田 is just logged in]");
    server.join("Ann").ask("show players", "Name: 𠮷田 Status: Playing");

    minsu.ask("2", "[현재 2칸 입니다.]");
    yoshida.expect("[민수는 현재 2칸 입니다.]");
    yoshida.ask("2", "[상대방의 말을 잡아 상대가 처음으로 돌아갑니다.]");
    minsu.expect("[𠮷田에게 말이 잡혀 처음으로 돌아갑니다.]");
    minsu.ask("6", "[Jump!! 6칸을 점프해 현재 12칸 입니다.]");
    minsu.ask("6\n1", "[win]");
    yoshida.expect("[lose]");
    assert!(first_java.ends_well() && second_java.ends_well());
}
