//! Tests of whole tournaments, with players on telnet.

mod absence;
mod archive;
mod running;
mod scoreboards;

use super::rig::{Peer, Rig, assert_says};
use crate::dialect::Port;
use crate::dialect::operator::{AdminCommand, Report};
use crate::limits::{NO_SHOW_TIME, RESTART_GRACE_TIME};
use crate::model::NameKey;
use crate::tournament::{Finish, Reason, State, Tournament, knockout};
use serde_json::Value;

const NO_SHOW: u64 = NO_SHOW_TIME.as_millis() as u64;
const YOUR_MOVE: &str = "Make your move";

impl Rig {
    fn try_order(&mut self, line: &str) -> Report {
        self.net.order(self.now, &AdminCommand::Words(line.split(' ').map(String::from).collect()));
        self.settle();
        self.net.next_answer().unwrap().1
    }

    #[track_caller]
    pub(super) fn organize(&mut self, line: &str) {
        let report = self.try_order(&format!("tournament {line}"));
        assert!(matches!(report, Report::Ok(_)), "{report:?}");
    }

    #[track_caller]
    fn refused(&mut self, line: &str, cause: &str) {
        let report = self.try_order(&format!("tournament {line}"));
        assert!(matches!(&report, Report::Err(text) if text.contains(cause)), "{report:?}");
    }

    /// Creates the tournament `cup`, which the guests join in the given order.
    fn open_cup<const N: usize>(&mut self, options: &str, names: [&str; N]) -> [Peer; N] {
        self.organize(&format!("create cup --format {options}"));
        names.map(|name| {
            let peer = self.join(name);
            assert_says(&self.ask(peer, "join cup"), "You are entered in cup");
            peer
        })
    }

    /// Returns Eve, who has opened Ann's link and waits, because Ann's game in `cup` is due.
    fn await_held_host(&mut self) -> Peer {
        let [ann, bob] = self.open_cup("round-robin", ["Ann", "Bob"]);
        let (eve, link) = (self.join("Eve"), self.ask(ann, "link"));
        self.ask(bob, "play computer");
        self.organize("start cup");
        self.ask(eve, &format!("open {}", &link.split(": open ").nth(1).unwrap()[..32]));
        eve
    }

    /// The tournaments in the hall, and after them the finished ones that only the store has.
    pub(super) fn tournaments(&self) -> Vec<Tournament> {
        let mut all = self.net.hall.tournaments();
        let is_listed = |id| {
            self.net.hall.tournament_rows(NameKey::of("")).any(|it| it.tournament.head.id == id)
        };
        for stored in self.workers.tournaments.all() {
            if is_listed(stored.head.id) && all.iter().all(|it| it.head.id != stored.head.id) {
                all.push(stored);
            }
        }
        all
    }

    pub(super) fn cup(&self) -> Tournament {
        self.tournaments().remove(0)
    }

    fn reasons(&self) -> Vec<Reason> {
        self.cup().pairings.iter().flat_map(|it| &it.games).map(|it| it.reason).collect()
    }

    /// Creates the tournament `cup` with these accounts as its entrants, and starts it.
    fn start_class<const N: usize>(&mut self, options: &str, names: [&str; N]) -> [Peer; N] {
        let peers = names.map(|name| self.register(name));
        self.organize(&format!("create cup --format {options}"));
        self.organize(&format!("add cup {}", names.join(" ")));
        self.organize("start cup");
        peers
    }

    fn standings(&mut self) -> Value {
        self.admin("tournament standings cup").unwrap().parse().unwrap()
    }

    fn leave(&mut self, peers: &[Peer]) {
        for &peer in peers {
            self.hang_up(peer, false);
            self.settle();
        }
    }

    /// Whoever is to move in a game of these entrants resigns it.
    fn finish_round(&mut self, entrants: &[Peer]) {
        let open = self.cup().pairings.into_iter().filter(|it| it.games.is_empty());
        open.for_each(|pairing| drop(self.ask(entrants[usize::from(pairing.first)], "resign")));
    }

    fn come_back(&mut self, name: &str) -> (Peer, String) {
        let peer = self.dial(Port::ConnectFour, "127.0.0.1");
        (peer, self.ask(peer, &format!("{name}\nsecret")))
    }
}

