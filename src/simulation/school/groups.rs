//! Tests that a group belongs to its organizers. They run on the real store.

use super::organizers::{log_in, request};
use crate::dialect::Port;
use crate::jobs::Worker;
use crate::simulation::rig::{Peer, Rig, assert_says};
use base64ct::{Base64, Encoding};
use tempfile::TempDir;

/// A server with the organizers Lee, who has made group 7b of Ann and Bob, and Kim, who has made 8a
/// of Cem. Nobody else is here.
pub struct School {
    pub rig: Rig,
    pub lee: Peer,
    pub kim: Peer,
    _folder: TempDir,
}

impl School {
    pub fn new() -> School {
        let (mut rig, folder) = (Rig::default(), tempfile::tempdir().unwrap());
        rig.workers.use_database(folder.path());
        let _ = ["Lee", "Kim", "Ann", "Bob", "Cem"].map(|name| {
            let peer = rig.register(name);
            rig.ask(peer, "exit")
        });
        let [lee, kim] = ["Lee", "Kim"].map(|name| {
            rig.admin(&format!("role {name} organizer")).unwrap();
            log_in(&mut rig, name)
        });
        let mut school = School { rig, lee, kim, _folder: folder };
        school.obeys(lee, "accounts move Ann --group 7b");
        school.obeys(lee, "accounts move Bob --group 7B");
        school.obeys(kim, "accounts move Cem --group 8a");
        school
    }

