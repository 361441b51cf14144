//! Tournaments, with the real store and the real search.

use crate::admin::{admin, assert_fails};
use crate::common::{Client, Server, until};
use crate::json::{Speaks, bot};
use rustix::process::Signal;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::process::{Command, Stdio};
use std::{fs, thread};

fn words(line: &str) -> Vec<&str> {
    ["tournament"].into_iter().chain(line.split(' ')).collect()
}

#[track_caller]
fn organize(server: &Server, line: &str) -> String {
    admin(&server.data, &words(line))
}

/// The chosen columns of each row of `standings cup` or `games cup`, with spaces between them.
#[track_caller]
fn rows(server: &Server, list: &str, columns: &[&str]) -> Vec<String> {
    let all: Value = organize(server, &format!("{list} cup --json")).parse().unwrap();
    let cell = |cell: &Value| cell.as_str().map_or(cell.to_string(), String::from);
    let row = |row: &Value| columns.iter().map(|&it| cell(&row[it])).collect::<Vec<_>>().join(" ");
    all[list].as_array().unwrap().iter().map(row).collect()
}

/// Knows nothing of tournaments, and says `play` between its games.
fn play(mut bot: Client, mut games: usize) {
    while games > 0 {
        let message = bot.next();
        if message["your_turn"] == true {
            assert_eq!(message["tournament"], "cup", "another game has started");
            bot.put(json!({"type": "move", "move": message["legal_moves"][0]}));
        } else if message["type"] == "ended" {
            games -= 1;
            if games > 0 {
                bot.put(json!({"type": "play"}));
            }
        }
    }
}

/// Ann and Bob have accounts, and Ann is to move in the first of their three games.
fn match_of_three(server: &Server) -> [Client; 2] {
    let [mut ann, bob] = ["Ann Lund", "Bob"].map(|name| server.register(name, "pw"));
    organize(server, "create cup --format round-robin --games 3 --clock 5+0");
    admin(&server.data, &["tournament", "add", "cup", "ann lund", "bob"]);
    organize(server, "start cup");
    ann.expect("Make your move");
    [ann, bob]
}

#[test]
fn bots_that_always_ask_for_a_game_meet_everybody_from_both_sides_of_an_opening() {
    let server = Server::start(&[]);
    let names = ["A", "B", "C", "D", "E", "F"];
    let bots = names.map(|name| bot(&server, name));
    organize(&server, "create cup --format round-robin --openings 4");
    organize(&server, "add cup A B C D E F computer:1");
    let playing = bots.map(|bot| thread::spawn(|| play(bot, 12)));
    let table = organize(&server, "start cup --wait");
    assert!(table.contains("42 of 42 games over") && table.contains("Computer:1"), "{table}");
    playing.into_iter().for_each(|bot| bot.join().unwrap());

    let games = rows(&server, "games", &["first", "second"]);
    assert_eq!(games.iter().collect::<BTreeSet<_>>().len(), 42);
    assert_eq!(rows(&server, "games", &["reason"]), ["played"; 42]);
    let (openings, moves) =
        (rows(&server, "games", &["opening"]), rows(&server, "games", &["moves"]));
    assert!(openings.chunks(2).all(|two| two[0] == two[1] && two[0].len() == "1 2 3 4".len()));
    assert!(moves.iter().zip(&openings).all(|(moves, opening)| moves.starts_with(opening)));
    let points = rows(&server, "standings", &["points"]);
    assert_eq!(points.iter().map(|it| it.parse::<f64>().unwrap()).sum::<f64>(), 42.0);
}

