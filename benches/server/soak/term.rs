//! Visits that use login cards, HTTPS, second tabs, puzzles, homework, questions and the bell.

use super::Soak;
use super::players::{play_out_together, rng_of};
use crate::rig::client::Client;
use crate::rig::homework::{self, HOMEWORK};
use serde_json::{Value, json};

/// Makes an account in `group`, and logs it in by its card. Returns its browser and its welcome.
fn new_pupil(soak: &Soak<'_>, name: &str, group: &str) -> (Client, Value) {
    let card = soak.import(group, &[name])[0]["card"].take();
    let mut browser = Client::browser(soak.server);
    let welcome = browser.ask(json!({"type": "hello", "card": card}), "welcome");
    (browser, welcome)
}

/// A pupil with two tabs reads a notice, does homework, votes, and is forgotten.
pub fn week(soak: &Soak<'_>, tag: &str) {
    let (name, group) = (format!("Mia{tag}"), format!("Week{tag}"));
    let (mut pupil, welcome) = new_pupil(soak, &name, &group);
    let mut tab = Client::browser(soak.server);
    let hello =
        json!({"type": "hello", "name": name, "token": welcome["token"], "companion": true});
    assert_eq!(tab.ask(hello, "welcome")["companion"], true);

    soak.admin(&["notice", &group, "Bring a pen."]);
    pupil.until_type("group_notice");
    soak.order(&format!("homework set {group} {HOMEWORK}"));
    homework::solve(&mut pupil);

    soak.order(&format!("question ask {group} --puzzle 7"));
    let question = pupil.until_type("question");
    pupil.ask(json!({"type": "vote", "move": question["legal_moves"][0]}), "question");
    soak.order(&format!("question reveal {group}"));
    while pupil.until_type("question")["state"] != "revealed" {}

    let results = soak.order(&format!("homework results {group} blocks --json"));
    assert_eq!(homework::count_finished(&results), 1);
    assert!(soak.order(&format!("progress --group {group}")).contains(&name));
    soak.order(&format!("accounts delete --group {group} --forget"));
    tab.until_type("goodbye");
}

/// A league starts by itself, is adjourned after a move, and goes on from there.
pub fn league(soak: &Soak<'_>, tag: &str) {
    let group = format!("League{tag}");
    let mut pupils = ["Noa", "Oli"].map(|it| new_pupil(soak, &format!("{it}{tag}"), &group).0);
    soak.order(&format!("tournament create {group} --group {group} --league --start-with 2"));
    for pupil in &mut pupils {
        pupil.ask(json!({"type": "join", "tournament": group}), "joined");
    }
    let turns = pupils.each_mut().map(|pupil| pupil.until_type("turn"));
    let first = usize::from(turns[1]["your_turn"] == true);
    pupils[first].ask(json!({"type": "move", "move": 4}), "turn");
    soak.order(&format!("tournament adjourn {group}"));
    for pupil in &mut pupils {
        assert_eq!(pupil.until_type("ended")["adjourned"], true);
    }
    soak.order(&format!("tournament resume {group}"));
    assert_eq!(pupils[first].until_type("turn")["moves"], json!([4]));
    play_out_together(pupils.each_mut());
    soak.order(&format!("tournament delete {group}"));
    soak.order(&format!("accounts delete --group {group} --forget"));
}

/// A guest opens the course, and guesses at a puzzle until it is over.
pub fn puzzles_over_https(soak: &Soak<'_>, tag: &str) {
    let (mut rng, mut page) = (rng_of(tag), soak.trust.browser(soak.server));
    page.ask(json!({"type": "hello", "name": format!("Pia{tag}")}), "welcome");
    page.ask(json!({"type": "learn"}), "learn");
    let mut puzzle = page.ask(json!({"type": "puzzle", "number": rng.u32(1..=3000)}), "puzzle");
    while puzzle["state"] == "open" {
        let guess = rng.choice(puzzle["legal_moves"].as_array().unwrap());
        puzzle = page.ask(json!({"type": "move", "move": guess}), "puzzle");
    }
}
