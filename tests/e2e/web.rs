//! Tests the web port's HTTP, and its WebSocket against an independent client library.

use crate::common::{Server, until};
use crate::json::Speaks;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tungstenite::protocol::{CloseFrame, frame::Frame};
use tungstenite::{Error, HandshakeError, Message};

pub type Socket = tungstenite::WebSocket<TcpStream>;

impl<S: Read + Write> Speaks for tungstenite::WebSocket<S> {
    fn put(&mut self, request: Value) {
        self.send(Message::text(request.to_string())).unwrap();
    }

    fn next(&mut self) -> Value {
        match self.read().unwrap() {
            Message::Text(text) => serde_json::from_str(&text).unwrap(),
            other => panic!("this is not text: {other:?}"),
        }
    }
}

/// Opens a WebSocket, or returns the HTTP status that refused it.
fn open_with(server: &Server, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
    let mut request = format!("ws://{}/ws", server.address("web")).into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    match tungstenite::client(request, server.connect("web").socket) {
        Ok((socket, _)) => Ok(socket),
        Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

pub fn open(server: &Server) -> Socket {
    open_with(server, &[]).unwrap()
}

/// Logs a client in, and returns it with the `hello` that resumes its session.
fn browser(server: &Server, name: &str) -> (Socket, Value) {
    let mut socket = open(server);
    let welcome = socket.request(json!({"type": "hello", "name": name}), "welcome");
    (socket, json!({"type": "hello", "name": name, "token": welcome["token"].as_str().unwrap()}))
}

fn close_code(socket: &mut Socket) -> u16 {
    match socket.read().unwrap() {
        Message::Close(Some(frame)) => frame.code.into(),
        other => panic!("this is no close: {other:?}"),
    }
}

fn fragment(kind: Data, bytes: &[u8], is_final: bool) -> Message {
    Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(kind), is_final))
}

#[test]
fn the_page_and_its_files_come_with_their_types_under_a_strict_policy() {
    let server = Server::start(&[]);
    let page = server.get("/");
    assert!(page.contains("Content-Security-Policy: default-src 'none';"), "{page}");
    assert!(page.contains("Cache-Control: no-cache") && !page.contains("unsafe-"), "{page}");
    for (name, content_type) in [("main.js", "text/javascript"), ("main.css", "text/css")] {
        let path = page.split('"').find(|value| value.ends_with(name)).unwrap();
        let response = server.get(&format!("/{path}"));
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        assert!(head.starts_with("HTTP/1.1 200 OK") && head.contains("immutable"), "{head}");
        assert!(head.contains(&format!("Content-Type: {content_type}")), "{head}");
        assert!(head.contains(&format!("Content-Length: {}", body.len())), "{head}");
    }
}

#[test]
fn a_bad_request_is_told_why_and_closed() {
    let server = Server::start(&[]);
    let huge = format!("GET / HTTP/1.1\r\nCookie: {}\r\n\r\n", "x".repeat(20_000));
    let many = format!("GET / HTTP/1.1\r\n{}\r\n", "A: b\r\n".repeat(65));
    let cases: [(&[u8], &str, &str); 7] = [
        (huge.as_bytes(), "431", "too large"),
        (many.as_bytes(), "431", "too many"),
        (b"Ann\r\n", "400", "HTTP"),
        (b"GET / HTTP/1.1\r\n\r\n", "400", "Host"),
        (b"GET /../Cargo.toml HTTP/1.0\r\n\r\n", "404", "no such page"),
        (b"POST / HTTP/1.0\r\nContent-Length: 2\r\n\r\nhi", "405", "GET"),
        (b"GET /ws HTTP/1.1\r\nHost: a\r\n\r\n", "400", "Upgrade"),
    ];
    for (request, status, cause) in cases {
        let mut client = server.connect("web");
        client.send_bytes(request);
        let response = client.rest();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        assert!(
            head.starts_with(&format!("HTTP/1.1 {status} ")) && body.contains(cause),
            "{response}"
        );
    }
}

#[test]
fn head_gets_no_body_even_when_it_is_refused() {
    let server = Server::start(&[]);
    let mut client = server.connect("web");
    client.send(&format!("HEAD / HTTP/1.1\r\nCookie: {}\r\n", "x".repeat(20_000)));
    let response = client.rest();
    assert!(response.starts_with("HTTP/1.1 431 ") && response.ends_with("\r\n\r\n"), "{response}");
}

