//! The same clients at the hall alone, with a witness for its outbox. It sees every event, and so
//! can check that each client is told one story, and the true one.

use super::speech::{Speech, Tongue};
use super::witness::Witness;
use crate::dialect::{Port, json};
use crate::hall::{ClientPolicy, Command, Hall};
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

/// Gives the number of games of two that were won.
fn run(seed: u64) -> u64 {
    let (mut rng, mut now) = (Rng::with_seed(seed), Moment::default());
    let crowd = rng.u32(3..30);
    let mut hall = Hall::new(Settings::default().rules, [seed as u8; 16], Vec::new(), &[]);
    let (mut witness, mut workers) = (Witness::default(), Workers::default());
    let mut speech = Speech::new(rng.fork(), crowd as usize);
    let address = Address::parse("192.0.2.1").unwrap();
    for _ in 0..6000 {
        let (client, mut line) = (ClientId(rng.u32(..crowd)), Vec::new());
        match (hall.row_of(client), hall.viewer(client), rng.u8(..200)) {
            (None, ..) => {
                let policy = Port::ALL[rng.usize(..4)].policy().unwrap_or(ClientPolicy::RESUMABLE);
                witness.newcomer(client);
                hall.call(now, &mut witness, |hall| hall.arrive(client, policy, address));
            }
            (_, _, 0) => hall.call(now, &mut witness, |hall| hall.disconnect(client)),
            (_, Some(viewer), roll) => {
                speech.say(Tongue::JsonLines, Some(viewer), &hall, &mut line);
                let line = String::from_utf8_lossy(&line);
                let said =
                    json::decode(Ok(&line), viewer, &mut Default::default(), &mut Vec::new());
                // No phrase is the throw of one's own die.
                let command = said.filter(|_| roll > 20).unwrap_or(Command::Move(rng.u8(1..7)));
                hall.call(now, &mut witness, |hall| hall.command(client, command));
            }
            (_, None, _) => {}
        }
        workers.fetch(hall.jobs_mut());
        if let Some((job, reply)) = workers.answer(Worker::ALL[rng.usize(..3)]) {
            hall.call(now, &mut witness, |hall| hall.reply(job, reply));
        }
        now.instant += Duration::from_millis(if rng.u16(..1000) == 0 { 400_000 } else { 50 });
        hall.call(now, &mut witness, |hall| hall.tick(now.instant));
        witness.check(&hall);
        speech.login_tokens.append(&mut witness.login_tokens);
    }
    witness.wins
}
