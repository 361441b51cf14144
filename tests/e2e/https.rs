//! HTTPS on the web port, with the server's own certificate and with the operator's.

use crate::admin::{admin, assert_fails};
use crate::common::{BINARY, Client, Server, command, outcome, until};
use crate::json::Speaks;
use rcgen::{CertificateParams, KeyPair, date_time_ymd};
use rustix::process::{Pid, Signal, kill_process};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::json;
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;

type Tls = StreamOwned<ClientConnection, TcpStream>;

/// Connects to `host`, and trusts only the certificate that `parlor admin` prints.
fn connect(server: &Server, host: &'static str) -> Tls {
    let mut roots = RootCertStore::empty();
    let pem = admin(&server.data, &["certificate"]);
    assert!(!pem.contains("PRIVATE"), "{pem}");
    roots.add(CertificateDer::from_pem_slice(pem.as_bytes()).unwrap()).unwrap();
    #[expect(deprecated, reason = "the server has the same provider")]
    let config =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap();
    let config = config.with_root_certificates(roots).with_no_client_auth();
    let tls = ClientConnection::new(config.into(), host.try_into().unwrap()).unwrap();
    StreamOwned::new(tls, server.connect("web").socket)
}

pub fn open(server: &Server) -> tungstenite::WebSocket<Tls> {
    tungstenite::client("ws://localhost/ws", connect(server, "localhost")).unwrap().0
}

fn get(mut stream: impl Read + Write, host: &str, path: &str) -> String {
    let headers = "Upgrade-Insecure-Requests: 1\r\nConnection: close";
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\n{headers}\r\n\r\n").unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    String::from_utf8_lossy(&response).into()
}

/// Writes `cert.pem` and `key.pem` for `games.school.example`, and returns the flags that name them.
fn issue(folder: &Path, last_year: i32) -> [String; 4] {
    let mut params = CertificateParams::new(["games.school.example".into()]).unwrap();
    params.not_after = date_time_ymd(last_year, 12, 31);
    let key = KeyPair::generate().unwrap();
    let [cert_file, key_file] = ["cert.pem", "key.pem"].map(|name| folder.join(name));
    fs::write(&cert_file, params.self_signed(&key).unwrap().pem()).unwrap();
    fs::write(&key_file, key.serialize_pem()).unwrap();
    ["--tls-cert", cert_file.to_str().unwrap(), "--tls-key", key_file.to_str().unwrap()]
        .map(Into::into)
}

#[test]
fn the_web_port_speaks_both_and_the_certificate_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let page = server.get("/");
    let script =
        page.split('"').find(|it| it.ends_with("main.js")).unwrap().trim_start_matches("./");
    let body = |response: String| response.split_once("\r\n\r\n").unwrap().1.to_string();
    let plain = body(server.get(&format!("/{script}")));
    assert_eq!(server.worker("tls"), None);
    for host in ["localhost", "127.0.0.1"] {
        assert!(
            plain.len() > 50_000
                && body(get(connect(&server, host), host, &format!("/{script}"))) == plain
        );
    }
    let address = get(connect(&server, "localhost"), "192.0.2.7:8999", "/address");
    assert_eq!(body(address), "http://192.0.2.7:8999/", "pupils are to meet no warning");
    assert_eq!(body(server.get("/address")), "");

    let certificate = admin(&server.data, &["certificate"]);
    server.stop(Signal::TERM);
    let server = Server::start_in(folder.path(), &[]);
    assert_eq!(admin(&server.data, &["certificate"]), certificate);
    server.stop(Signal::TERM);
    fs::write(folder.path().join("certificate.pem"), "").unwrap();
    let server = Server::start_in(folder.path(), &[]);
    server.expect_log("makes a new certificate");
    assert!(
        get(connect(&server, "localhost"), "localhost", "/healthz").starts_with("HTTP/1.1 200")
    );
}

#[test]
fn an_encrypted_player_plays_through_reloads_and_hears_the_goodbye() {
    let server = Server::start(&[]);
    let mut ann = open(&server);
    ann.request(json!({"type": "hello", "name": "Ann"}), "welcome");
    ann.request(json!({"type": "play"}), "waiting");
    let first_worker = server.worker("tls").unwrap();
    admin(&server.data, &["reload"]);
    let mut bob = open(&server);
    bob.request(json!({"type": "hello", "name": "Bob"}), "welcome");
    bob.put(json!({"type": "play"}));
    for _ in 0..2 {
        ann.my_turn();
        ann.put(json!({"type": "move", "move": 1}));
        admin(&server.data, &["reload"]);
        bob.my_turn();
        bob.put(json!({"type": "move", "move": 2}));
    }
    ann.my_turn();
    ann.request(json!({"type": "bye"}), "goodbye");
    drop(ann);
    let process = format!("/proc/{}", first_worker.as_raw_pid());
    until("the first worker ended", || !Path::new(&process).exists());
    server.signal(Signal::TERM);
    assert_eq!(bob.wait_for("goodbye")["reason"], "shutdown");
}

