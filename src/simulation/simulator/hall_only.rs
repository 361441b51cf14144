//! Drives the hall alone, without the net, with the simulator's inputs. An `EventChecker` is the
//! outbox, so it sees and checks every event.

use super::event_checker::EventChecker;
use super::inputs::{ClientKind, InputGenerator};
use crate::dialect::{Port, json};
use crate::hall::{ClientPolicy, Hall, TableCommand};
use crate::jobs::Worker;
use crate::model::{Address, ClientId, Moment};
use crate::net::Settings;
use crate::simulation::workers::Workers;
use fastrand::Rng;
use std::time::Duration;

#[test]
fn every_client_is_told_what_has_really_happened() {
    let wins: u64 = (0..6).map(run).sum();
    assert!(wins > 0, "the clients have not got far enough to prove anything");
}

/// Runs one episode, and returns the number of two-player games that had a winner.
fn run(seed: u64) -> u64 {
    let (mut rng, mut now) = (Rng::with_seed(seed), Moment::default());
    let crowd = rng.u32(3..30);
    let mut hall = Hall::new(Settings::default().rules, [seed as u8; 16], Vec::new(), &[]);
    let (mut checker, mut workers) = (EventChecker::default(), Workers::default());
    let mut inputs = InputGenerator::new(rng.fork(), crowd as usize);
    let address = Address::parse("192.0.2.1").unwrap();
    for _ in 0..6000 {
        let (client, mut line) = (ClientId(rng.u32(..crowd)), Vec::new());
        match (hall.row_of(client), hall.viewer(client), rng.u8(..200)) {
            (None, ..) => {
                let policy = Port::ALL[rng.usize(..4)].policy().unwrap_or(ClientPolicy::RESUMABLE);
                checker.newcomer(client);
                hall.call(now, &mut checker, |hall| hall.arrive(client, policy, address));
            }
            (_, _, 0) => hall.call(now, &mut checker, |hall| hall.disconnect(client)),
            (_, Some(viewer), roll) => {
                inputs.next_input(ClientKind::JsonLines, Some(viewer), &hall, &mut line);
                let line = String::from_utf8_lossy(&line);
                let said =
                    json::decode(Ok(&line), viewer, &mut Default::default(), &mut Vec::new());
                // No JSON request throws the client's own die, so some inputs become bare moves.
                let command = said
                    .filter(|_| roll > 20)
                    .map(|it| it.0)
                    .unwrap_or(TableCommand::Move(rng.u8(1..7)).into());
                hall.call(now, &mut checker, |hall| hall.command(client, command));
            }
            (_, None, _) => {}
        }
        workers.fetch(hall.jobs_mut());
        if let Some((job, reply)) = workers.answer(Worker::ALL[rng.usize(..3)]) {
            hall.call(now, &mut checker, |hall| hall.reply(job, reply));
        }
        now.instant += Duration::from_millis(if rng.u16(..1000) == 0 { 400_000 } else { 50 });
        hall.call(now, &mut checker, |hall| hall.tick(now.instant));
        checker.check(&hall);
        inputs.login_tokens.append(&mut checker.login_tokens);
    }
    checker.wins
}