#[test]
fn no_game_is_lost_or_repeated_by_a_reload_and_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let [mut ann, mut bob] = match_of_three(&server);
    ann.ask("4", "Move accepted.");
    admin(&server.data, &["reload"]);
    bob.ask("resign", "Saved as game 1");
    bob.ask("3", "Move accepted.");
    let db = rusqlite::Connection::open(server.data.join("parlor.db")).unwrap();
    until("the second game is on disk", || {
        db.prepare("SELECT 1 FROM kept WHERE seat = -1").unwrap().exists([]).unwrap()
    });
    drop(db);
    server.stop(Signal::KILL);

    let server = Server::start_in(folder.path(), &[]);
    let [mut ann, mut bob] = ["Ann Lund", "Bob"].map(|name| server.log_in(name, "pw"));
    bob.expect("Tournament cup, round 1.");
    ann.ask("resign", "Saved as game 2");
    bob.ask("resign", "Your rank is 2");
    let games = rows(&server, "games", &["first", "winner", "number"]);
    assert_eq!(games, ["Ann Lund Ann Lund 1", "Bob Bob 2", "Ann Lund Ann Lund 3"]);
}

#[test]
fn a_stop_after_the_games_leaves_the_next_one_to_the_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let [mut ann, _bob] = match_of_three(&server);
    admin(&server.data, &["stop", "--after-games"]);
    ann.send("resign");
    assert!(!ann.rest().contains("A game of"));
    server.stop(Signal::TERM);

    let server = Server::start_in(folder.path(), &[]);
    let [_ann, mut bob] = ["Ann Lund", "Bob"].map(|name| server.log_in(name, "pw"));
    bob.expect("Make your move");
    assert_eq!(rows(&server, "games", &["winner", "reason"]), ["Bob resigned"]);
}

#[test]
fn a_renamed_account_keeps_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let [_ann, mut bob] = match_of_three(&server);
    organize(&server, "pause cup");
    bob.ask("resign", "Saved as game 1");
    admin(&server.data, &["accounts", "rename", "Bob", "Robert"]);
    organize(&server, "resume cup");
    assert_eq!(rows(&server, "standings", &["name", "points"]), ["Ann Lund 1", "Robert 0"]);
    server.join("Bob").ask("play computer", "A game of");
    server.stop(Signal::KILL);

    let server = Server::start_in(folder.path(), &[]);
    let [_ann, mut robert] = ["Ann Lund", "Robert"].map(|name| server.log_in(name, "pw"));
    robert.expect("Make your move");
    assert_eq!(rows(&server, "games", &["second", "reason"]), ["Robert resigned"]);
}

#[test]
fn a_forgotten_name_is_in_no_tournament_in_memory_or_on_disk() {
    let server = Server::start(&[]);
    let [_ann, mut bob] = match_of_three(&server);
    organize(&server, "create next --format swiss");
    admin(&server.data, &["tournament", "add", "next", "Ann Lund", "Bob"]);
    admin(&server.data, &["accounts", "delete", "Ann Lund", "--forget"]);
    bob.expect("Your rank is 1");
    assert_eq!(rows(&server, "standings", &["name", "points"]), ["Bob 3", "(?) 0"]);
    assert_eq!(rows(&server, "games", &["reason"]), ["left", "withdrawn", "withdrawn"]);
    assert!(bob.ask("standings next", "Entered:").ends_with("Entered: Bob\r\n"));

    admin(&server.data, &["accounts", "delete", "Bob", "--forget"]);
    admin(&server.data, &["reload"]);
    assert_eq!(rows(&server, "standings", &["name"]), ["(?)"; 2]);
    assert_eq!(rows(&server, "games", &["first", "second"]), ["(?) (?)"; 3]);
    for file in ["parlor.db", "parlor.db-wal"] {
        let bytes = fs::read(server.data.join(file)).unwrap().to_ascii_lowercase();
        assert!(!bytes.windows(8).any(|it| it == b"ann lund"), "{file}");
    }
}

#[test]
fn a_ban_loses_the_game_under_way_and_gives_up_the_rest() {
    let server = Server::start(&[]);
    let [mut ann, _bob] = match_of_three(&server);
    admin(&server.data, &["ban", "Bob"]);
    ann.expect("Your rank is 1, and your score 3.");
    organize(&server, "create next --format arena");
    assert_eq!(rows(&server, "games", &["reason"]), ["left", "withdrawn", "withdrawn"]);
    assert_fails(&server.data, &words("add next Bob"), "banned");
}