    #[track_caller]
    pub fn obeys(&mut self, organizer: Peer, words: &str) -> String {
        let answer = self.rig.ask(organizer, &request(words));
        assert!(answer.contains(r#"{"type":"admin","id":9"#), "{words}: {answer}");
        answer
    }

    #[track_caller]
    pub fn refuses(&mut self, organizer: Peer, words: &str, code: &str) {
        let answer = self.rig.ask(organizer, &request(words));
        assert!(answer.contains(&format!(r#""code":"{code}""#)), "{words}: {answer}");
    }

    /// Kills the server, and lets the organizers log in again.
    pub fn crash(&mut self) {
        self.rig.crash();
        [self.lee, self.kim] = ["Lee", "Kim"].map(|name| log_in(&mut self.rig, name));
    }

    pub fn telnet(&mut self, name: &str) -> (Peer, String) {
        let peer = self.rig.dial(Port::ConnectFour, "127.0.0.1");
        (peer, self.rig.ask(peer, &format!("{name}\nsecret")))
    }

    fn upload(&mut self, organizer: Peer, list: &str) {
        let mut buffer = [0; 256];
        let encoded = Base64::encode(list.as_bytes(), &mut buffer).unwrap();
        self.obeys(organizer, &format!("upload first {encoded}"));
    }
}

#[test]
fn a_colleague_can_change_nothing_of_a_group_until_it_is_shared() {
    let mut school = School::new();
    school.obeys(school.lee, "tournament create Cup --format swiss --group 7b");
    school.obeys(school.kim, "tournament create Open --format swiss");
    school.rig.admin("tournament create Derby --format swiss --group 8a --group 7b").unwrap();
    let orders = [
        "export games --group 7b",
        "export standings --group 7B",
        "tournament create Mine --format swiss --group 8a --group 7b",
        "tournament add Open Ann",
        "tournament edit Open --group 7b",
        "tournament edit Cup --rounds 1",
        "tournament add Cup Kim computer:1",
        "tournament start Cup",
        "tournament adjourn Cup",
        "tournament stop Cup",
        "tournament delete Cup",
        "tournament delete Derby",
        "accounts add Dee --group 7b",
        "accounts move Cem --group 7b",
        "reset-password ANN",
        "ban Ann",
        "unban Ann",
        "accounts rename Ann Ann",
        "role Bob organizer",
        "accounts move Ann --group 9c",
        "accounts delete Ann --forget",
        "group share 7b Kim",
        "accounts delete --group 7b",
    ];
    for restart in [|_: &mut School| {}, |it: &mut School| it.rig.reload(), School::crash] {
        restart(&mut school);
        for words in
            orders.into_iter().chain(["group unshare 7b Lee", "accounts move Ann --group="])
        {
            school.refuses(school.kim, words, "not_your_group");
        }
    }
    school.telnet("Ann");
    for words in ["mute Ann 5m", "unmute Ann", "kick Ann", "tournament standings Cup"] {
        school.obeys(school.kim, words);
    }
    school.obeys(school.lee, "group share 7b kim");
    school.crash();
    for words in orders.map(|it| it.replace("Ann Ann", "Ann ann")) {
        school.obeys(school.kim, &words);
    }
}

#[test]
fn a_class_list_is_no_way_into_a_colleagues_group() {
    let mut school = School::new();
    let kim = school.kim;
    for words in ["accounts import -", "accounts import - --dry-run"] {
        school.upload(kim, "name,group\nDee,8a\nEve,7b\n");
        school.refuses(kim, words, "not_your_group");
    }
    school.upload(kim, "Ann\nDee\n");
    school.obeys(kim, "accounts import - --group 8a");
    assert_says(&school.obeys(kim, "accounts list --group 7b"), r#""name":"Ann""#);

    // Lee makes the group while the passwords of Kim's list are being hashed.
    school.upload(kim, "Eve\n");
    school.rig.workers_run = false;
    school.rig.ask(kim, &request("accounts import - --group 9c"));
    school.rig.ask(school.lee, &request("accounts move Bob --group 9c"));
    while let Some((job, reply)) = school.rig.workers.answer(Worker::Store) {
        school.rig.net.reply(school.rig.now, job, reply);
        school.rig.pass();
    }
    school.rig.workers_run = true;
    assert_says(&school.rig.heard(kim), "not_your_group");
}

#[test]
fn an_export_of_everything_leaves_out_a_colleagues_group() {
    let mut school = School::new();
    let [ann, bob, cem] = ["Ann", "Bob", "Cem"].map(|name| school.telnet(name).0);
    for other in [bob, cem] {
        school.rig.start_game(ann, other);
        school.rig.ask(ann, "4");
        school.rig.ask(other, "4\nresign\nno");
    }
    for (words, own) in [("export standings", "Cem"), ("export games", "Cem")] {
        let rows = school.obeys(school.kim, words);
        assert!(rows.contains(own) && !rows.contains("Bob"), "{rows}");
        assert_says(&school.rig.admin(words).unwrap(), "Bob");
    }
    assert_says(&school.obeys(school.kim, "groups"), r#""7b","accounts":2,"yours":false"#);
}

#[test]
fn nobody_takes_a_group_from_its_maker_or_from_all() {
    let mut school = School::new();
    let (lee, kim) = (school.lee, school.kim);
    school.refuses(lee, "group share 7b Ann", "no_such_organizer");
    school.refuses(lee, "group share 9z Kim", "no_such_group");
    school.refuses(lee, "group unshare 7b Lee", "keeps_group");
    school.obeys(lee, "group share 7b Kim");
    school.refuses(kim, "group unshare 7b Lee", "keeps_group");
    school.refuses(kim, "group share 7b Kim --only", "operator_only");
    school.obeys(lee, "group unshare 7b Lee");
    school.refuses(lee, "reset-password Ann", "not_your_group");

    school.rig.admin("accounts add Dee --group 9c").unwrap();
    school.obeys(kim, "group share 9c Kim");
    school.refuses(kim, "group unshare 9c Lee", "operator_only");
    school.obeys(lee, "reset-password Dee");
    school.rig.admin("group share 9c Kim --only").unwrap();
    school.refuses(lee, "reset-password Dee", "not_your_group");
    let owners = r#"[{"name":"Kim","has_group":true},{"name":"Lee","has_group":false}]"#;
    assert_says(&school.obeys(lee, "group organizers 9c"), owners);
}

#[test]
fn a_group_does_not_come_back_with_the_role_nor_pass_to_all() {
    let mut school = School::new();
    school.rig.admin("role Lee player").unwrap();
    school.obeys(school.kim, "role Lee organizer");
    for restart in [|_: &mut School| {}, School::crash] {
        restart(&mut school);
        school.refuses(school.lee, "reset-password Ann", "not_your_group");
        school.refuses(school.kim, "reset-password Ann", "not_your_group");
    }
    school.rig.admin("accounts delete Kim").unwrap();
    school.refuses(school.lee, "reset-password Cem", "not_your_group");
    school.rig.admin("group share 8a Lee").unwrap();
    school.obeys(school.lee, "reset-password Cem");
}

#[test]
fn the_name_of_a_group_that_has_ended_is_free() {
    let mut school = School::new();
    school.obeys(school.kim, "accounts rename Cem Cengiz");
    school.refuses(school.lee, "accounts add Dee --group 8a", "not_your_group");
    school.obeys(school.kim, "accounts delete --group 8a");
    school.obeys(school.lee, "accounts add Dee --group 8a");
    school.crash();
    school.refuses(school.kim, "reset-password Dee", "not_your_group");
}

#[test]
fn a_deleted_group_ends_although_an_organizer_in_it_keeps_her_account() {
    let mut school = School::new();
    school.rig.admin("accounts move Kim --group 7b").unwrap();
    assert_says(&school.obeys(school.lee, "accounts delete --group 7b"), "Deleted 2 accounts");
    for restart in [|_: &mut School| {}, School::crash] {
        restart(&mut school);
        school.refuses(school.lee, "notice 7b Hello", "no_such_group");
        assert!(!school.obeys(school.kim, "groups").contains("7b"));
    }
}

#[test]
fn another_spelling_of_a_group_is_the_same_group_in_the_store_too() {
    let mut school = School::new();
    let (lee, kim) = (school.lee, school.kim);
    school.obeys(lee, "accounts move Ann --group Weiß");
    school.obeys(lee, "group share Weiß Kim");
    school.obeys(kim, "accounts move Cem --group Weiss");
    school.obeys(lee, "group unshare Weiß Kim");
    school.obeys(lee, "notice WEISS Hello");
    school.obeys(lee, "homework set WEISS Forks --theme fork --count 3");
    school.crash();
    school.refuses(school.kim, "reset-password Ann", "not_your_group");
    assert_says(&school.obeys(school.lee, "progress --group weiss"), "Ann");
    let (_, welcome) = school.telnet("Cem");
    assert_says(&welcome, "For your class: Hello");
    assert_says(&welcome, "Homework Forks");
}
