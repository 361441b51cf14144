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
        assert_says(&rig.ask(ann, "cancel\nagain"), "Unknown command");
    }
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
