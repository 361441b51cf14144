//! Tests that a player is never paired with somebody whom they ignore.

use super::rig::{Rig, assert_says};

#[test]
fn an_older_invitation_ends_whichever_of_the_two_has_sent_it() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.ask(bob, "wait for game");
    assert_says(&rig.ask(ann, "start game: Bob\nignore Bob"), "Your invitation is withdrawn.");
    assert_says(&rig.ask(bob, "y"), "There is no question");

    rig.ask(ann, "unignore Bob\nstart game: Bob");
    rig.ask(bob, "ignore Ann");
    assert_says(&rig.heard(ann), "Player refused");
}

#[test]
fn a_rematch_is_refused_unheard_and_an_older_yes_is_taken_back() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.start_game(ann, bob);
    rig.ask(ann, "ignore Bob\nresign");
    assert_says(&rig.ask(bob, "rematch"), "Ann wants no rematch");
    assert_eq!(rig.ask(ann, "unignore Bob").lines().count(), 1);

    rig.start_game(ann, bob);
    rig.ask(ann, "resign\nrematch\nignore Bob");
    assert_says(&rig.ask(bob, "rematch"), "There is nobody to have a rematch with.");
}

#[test]
fn the_ignored_one_sits_down_at_another_dice_table() {
    let mut rig = Rig::default();
    let [ann, bob, cyd, dan] = ["Ann", "Bob", "Cyd", "Dan"].map(|name| rig.join(name));
    rig.ask(ann, "ignore Cyd\nplay dice");
    assert_says(&rig.ask(bob, "play dice"), "table: Ann, Bob\r");
    assert_says(&rig.ask(cyd, "start game: Bob"), "istn't waiting");
    assert_says(&rig.ask(cyd, "play dice"), "waiting for request");
    assert_says(&rig.ask(dan, "ignore Bob\nplay dice"), "table: Cyd, Dan\r");
    rig.reload();
    assert!(!rig.ask(ann, "go").contains("Cyd"));
    assert_says(&rig.ask(cyd, "go"), "A game of Dice Race");
}
