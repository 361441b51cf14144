//! Homework, from setting it to deleting it.

use crate::limits::HOMEWORK_PER_GROUP;
use crate::simulation::rig::assert_says;
use crate::simulation::school::groups::School;
use serde_json::{Value, json};

const SET: &str = "homework set 7b Blocks --theme block --count 3 --due 2027-02-01";

fn listed(school: &mut School, words: &str) -> Value {
    serde_json::from_str(&school.rig.admin(words).unwrap()).unwrap()
}

#[test]
fn pupils_go_on_where_they_stopped_and_the_teacher_sees_how_it_went() {
    let mut school = School::new();
    let (bob, cem) = (school.rig.enter("Bob"), school.rig.enter("Cem"));
    school.obeys(school.lee, SET);
    assert_says(&school.rig.heard(bob), r#"{"name":"Blocks","theme":"block","count":3,"done":0"#);
    assert_eq!(school.rig.heard(cem), "");
    assert_eq!(school.rig.call(cem, json!({"type": "homework"}))["homework"], json!([]));
    assert_eq!(school.rig.puzzle(cem, json!({"homework": "Blocks"}))["code"], "no_such_homework");

    let (ann, next) = (school.rig.enter("Ann"), json!({"homework": "blocks"}));
    let first = school.rig.finish_puzzle(ann, next.clone(), false)["number"].clone();
    assert_eq!(school.rig.finish_puzzle(bob, next.clone(), false)["number"], first);
    assert_eq!(school.rig.finish_puzzle(ann, next.clone(), true)["number"], first);
    assert_eq!(
        school.rig.finish_puzzle(ann, json!({"number": first}), true)["homework"]["done"],
        1
    );
    // Any new puzzle of the theme counts, and none of another.
    school.rig.finish_puzzle(ann, json!({"theme": "block"}), true);
    school.rig.finish_puzzle(ann, json!({"theme": "four"}), true);

    school.crash();
    let (_, welcome) = school.telnet("Ann");
    assert_says(&welcome, "* Homework Blocks: 2 of 3 done (Block");
    assert_says(&welcome, "due 2027-02-01");
    let ann = school.rig.enter("Ann");
    assert_ne!(school.rig.finish_puzzle(ann, next.clone(), true)["number"], first);
    assert_eq!(school.rig.puzzle(ann, next)["code"], "homework_finished");
    assert!(!school.telnet("Ann").1.contains("Homework"));

    let results = listed(&mut school, "homework results 7b Blocks");
    let row =
        |name, done, first| json!({"name": name, "done": done, "first_try": first, "count": 3});
    assert_eq!(results["results"], json!([row("Ann", 3, 2), row("Bob", 0, 0)]));
    assert_eq!(results["hardest"], json!([{"number": first, "tried": 2, "missed": 2}]));
    assert_eq!(listed(&mut school, "homework list 7b")["homework"][0]["finished"], 1);
}

#[test]
fn homework_that_is_set_again_keeps_its_answers_and_a_second_has_new_puzzles() {
    let mut school = School::new();
    school.obeys(school.lee, SET);
    let ann = school.rig.enter("Ann");
    let first = school.rig.finish_puzzle(ann, json!({"homework": true}), true)["number"].clone();
    school.obeys(school.lee, "homework set 7b BLOCKS --theme block --count 5");
    school.obeys(school.lee, "homework set 7b More --theme block --count 1");
    school.refuses(school.lee, "homework set 7b Blocks --theme fork --count 5", "homework_exists");
    assert_ne!(school.rig.finish_puzzle(ann, json!({"homework": "More"}), true)["number"], first);
    let homework = |name, count| json!({"name": name, "theme": "block", "count": count, "done": 1});
    let all = school.rig.call(ann, json!({"type": "homework"}));
    assert_eq!(all["homework"], json!([homework("BLOCKS", 5), homework("More", 1)]));
}

#[test]
fn a_bad_order_is_refused_with_its_cause() {
    let mut school = School::new();
    let (lee, kim) = (school.lee, school.kim);
    school.obeys(lee, SET);
    for (words, code) in [
        (SET.replace("7b", "9z"), "no_such_group"),
        (SET.replace("block", "pin"), "no_such_theme"),
        (SET.replace("02-01", "02-30"), "bad_date"),
        (SET.replace("count 3", "count 0"), "bad_value"),
        (SET.replace("count 3", "count 51"), "bad_value"),
        (SET.replace("Blocks", &"x".repeat(41)), "bad_name"),
        ("homework set 7b Blocks".into(), "bad_order"),
        ("homework results 7b Forks".into(), "no_such_homework"),
        ("homework delete 7b Forks".into(), "no_such_homework"),
    ] {
        school.refuses(lee, &words, code);
    }
    for words in
        [SET, "homework list 7b", "homework results 7b Blocks", "homework delete 7b Blocks"]
    {
        school.refuses(kim, words, "not_your_group");
    }
    for number in 1..HOMEWORK_PER_GROUP {
        school.obeys(lee, &SET.replace("Blocks", &number.to_string()));
    }
    school.refuses(lee, &SET.replace("Blocks", "More"), "too_much_homework");
    school.obeys(lee, "homework delete 7b blocks");
    school.obeys(lee, &SET.replace("Blocks", "More"));
}

#[test]
fn its_name_stays_text() {
    let mut school = School::new();
    school.rig.admin(&SET.replace("Blocks", "=1+1\x1b[2J\r\nYou_win")).unwrap();
    assert_says(&school.telnet("Ann").1, "* Homework =1+1[2J You win: 0 of 3");
    let csv = school.obeys(school.lee, "homework list 7b --csv");
    assert!(csv.contains("1+1") && !csv.contains("\\n=1+1"), "{csv}");
}

#[test]
fn its_name_loses_a_forgotten_name() {
    let mut school = School::new();
    for name in ["For_Bob", "For_Cem"] {
        school.rig.admin(&SET.replace("Blocks", name)).unwrap();
    }
    for name in ["Bob", "Cem"] {
        school.rig.admin(&format!("accounts delete {name} --forget")).unwrap();
    }
    let all = listed(&mut school, "homework list 7b");
    assert_eq!(all["homework"][0]["name"], "For (?)");
    assert_eq!(all["homework"][1]["name"], "For (?) 2");
    school.rig.admin("homework delete 7b for_(?)_2").unwrap();
}

#[test]
fn a_puzzle_that_was_failed_before_is_not_done_at_the_first_try() {
    let mut school = School::new();
    let ann = school.rig.enter("Ann");
    let number = school.rig.finish_puzzle(ann, json!({"theme": "block"}), false)["number"].clone();
    school.obeys(school.lee, SET);
    school.rig.finish_puzzle(ann, json!({"number": number}), true);
    let results = listed(&mut school, "homework results 7b Blocks");
    assert_eq!(
        results["results"][0],
        json!({"name": "Ann", "done": 1, "first_try": 0, "count": 3})
    );
}

#[test]
fn a_puzzle_that_was_failed_as_a_guest_still_counts_as_missed_once_it_is_solved() {
    let mut school = School::new();
    school.rig.admin("set guests on").unwrap();
    school.rig.admin("set registration on").unwrap();
    let zoe = school.rig.enter("Zoe");
    let number = school.rig.finish_puzzle(zoe, json!({"theme": "block"}), false)["number"].clone();
    school.rig.finish_puzzle(zoe, json!({"number": number}), true);
    school.rig.reload();
    school.rig.call(zoe, json!({"type": "register", "password": "secret"}));
    school.rig.admin("accounts move Zoe --group 7b").unwrap();
    let progress = listed(&mut school, "progress --group 7b");
    let row = progress["progress"].as_array().unwrap().iter().find(|it| it["name"] == "Zoe");
    assert_eq!(row.unwrap()["weakest_theme"], "block");
}