#[test]
fn while_a_game_is_due_no_other_starts_and_one_under_way_is_played_out() {
    let rig = &mut Rig::default();
    let [ann, bob] = rig.open_cup("round-robin", ["Ann", "Bob"]);
    let eve = rig.join("Eve");
    rig.ask(ann, "play computer");
    rig.ask(bob, "play");
    rig.organize("start cup");
    assert_says(&rig.heard(bob), "as soon as both of you are free");
    rig.ask(eve, "play");
    assert_says(&rig.ask(bob, "play"), "A tournament game of yours is due");
    rig.wait(NO_SHOW - 1);
    assert_says(&rig.ask(ann, "resign"), "* Tournament cup, round 1.");
    for barred in ["abort", "takeback"] {
        assert_says(&rig.ask(ann, barred), "not possible in a tournament game");
    }
    let end = rig.ask(ann, "resign");
    assert!(end.contains("Your rank is 2") && !end.contains("rematch"), "{end}");
    assert_says(&rig.ask(bob, "play"), "Connect Four");
    assert_eq!(rig.net.hall.counters().games_started, 3);
}

#[test]
fn a_friend_at_a_link_gets_the_game_when_a_tournament_lets_the_host_go() {
    for release in ["stop cup", "pause cup", "remove cup Ann"] {
        let rig = &mut Rig::default();
        let eve = rig.await_held_host();
        assert!(!rig.heard(eve).contains("A game of"));
        rig.organize(release);
        assert_says(&rig.heard(eve), "A game of Connect Four");
    }
}

#[test]
fn a_reload_keeps_a_hold_that_the_tournament_has_yet_to_end() {
    let rig = &mut Rig::default();
    let eve = rig.await_held_host();
    rig.net.order(
        rig.now,
        &AdminCommand::Words(["tournament", "pause", "cup"].map(String::from).into()),
    );
    rig.reload();
    assert_says(&rig.heard(eve), "A game of Connect Four");
}

#[test]
fn one_who_enters_too_late_for_the_last_round_is_free_to_play() {
    let rig = &mut Rig::default();
    let entrants = rig.open_cup("swiss --rounds 2", ["Ann", "Bob", "Cyd", "Dee"]);
    let eve = rig.join("Eve");
    rig.organize("start cup");
    rig.workers_run = false;
    for pairing in rig.cup().pairings {
        rig.ask(entrants[usize::from(pairing.first)], "resign");
    }
    rig.ask(eve, "join cup");
    rig.workers_run = true;
    rig.settle();
    assert_eq!((rig.cup().head.round, rig.cup().pairings.len()), (2, 4));
    assert_says(&rig.ask(eve, "play computer"), YOUR_MOVE);
}

#[test]
fn on_the_port_where_all_wait_an_entrant_waits_again_only_after_the_last_game() {
    let rig = &mut Rig::default();
    let [ann] = rig.open_cup("round-robin --games 2", ["Ann"]);
    let bob = rig.dial(Port::TicTacToe, "127.0.0.1");
    rig.ask(bob, "start\nBob\njoin cup");
    rig.organize("start cup");
    rig.heard(bob);
    for is_last in [false, true] {
        rig.ask(ann, "resign");
        let heard = rig.heard(bob);
        assert_eq!(heard.matches("free for Tic Tac Toe").count(), usize::from(is_last), "{heard}");
    }
}

#[test]
fn the_computer_gives_no_hint_in_a_tournament_game() {
    let rig = &mut Rig::default();
    let [ann] = rig.open_cup("round-robin", ["Ann"]);
    rig.organize("add cup computer:1");
    rig.organize("start cup");
    assert_says(&rig.ask(ann, "hint"), "Hints are for");
}

#[test]
fn the_computer_plays_its_tournament_game_out_while_the_search_worker_fails() {
    let rig = &mut Rig::default();
    let [ann] = rig.open_cup("round-robin", ["Ann"]);
    rig.organize("add cup computer:5");
    rig.organize("start cup");
    rig.workers_run = false;
    rig.ask(ann, "4");
    let (job, failure) = rig.workers.fail(crate::jobs::Worker::Search).unwrap();
    rig.net.reply(rig.now, job, failure);
    assert_says(&rig.heard(ann), YOUR_MOVE);
    assert_eq!(rig.net.hall.counters().games_ended, 0);
}

