//! Tests of a group's notice, question and progress. They run on the real store.

use super::groups::School;
use super::organizers::{log_in, request};
use crate::dialect::Port;
use crate::jobs::Worker;
use crate::limits::{LISTING_ROWS, NOTICE_CHARACTERS};
use crate::simulation::rig::{Peer, Rig, assert_says};
use serde_json::{Value, json};

/// Logs in with JSON, and returns all that comes with the welcome.
fn arrive(rig: &mut Rig, name: &str) -> (Peer, String) {
    let peer = rig.dial(Port::ConnectFour, "127.0.0.1");
    (peer, rig.ask(peer, &json!({"type": "hello", "name": name, "password": "secret"}).to_string()))
}

fn vote(rig: &mut Rig, pupil: Peer, at: u8) -> String {
    rig.ask(pupil, &json!({"type": "vote", "move": at}).to_string())
}

fn listing(rig: &mut Rig, words: &str) -> Value {
    serde_json::from_str(&rig.admin(words).unwrap()).unwrap()
}

/// Plays a game in which `first` begins, and in which the second player resigns if it is not over.
fn play(rig: &mut Rig, players: [Peer; 2], moves: &str) {
    rig.start_game(players[0], players[1]);
    for (player, at) in players.into_iter().cycle().zip(moves.chars()) {
        rig.ask(player, &at.to_string());
    }
    rig.ask(players[1], "resign\nno");
}

