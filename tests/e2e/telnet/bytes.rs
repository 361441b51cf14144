//! What real terminals send, and what they must get back.

use super::*;
use std::net::Shutdown;

fn at_prompt(server: &Server) -> Client {
    let mut client = server.connect("connect-four");
    client.expect_lines(&[NAME_PROMPT]);
    client
}

const BINARY: &[u8] = b"\xff\xfd\x00\xff\xfb\x00";

const SPELLINGS: [(&[u8], &str); 12] = [
    (b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03Ann\r\n", "Ann"),
    (b"\xff\xfa\x18\x00X\xff\xf0Ann\r\n", "Ann"),
    (b"Ann\n", "Ann"),
    (b"Ann\r\0", "Ann"),
    (b"Anx\x08n\r\n", "Ann"),
    (b"J\xc3\xbc\x7fo\r\n", "Jo"),
    (b"xx\x15Ann\r\n", "Ann"),
    (b"\xeb\xaf\xbc\xec\x88\x98\r\n", "민수"),
    (b"\x1b[2JBob\r\n", "Bob"),
    (b"\x1b[A\x1b[D\r\nBob\r\n", "Bob"),
    (b"\xef\xbb\xbfAnn\r\n", "Ann"),
    (b"  Ann Lee \r\n", "Ann Lee"),
];

#[test]
fn a_name_is_read_right_wherever_its_bytes_are_split() {
    let server = Server::start(&[]);
    let mut other = server.join("Other");
    for (bytes, name) in SPELLINGS {
        for cut in 0..bytes.len() {
            let mut client = at_prompt(&server);
            client.send_bytes(&bytes[..cut]);
            // Another's round trip gives the server time to read the first part by itself.
            other.pending();
            client.send_bytes(&bytes[cut..]);
            client.expect("Welcome to 4 wins server");
            assert_eq!(other.standing(name), "Online 0/0");
            assert_lacks(&client.ask("exit", "Goodbye."), "Unknown");
        }
    }
}

#[test]
fn other_options_are_refused_and_binary_is_offered() {
    let server = Server::start(&[]);
    let mut client = at_prompt(&server);
    client.send_bytes(b"\xff\xfb\x1f\xff\xfd\x01\xff\xfc\x18\xff\xfe\x03Ann\r\n");
    assert_eq!(client.take(19), [b"\xff\xfe\x1f", BINARY, b"\xff\xfc\x01Welcome"].concat());
}

#[test]
fn a_mangled_line_is_asked_for_again_in_binary_mode() {
    let server = Server::start(&[]);
    let mut client = at_prompt(&server);
    client.send_bytes(b"\xc3\xff\xf3\xff\xfd\x06mit\r\n");
    assert_eq!(client.take(9), [b"\xff\xfc\x06", BINARY].concat());
    assert_has(&client.line(), "type it again");
    client.expect_lines(&[NAME_PROMPT]);
    client.send_bytes(b"\xff\xfb\x00\xff\xfd\x00\xc3\x9cmit\n");
    assert_eq!(client.take(8), b"\rWelcome", "the cursor is brought back to the left");
}

#[test]
fn ctrl_c_gets_its_timing_mark_first_every_time() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    for _ in 0..2 {
        ann.send_bytes(b"\xff\xf4\xff\xfd\x06help\r\n");
        assert_eq!(ann.take(3), b"\xff\xfc\x06");
        assert_has(&ann.pending(), "show players");
    }
}

#[test]
fn a_line_acts_at_its_carriage_return() {
    let server = Server::start(&[]);
    let mut client = at_prompt(&server);
    client.send_bytes(b"Ann\r");
    client.expect("Welcome to 4 wins server");
    client.send_bytes(b"\0help\r");
    client.expect("GAME is one of");
    client.send_bytes(b"\n");
    assert_eq!(client.pending(), "");
}

#[test]
fn a_windows_code_page_is_told_to_be_no_utf8() {
    let server = Server::start(&[]);
    let mut client = at_prompt(&server);
    client.send_bytes(b"J\x81rgen\r\n");
    assert_has(&client.line(), "UTF-8");
    client.expect_lines(&[NAME_PROMPT]);
    client.ask("Jürgen", "Welcome to 4 wins server");
}

#[test]
fn lines_sent_before_a_half_close_are_all_answered() {
    let server = Server::start(&[]);
    for input in ["Ann\nhelp\n", "Ann\nhelp", "Ann\ntop\nhelp\n"] {
        let mut client = at_prompt(&server);
        client.send_bytes(input.as_bytes());
        client.socket.shutdown(Shutdown::Write).unwrap();
        let rest = client.rest();
        assert!(rest.starts_with("Welcome to 4 wins server\r\n"), "{rest}");
        assert_has(&rest, "Commands:");
        assert_eq!(rest.matches('\n').count(), rest.matches("\r\n").count());
    }
}

#[test]
fn the_end_of_input_key_leaves() {
    let server = Server::start(&[]);
    for key in [&b"\x04"[..], b"\xff\xec"] {
        let mut ann = server.join("Ann");
        ann.send_bytes(key);
        assert_eq!(ann.rest(), "Goodbye.\r\n");
    }
}

#[test]
fn goodbye_reaches_a_client_with_input_unread() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send(&format!("exit\r\n{}", "help\r\n".repeat(5000)));
    assert_eq!(ann.rest(), "Goodbye.\r\n");
}

#[test]
fn a_long_line_is_dropped_with_one_message() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send(&format!("say {}", "x".repeat(508)));
    assert_has(&ann.pending(), "[lobby] Ann: xxx");
    ann.send(&format!("say {}", "x".repeat(5000)));
    let answer = ann.pending();
    assert_has(&answer, "too long");
    assert_eq!(answer.lines().count(), 1, "{answer}");
}

#[test]
fn a_line_without_end_closes_the_connection() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send_bytes(&[b'x'; 64 * 1024]);
    assert_eq!(ann.rest().matches("too long").count(), 1);
}