#[test]
fn one_who_is_absent_loses_in_time_and_is_withdrawn_after_two() {
    let rig = &mut Rig::default();
    let [ann, bob, cem, dan] = rig.open_cup("round-robin", ["Ann", "Bob", "Cem", "Dan"]);
    rig.hang_up(dan, false);
    rig.organize("start cup");
    assert_says(&rig.heard(ann), "Your opponent is not here, and has 1:00 to come.");
    rig.wait(NO_SHOW - 1);
    rig.reload();
    assert_eq!(rig.reasons(), []);
    rig.wait(1);
    rig.ask(bob, "resign");
    rig.wait(NO_SHOW);
    let count = |rig: &Rig, reason| rig.reasons().iter().filter(|&&it| it == reason).count();
    assert_eq!([Reason::NoShow, Reason::Withdrawn].map(|it| count(rig, it)), [2, 1]);
    for _ in 0..3 {
        [ann, bob, cem].into_iter().for_each(|peer| drop(rig.ask(peer, "resign")));
    }
    assert_eq!((rig.cup().head.finish, rig.reasons().len()), (Some(Finish::Complete), 6));
}

#[test]
fn a_withdrawal_a_ban_and_a_deleted_account_end_a_round_at_once() {
    let rig = &mut Rig::default();
    let [ann, ..] =
        rig.open_cup("swiss --rounds 2 --pause 1m", ["Ann", "Bob", "Cem", "Dan", "Eve"]);
    let fay = rig.register("Fay");
    rig.organize("add cup fay");
    rig.organize("start cup");
    for name in ["Ann", "Bob", "Cem"] {
        rig.organize(&format!("result cup 1 {name} draw"));
    }
    assert_says(&rig.heard(ann), "Round 2 starts in 1:00.");
    rig.ask(fay, "unregister\nsecret");
    assert_says(&rig.ask(ann, "withdraw"), "You have withdrawn from cup.");
    for name in ["Bob", "Cem", "Dan"] {
        rig.try_order(&format!("ban {name}"));
    }
    assert_eq!(rig.cup().head.finish, Some(Finish::Complete));
    assert_eq!(rig.reasons()[3..], [Reason::Withdrawn; 3]);
}

#[test]
fn a_pause_stops_the_no_show_time_and_a_correction_changes_who_goes_on() {
    let rig = &mut Rig::default();
    let [ann, bob, _, dan] = rig.open_cup("knockout --pause 1m", ["Ann", "Bob", "Cem", "Dan"]);
    rig.hang_up(dan, false);
    rig.organize("start cup");
    rig.organize("pause cup");
    rig.ask(bob, "resign");
    rig.wait(2 * NO_SHOW);
    assert_eq!(rig.reasons(), [Reason::Resigned]);
    rig.organize("resume cup");
    rig.wait(NO_SHOW);
    assert_says(&rig.heard(ann), "in round 2 you play Cem");
    rig.refused("result cup 1 Bob draw", "needs a winner");
    rig.organize("result cup 1 Bob win");
    assert_says(&rig.heard(ann), "in round 2 you play Bob");
    rig.wait(60_000);
    rig.refused("result cup 1 Cem win", "has begun the next round");
    rig.refused("delete cup", "stop it first");
    rig.organize("stop cup");
    assert_says(&rig.heard(bob), "does not count");
}

#[test]
fn a_lost_game_says_what_went_wrong() {
    let rig = &mut Rig::default();
    rig.organize("create cup --format round-robin --games 3 --move-time 1s");
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.register(name));
    rig.organize("add cup Ann Bob");
    rig.organize("start cup");
    // An illegal move that was followed by a legal one is not the cause.
    rig.ask(ann, "9\n4");
    rig.ask(bob, "4");
    rig.wait(1000);
    rig.ask(bob, "9");
    rig.wait(1000);
    rig.hang_up(ann, true);
    rig.settle();
    rig.wait(1000);
    assert_eq!(rig.reasons(), [Reason::TimedOut, Reason::IllegalMoves, Reason::Disconnected]);
    assert_says(&rig.ask(bob, "pairings"), "game 1 (too slow), game 2 (illegal moves)");
}