#[test]
fn a_notice_follows_each_welcome_and_each_change_for_its_group_only() {
    let mut school = School::new();
    let ((ann, _), (cem, _)) = (school.telnet("Ann"), school.telnet("Cem"));
    school.refuses(school.kim, "notice 7b Hello", "not_your_group");
    school.refuses(school.lee, "notice 9z Hello", "no_such_group");
    let long = format!("notice 7b {}", "ä".repeat(NOTICE_CHARACTERS + 1));
    school.refuses(school.lee, &long, "notice_too_long");
    school.rig.admin("notice 7B Bring\r\n\x1b[2J a pen, Bob.").unwrap();
    assert_eq!(school.rig.heard(ann), "* For your class: Bring [2J a pen, Bob.\r\n");
    assert_eq!(school.rig.heard(cem), "");

    school.rig.admin("accounts delete Bob --forget").unwrap();
    for restart in [|it: &mut School| it.rig.reload(), School::crash] {
        restart(&mut school);
        let notice = r#"{"type":"group_notice","text":"Bring [2J a pen, (?)."}"#;
        assert_eq!(
            arrive(&mut school.rig, "Ann").1.lines().find(|it| it.contains("notice")),
            Some(notice)
        );
    }
    let (cem, _) = arrive(&mut school.rig, "Cem");
    school.rig.admin("accounts move Cem --group 7b").unwrap();
    assert_says(&school.rig.heard(cem), "a pen");
    school.obeys(school.lee, "notice 7b ");
    assert_says(&school.rig.heard(cem), r#"{"type":"group_notice","text":""}"#);
}

#[test]
fn a_notice_and_a_question_end_with_their_group() {
    let mut school = School::new();
    school.obeys(school.kim, "notice 8a Hello");
    school.obeys(school.kim, "question ask 8a");
    school.obeys(school.kim, "accounts delete --group 8a");
    school.obeys(school.lee, "accounts move Ann --group 8a");
    for restart in [|_: &mut School| {}, School::crash] {
        restart(&mut school);
        let (_, heard) = arrive(&mut school.rig, "Ann");
        assert!(!heard.contains("group_notice") && !heard.contains("question"), "{heard}");
    }
}

#[test]
fn votes_are_secret_until_they_are_revealed_and_outlast_a_power_cut() {
    let mut school = School::new();
    let ((ann, _), (cem, _)) = (school.telnet("Ann"), arrive(&mut school.rig, "Cem"));
    school.refuses(school.kim, "question ask 7b 44", "not_your_group");
    for position in ["48", "4444444", "1212121", "x", "--game dice"] {
        school.refuses(school.lee, &format!("question ask 7b {position}"), "bad_position");
    }
    school.obeys(school.lee, "question ask 7b 444444");
    let heard = school.rig.heard(ann);
    assert!(
        heard.contains("what should") && heard.lines().all(|it| it.starts_with("* ")),
        "{heard}"
    );
    assert_says(&school.rig.ask(ann, "vote 4"), "cannot be made");
    assert_says(&school.rig.ask(ann, "vote 2\nvote 3"), "voted for column 3");
    assert_says(&vote(&mut school.rig, cem, 3), "no_vote");

    let (bob, heard) = arrive(&mut school.rig, "Bob");
    assert_says(&heard, r#"{"type":"question","state":"open""#);
    assert_says(&school.rig.ask(bob, r#"{"type":"vote","move":3,"number":1}"#), "no_vote");
    let wall = r#"{"type":"question","group":"7b"}"#;
    assert_says(&school.rig.ask(bob, wall), "not_organizer");
    assert_says(&school.rig.ask(school.kim, wall), "not_your_group");
    for heard in [vote(&mut school.rig, bob, 3), school.rig.ask(school.lee, wall)] {
        assert!(heard.contains(r#""voted":2"#) && !heard.contains("answers"), "{heard}");
    }
    assert_eq!(listing(&mut school.rig, "question show 7b")["answers"], json!([]));

    school.rig.reload();
    school.rig.wait(1000);
    school.crash();
    let (bob, heard) = arrive(&mut school.rig, "Bob");
    assert_says(&heard, r#""vote":3,"voted":2"#);
    assert_says(
        &school.obeys(school.lee, "question reveal 7b"),
        r#"{"move":3,"votes":2,"verdict":"draw""#,
    );
    assert_says(&school.rig.heard(bob), r#"{"move":3,"votes":2,"verdict":"draw""#);
    assert_says(&vote(&mut school.rig, bob, 1), "no_vote");

    school.rig.admin("accounts delete Ann --forget").unwrap();
    school.crash();
    let (bob, heard) = arrive(&mut school.rig, "Bob");
    assert_says(&heard, r#"{"move":3,"votes":1,"verdict":"draw""#);
    school.obeys(school.lee, "question play 7b 3");
    assert_says(&school.rig.heard(bob), r#""vote":null,"voted":0"#);
    school.obeys(school.lee, "question close 7b");
    assert_says(&school.rig.heard(bob), r#"{"type":"question","state":"none"}"#);
}

#[test]
fn nobody_in_a_game_learns_anything_from_a_question() {
    let mut school = School::new();
    let ((ann, _), (cem, _)) = (school.telnet("Ann"), school.telnet("Cem"));
    school.rig.start_game(ann, cem);
    for (player, at) in [(ann, "1"), (cem, "2"), (ann, "3"), (cem, "4")] {
        school.rig.ask(player, at);
    }
    school.rig.heard(ann);
    school.obeys(school.lee, "question ask 7b 3412");
    school.refuses(school.lee, "question reveal 7b", "position_in_play");
    school.obeys(school.lee, "question ask 7b 3214");
    school.refuses(school.lee, "question reveal 7b", "position_in_play");
    school.obeys(school.lee, "question ask 7b 2143");
    school.obeys(school.lee, "question reveal 7b");
    assert_eq!(school.rig.heard(ann), "");
    assert!(!school.rig.ask(ann, "question").contains("vote"));
    assert_says(&school.rig.ask(ann, "resign"), "The votes of your class are in");

    // The organizer sits down to a game while the proofs are under way.
    school.rig.workers_run = false;
    for words in ["question ask 7b 4", "question reveal 7b"] {
        school.rig.ask(school.lee, &request(words));
    }
    school.rig.ask(school.lee, r#"{"type":"play_computer"}"#);
    school.rig.reload();
    school.rig.workers_run = true;
    let heard = school.rig.heard(school.lee);
    assert!(heard.contains("in_game") && !heard.contains("verdict"), "{heard}");
    school.rig.admin("question reveal 7b").unwrap();
    for words in ["question ask 7b", "question show 7b", "question reveal 7b", "question play 7b 4"]
    {
        school.refuses(school.lee, words, "in_game");
    }
    assert_says(&school.rig.ask(school.lee, r#"{"type":"question","group":"7b"}"#), "in_game");
}

#[test]
fn the_bell_brings_the_question_to_those_whose_game_it_adjourns() {
    let mut school = School::new();
    let [ann, _] = ["Ann", "Bob"].map(|name| school.telnet(name).0);
    for words in ["create Cup --format swiss", "add Cup Ann Bob", "start Cup"] {
        school.obeys(school.lee, &format!("tournament {words}"));
    }
    school.obeys(school.lee, "question ask 7b 44");
    assert!(!school.rig.heard(ann).contains("what should"));
    school.obeys(school.lee, "tournament adjourn Cup");
    assert_says(&school.rig.heard(ann), "what should");
}

#[test]
fn a_reveal_waits_for_the_proofs_that_are_under_way() {
    let mut school = School::new();
    school.obeys(school.lee, "group share 7b Kim");
    school.rig.workers_run = false;
    let count_slices = |rig: &mut Rig| {
        let answer = || {
            let (job, reply) = rig.workers.answer(Worker::Search)?;
            rig.net.reply(rig.now, job, reply);
            rig.settle();
            Some(())
        };
        std::iter::from_fn(answer).count()
    };
    school.rig.ask(school.lee, &request("question ask 7b 4"));
    let slices = count_slices(&mut school.rig);
    for words in ["question ask 7b 4", "question reveal 7b"] {
        school.rig.ask(school.lee, &request(words));
    }
    school.refuses(school.kim, "question reveal 7b", "computer_busy");
    assert!(slices > 0 && count_slices(&mut school.rig) == slices);
    school.rig.workers_run = true;
    assert_says(&school.rig.heard(school.lee), "verdict");
}

#[test]
fn a_question_comes_from_a_puzzle_or_a_game_and_can_be_played_to_its_end() {
    let mut school = School::new();
    let players = ["Ann", "Bob"].map(|name| school.telnet(name).0);
    play(&mut school.rig, players, "1212121");
    school.refuses(school.lee, "question ask 7b --puzzle 0", "no_such_puzzle");
    school.refuses(school.lee, "question ask 7b --replay 2 --played 1", "no_such_game");
    school.refuses(school.lee, "question ask 7b --replay 1 --played 8", "no_such_position");
    school.obeys(school.lee, "question ask 7b --puzzle 1");
    school.obeys(school.lee, "question ask 7b --replay 1 --played 6");
    assert_eq!(listing(&mut school.rig, "question show 7b")["moves"], "1 2 1 2 1 2");
    school.obeys(school.lee, "question play 7b 1");
    assert_says(&school.rig.heard(players[0]), "This is how the game ends");
}

#[test]
fn progress_counts_each_pupils_own_mistakes() {
    let mut school = School::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| school.telnet(name).0);
    // Bob twice does not block, and Ann misses her win in between.
    play(&mut school.rig, [ann, bob], "17161372");
    school.refuses(school.kim, "progress --group 7b", "not_your_group");
    school.refuses(school.lee, "progress --group 9z", "no_such_group");
    school.refuses(school.lee, "progress --group 7b --since May", "bad_date");
    let all = listing(&mut school.rig, "progress --group 7b");
    let counts =
        |row: &Value| ["games", "missed_wins", "missed_blocks"].map(|it| row[it].as_u64().unwrap());
    assert_eq!([0, 1].map(|row| counts(&all["progress"][row])), [[1, 1, 0], [1, 0, 2]], "{all}");
    let ann = &all["progress"][0];
    assert_eq!(ann["rating"].as_i64(), Some(1500 + ann["rating_change"].as_i64().unwrap()));
    assert_eq!(all["progress"][1]["weakest_theme"], "block");

    let later = listing(&mut school.rig, "progress --group 7b --since 2099-01-01");
    assert_eq!((counts(&later["progress"][0]), &later["weakest_theme"]), ([0; 3], &Value::Null));
    assert_eq!(later["progress"][0]["rating"], ann["rating"]);
    assert_eq!(later["progress"][0]["rating_change"], 0);
}

#[test]
fn a_visit_without_a_game_counts_as_last_seen() {
    let mut school = School::new();
    let last_seen = |school: &mut School| {
        listing(&mut school.rig, "progress --group 8a")["progress"][0]["last_seen"].clone()
    };
    assert_eq!(last_seen(&mut school), Value::Null);
    let (cem, _) = school.telnet("Cem");
    school.rig.ask(cem, "exit");
    let seen = last_seen(&mut school);
    school.rig.restart();
    assert!(seen.is_string() && last_seen(&mut school) == seen);
}

#[test]
fn a_long_count_lets_logins_in_and_comes_in_parts() {
    let mut school = School::new();
    let players = ["Ann", "Bob"].map(|name| school.telnet(name).0);
    (0..45).for_each(|_| play(&mut school.rig, players, "44"));
    for number in 0..LISTING_ROWS {
        school.rig.admin(&format!("accounts add Pupil{number} --group 7b")).unwrap();
    }
    school.rig.workers_run = false;
    school.rig.ask(school.lee, &request("progress --group 7b"));
    let (job, reply) = school.rig.workers.answer(Worker::Store).unwrap();
    school.rig.net.reply(school.rig.now, job, reply);
    assert_eq!(school.rig.heard(school.lee), "");
    school.rig.reload();
    school.rig.workers_run = true;
    log_in(&mut school.rig, "Cem");
    let first: Value = serde_json::from_str(&school.rig.heard(school.lee)).unwrap();
    let rows = first["list"]["progress"].as_array().unwrap();
    assert_eq!(
        (rows.len(), &rows[0]["games"], &rows[1]["games"]),
        (LISTING_ROWS, &json!(45), &json!(45))
    );
    let rest = school.obeys(school.lee, &format!("progress --group 7b --after {}", first["next"]));
    assert_eq!((rest.matches("Pupil").count(), rest.contains("next")), (2, false));
}

#[test]
fn an_organizer_in_the_group_is_none_of_its_pupils() {
    let mut school = School::new();
    school.rig.admin("accounts move Kim --group 8a").unwrap();
    let all = listing(&mut school.rig, "progress --group 8a");
    assert_eq!(all["progress"].as_array().unwrap().len(), 1);
    assert_eq!(all["progress"][0]["name"], "Cem");
}
