//! Tests of what a child gets, in lines and on the full screen, who
//! types what seems natural, and not what the prompt has asked for.

use super::terminal::Terminal;
use crate::dialect::Port;
use crate::simulation::rig::{Rig, assert_says};
use crate::simulation::school::groups::School;

#[test]
fn a_puzzle_asks_again_while_it_is_open_and_says_how_to_go_on_afterwards() {
    for (port, entry) in [(Port::ConnectFour, "Ann"), (Port::TicTacToe, "start\nAnn")] {
        let mut rig = Rig::default();
        let ann = rig.dial(port, "127.0.0.1");
        rig.ask(ann, &format!("{entry}\npuzzle 243"));
        for slip in ["9", "hint", "resign", "what?"] {
            assert_says(&rig.ask(ann, slip), "The puzzle is waiting. Type your move, 1 to 7");
        }
        assert_says(&rig.ask(ann, "help"), "put the puzzle away");
        assert_says(&rig.ask(ann, "rules"), "The rules of Connect Four");
        assert_says(&rig.ask(ann, "1"), "The right move was column 3");
        assert_says(&rig.ask(ann, "3"), "That puzzle is over");
        assert_says(&rig.ask(ann, "again"), "Puzzle 243");
        assert_says(&rig.ask(ann, "3"), "Solved");
        assert_says(&rig.ask(ann, "next"), "You are ");
    }
}

#[test]
fn a_puzzle_that_was_put_away_or_ended_by_a_game_can_be_set_again() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    assert_says(&rig.ask(ann, "puzzle 243\ncancel\n3"), "That puzzle is over");
    assert_says(&rig.ask(ann, "again"), "Puzzle 243");
    for lines in ["cancel\npuzzle again", "play computer\nresign\npuzzle again"] {
        assert_says(&rig.ask(ann, lines), "Puzzle 243");
    }
}

#[test]
fn the_full_screen_marks_the_line_that_a_wrong_answer_has_missed() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    assert!(!ann.press(&mut rig, "puzzle 243\r").contains('╔'));
    assert_eq!(ann.press(&mut rig, "7\r").matches('╔').count(), 4);
}

#[test]
fn yes_and_no_answer_an_offer() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.ask(ann, "play first");
    rig.ask(bob, "play");
    for (asker, asks, other, answer, reply) in [
        (ann, "4\ndraw", bob, "no", "You play on: no draw"),
        (bob, "4\ntakeback", ann, "decline", "No move is taken back"),
        (ann, "clock", bob, "yes", "There is no question"),
        (ann, "draw\ntakeback", bob, "yes", "taken back"),
        (bob, "draw", ann, "yes", "Both players have agreed"),
    ] {
        rig.ask(asker, asks);
        rig.heard(other);
        assert_says(&rig.ask(other, answer), reply);
    }
}

#[test]
fn in_a_race_yes_rolls_and_the_full_screens_buttons_answer_an_offer() {
    let mut rig = Rig::default();
    let (mut ann, bob) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"));
    ann.press(&mut rig, "play dice\r");
    rig.ask(bob, "play dice\ngo\ndraw");
    assert_says(&ann.look(&mut rig), "Your opponent offers a draw · ");
    assert_says(&ann.click_on(&mut rig, "[ Decline ]"), "[ Draw ]");
    rig.ask(bob, "draw");
    assert_says(&ann.press(&mut rig, "y\r"), "You rolled");
    rig.ask(bob, "draw");
    ann.look(&mut rig);
    assert_says(&ann.click_on(&mut rig, "[ Accept ]"), "Both players have agreed");
}

#[test]
fn a_game_that_ends_a_puzzle_hears_no_more_of_it() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.ask(ann, "play first\npuzzle 243\n9");
    rig.ask(bob, "play");
    rig.heard(ann);
    let reply = rig.ask(ann, "9");
    assert_says(&reply, "wrong number");
    assert!(!reply.contains("puzzle"), "{reply}");
}

#[test]
fn a_number_under_a_question_is_a_vote() {
    let mut school = School::new();
    let ((ann, _), (bob, _)) = (school.telnet("Ann"), school.telnet("Bob"));
    let rig = &mut school.rig;
    let mut bob = Terminal::open(rig, bob);
    rig.admin("question ask 7b 44").unwrap();
    for (typed, column) in [("2", 2), ("3", 3), ("vote column 5", 5)] {
        let voted = format!("You have voted for column {column}");
        assert_says(&rig.ask(ann, typed), &voted);
        assert_says(&bob.press(rig, &format!("{typed}\r")), &voted);
    }
    assert_says(&rig.ask(ann, "puzzle 243\n3"), "Solved");
}

#[test]
fn a_question_takes_the_numbers_from_an_open_puzzle_until_that_is_shown_again() {
    let mut school = School::new();
    let ((ann, _), (bob, _)) = (school.telnet("Ann"), school.telnet("Bob"));
    let rig = &mut school.rig;
    let mut bob = Terminal::open(rig, bob);
    let mut both = |rig: &mut Rig, typed: &str, reply: &str| {
        assert_says(&rig.ask(ann, typed), reply);
        assert_says(&bob.press(rig, &format!("{typed}\r")), reply);
    };
    both(rig, "puzzle 243", "Puzzle 243");
    rig.admin("question ask 7b 44").unwrap();
    both(rig, "say which?", "which?");
    both(rig, "2", "You have voted for column 2");
    rig.admin("question close 7b").unwrap();
    both(rig, "5", "Say 'board' to go back");
    both(rig, "board", "Puzzle 243");
    both(rig, "3", "Solved");
}

#[test]
fn a_theme_can_be_typed_by_its_title() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    for typed in ["puzzle Finish the line", "rätsel Reihe vollenden"] {
        assert_says(&rig.ask(ann, typed), "Win with this move");
    }
}

#[test]
fn an_unknown_puzzle_gets_the_choices_in_the_readers_language() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    assert_says(&rig.ask(ann, "puzzle dice"), "There is no such theme or puzzle");
    assert_says(&rig.ask(ann, "help puzzel"), "find the best move");
    assert_says(&rig.ask(ann, "language de\nrätsel quatsch"), "gabel");
}