#[test]
fn after_a_power_cut_accounts_play_on_and_guests_play_again() {
    let rig = &mut Rig::default();
    let [ann, _] = ["Ann", "Bob"].map(|name| rig.register(name));
    let [cem, _] = rig.open_cup("knockout", ["Cem", "Dan"]);
    rig.organize("remove cup Dan");
    rig.join("Eve");
    rig.organize("add cup Ann Bob Eve");
    rig.organize("start cup");
    rig.heard(cem);
    rig.ask(ann, "4");
    rig.wait(2000);
    rig.crash();
    rig.wait(RESTART_GRACE_TIME.as_millis() as u64 - 1);
    assert_eq!(rig.reasons(), []);
    let (ann, _) = rig.come_back("Ann");
    let (_, resumed) = rig.come_back("Bob");
    assert_says(&resumed, "Tournament cup, round 1.");
    let [cem, _] = [("Cem", 0), ("Eve", 4)].map(|(name, entrant)| {
        let (guest, code) = (rig.join(name), rig.cup().code_of(entrant).unwrap().0.clone());
        rig.ask(guest, &format!("join {code}"));
        guest
    });
    [ann, cem].into_iter().for_each(|peer| drop(rig.ask(peer, "resign")));
    assert_eq!((rig.reasons(), rig.cup().head.round), (vec![Reason::Resigned; 2], 2));
    assert_eq!(rig.workers.games.len(), 2);
}

#[test]
fn a_tournament_to_which_nobody_returns_is_paused_and_not_forfeited() {
    let rig = &mut Rig::default();
    rig.open_cup("round-robin", ["Ann", "Bob", "Cem"]);
    rig.organize("start cup");
    rig.crash();
    rig.wait(3 * RESTART_GRACE_TIME.as_millis() as u64);
    assert_eq!((rig.cup().head.state, rig.reasons()), (State::Paused, vec![]));
}

#[test]
fn an_arena_starts_by_itself_takes_a_latecomer_and_ends_on_time() {
    let rig = &mut Rig::default();
    let [ann, _, cem] = rig.open_cup("arena --length 1m --starts-in 10s", ["Ann", "Bob", "Cem"]);
    rig.wait(10_000);
    let dan = rig.join("Dan");
    rig.ask(dan, "join");
    rig.wait(1000);
    assert_says(&rig.heard(cem), YOUR_MOVE);
    rig.ask(ann, "resign");
    rig.wait(5000);
    assert_eq!(rig.cup().pairings.len(), 2, "the same two have met again");
    rig.ask(cem, "resign");
    rig.wait(60_000);
    [ann, dan].into_iter().for_each(|peer| drop(rig.ask(peer, "resign")));
    assert_eq!((rig.cup().head.finish, rig.reasons().len()), (Some(Finish::Complete), 4));
}

