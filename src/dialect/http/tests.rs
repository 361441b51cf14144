use super::*;

const UPGRADE: &str = "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
    Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13";

fn ask(head: &str) -> (Routed, String) {
    let (head, mut out) =
        (format!("{head}\r\nHost: club.example\r\n\r\n").into_bytes(), Vec::new());
    let routed = Response::to(&head, 784_111_777, &mut out).route(Request::parse(&head), true);
    (routed, String::from_utf8_lossy(&out).into())
}

#[test]
fn each_request_gets_its_status_and_the_date() {
    let cases = [
        ("GET /?invite=Ann HTTP/1.1", 200),
        ("GET /../Cargo.toml HTTP/1.1", 404),
        ("GET /mod.rs HTTP/1.1", 404),
        ("POST / HTTP/1.1", 405),
        ("GET /ws HTTP/1.1", 400),
        (&UPGRADE.replace(": 13", ": 8"), 426),
        (&format!("{UPGRADE}\r\nOrigin: https://other.example"), 403),
    ];
    for (head, status) in cases {
        let (_, response) = ask(head);
        assert!(response.starts_with(&format!("HTTP/1.1 {status} ")), "{head}: {response}");
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        assert!(head.ends_with(&format!("Content-Length: {}", body.len())), "{head}");
        assert!(head.contains(POLICY) && head.contains("Date: Sun, 06 Nov 1994 08:49:37 GMT\r\n"));
    }
}

#[test]
fn another_websocket_version_is_told_what_would_do() {
    let (_, response) = ask(&UPGRADE.replace(": 13", ": 8"));
    for header in ["Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"] {
        assert!(response.lines().any(|line| line == header), "{response}");
    }
}

#[test]
fn head_gets_the_headers_of_get_and_no_body() {
    for rest in ["/ HTTP/1.1", "/nothing HTTP/1.1", "/ws HTTP/1.1", "/ HTTP/1.1\r\nno colon"] {
        let (_, whole) = ask(&format!("GET {rest}"));
        let (_, head) = ask(&format!("HEAD {rest}"));
        assert_eq!(Some(&*head), whole.split_inclusive("\r\n\r\n").next());
    }
}

#[test]
fn a_cached_file_is_not_sent_again() {
    let (_, first) = ask("GET / HTTP/1.1");
    let tag = first.lines().find_map(|line| line.strip_prefix("ETag: ")).unwrap();
    for tags in ["TAG", "W/TAG", "*", "\"a\", TAG", "\"a\"\r\nIf-None-Match: TAG"] {
        let (_, again) =
            ask(&format!("GET / HTTP/1.1\r\nIf-None-Match: {}", tags.replace("TAG", tag)));
        assert!(again.starts_with("HTTP/1.1 304 ") && again.ends_with("\r\n\r\n"), "{again}");
    }
    assert_eq!(ask("GET / HTTP/1.1\r\nIf-None-Match: \"older\"").1, first);
}

#[test]
fn a_file_is_compressed_for_those_who_accept_that_and_has_a_tag_for_each_form() {
    let get = |accepted| ask(&format!("GET / HTTP/1.1\r\nAccept-Encoding: {accepted}")).1;
    let tag = |response: &str| response.lines().find(|it| it.starts_with("ETag")).map(String::from);
    for accepted in ["gzip", "br, GZIP;q=0.5"] {
        assert!(get(accepted).contains("Content-Encoding: gzip\r\n"), "{accepted}");
        assert_ne!(tag(&get(accepted)), tag(&get("identity")));
    }
    for accepted in ["identity", "br", "gzip; q=0.0"] {
        assert!(get(accepted).contains("\r\n\r\n<!doctype html>"), "{accepted}");
        assert!(get(accepted).contains("Vary: Accept-Encoding\r\n"));
    }
}

#[test]
fn a_connection_is_kept_for_files_unless_the_client_closes_it_or_sends_a_body() {
    for (head, expected) in [
        ("GET / HTTP/1.1", Routed::KeepAlive),
        ("GET / HTTP/1.1\r\nContent-Length: 0", Routed::KeepAlive),
        ("GET / HTTP/1.0", Routed::Close),
        ("GET / HTTP/1.1\r\nConnection: TE, Close", Routed::Close),
        ("GET / HTTP/1.1\r\nContent-Length: 9", Routed::Close),
        ("GET / HTTP/1.1\r\nTransfer-Encoding: chunked", Routed::Close),
        ("GET /nothing HTTP/1.1", Routed::Close),
    ] {
        let (routed, response) = ask(head);
        assert_eq!(routed, expected, "{head}");
        assert_eq!(response.contains("Connection: close\r\n"), routed == Routed::Close, "{head}");
    }
}

#[test]
fn our_own_page_and_a_program_get_a_websocket() {
    for origin in ["", "\r\nOrigin: https://club.example"] {
        let (routed, response) = ask(&format!("{UPGRADE}{origin}"));
        assert_eq!(routed, Routed::Upgraded { forwarded_for: None });
        assert!(response.ends_with("Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n\r\n"));
    }
}

#[test]
fn the_servers_own_pages_are_left_to_it() {
    assert_eq!(ask("GET /metrics HTTP/1.1"), (Routed::Metrics, "".into()));
    assert_eq!(ask("HEAD /healthz HTTP/1.1"), (Routed::Health, "".into()));
}

#[test]
fn the_policy_names_the_socket_of_a_plain_host_only() {
    let policy = |host| PagePolicy { host: Some(host) }.to_string();
    assert!(policy("pi.local:8999").ends_with("'self' ws://pi.local:8999 wss://pi.local:8999"));
    for odd in ["", "[::1]:8999", "a; script-src *", "*"] {
        assert_eq!(policy(odd), POLICY);
    }
}
