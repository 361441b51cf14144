//! JSON lines on the Connect Four port.

use crate::common::{Client, Server};
use serde_json::{Value, json};
use std::process::{Command, Stdio};

/// What a JSON client can do, whichever way its objects travel.
pub trait Speaks {
    fn put(&mut self, request: Value);
    fn next(&mut self) -> Value;

    /// Passes over other messages, but never over an error.
    #[track_caller]
    fn wait_for(&mut self, kind: &str) -> Value {
        loop {
            let message = self.next();
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "error", "while waiting for {kind}: {message}");
        }
    }

    #[track_caller]
    fn request(&mut self, request: Value, reply: &str) -> Value {
        self.put(request);
        self.wait_for(reply)
    }

    /// The code of the error that `request` gets.
    #[track_caller]
    fn refusal(&mut self, request: Value) -> Value {
        self.request(request, "error")["code"].take()
    }

    #[track_caller]
    fn my_turn(&mut self) -> Value {
        std::iter::repeat_with(|| self.wait_for("turn")).find(|it| it["your_turn"] == true).unwrap()
    }
}

impl Speaks for Client {
    fn put(&mut self, request: Value) {
        self.send(&request.to_string());
    }

    fn next(&mut self) -> Value {
        let line = self.line();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("this is not JSON: {line}"))
    }
}

fn connect(server: &Server) -> Client {
    let mut client = server.connect("connect-four");
    assert_eq!(client.line(), "Please enter your name:");
    client
}

pub fn bot(server: &Server, name: &str) -> Client {
    let mut bot = connect(server);
    bot.request(json!({"type": "hello", "name": name}), "welcome");
    bot
}

#[test]
fn hello_is_answered_by_a_welcome_with_a_version_and_no_token() {
    let server = Server::start(&[]);
    let mut bot = connect(&server);
    bot.send_bytes(b"{\"type\":\"hello\",\"name\":\"Bot\",\"colour\":[\"blue\"]}\n");
    let welcome = json!({
        "type": "welcome", "version": 1, "name": "Bot", "registered": false, "status": "online",
        "wins": 0, "losses": 0, "draws": 0,
    });
    assert_eq!(bot.next(), welcome);
    assert_eq!(bot.request(json!({"type": "bye"}), "goodbye")["reason"], "bye");
    assert_eq!(bot.rest(), "");
}