#[test]
fn the_computer_plays_itself_in_every_game_and_each_opening_from_both_sides() {
    for options in
        ["dice --games 4", "tic-tac-toe --games 4", "connect-four --games 4 --openings 2"]
    {
        let rig = &mut Rig::default();
        rig.organize(&format!("create cup --format round-robin --game {options}"));
        rig.organize("add cup computer:1 computer 2");
        rig.organize("start cup");
        assert_eq!(rig.reasons(), [Reason::Played; 4]);
        let games = rig
            .workers
            .games
            .iter()
            .map(|it| (it.seats[0].level.unwrap(), it.terms.opening.first()));
        let (levels, openings): (Vec<_>, Vec<_>) = games.unzip();
        assert_eq!(levels, [1, 2, 1, 2]);
        let expected = [1, 1, 2, 2].map(|first| options.ends_with("--openings 2").then_some(first));
        assert!(openings.into_iter().map(Option::<&u8>::copied).eq(expected));
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_the_cause() {
    let rig = &mut Rig::default();
    let [ann] = rig.open_cup("swiss --rounds 2", ["Ann"]);
    rig.refused("start cup", "at least two entrants");
    rig.refused("add cup computer:1 Zed", "'Zed' is neither here");
    rig.refused("create CUP --format arena", "exists already");
    rig.refused("pause cap", "No tournament has that name");
    rig.organize("add cup computer:1");
    rig.refused("start cup", "2 rounds need as many opponents, and each entrant has 1");
    assert_says(&rig.ask(ann, "standings"), "Entered: Ann, Computer:1");
    rig.organize("remove cup ann");
    assert_says(&rig.ask(ann, "join cup"), "Only the organizer");
    rig.refused("create class --format swiss --group 7b", "no group of that name");
    rig.refused("create 1<0 --format swiss", "A tournament's name");
    rig.organize("create class --format swiss");
    assert_says(&rig.ask(ann, "join"), "Please name the tournament");
}

#[test]
fn the_only_two_who_are_present_in_an_arena_play_on_and_the_absent_lose_nothing() {
    let rig = &mut Rig::default();
    let [ann, _, cem] = rig.open_cup("arena", ["Ann", "Bob", "Cem"]);
    rig.hang_up(cem, false);
    rig.organize("start cup");
    rig.ask(ann, "resign");
    assert_eq!(rig.cup().pairings.len(), 2);
    rig.wait(NO_SHOW + 1);
    let cem = rig.join("Cem");
    rig.ask(ann, "resign");
    assert_says(&rig.heard(cem), "Tournament cup, round");
    assert_eq!(rig.reasons(), [Reason::Resigned; 2]);
}

#[test]
fn two_who_wait_for_the_third_in_an_arena_play_on_when_that_one_goes() {
    for is_removed in [false, true] {
        let rig = &mut Rig::default();
        let [ann, _, cem] = rig.open_cup("arena", ["Ann", "Bob", "Cem"]);
        rig.ask(cem, "play computer");
        rig.organize("start cup");
        rig.ask(ann, "resign");
        rig.wait(5000);
        assert_eq!(rig.cup().pairings.len(), 1);
        match is_removed {
            false => rig.hang_up(cem, false),
            true => rig.organize("remove cup Cem"),
        }
        rig.settle();
        rig.wait(5000);
        assert_eq!(rig.cup().pairings.len(), 2);
    }
}

#[test]
fn a_knockout_to_which_nobody_comes_has_no_winner() {
    for entrants in 2..=5 {
        let rig = &mut Rig::default();
        let peers = rig.open_cup("knockout", ["Ann", "Bob", "Cem", "Dan", "Eve"]);
        peers[entrants..].iter().for_each(|&peer| drop(rig.ask(peer, "withdraw")));
        peers.into_iter().for_each(|peer| rig.hang_up(peer, false));
        rig.settle();
        rig.organize("start cup");
        (0..3).for_each(|_| rig.wait(NO_SHOW));
        let cup = rig.cup();
        assert_eq!(cup.head.finish, Some(Finish::Complete));
        assert_eq!(knockout::winner(&cup, cup.pairings.last().unwrap()), None);
        assert_eq!(cup.standings().iter().map(|it| it.rank).collect::<Vec<_>>(), vec![1; entrants]);
    }
}

#[test]
fn when_all_are_removed_from_a_knockout_the_one_who_has_won_a_game_is_first() {
    let rig = &mut Rig::default();
    let [_, bob, ..] = rig.open_cup("knockout", ["Ann", "Bob", "Cem", "Dan"]);
    rig.organize("start cup");
    rig.ask(bob, "resign");
    rig.organize("remove cup Ann Bob Cem Dan");
    let ranks: Vec<_> = rig.cup().standings().iter().map(|it| (it.rank, it.entrant)).collect();
    assert_eq!(ranks, [(1, 2), (2, 0), (2, 1), (2, 3)]);
}

#[test]
fn there_is_no_podium_if_nobody_has_scored() {
    let rig = &mut Rig::default();
    let [ann, _] = rig.open_cup("knockout", ["Ann", "Bob"]);
    rig.organize("start cup");
    rig.organize("stop cup");
    let heard = rig.heard(ann);
    assert!(heard.contains("cup is over") && !heard.contains("Place 1"), "{heard}");
}