#[test]
fn a_broken_handshake_or_a_dead_worker_costs_only_its_own_connections() {
    let server = Server::start(&[]);
    let mut ann = open(&server);
    let mut stranger = server.connect("web");
    stranger.send_bytes(b"\x16\x03\x01\x00\x04junk and more");
    stranger.rest();
    ann.request(json!({"type": "ping"}), "pong");
    kill_process(server.worker("tls").unwrap(), Signal::KILL).unwrap();
    assert!(ann.read().is_err());
    open(&server).request(json!({"type": "ping"}), "pong");
    until("all were counted out", || server.metric("parlor_connections") == 1);
}

/// Stops the worker, and begins more handshakes than its socket holds.
fn rush_a_stopped_worker(server: &Server) -> (Pid, Vec<Client>) {
    let worker = server.worker("tls").unwrap();
    kill_process(worker, Signal::STOP).unwrap();
    let mut crowd: Vec<_> = (0..300).map(|_| server.connect("web")).collect();
    // This is the start of a record, whose rest would be as large as a browser's first.
    let hello = [&b"\x16\x03\x01\x08\x00\x01\x00\x07\xfc"[..], &[0; 2000]].concat();
    crowd.iter_mut().for_each(|client| client.send_bytes(&hello));
    (worker, crowd)
}

#[test]
fn a_worker_that_hangs_is_killed_and_replaced() {
    let server = Server::start_apart(&[]);
    let mut ann = open(&server);
    let (worker, _crowd) = rush_a_stopped_worker(&server);
    server.expect_log("the tls worker has stopped answering");
    let process = format!("/proc/{}", worker.as_raw_pid());
    until("the worker ended", || !Path::new(&process).exists());
    assert!(ann.read().is_err());
    open(&server).request(json!({"type": "ping"}), "pong");
}

#[test]
fn a_rush_of_handshakes_waits_for_a_worker_that_is_behind() {
    let server = Server::start_apart(&[]);
    let _keeps_the_worker = open(&server);
    let (worker, mut crowd) = rush_a_stopped_worker(&server);
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    kill_process(worker, Signal::CONT).unwrap();
    for client in &mut crowd {
        client.send_bytes(&[0; 44]);
        assert_eq!(client.take(1), [0x15], "the worker answers with an alert");
    }
}

#[test]
fn with_the_operators_certificate_the_page_redirects_and_programs_are_served_as_before() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&issue(folder.path(), 2999).each_ref().map(String::as_str));
    for host in ["games.school.example:8999", "192.0.2.7:8999"] {
        let response = get(server.connect("web").socket, host, "/");
        assert!(response.starts_with("HTTP/1.1 307"), "{response}");
        assert!(
            response.contains("Location: https://games.school.example:8999/\r\n"),
            "{response}"
        );
    }
    let name = "games.school.example";
    assert!(get(connect(&server, name), name, "/").starts_with("HTTP/1.1 200"));
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    crate::web::open(&server).request(json!({"type": "hello", "name": "Bot"}), "welcome");
    assert!(admin(&server.data, &["setup"]).contains("Players open https://games.school.example:"));

    let old = admin(&server.data, &["certificate"]);
    issue(folder.path(), 2001);
    assert_fails(&server.data, &["reload"], "cert.pem has expired");
    assert_eq!(admin(&server.data, &["certificate"]), old);
    assert!(get(connect(&server, name), name, "/").starts_with("HTTP/1.1 200"));
    issue(folder.path(), 2999);
    admin(&server.data, &["reload"]);
    assert_ne!(admin(&server.data, &["certificate"]), old);
    assert!(get(connect(&server, name), name, "/").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_start_names_the_file_that_is_missing_expired_or_mismatched() {
    let folder = tempfile::tempdir().unwrap();
    let flags = issue(folder.path(), 2999);
    let fails = |flags: &[String], code, cause: &str| {
        let (found, said) = outcome(command(BINARY, &folder.path().join("data"), &[]).args(flags));
        assert!(found == Some(code) && said.contains(cause), "{found:?}: {said}");
    };
    fails(&flags[..2], 2, "go together");
    fs::write(&flags[3], KeyPair::generate().unwrap().serialize_pem()).unwrap();
    fails(&flags, 1, "key.pem is not the key of the certificate");
    fs::write(&flags[3], "nothing").unwrap();
    fails(&flags, 1, "key.pem holds no unencrypted");
    fs::remove_file(&flags[3]).unwrap();
    fails(&flags, 1, "key.pem cannot be read");
    fails(&issue(folder.path(), 2001), 1, "cert.pem has expired");
    fs::write(&flags[1], [0x30, 0x82, 0xff]).unwrap();
    fails(&flags, 1, "cert.pem holds no X.509");
}
