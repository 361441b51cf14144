//! Visits by clients that behave badly.

use super::Soak;
use super::players::rng_of;
use crate::rig::client::Client;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{SendFlags, send, sockopt};
use serde_json::json;
use std::io::Write;
use std::thread::sleep;
use std::time::Duration;

/// Connects to any port, sends part of a session, and disconnects.
pub fn drop_out(soak: &Soak<'_>, tag: &str) {
    let (mut rng, name) = (rng_of(tag), format!("Gone{tag}"));
    let opening = |listener: &str, bytes: &[u8], rng: &mut fastrand::Rng| {
        let mut client = Client::connect(soak.server, listener);
        client.socket.write_all(&bytes[..rng.usize(..=2 * bytes.len()).min(bytes.len())]).unwrap();
        client
    };
    let client = match rng.u8(..5) {
        0 => opening(
            "connect-four",
            format!("{name}\r\nplay computer 1\r\n4\r\n").as_bytes(),
            &mut rng,
        ),
        1 => opening("tic-tac-toe", format!("start\r\n{name}\r\nlist\r\n").as_bytes(), &mut rng),
        2 => opening("dice", &[&[0, name.len() as u8], name.as_bytes(), &[1]].concat(), &mut rng),
        3 => opening("web", b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", &mut rng),
        _ => {
            let mut page = Client::browser(soak.server);
            page.ask(json!({"type": "hello", "name": name}), "welcome");
            // In a game, the seat is kept for a minute.
            page.ask(json!({"type": "play_computer", "level": 1}), "turn");
            page
        }
    };
    sleep(Duration::from_millis(rng.u64(..20)));
    if rng.bool() {
        // This makes the close orderly, in place of a reset.
        sockopt::set_socket_linger(&client.socket, None).unwrap();
    }
}

/// Asks for far more than the buffers hold, takes its time, and must get it all.
pub fn slow_reader(soak: &Soak<'_>, tag: &str) {
    let mut client = Client::named(soak.server, &format!("Slow{tag}"));
    sockopt::set_socket_recv_buffer_size(&client.socket, 64 * 1024).unwrap();
    client.send(&"help\r\nstart game: nobody\r\n".repeat(1000));
    for _ in 0..1000 {
        client.until("such user does not exist");
        sleep(Duration::from_millis(10));
    }
}

/// Asks and never reads, until the server hangs up.
pub fn non_reader(soak: &Soak<'_>, tag: &str) {
    let client = Client::named(soak.server, &format!("Deaf{tag}"));
    send(&client.socket, &b"help\r\n".repeat(20_000), SendFlags::DONTWAIT).unwrap();
    let mut hang_up = [PollFd::new(&client.socket, PollFlags::RDHUP)];
    // The kernel may discard a reset for a full window, so the client provokes another.
    let is_closed = (0..90).any(|_| {
        _ = send(&client.socket, b"\n", SendFlags::DONTWAIT | SendFlags::NOSIGNAL);
        poll(&mut hang_up, Some(&Timespec { tv_sec: 1, tv_nsec: 0 })).unwrap() > 0
    });
    assert!(is_closed, "the server keeps a client that has read nothing for 90 s");
}
