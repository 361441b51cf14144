use super::*;
use crate::wire::assert_however_split;

const UPGRADE: &str = "GET /ws HTTP/1.1\r\nHost: club\r\nUpgrade: WebSocket\r\n\
    Connection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";

/// Reads heads up to the first error.
#[track_caller]
fn check(bytes: &[u8], expected: &[Result<Vec<u8>, HttpError>]) {
    assert_however_split(bytes, expected, |reads| {
        let (mut partial, mut seen) = (Vec::new(), Vec::new());
        for mut read in reads {
            while let Some(result) = read_head(&mut read, &mut partial) {
                seen.push(result.map(|()| std::mem::take(&mut partial)));
                if result.is_err() {
                    return seen;
                }
            }
            assert!(read.is_empty());
        }
        seen
    });
}

fn get(headers: &str) -> Vec<u8> {
    format!("GET / HTTP/1.0\r\n{headers}\r\n\r\n").into_bytes()
}

#[test]
fn a_head_ends_at_its_blank_line() {
    let bare = "GET / HTTP/1.0\n\n";
    check(format!("{UPGRADE}\r\n{bare}GET").as_bytes(), &[Ok(UPGRADE.into()), Ok(bare.into())]);
}

#[test]
fn other_protocols_fail_without_a_wait() {
    check(b"\x16", &[Err(HttpError::NotHttp)]);
    for bytes in ["Ann\r\n", "SSH-2.0-x\r\n", "\0", "{", "a\x01", "GET /\n", "PRI * HTTP/2.0\r\n"] {
        check(bytes.as_bytes(), &[Err(HttpError::NotHttp)]);
    }
}

#[test]
fn the_size_and_number_of_headers_are_limited() {
    let of_size = |size: usize| get(&format!("A: {}", "x".repeat(size - get("A: ").len())));
    check(&of_size(HTTP_HEAD_BYTES), &[Ok(of_size(HTTP_HEAD_BYTES))]);
    check(&of_size(HTTP_HEAD_BYTES + 1), &[Err(HttpError::TooLarge)]);
    let many = get(&["A: b"; HTTP_HEADERS + 1].join("\r\n"));
    assert_eq!(Request::parse(&many).unwrap_err().status(), 431);
}

#[test]
fn method_path_and_headers_are_found() {
    for (target, path) in [("/a?b=c://d", "/a"), ("http://club/a?b", "/a"), ("http://club", "/")] {
        let head = format!("HEAD {target} HTTP/1.1\r\nhOsT:  club \r\n\r\n");
        let request = Request::parse(head.as_bytes()).unwrap();
        assert_eq!((request.method, request.path), ("HEAD", path));
        assert_eq!((request.header("Host"), request.header("Origin")), (Some("club"), None));
    }
    for headers in ["no colon", "Host: a\r\nHost: b"] {
        assert_eq!(Request::parse(&get(headers)).unwrap_err(), HttpError::BadHeader);
    }
}

#[test]
fn only_the_last_forwarded_address_counts() {
    for (value, expected) in [
        ("192.0.2.1, 192.0.2.2", Some("192.0.2.2")),
        ("192.0.2.1\r\nx-forwarded-for: junk,2001:db8::1", Some("2001:db8::1")),
        ("[2001:db8::1]:4711", Some("2001:db8::1")),
        ("192.0.2.1, unknown", None),
    ] {
        let head = get(&format!("X-Forwarded-For: {value}"));
        let expected = expected.map(|ip| ip.parse().unwrap());
        assert_eq!(Request::parse(&head).unwrap().forwarded_for(), expected, "{value}");
    }
}

#[test]
fn an_origin_must_match_in_host_and_port() {
    let is_same = |head: &[u8]| Request::parse(head).unwrap().is_same_origin();
    for (origin, host, same) in [
        ("http://club:8999", "CLUB:8999", true),
        ("https://club", "club", true),
        ("https://club", "club:443", true),
        ("http://club:80", "club", true),
        ("http://[::1]:8999", "[::1]:8999", true),
        ("http://club", "club:443", false),
        ("http://club:8000", "club:8999", false),
        ("http://club:8999", "club", false),
        ("http://club.example", "club", false),
        ("ftp://club", "club", false),
        ("null", "null", false),
    ] {
        assert_eq!(is_same(&get(&format!("Host: {host}\r\nOrigin: {origin}"))), same, "{origin}");
    }
    assert!(is_same(&get("Host: club")));
    assert!(!is_same(&get("Origin: http://club")));
    assert!(!is_same(b"GET / HTTP/1.1\r\nHost: club\r\nOrigin: http://\xff\r\n\r\n"));
}

#[test]
fn an_upgrade_is_checked_whole_and_gets_the_key_of_rfc_6455() {
    let accept = |head: &str| Request::parse(head.as_bytes()).unwrap().websocket_accept();
    assert_eq!(accept(UPGRADE).unwrap().as_str(), "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    for (good, bad, error) in [
        ("GET", "POST", HttpError::NotAnUpgrade),
        ("1.1", "1.0", HttpError::NotAnUpgrade),
        (": WebSocket", ": h2c", HttpError::NotAnUpgrade),
        (", Upgrade", "", HttpError::NotAnUpgrade),
        ("13", "8", HttpError::WebSocketVersion),
        ("ZQ==", "", HttpError::BadWebSocketKey),
        ("ZQ==", "ZQAAAAAA", HttpError::BadWebSocketKey),
        ("-Key", "-Lock", HttpError::BadWebSocketKey),
    ] {
        assert_eq!(accept(&UPGRADE.replace(good, bad)), Err(error), "{good} as {bad}");
    }
}
