//! What a tournament costs the loop, and those who are not in it.

use super::latency::{disturbed, under_floods};
use super::reload::pause_ms;
use crate::disturbances::admin::SwissRound;
use crate::disturbances::{Disturbance, Progress, floods};
use crate::figures::{Figures, alternate};
use crate::rig::Contender::Parlor;
use crate::rig::Rig;
use crate::rig::client::{Client, PATIENCE, parse, player_name};
use crate::rig::games::{REMATCH, play_json};
use crate::rig::players::Dialect::{Bot, Browser};
use crate::rig::server::Server;
use crate::rig::store::Store;
use mio::unix::SourceFd;
use mio::{Events, Interest, Poll, Token};
use serde_json::json;
use std::os::fd::AsRawFd;
use std::thread::sleep;
use std::time::{Duration, Instant};

const MIB: f64 = 1024.0 * 1024.0;
const BOTS: usize = 32;
/// Each bot meets each other from both sides.
const GAMES_EACH: usize = 2 * (BOTS - 1);
const GAMES: usize = BOTS * GAMES_EACH / 2;

pub fn pairing(rig: &Rig, figures: &mut Figures) {
    let (what, store) = ("1,024 are paired and seated", Store::of_a_school(rig));
    disturbed(rig, figures, what, &store, &|server| {
        Box::new(SwissRound::new(server, rig.size(1024)))
    });

    let server = rig.start(Parlor);
    let (mut round, start) = (SwissRound::new(&server, rig.size(1024)), Instant::now());
    while round.step(&server, start.elapsed()) == Progress::Unfinished {
        assert!(start.elapsed() < PATIENCE, "not all have got their games");
    }
    let mib = server.process().worker("search").peak_private_bytes() / MIB;
    figures.at_most("memory for pairing a Swiss of 1,024", 32.0, "MiB", mib);
}

/// Compares a server that has 200 finished tournaments of 300 with one that has only their accounts.
pub fn finished(rig: &Rig, figures: &mut Figures) {
    let stores = [rig.size(200) as u32, 0].map(|count| Store::with_swiss_tournaments(rig, count));
    let settled = |store: &Store| {
        let server = store.serve(rig);
        server.admin("tournament list");
        sleep(Duration::from_millis(300));
        server
    };
    let measure = |store| settled(store).process().family_private_bytes() / MIB;
    let [with, without] = alternate(rig.repeats(3), stores.each_ref(), measure);
    let what = "memory with 200 finished tournaments of 300";
    figures.ratio_in("MiB", what, 1.2, &with, ("with none", &without));
    let measure = |store| pause_ms(rig, &settled(store), 100);
    let [with, without] = alternate(rig.repeats(5), stores.each_ref(), measure);
    figures.ratio_in("ms", "pause of a reload with them", 1.2, &with, ("with none", &without));
}

pub fn standings(rig: &Rig, figures: &mut Figures) {
    under_floods(rig, figures, &Store::with_swiss_tournaments(rig, 1), &[floods::POLLING]);
    let [pushed, polled] =
        [true, false].map(|is_pushed| [bytes_to_pages(rig, is_pushed) as f64 / 1e6]);
    let what = "bytes to 300 entrants' pages over a Swiss, moves apart";
    figures.ratio_in("MB", what, 0.1, &pushed, ("if they poll", &polled));
}

