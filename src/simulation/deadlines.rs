//! Tests of every time limit, to the millisecond.

use super::rig::{Rig, assert_says};
use crate::dialect::Port;

#[test]
fn an_idle_lobby_has_no_deadline() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.register("Bob"));
    rig.start_game(ann, bob);
    rig.ask(ann, "resign\nwait for game\nsay hello");
    assert_eq!(rig.net.wake(), crate::model::Wake::Never);
}

#[test]
fn a_client_with_no_name_is_told_and_closed_after_two_minutes() {
    for port in [Port::ConnectFour, Port::TicTacToe, Port::Dice] {
        let mut rig = Rig::default();
        let silent = rig.dial(port, "127.0.0.1");
        rig.wait(119_999);
        assert!(!silent.is_over());
        rig.wait(1);
        assert!(silent.is_over() && rig.heard(silent).contains("time"), "{port:?}");
        rig.wait(2000);
        assert!(silent.is_dropped());
    }
}

#[test]
fn an_http_request_has_ten_seconds_however_it_trickles() {
    let mut rig = Rig::default();
    let (slow, browser) = (rig.dial(Port::Web, "127.0.0.1"), rig.open_browser("127.0.0.1", ""));
    for byte in b"GET / HTTP" {
        rig.put(slow, &[*byte]);
        rig.wait(1000);
    }
    assert_says(&rig.heard(slow), "HTTP/1.1 408");
    assert!(slow.is_over() && !browser.is_over());
}

#[test]
fn an_unanswered_invitation_counts_as_refused_after_a_minute() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.ask(bob, "wait for game");
    rig.ask(ann, "start game: Bob");
    rig.wait(59_999);
    assert_eq!(rig.heard(ann), "");
    rig.wait(1);
    assert_says(&rig.heard(ann), "Player refused");
    assert_says(&rig.ask(bob, "y"), "no question");
    assert_eq!(rig.ask(ann, "show players").matches("Status: Online").count(), 2);
}

#[test]
fn only_failed_invitations_count_against_the_rate() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    for answer in ["y\nresign"; 10].into_iter().chain(["n"; 5]) {
        rig.ask(bob, "wait for game");
        assert_says(&rig.ask(ann, "start game: Bob"), "waiting for player to accept");
        rig.ask(bob, answer);
    }
    rig.ask(bob, "wait for game");
    assert_says(&rig.ask(ann, "start game: Bob"), "wait 10 s");
    rig.wait(10_000);
    assert_says(&rig.ask(ann, "start game: Bob"), "waiting for player to accept");
}

#[test]
fn each_move_has_its_own_time_and_a_warning() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    rig.wait(299_000);
    assert_says(&rig.ask(ann, "4"), "30 s");
    rig.heard(bob);
    rig.wait(269_999);
    assert_eq!(rig.heard(bob), "");
    rig.wait(1);
    assert!(rig.heard(bob).starts_with("* "));
    // Neither a refused move nor a look at the board buys time.
    rig.ask(bob, "9\nboard");
    rig.wait(29_999);
    assert_eq!(rig.heard(ann), "");
    rig.wait(1);
    assert_says(&rig.heard(ann), "You win");
    assert_says(&rig.heard(bob), "You have lost.");
}

#[test]
fn the_next_tenant_of_a_slot_gets_nothing_of_the_last_ones_game() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    rig.put(ann, b"4\r\nsay half a li");
    rig.hang_up(ann, true);
    rig.hang_up(bob, true);
    rig.settle();
    let cyd = rig.join("Cyd");
    assert!([ann.client, bob.client].contains(&cyd.client));
    rig.wait(3_600_000);
    assert_eq!(rig.heard(cyd), "");
    assert!(
        rig.ask(cyd, "show players").ends_with("Cyd Status: Online Score(wins/looses): 0/0\r\n")
    );
}

#[test]
fn an_account_has_a_minute_to_come_back_to_its_game() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    rig.hang_up(ann, true);
    assert_says(&rig.heard(bob), "60 s");
    rig.wait(59_999);
    let ann = rig.join("Ann\nsecret");
    assert_says(&rig.ask(ann, "4"), "Move accepted.");
    rig.hang_up(ann, false);
    rig.heard(bob);
    rig.wait(59_999);
    assert_eq!(rig.heard(bob), "");
    rig.wait(1);
    assert_says(&rig.heard(bob), "You win");
    assert_eq!(rig.workers.games.len(), 1);
}

#[test]
fn a_yes_to_a_rematch_lapses_after_a_minute() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    rig.ask(ann, "resign\nrematch");
    rig.wait(60_000);
    assert_says(&rig.heard(ann), "Bob");
    assert_says(&rig.ask(bob, "rematch"), "nobody to have a rematch with");
}

#[test]
fn moves_that_were_sent_in_time_count_however_late_they_are_read() {
    let mut rig = Rig::default();
    let movers: Vec<_> = (0..300)
        .map(|game| {
            let [mover, _] = ["A", "B"].map(|side| rig.join(&format!("{side}{game}\nplay")));
            mover
        })
        .collect();
    rig.wait(299_000);
    movers.iter().for_each(|&mover| rig.put(mover, b"4\n"));
    rig.now.instant += std::time::Duration::from_secs(5);
    rig.settle();
    assert_eq!((rig.net.hall.counters().moves, rig.net.hall.counters().games_ended), (300, 0));
}

#[test]
fn a_frozen_store_is_reported_and_holds_up_nobody_for_long() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.join("Bob"));
    rig.workers_run = false;
    assert_eq!(rig.ask(ann, "top\nboard"), "");
    rig.wait(5000);
    assert!(rig.heard(ann).lines().map(|line| line.contains("unavailable")).eq([true, false]));
    rig.start_game(ann, bob);
    rig.ask(ann, "resign");
    rig.wait(3000);
    assert_says(&rig.heard(ann), "not saved");
    rig.workers_run = true;
    assert_says(&rig.heard(ann), "Saved as game 1");
}

#[test]
fn the_queue_for_a_frozen_store_is_bounded_and_then_saved_once() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.join("Bob"));
    rig.workers_run = false;
    rig.start_game(ann, bob);
    let most = crate::limits::STORE_WRITES.most - crate::limits::STORE_WRITES_RESERVED;
    for game in 0..most + 3 {
        assert_eq!(rig.ask(ann, "resign\nrematch").contains("not saved"), game >= most);
        rig.ask(bob, "rematch");
    }
    rig.reload();
    rig.workers_run = true;
    rig.settle();
    assert_eq!(rig.workers.games.len(), most);
}

#[test]
fn a_game_is_called_off_when_the_computer_does_not_answer() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    rig.workers_run = false;
    rig.ask(ann, "play computer second");
    rig.wait(60_000);
    assert_says(&rig.heard(ann), "does not count");
    assert_says(&rig.ask(ann, "show players"), "Online Score(wins/looses): 0/0");
}
