//! From the setup link to a pupil who logs in by card.

use crate::admin::{admin, assert_fails};
use crate::common::{BINARY, Server, command};
use crate::json::Speaks;
use crate::{https, web};
use rustix::process::Signal;
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

fn admin_json(server: &Server, words: &[&str]) -> Value {
    let said = admin(&server.data, &[words, &["--json"]].concat());
    said.lines().next().unwrap().parse().unwrap()
}

#[test]
fn a_first_start_ends_with_the_link_that_the_operator_can_print_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(BINARY, folder.path(), &[]).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let link = lines.skip_while(|line| line != "ready").find(|line| line.contains("#setup="));
    let again = admin(folder.path(), &["setup"]);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(again.ends_with(&format!("{}\n", link.unwrap())), "{again}");
}

#[test]
fn behind_a_proxy_the_operator_is_told_what_to_add_to_its_address() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let url = admin_json(&server, &["setup"])["url"].take();
    let (_, secret) = url.as_str().unwrap().split_once("#setup=").unwrap();
    let said = admin(&server.data, &["setup"]);
    assert!(said.ends_with(&format!("add this to its address:\n  #setup={secret}\n")), "{said}");
}

#[test]
fn the_link_makes_one_organizer_and_is_then_worthless() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let url = admin_json(&server, &["setup"])["url"].take();
    let (address, secret) = url.as_str().unwrap().split_once("/#setup=").unwrap();
    assert_eq!(address, format!("https://{}", server.address("web")));
    admin(&server.data, &["reload"]);
    let setup =
        |secret, name| json!({"type": "setup", "secret": secret, "name": name, "password": "pw"});

    let (_guest, mut lee) = (server.join("Kim"), https::open(&server));
    assert_eq!(lee.refusal(setup("wrong", "Ms Lee")), "bad_secret");
    assert_eq!(lee.refusal(setup(secret, "Kim")), "name_taken");
    assert_eq!(lee.refusal(setup(secret, "")), "bad_name");
    assert_eq!(lee.request(setup(secret, "Ms Lee"), "welcome")["organizer"], true);
    assert_eq!(lee.refusal(json!({"type": "admin", "words": ["setup"]})), "operator_only");
    assert_eq!(https::open(&server).refusal(setup(secret, "Eve")), "bad_secret");
    assert!(!server.stop(Signal::KILL).1.contains(secret), "the log has the secret");

    let server = Server::start_in(folder.path(), &[]);
    assert_fails(&server.data, &["setup"], "has an organizer already");
    let hello = json!({"type": "hello", "name": "ms lee", "password": "pw"});
    assert_eq!(https::open(&server).request(hello, "welcome")["organizer"], true);
}

#[test]
fn a_card_logs_in_with_no_password_work_until_the_password_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (data, list) = (folder.path().join("data"), folder.path().join("7b.csv"));
    let server = Server::start_in(&data, &[]);
    fs::write(&list, "Name\nAnn\nBob\nCy\nDee\n").unwrap();
    let made = admin_json(&server, &["accounts", "import", list.to_str().unwrap(), "--cards"]);
    let [ann, bob, cy, dee] = [0, 1, 2, 3].map(|row| &made["accounts"][row]);
    assert!(
        admin(&data, &["accounts", "add", "Eve"])
            .lines()
            .any(|it| it.ends_with("name,password,group"))
    );
    server.stop(Signal::TERM);
    let stored = fs::read(data.join("parlor.db")).unwrap();
    let card = ann["card"].as_str().unwrap();
    for form in [card.as_bytes(), &u128::from_str_radix(card, 16).unwrap().to_be_bytes()] {
        assert!(!stored.windows(form.len()).any(|it| it == form), "the store has the secret");
    }

    let server = Server::start_in(&data, &[]);
    let hello = |pupil: &Value| json!({"type": "hello", "card": pupil["card"]});
    admin(&data, &["accounts", "rename", "Ann", "Anna"]);
    let mut anna = web::open(&server);
    assert_eq!(anna.request(hello(ann), "welcome")["name"], "Anna");
    assert_eq!(server.worker("password"), None);

    let change =
        json!({"type": "change_password", "password": ann["password"], "new_password": "x"});
    anna.request(change, "password_changed");
    admin(&data, &["reset-password", "Bob"]);
    admin(&data, &["accounts", "delete", "Cy"]);
    for pupil in [ann, bob, cy, &json!({"card": "nonsense"})] {
        assert_eq!(web::open(&server).refusal(hello(pupil)), "bad_card", "{pupil}");
    }
    admin(&data, &["ban", "Dee"]);
    assert_eq!(web::open(&server).request(hello(dee), "goodbye")["reason"], "banned");
}