/// Plays a brisk Swiss of five rounds. Between its games, each page follows the tournament, or else
/// asks for the standings every 2 s.
fn bytes_to_pages(rig: &Rig, is_pushed: bool) -> usize {
    const POLL_EVERY: Duration = Duration::from_secs(2);
    const TIME_LIMIT: Duration = Duration::from_secs(300);
    let (server, rounds, pause) = (rig.start(Parlor), rig.repeats(5), rig.size(10));
    server
        .admin(&format!("tournament create cup --format swiss --rounds {rounds} --pause {pause}s"));
    let enter = |number| {
        let mut page = Browser.guests().greet(&server, number);
        page.ask(json!({"type": "join"}), "joined");
        (page, Some(Instant::now()))
    };
    // A page has the time of its next poll, unless it shows a game.
    let mut pages: Vec<_> = (0..300).map(enter).collect();
    server.admin("tournament start cup");
    let (start, mut rng) = (Instant::now(), fastrand::Rng::with_seed(7));
    let (mut bytes, mut is_over) = (0, false);
    while !is_over {
        assert!(start.elapsed() < TIME_LIMIT, "the tournament has stalled");
        sleep(Duration::from_millis(rig.size(250) as u64));
        for (page, next_poll) in &mut pages {
            let (mut column, mut has_begun) = (None, false);
            page.poll(|text| {
                if !text.starts_with(br#"{"type":"turn""#) {
                    bytes += text.len();
                }
                if text.starts_with(br#"{"type":"standings""#) {
                    return;
                }
                let message = parse(str::from_utf8(text).unwrap());
                is_over |= message["state"] == "finished";
                if message["your_turn"] == true {
                    column = rng.choice(message["legal_moves"].as_array().unwrap()).cloned();
                }
                has_begun |= message["cause"] == "start";
                match message["type"].as_str() {
                    Some("turn") => *next_poll = None,
                    Some("ended") => *next_poll = Some(Instant::now()),
                    _ => {}
                }
            });
            if has_begun && is_pushed {
                page.send(r#"{"type":"unfollow_tournament"}"#);
            }
            if let Some(column) = column {
                page.send(&json!({"type": "move", "move": column}).to_string());
            } else if is_pushed && next_poll.take().is_some() {
                page.send(r#"{"type":"follow_tournament","tournament":"cup"}"#);
            } else if next_poll.is_some_and(|due| due <= Instant::now()) {
                page.send(r#"{"type":"standings","tournament":"cup","page":1}"#);
                *next_poll = Some(Instant::now() + POLL_EVERY);
            }
        }
    }
    bytes
}

pub fn round_robin(rig: &Rig, figures: &mut Figures) {
    let contenders = [in_a_round_robin, by_rematch];
    let [ours, theirs] = alternate(rig.repeats(9), contenders, |game_us| game_us(rig));
    figures.ratio("CPU per game, a round robin of 32 bots", 1.5, &ours, ("by rematch", &theirs));
}

fn in_a_round_robin(rig: &Rig) -> f64 {
    let server = rig.start_with_accounts(BOTS);
    let mut bots: Vec<_> = (0..BOTS).map(|number| Bot.accounts().greet(&server, number)).collect();
    bots.iter_mut().for_each(|bot| drop(bot.until_type("welcome")));
    let names: Vec<_> = (0..BOTS).map(player_name).collect();
    server.admin("tournament create cup --format round-robin --games 2 --clock 10+5");
    server.admin(&format!("tournament add cup {}", names.join(" ")));
    let before = server.process().cpu_time();
    server.admin("tournament start cup");
    play_until_saved(&mut bots, false);
    us_per_game(&server, before)
}

fn by_rematch(rig: &Rig) -> f64 {
    let server = rig.start_with_accounts(BOTS);
    let mut pairs = Bot.accounts().seat(&server, BOTS / 2);
    let before = server.process().cpu_time();
    pairs.iter_mut().for_each(|[first, _]| play_json(first, 0));
    play_until_saved(pairs.as_flattened_mut(), true);
    us_per_game(&server, before)
}

fn us_per_game(server: &Server, before: Duration) -> f64 {
    (server.process().cpu_time() - before).as_secs_f64() * 1e6 / GAMES as f64
}

/// Each bot answers at once, with the moves of the script.
fn play_until_saved(bots: &mut [Client], wants_rematches: bool) {
    let (mut poll, mut events) = (Poll::new().unwrap(), Events::with_capacity(BOTS));
    for (index, bot) in bots.iter().enumerate() {
        let source = &mut SourceFd(&bot.socket.as_raw_fd());
        poll.registry().register(source, Token(index), Interest::READABLE).unwrap();
    }
    let (mut ended, mut saved) = ([0; BOTS], 0);
    while saved < 2 * GAMES {
        poll.poll(&mut events, Some(PATIENCE)).unwrap();
        assert!(!events.is_empty(), "the games have stalled");
        for Token(index) in events.iter().map(|event| event.token()) {
            let (bot, mut messages) = (&mut bots[index], Vec::new());
            bot.poll(|message| messages.push(parse(str::from_utf8(message).unwrap())));
            for message in messages {
                if message["your_turn"] == true {
                    play_json(bot, message["moves"].as_array().unwrap().len());
                } else if message["type"] == "ended" {
                    ended[index] += 1;
                    if wants_rematches && ended[index] < GAMES_EACH {
                        bot.send(REMATCH);
                    }
                }
                saved += usize::from(message["type"] == "saved");
            }
        }
    }
    assert_eq!(ended, [GAMES_EACH; BOTS]);
}