#[test]
fn the_cookies_of_other_services_do_not_keep_the_page_away() {
    let server = Server::start(&[]);
    let (mut client, value) = (server.connect("web"), "x".repeat(4094));
    client.send(&format!("GET / HTTP/1.1\r\nHost: a\r\nCookie: a={value}; b={value}\r\n"));
    assert_eq!(client.line(), "HTTP/1.1 200 OK");
}

#[test]
fn a_request_that_never_ends_times_out_but_a_websocket_does_not() {
    let server = Server::start(&[]);
    let mut socket = open(&server);
    let (mut silent, mut slow) = (server.connect("web"), server.connect("web"));
    slow.send("GET / HTTP/1.1");
    assert!(silent.rest().starts_with("HTTP/1.1 408 ") && slow.rest().starts_with("HTTP/1.1 408 "));
    socket.request(json!({"type": "ping"}), "pong");
}

#[test]
fn only_our_own_origin_gets_a_websocket() {
    let server = Server::start(&["--host-name", "club.example"]);
    let status = |origin| open_with(&server, &[("Host", "club.example"), ("Origin", origin)]).err();
    assert_eq!(status("https://club.example"), None);
    for foreign in ["https://club.example.net", "http://club.example:81", "null", ""] {
        assert_eq!(status(foreign), Some(403), "{foreign}");
    }
}

#[test]
fn fragments_may_cut_a_character_and_have_a_ping_between_them() {
    let server = Server::start(&[]);
    let mut socket = open(&server);
    let hello = r#"{"type":"hello","name":"민지"}"#.as_bytes();
    let (front, back) = hello.split_at(hello.len() - 3);
    socket.send(fragment(Data::Text, front, false)).unwrap();
    socket.send(Message::Ping("there?".into())).unwrap();
    assert_eq!(socket.read().unwrap(), Message::Pong("there?".into()));
    socket.send(fragment(Data::Continue, b"", false)).unwrap();
    socket.send(fragment(Data::Continue, back, true)).unwrap();
    assert_eq!(socket.next()["name"], "민지");
}