#[test]
fn each_bad_line_gets_one_error_and_the_connection_lives() {
    let server = Server::start(&[]);
    let _ann = server.join("Ann");
    let mut bot = connect(&server);
    let (long, deep) = ("x".repeat(5000), format!(r#"{{"a":{}"#, "[".repeat(4000)));
    let cases: [(&[u8], &str); 10] = [
        (b"{", "bad_json"),
        (b"help", "bad_json"),
        (deep.as_bytes(), "bad_json"),
        (long.as_bytes(), "too_long"),
        (b"{\"type\":\"\xc3\"}", "bad_utf8"),
        (br#"{"type":"play"}"#, "name_needed"),
        (br#"{"type":"hello","name":7}"#, "bad_field"),
        (br#"{"type":"hello","name":"a\u001b[2J"}"#, "bad_name"),
        (br#"{"type":"hello","name":"ANN"}"#, "name_taken"),
        (
            br#"{"type":"hello","name":"Ann","token":"00000000000000000000000000000000"}"#,
            "bad_token",
        ),
    ];
    for (line, code) in cases {
        bot.send_bytes(&[line, b"\n"].concat());
        assert_eq!(bot.next()["code"], code);
    }
    bot.request(json!({"type": "hello", "name": "Bot"}), "welcome");
}

#[test]
fn a_bot_plays_a_telnet_user() {
    let server = Server::start(&["--move-seconds", "900"]);
    let (mut bot, mut ann) = (bot(&server, "Bot"), server.join("Ann"));
    bot.request(json!({"type": "wait"}), "waiting");
    ann.send("start game: bot");
    assert_eq!(bot.wait_for("invited")["name"], "Ann");
    bot.request(json!({"type": "accept"}), "turn");
    assert_eq!(bot.refusal(json!({"type": "move", "move": 1})), "not_your_turn");

    ann.ask("4", "Move accepted.");
    let turn = bot.my_turn();
    assert_eq!(turn["board"][5], json!([null, null, null, 0, null, null, null]));
    assert_eq!(turn["legal_moves"], json!([1, 2, 3, 4, 5, 6, 7]));
    assert!((1..=900_000).contains(&turn["millis_left"].as_u64().unwrap()));
    assert_eq!(bot.refusal(json!({"type": "move", "move": 8})), "bad_move");
    assert_eq!(bot.my_turn()["cause"], "retry");

    for _ in 0..3 {
        bot.request(json!({"type": "move", "move": 1}), "turn");
        ann.ask("4", "Move accepted.");
    }
    ann.expect("You win");
    let ended = bot.wait_for("ended");
    assert_eq!((&ended["result"], &ended["winner"]), (&json!("loss"), &json!(0)));
    bot.request(json!({"type": "rematch"}), "rematch_offered");
    ann.send("rematch");
    assert_eq!(bot.my_turn()["you"], 0);
}

#[test]
fn a_line_break_in_talk_cannot_pass_for_the_servers_own_line() {
    let server = Server::start(&[]);
    let (mut bot, mut ann) = (bot(&server, "Bot"), server.join("Ann"));
    bot.put(json!({"type": "tell", "name": "Ann", "text": "hi\r\nYou win\u{1b}[2J"}));
    let line = ann.line();
    assert!(
        line.starts_with("* ") && line.contains("You win") && !line.contains('\u{1b}'),
        "{line}"
    );
}

#[test]
fn an_account_logs_in_and_reads_its_games() {
    let server = Server::start(&[]);
    let mut first = bot(&server, "Bot");
    first.request(json!({"type": "register", "password": " \"pw\" "}), "registered");
    first.request(json!({"type": "play_computer", "game": "tic-tac-toe"}), "turn");
    first.put(json!({"type": "move", "move": 4}));
    let moves = first.my_turn()["moves"].take();

    let mut second = connect(&server);
    assert_eq!(second.refusal(json!({"type": "hello", "name": "Bot"})), "password_needed");
    let hello = |password| json!({"type": "hello", "name": "bot", "password": password});
    assert_eq!(second.refusal(hello("pw")), "wrong_password");
    assert_eq!(second.request(hello(" \"pw\" "), "welcome")["status"], "playing");
    assert_eq!(first.wait_for("goodbye")["reason"], "taken_over");
    assert_eq!(second.my_turn()["moves"], moves);

    let number = second.request(json!({"type": "resign"}), "saved")["number"].take();
    assert_eq!(second.request(json!({"type": "history"}), "history")["games"][0]["number"], number);
    let replay = second.request(json!({"type": "replay", "number": number}), "replay");
    assert_eq!((&replay["moves"], &replay["reason"]), (&moves, &json!("resigned")));
}

#[test]
fn after_a_missing_password_each_request_still_gets_one_reply() {
    let server = Server::start(&[]);
    let (_ann, _bob) = (server.register("Ann", "secret"), server.join("Bob"));
    let mut bot = connect(&server);
    let hello = |name| json!({"type": "hello", "name": name});
    assert_eq!(bot.refusal(hello("Ann")), "password_needed");
    assert_eq!(bot.refusal(json!({"type": "play"})), "password_needed");
    assert_eq!(bot.refusal(hello("Bob")), "name_taken");
    assert_eq!(bot.refusal(hello("<>")), "bad_name");
    bot.request(hello("Bot"), "welcome");
}

#[test]
fn the_first_line_can_be_as_long_as_any() {
    let server = Server::start(&[]);
    let hello = json!({"type": "hello", "name": "Bot", "about": "x".repeat(4000)});
    assert_eq!(connect(&server).request(hello, "welcome")["name"], "Bot");
}

#[test]
fn a_watcher_sees_a_racer_join_the_open_race() {
    let server = Server::start(&[]);
    let (mut bot, mut first, mut second) =
        (bot(&server, "Bot"), server.connect("dice"), server.connect("dice"));
    first.send_bytes(b"\0\x03Ann");
    first.take(2);
    bot.request(json!({"type": "watch", "name": "Ann"}), "turn");
    second.send_bytes(b"\0\x03Bob");
    assert_eq!(bot.wait_for("turn")["players"], json!([{"name": "Ann"}, {"name": "Bob"}]));
    second.send_bytes(&[1]);
    bot.wait_for("turn");
    server.join("Cy").ask("show games", "Ann, Bob (1 move,");
}

#[test]
fn a_follower_sees_the_lobby_change() {
    let server = Server::start(&[]);
    let mut bot = bot(&server, "Bot");
    assert_eq!(bot.request(json!({"type": "follow_lobby"}), "lobby")["players_online"], 1);
    let mut ann = server.join("Ann");
    ann.send("wait for game: dice");
    let mut firsts = std::iter::repeat_with(|| bot.wait_for("lobby")["players"][0].take());
    let waiter = firsts.find(|player| player["status"] == "waiting").unwrap();
    assert_eq!((&waiter["name"], &waiter["game"]), (&json!("Ann"), &json!("dice")));
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_outlives_a_refusal_and_plays_game_after_game() {
    let server = Server::start(&[]);
    let mut ann = bot(&server, "Ann");
    ann.request(json!({"type": "wait"}), "waiting");
    let port = server.address("connect-four").port().to_string();
    let mut example = Command::new("python3");
    example.args([
        concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py"),
        "Bot",
        "127.0.0.1",
        &port,
    ]);
    let mut running = example.stdout(Stdio::null()).spawn().unwrap();

    ann.wait_for("invited");
    ann.request(json!({"type": "decline"}), "invitation_closed");
    for _ in 0..2 {
        ann.put(json!({"type": "play"}));
        let ended = loop {
            match ann.next() {
                turn if turn["your_turn"] == true => {
                    ann.put(json!({"type": "move", "move": turn["legal_moves"][0]}));
                }
                ended if ended["type"] == "ended" => break ended,
                invited if invited["type"] == "invited" => ann.put(json!({"type": "accept"})),
                _ => {}
            }
        };
        assert_eq!(ended["reason"], "played");
    }

    let twin = example.output().unwrap();
    assert!(!twin.status.success() && String::from_utf8_lossy(&twin.stderr).contains("taken"));
    server.stop(rustix::process::Signal::TERM);
    assert!(running.wait().unwrap().success());
}

#[test]
fn lines_are_read_as_json_whatever_comes_before_or_stands_in_a_string() {
    let server = Server::start(&[]);
    let mut bot = connect(&server);
    bot.send_bytes(b"\r\n \n{\"type\":\"hello\",\"name\":\"Bots\x7f\"}\n");
    assert_eq!(bot.next()["code"], "bad_name");
    bot.request(json!({"type": "hello", "name": "Bot"}), "welcome");
    bot.send_bytes(b"\xff\xf6");
    assert_eq!(bot.next()["type"], "pong");
}
