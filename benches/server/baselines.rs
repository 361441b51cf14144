//! The baselines are servers with no logic, as yardsticks for Parlor. They know no rules and no names: players
//! are paired in the order in which they connect, and a line's first letters, or their place in a
//! recording, choose a canned reply.

use crate::rig::games::SCRIPT;
use crate::rig::recording::Recording;
use mio::{Events, Interest, Poll, Token};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

const READ_BYTES: usize = 512;
const LISTENER: Token = Token(usize::MAX);

/// Joins lines with their endings. The board is always the empty one, which is as long as any.
macro_rules! lines {
    ($($line:tt),*) => { concat!($(lines!(@ $line), "\r\n"),*) };
    (@ board) => { "0000000\r\n0000000\r\n0000000\r\n0000000\r\n0000000\r\n0000000" };
    (@ prompt) => { "Make your move:[number of column 1..7]" };
    (@ again) => { "Say 'rematch' to play again.\r\n* Say 'review' to see where the game was decided." };
    (@ seats) => { "A game of Connect Four. You are 1.\r\nPlayers: p00000 (1), p00001 (2)" };
    (@ $line:literal) => { $line };
}

const GREETING: &str = lines!("Please enter your name:");
const WATCHED: &str = lines!(board, "p00000 plays column 4.", "p00001 is to move.");

/// Serves until it is killed.
pub fn serve(kind: &str) -> ! {
    let listener = listen();
    match kind {
        "floor" => floor(listener),
        "threads" => threads(&listener),
        _ => panic!("there is no baseline '{kind}'"),
    }
}

fn listen() -> TcpListener {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    rustix::net::listen(&listener, i32::MAX).unwrap();
    println!("listening connect-four {}\nready", listener.local_addr().unwrap());
    listener
}

/// Serves as the floor for JSON clients: it answers a table's requests with a recording's bytes.
pub fn replay(file: &Path) -> ! {
    let recording: Recording = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let (mut poll, listener) = poll_on(listen());
    let (mut events, mut buffer) = (Events::with_capacity(1024), [0; READ_BYTES]);
    // The first of a pair counts its requests.
    let mut players: Vec<(mio::net::TcpStream, usize)> = Vec::new();
    loop {
        let _ = poll.poll(&mut events, None);
        for token @ Token(me) in events.iter().map(|event| event.token()) {
            if token == LISTENER {
                accept(&poll, &listener, &mut players);
            } else if let Ok(1..) = players[me].0.read(&mut buffer) {
                let step = &mut players[me & !1].1;
                let [mine, partners] = &recording[*step];
                *step = (*step + 1) % recording.len();
                let _ = players[me].0.write(mine);
                let _ = players[me ^ 1].0.write(partners);
            }
        }
    }
}

fn poll_on(listener: TcpListener) -> (Poll, mio::net::TcpListener) {
    listener.set_nonblocking(true).unwrap();
    let (poll, mut listener) = (Poll::new().unwrap(), mio::net::TcpListener::from_std(listener));
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE).unwrap();
    (poll, listener)
}

fn accept<State: Default>(
    poll: &Poll,
    listener: &mio::net::TcpListener,
    players: &mut Vec<(mio::net::TcpStream, State)>,
) {
    while let Ok((mut socket, _)) = listener.accept() {
        socket.set_nodelay(true).unwrap();
        poll.registry().register(&mut socket, Token(players.len()), Interest::READABLE).unwrap();
        send(&socket, GREETING);
        players.push((socket, State::default()));
    }
}

/// Returns the replies for the sender of `line` and for the partner.
fn replies(line: &[u8], rematch_offered: &AtomicBool) -> [&'static str; 2] {
    match line {
        [column, ..] if SCRIPT.last() == Some(column) => [
            lines!("Move accepted.", board, "You win", again),
            lines!(board, "You have lost.", again),
        ],
        [b'1'..=b'7', ..] => [lines!("Move accepted."), lines!(board, prompt)],
        [b'r', ..] if !rematch_offered.fetch_xor(true, Ordering::Relaxed) => [
            lines!("Waiting for p00000 to agree to a rematch."),
            lines!("* Player p00001 wants a rematch. Say 'rematch' to accept."),
        ],
        [b'r' | b'y', ..] => [lines!(seats, "p00000 is to move."), lines!(seats, board, prompt)],
        [b'p', ..] => [lines!("Say 'wait for game' to wait for game"), ""],
        [b'w', b'a', b'i', ..] => [lines!("waiting for request"), ""],
        [b'w', ..] => [WATCHED, ""],
        [b's', ..] => ["", lines!("You have been requested. Do you want to play:[y/n]")],
        _ => ["", ""],
    }
}

/// Text that does not fit the socket's buffer is dropped.
fn send(mut socket: impl Write, text: &str) {
    if !text.is_empty() {
        let _ = socket.write(text.as_bytes());
    }
}

/// The floor does the least that any server must: for a move, one read and two writes.
fn floor(listener: TcpListener) -> ! {
    let ((mut poll, listener), mut events) = (poll_on(listener), Events::with_capacity(1024));
    let mut players: Vec<(mio::net::TcpStream, AtomicBool)> = Vec::new();
    // Watchers follow the table that was the last to start.
    let (mut watchers, mut watched_table) = (Vec::new(), 0);
    let mut buffer = [0; READ_BYTES];
    loop {
        let _ = poll.poll(&mut events, None);
        for token @ Token(me) in events.iter().map(|event| event.token()) {
            if token == LISTENER {
                accept(&poll, &listener, &mut players);
                continue;
            }
            let Ok(length) = players[me].0.read(&mut buffer) else { continue };
            let line = &buffer[..length];
            let [mine, partners] = replies(line, &players[me & !1].1);
            send(&players[me].0, mine);
            if let Some((partner, _)) = players.get(me ^ 1) {
                send(partner, partners);
            }
            match line {
                [b'y', ..] => watched_table = me / 2,
                [b'w', b'a', b't', ..] => watchers.push(me),
                _ if me / 2 == watched_table => {
                    watchers.iter().for_each(|&watcher| send(&players[watcher].0, WATCHED));
                }
                _ => {}
            }
        }
    }
}

/// This baseline is the usual first design, with a blocking thread for each connection.
fn threads(listener: &TcpListener) -> ! {
    loop {
        let table = Arc::new(([const { OnceLock::<TcpStream>::new() }; 2], AtomicBool::new(false)));
        for me in 0..2 {
            let (socket, _) = listener.accept().unwrap();
            socket.set_nodelay(true).unwrap();
            table.0[me].set(socket).unwrap();
            let table = Arc::clone(&table);
            std::thread::spawn(move || {
                let (sockets, rematch_offered) = &*table;
                let (mut socket, mut buffer) = (sockets[me].wait(), [0; READ_BYTES]);
                send(socket, GREETING);
                while let Ok(length @ 1..) = socket.read(&mut buffer) {
                    let [mine, partners] = replies(&buffer[..length], rematch_offered);
                    send(socket, mine);
                    if let Some(partner) = sockets[me ^ 1].get() {
                        send(partner, partners);
                    }
                }
            });
        }
    }
}