#[test]
fn long_messages_pass_both_ways() {
    let server = Server::start(&[]);
    let (mut socket, _) = browser(&server, "Ann");
    socket.send(Message::text(format!("{:4096}", r#"{"type":"ping"}"#))).unwrap();
    socket.wait_for("pong");
    let text = "ü".repeat(256);
    assert_eq!(socket.request(json!({"type": "say", "text": text}), "talk")["text"], text);
}

#[test]
fn a_fault_in_the_framing_closes_with_its_code() {
    let server = Server::start(&[]);
    let half = [b' '; 2049];
    let cases = [
        (vec![Message::binary(&b"{}"[..])], 1003),
        (vec![fragment(Data::Text, b"\xff", true)], 1007),
        (vec![Message::text(" ".repeat(100_000))], 1009),
        (vec![fragment(Data::Text, &half, false), fragment(Data::Continue, &half, true)], 1009),
        (vec![fragment(Data::Continue, b"{}", true)], 1002),
        (vec![fragment(Data::Text, b"{", false), Message::text("{}")], 1002),
        (vec![fragment(Data::Reserved(3), b"", true)], 1002),
    ];
    for (messages, code) in cases {
        let mut socket = open(&server);
        messages.into_iter().for_each(|message| socket.send(message).unwrap());
        assert_eq!(close_code(&mut socket), code);
    }
    let mut unmasked = open(&server);
    unmasked.get_mut().write_all(b"\x81\x02{}").unwrap();
    assert_eq!(close_code(&mut unmasked), 1002);
}

#[test]
fn either_side_closes_cleanly() {
    let server = Server::start(&[]);
    let mut socket = open(&server);
    socket.close(Some(CloseFrame { code: CloseCode::Away, reason: "".into() })).unwrap();
    assert_eq!(close_code(&mut socket), 1001);
    assert!(matches!(socket.read(), Err(Error::ConnectionClosed)));

    let mut socket = open(&server);
    socket.request(json!({"type": "bye"}), "goodbye");
    assert_eq!(close_code(&mut socket), 1000);
}

#[test]
fn a_token_resumes_a_guests_game_and_nothing_else_does() {
    let server = Server::start(&[]);
    let ((mut ann, resume), (_cem, mut stolen)) =
        (browser(&server, "Ann"), browser(&server, "Cem"));
    let mut bob = server.join("Bob");
    bob.ask("wait for game", "waiting for request");
    ann.request(json!({"type": "invite", "name": "Bob"}), "inviting");
    bob.send("y");
    ann.my_turn();
    ann.request(json!({"type": "move", "move": 4}), "turn");
    drop(ann);
    bob.expect("Ann has lost");
    bob.ask("5", "Move accepted.");

    let mut ann = open(&server);
    stolen["name"] = json!("Ann");
    assert_eq!(ann.refusal(stolen), "bad_token");
    assert_eq!(ann.refusal(json!({"type": "hello", "name": "Ann"})), "name_taken");
    assert_eq!(ann.request(resume, "welcome")["status"], "playing");
    assert_eq!(ann.my_turn()["moves"], json!([4, 5]));
    ann.put(json!({"type": "move", "move": 4}));
    bob.expect("Make your move");
}

#[test]
fn a_token_resumes_in_the_lobby_takes_over_an_open_socket_and_ends_with_bye() {
    let server = Server::start(&[]);
    let (mut first, resume) = browser(&server, "Ann");
    first.close(None).unwrap();
    close_code(&mut first);
    let (mut second, mut third) = (open(&server), open(&server));
    second.request(resume.clone(), "welcome");
    third.request(resume.clone(), "welcome");
    assert_eq!(second.wait_for("goodbye")["reason"], "taken_over");
    third.request(json!({"type": "bye"}), "goodbye");
    assert_eq!(open(&server).refusal(resume), "bad_token");
}

#[test]
fn a_guests_name_is_held_while_the_browser_is_away() {
    let server = Server::start(&[]);
    let (mut ann, resume) = browser(&server, "Ann");
    ann.close(None).unwrap();
    close_code(&mut ann);
    let mut socket = open(&server);
    assert_eq!(socket.refusal(json!({"type": "hello", "name": "ann"})), "name_taken");
    socket.request(resume, "welcome");
}

/// Seats two browsers at a board, and returns them with the `hello`s that resume their sessions.
fn playing(server: &Server) -> [(Socket, Value); 2] {
    let mut both = ["Ann", "Bob"].map(|name| browser(server, name));
    both[0].0.request(json!({"type": "play"}), "waiting");
    both[1].0.request(json!({"type": "play"}), "turn");
    both
}

#[test]
fn one_who_comes_back_is_told_who_is_still_away() {
    let server = Server::start(&[]);
    let [(mut ann, resume), bob] = playing(&server);
    drop(bob);
    ann.wait_for("player_away");
    assert_eq!(open(&server).request(resume, "player_away")["name"], "Bob");
}

/// Opens a socket as a proxy would for `clients`. Gives it if the server lets it in.
fn forwarded(server: &Server, clients: &str) -> Option<Socket> {
    let mut socket = open_with(server, &[("X-Forwarded-For", clients)]).unwrap();
    socket.put(json!({"type": "ping"}));
    let reply = socket.next();
    assert!(reply["type"] == "pong" || reply["reason"] == "address_full", "{reply}");
    (reply["type"] == "pong").then_some(socket)
}

#[test]
fn behind_a_trusted_proxy_the_limit_is_the_real_clients() {
    let proxies = ["--trusted-proxy", "192.0.2.1", "--trusted-proxy", "127.0.0.1"];
    let server = Server::start(&[&proxies[..], &["--max-per-address", "1"]].concat());
    let first = forwarded(&server, "203.0.113.9").unwrap();
    assert!(forwarded(&server, "203.0.113.9").is_none());
    assert!(forwarded(&server, "198.51.100.1, 203.0.113.9").is_none(), "a client's own claim");
    assert!(forwarded(&server, "203.0.113.10").is_some());
    drop(first);
    until("the address had room again", || forwarded(&server, "203.0.113.9").is_some());
}

#[test]
fn from_anybody_else_the_header_is_ignored() {
    let server = Server::start(&["--trusted-proxy", "192.0.2.1", "--max-per-address", "1"]);
    let both = [forwarded(&server, "203.0.113.9"), forwarded(&server, "203.0.113.9")];
    assert!(both.iter().all(Option::is_some));
}