#[test]
fn a_groups_tournament_takes_its_accounts_and_whom_the_organizer_adds() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.register(name, "pw"));
    assert_fails(&server.data, &words("create cup --format swiss --group 7b"), "no group");
    for slip in [
        "create cup --format oops",
        "create cup --format swiss --game oops",
        "create cup --format swiss --rounds oops",
        "result next oops Ann win",
        "result next 1 Ann oops",
    ] {
        assert_fails(&server.data, &words(slip), "'oops'");
    }
    admin(&server.data, &["accounts", "move", "Ann", "--group", "7b"]);
    admin(&server.data, &["set", "guests", "off"]);
    organize(&server, "create cup --format swiss --group 7B");
    ann.ask("join cup", "You are entered");
    bob.ask("join cup", "one group");
    organize(&server, "add cup Bob");
    organize(&server, "start cup");
    bob.expect("Tournament cup, round 1.");
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_registers_joins_and_ends_with_its_rank() {
    let server = Server::start(&[]);
    organize(&server, "create cup --format knockout");
    let port = server.address("connect-four").port().to_string();
    let example = |password: &str| {
        let mut command = Command::new("python3");
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py"));
        command.args(["--host", "127.0.0.1", "--port", &port, "--name", "Ada", "--join", "CUP"]);
        command.args(["--password", password]).stdout(Stdio::piped());
        command
    };
    let running = example("pw").spawn().unwrap();
    until("it has joined", || rows(&server, "standings", &["name"]) == ["Ada"]);
    assert!(!example("wrong").output().unwrap().status.success());
    organize(&server, "add cup computer:1");
    organize(&server, "start cup");
    let output = running.wait_with_output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && said.contains("registered") && said.contains("rank "));
}

/// Runs the example with a `choose` that raises, then cuts the connection, then gives no legal move.
const FAULTY_BOT: &str = "
import bot, itertools, socket
calls, servers, play = itertools.count(), [], bot.play
def choose(turn):
    call = next(calls)
    if call == 1:
        servers[-1].shutdown(socket.SHUT_RDWR)
    return 99 // call
bot.choose, bot.play = choose, lambda server, flags: servers.append(server) or play(server, flags)
bot.main()
";

#[test]
#[ignore = "needs python3"]
fn the_example_bot_outlives_its_mistakes_and_a_lost_connection() {
    let server = Server::start(&[]);
    organize(&server, "create cup --format round-robin --games 2");
    let port = server.address("connect-four").port().to_string();
    let mut example = Command::new("python3");
    example.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples"));
    example.args(["-Bc", FAULTY_BOT, "--password=pw", "--join=cup", "Ada", "127.0.0.1", &port]);
    let running = example.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    until("it has joined", || rows(&server, "standings", &["name"]) == ["Ada"]);
    organize(&server, "add cup computer:1");
    organize(&server, "start cup");
    let output = running.wait_with_output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    for words in ["ZeroDivisionError", "ValueError", "Trying again", "rank "] {
        assert!(output.status.success() && said.contains(words), "{said}");
    }
    assert_eq!(rows(&server, "games", &["reason"]), ["played", "played"]);
}

#[test]
fn a_dice_game_is_listed_with_its_throws_as_in_the_export() {
    let server = Server::start(&[]);
    organize(&server, "create cup --format round-robin --game dice");
    organize(&server, "add cup computer:1 computer:2");
    organize(&server, "start cup --wait");
    let exported: Value = admin(&server.data, &["export", "games", "--json"]).parse().unwrap();
    let throws = exported["games"][0]["moves"].as_str().unwrap();
    assert!(throws.split(' ').all(|die| matches!(die.parse(), Ok(1..=6))), "{throws}");
    assert_eq!(rows(&server, "games", &["moves"]), [throws]);
}
