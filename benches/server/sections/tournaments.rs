//! What a tournament costs the loop, and those who are not in it.

use super::disturbances::{Disturbance, Quiet};
use super::latency::{ROUNDS, p99_us};
use crate::figures::{Figures, alternate};
use crate::rig::Contender::Parlor;
use crate::rig::Rig;
use crate::rig::client::{Client, PATIENCE, parse, player_name};
use crate::rig::games::{REMATCH, play_json};
use crate::rig::players::Dialect::Bot;
use crate::rig::server::Server;
use mio::unix::SourceFd;
use mio::{Events, Interest, Poll, Token};
use serde_json::json;
use std::io::Write;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

const ENTRANTS: usize = 1024;
const BOTS: usize = 32;
/// Each bot meets each other from both sides.
const GAMES_EACH: usize = 2 * (BOTS - 1);
const GAMES: usize = BOTS * GAMES_EACH / 2;

pub fn pairing(rig: &Rig, figures: &mut Figures) {
    let contenders = [p99_us::<SwissRound>, p99_us::<Quiet>];
    let [with, without] = alternate(rig.effort(ROUNDS), contenders, |p99_us| p99_us(rig, Parlor));
    figures.ratio("p99 while 1,024 are paired and seated", 1.25, &with, ("without", &without));
}

pub fn round_robin(rig: &Rig, figures: &mut Figures) {
    let contenders = [in_a_round_robin, by_rematch];
    let [ours, theirs] = alternate(rig.effort(ROUNDS), contenders, |game_us| game_us(rig));
    figures.ratio("CPU per game, a round robin of 32 bots", 1.5, &ours, ("by rematch", &theirs));
}

/// The first of a Swiss, in which anybody may meet anybody. It lasts until all are in their games.
struct SwissRound {
    /// A plain `parlor admin` would take the clients' core while it starts.
    operator: UnixStream,
    unseated: Vec<Client>,
    seated: Vec<Client>,
    has_started: bool,
    seated_after: Duration,
    quiet: Quiet,
}

impl Disturbance for SwissRound {
    fn prepare(server: &Server) -> SwissRound {
        server.admin("tournament create cup --format swiss");
        let entrant = |number| {
            let mut entrant = Client::bot(server, &format!("entrant{number}"));
            entrant.ask(json!({"type": "join"}), "joined");
            entrant
        };
        let unseated = (0..ENTRANTS).map(entrant).collect();
        // It is answered when all the entries are on disk.
        server.admin("tournament add cup entrant0");
        SwissRound {
            operator: UnixStream::connect(server.data().join("admin.sock")).unwrap(),
            unseated,
            seated: Vec::with_capacity(ENTRANTS),
            has_started: false,
            seated_after: Duration::ZERO,
            quiet: Quiet,
        }
    }

    fn step(&mut self, server: &Server, elapsed: Duration) -> bool {
        if !std::mem::replace(&mut self.has_started, true) {
            let order = json!({"Words": ["tournament", "start", "cup"]});
            self.operator.write_all(format!("{order}\n").as_bytes()).unwrap();
        }
        let Some(entrant) = self.unseated.last_mut() else {
            return self.quiet.step(server, elapsed);
        };
        let mut is_seated = false;
        entrant.poll(|message| is_seated |= message.starts_with(br#"{"type":"turn""#));
        self.seated.extend(self.unseated.pop_if(|_| is_seated));
        self.seated_after = elapsed;
        elapsed < PATIENCE
    }

    fn verify(self, _: &Server) {
        assert_eq!(self.seated.len(), ENTRANTS, "not all have got their games");
        eprintln!("  all were in their games after {:.2?}", self.seated_after);
    }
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
