//! Tests that no move and no login waits for other clients' work. They count passes and jobs.

use super::clocks::{play, timed};
use super::rig::{Peer, Rig, assert_says};
use crate::dialect::Port;
use crate::hall::Lane;
use crate::jobs::Worker;
use crate::limits::{GUESSES_AT_ACCOUNT, WORK_PER_MILLISECOND, WORK_PER_PASS};
use crate::model::{TimeControl, Wake};
use serde_json::json;

/// NFKC expands this character to eighteen.
const EXPANDING: &str = "\u{fdfa}";

fn crowd(rig: &mut Rig, count: usize, input: &str) -> Vec<Peer> {
    let peers: Vec<_> = (0..count).map(|_| rig.dial(Port::ConnectFour, "192.0.2.1")).collect();
    peers.iter().for_each(|&peer| drop(rig.heard(peer)));
    peers.iter().for_each(|&peer| rig.put(peer, input.as_bytes()));
    peers
}

fn flood(rig: &mut Rig) -> Vec<Peer> {
    crowd(rig, 200, &format!("language: {}\n", EXPANDING.repeat(160)).repeat(8))
}

fn unread(rig: &mut Rig, peer: Peer) -> String {
    rig.drain(peer, |bytes| String::from_utf8_lossy(bytes).into_owned())
}

fn hello(name: &str, password: &str) -> String {
    json!({"type": "hello", "name": name, "password": password}).to_string() + "\n"
}

fn with_teacher() -> Rig {
    let mut rig = Rig::default();
    let teacher = rig.register("Teacher");
    rig.ask(teacher, "exit");
    rig
}

/// Has each worker answer in turn, and counts the jobs of one until `peer` is welcomed.
fn jobs_before_welcome(rig: &mut Rig, peer: Peer, counted: Worker) -> usize {
    let mut count = 0;
    while !rig.heard(peer).contains("welcome") {
        let replies = Worker::ALL.map(|worker| Some((worker, rig.workers.answer(worker)?)));
        assert!(replies.iter().any(Option::is_some), "no job is under way");
        for (worker, (job, reply)) in replies.into_iter().flatten() {
            rig.net.reply(rig.now, job, reply);
            count += usize::from(worker == counted);
        }
    }
    count
}

#[test]
fn a_move_overtakes_a_flood_of_which_a_pass_takes_one_line() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.bot("Ann"), rig.bot("Bob"));
    rig.start_on(timed(TimeControl::Standard), &[ann, bob]);
    let flooders = flood(&mut rig);
    for (mover, other) in [(ann, bob), (bob, ann), (ann, bob)] {
        rig.put(mover, format!("{}\n", play(4)).as_bytes());
        rig.pass();
        assert_says(&unread(&mut rig, other), r#""cause":"move""#);
        assert_eq!(flooders.iter().filter(|&&it| !unread(&mut rig, it).is_empty()).count(), 1);
    }
}

#[test]
fn a_flood_leaves_most_of_a_millisecond_to_a_worker_that_has_a_job() {
    let mut rig = with_teacher();
    rig.workers_run = false;
    crowd(&mut rig, 1, &hello("Teacher", "secret"));
    flood(&mut rig);
    let passes = (0..1000).take_while(|_| {
        rig.net.pass(rig.now);
        rig.net.wake() == Wake::Now
    });
    assert!(passes.count() as u32 <= WORK_PER_MILLISECOND / WORK_PER_PASS);
    assert_eq!(rig.net.wake().timeout(rig.now.instant).unwrap().as_millis(), 1);
}

#[test]
fn a_search_that_no_name_could_hold_is_refused() {
    let mut rig = Rig::default();
    let ann = rig.bot("Ann");
    for kind in ["players", "games"] {
        let request = json!({"type": kind, "search": EXPANDING.repeat(1300)});
        assert_eq!(rig.send(ann, request)["code"], "bad_name");
    }
}

#[test]
fn a_login_overtakes_look_ups_and_those_that_nobody_waits_for_are_dropped() {
    let mut rig = with_teacher();
    rig.workers_run = false;
    let curious = crowd(&mut rig, 300, "{\"type\":\"ladder\"}\n");
    rig.settle();
    let teacher = crowd(&mut rig, 1, &hello("Teacher", "secret"))[0];
    assert!(jobs_before_welcome(&mut rig, teacher, Worker::Store) <= 3);
    curious.iter().for_each(|&peer| rig.hang_up(peer, true));
    rig.settle();
    assert!(rig.net.hall.jobs().len(Lane::Reads) <= 1);
}

#[test]
fn guessers_who_reconnect_neither_keep_the_teacher_out_nor_guess_faster() {
    let mut rig = with_teacher();
    let (mut guessers, mut guesses) = (crowd(&mut rig, 4, &hello("Teacher", "guess")), 0);
    for second in 0..120 {
        for guesser in &mut guessers {
            while rig.heard(*guesser).contains("wrong_password") {
                guesses += 1;
                rig.hang_up(*guesser, true);
                *guesser = crowd(&mut rig, 1, &hello("Teacher", "guess"))[0];
            }
        }
        if second % 7 == 0 {
            let teacher = crowd(&mut rig, 1, &hello("Teacher", "secret"))[0];
            assert_says(&rig.heard(teacher), "welcome");
        }
        rig.wait(1000);
    }
    assert!(guesses <= GUESSES_AT_ACCOUNT.burst + 120 / GUESSES_AT_ACCOUNT.every.as_secs() as u32);
}

#[test]
fn a_hundred_guessers_take_turns_with_an_honest_login_from_their_address() {
    let mut rig = with_teacher();
    rig.admin("set guests off").unwrap();
    rig.workers_run = false;
    let guessers = crowd(&mut rig, 100, "");
    for (number, &peer) in guessers.iter().enumerate() {
        rig.put(peer, hello(&format!("Nobody{number}"), "guess").repeat(9).as_bytes());
    }
    // Until one of them is found wrong, they cannot be told from a class that logs in.
    while !rig.heard(guessers[0]).contains("wrong_password") {
        let answer = Worker::ALL.into_iter().find_map(|worker| rig.workers.answer(worker));
        answer.into_iter().for_each(|(job, reply)| rig.net.reply(rig.now, job, reply));
    }
    let teacher = crowd(&mut rig, 1, &hello("Teacher", "secret"))[0];
    let before = jobs_before_welcome(&mut rig, teacher, Worker::Password);
    assert!(before <= 5, "{before}");
    assert!(rig.net.hall.has_queued(guessers[99].client));
}

#[test]
fn a_job_that_kills_its_worker_twice_fails_and_takes_no_other_with_it() {
    let mut rig = Rig { workers_run: false, ..Rig::default() };
    let [killer, innocent] =
        [("Ann", "connect-four"), ("Bob", "tic-tac-toe")].map(|(name, game)| {
            let peer = rig.bot(name);
            rig.send(peer, json!({"type": "play_computer", "game": game, "first": "me"}));
            rig.send(peer, json!({"type": "hint"}));
            peer
        });
    for _ in 0..3 {
        rig.net.hall.jobs_mut().note_death_of(Worker::Search);
        rig.workers.kill(Worker::Search, false, rig.net.hall.jobs_mut());
        rig.settle();
    }
    rig.workers_run = true;
    assert_eq!(rig.latest(killer)["code"], "computer_busy");
    assert_eq!(rig.latest(innocent)["type"], "hint");
}
