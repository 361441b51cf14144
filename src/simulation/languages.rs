//! Tests of how a player's choice, their account and the server's setting decide the language.

use super::rig::{Peer, Rig, assert_says};
use crate::dialect::Port;
use crate::wire::java_utf::write_frame;
use serde_json::json;

fn dial(rig: &mut Rig, port: Port) -> Peer {
    rig.dial(port, "127.0.0.1")
}

fn http(rig: &mut Rig, path: &str, headers: &str) -> String {
    let peer = dial(rig, Port::Web);
    rig.ask(peer, &format!("GET {path} HTTP/1.1\r\nHost: parlor\r\n{headers}"))
}

#[test]
fn at_the_name_prompt_only_a_colon_makes_it_a_command() {
    let mut rig = Rig::default();
    for name in ["language de", "Tschüss", "종료", "spiele"] {
        rig.join(name);
    }
    let peer = dial(&mut rig, Port::ConnectFour);
    assert_says(&rig.ask(peer, "language: xx"), "de (Deutsch), ko (한국어).\r\nPlease enter");
    assert_says(&rig.ask(peer, "language: de"), "Bitte gib deinen Namen ein:");
    assert_says(&rig.ask(peer, "Sprache: 한국어"), "이름을 입력하세요:");
    assert_says(&rig.ask(peer, "민수"), "환영해요");
    let peer = dial(&mut rig, Port::TicTacToe);
    assert_says(&rig.ask(peer, "language de"), "Willkommen bei Tic Tac Toe");
}

#[test]
fn a_bare_name_still_invites_a_player_who_is_called_like_a_command() {
    let mut rig = Rig::default();
    let [ann, _, _] = ["Ann", "Regeln", "language de"].map(|name| {
        let peer = dial(&mut rig, Port::TicTacToe);
        rig.ask(peer, &format!("start\r\n{name}"));
        peer
    });
    assert_says(&rig.ask(ann, "regeln"), "You have invited Regeln");
    assert_says(&rig.ask(ann, "cancel\r\nlanguage de"), "You have invited language de");
    assert_says(&rig.ask(ann, "cancel\r\n규칙"), "The rules of");
}

#[test]
fn each_hearer_gets_their_own_language_also_after_a_reload() {
    let mut rig = Rig::default();
    let [ann, bob, eva, minsu] = ["Ann", "Bob", "Eva", "민수"].map(|name| rig.join(name));
    rig.ask(eva, "language de");
    rig.ask(minsu, "language ko");
    rig.reload();
    rig.ask(ann, "say hi");
    for (peer, line) in [(bob, "[lobby] Ann"), (eva, "[Lobby] Ann"), (minsu, "[로비] Ann")] {
        assert_says(&rig.heard(peer), line);
    }
    rig.start_game(ann, bob);
    rig.ask(eva, "zuschauen Ann");
    rig.ask(minsu, "관전 Ann");
    rig.ask(ann, "4");
    assert_says(&rig.heard(eva), "Spieler Ann hat Spalte 4 gespielt.");
    assert_says(&rig.heard(minsu), "Ann 님이 4열에 뒀어요.");
    assert_says(&rig.ask(bob, "language de"), "Dein Zug");
}

#[test]
fn an_account_keeps_a_choice_and_no_default() {
    let mut rig = Rig::default();
    let ann = rig.register("Ann");
    rig.ask(ann, "language ko\r\nexit");
    let log_in = |rig: &mut Rig, field: &str, tag: &str| {
        let peer = dial(rig, Port::ConnectFour);
        let hello = json!({"type": "hello", "name": "Ann", "password": "secret", field: tag});
        let kept = rig.send(peer, hello)["language"].clone();
        (kept, rig.send(peer, json!({"type": "resign"}))["message"].clone())
    };
    let korean = (json!("ko"), json!("지금은 게임 중이 아니에요."));
    assert_eq!(log_in(&mut rig, "default_language", "de"), korean);
    // This login takes over from a connection that is still open.
    let german = (json!("de"), json!("Du bist in keiner Partie."));
    assert_eq!(log_in(&mut rig, "language", "de-AT"), german);
    for _ in 0..2 {
        let ann = dial(&mut rig, Port::ConnectFour);
        assert_says(&rig.ask(ann, "Ann\r\nsecret\r\nexit"), "Willkommen");
    }
}

#[test]
fn json_switches_and_names_the_choices() {
    let mut rig = Rig::default();
    let bot = rig.bot("Bot");
    let answer = rig.send(bot, json!({"type": "language", "language": "de"}));
    assert_eq!((&answer["language"], &answer["languages"][0]), (&json!("de"), &json!("en")));
    rig.reload();
    let error = rig.send(bot, json!({"type": "language", "language": "tlh"}));
    assert_eq!(error["code"], "bad_field");
    assert_says(error["message"].as_str().unwrap(), "Das Feld 'language' muss en, de");
}

#[test]
fn the_servers_language_is_at_once_for_all_who_have_chosen_none() {
    let mut rig = Rig::default();
    let (ann, bob, bot) = (rig.join("Ann"), rig.join("Bob"), rig.bot("Bot"));
    rig.ask(bob, "language en");
    let page = rig.open_browser("127.0.0.1", "");
    rig.ask_browser(page, r#"{"type":"hello","name":"Eva","default_language":"ko"}"#);
    rig.reload();
    rig.admin("set language de").unwrap();
    assert_says(&rig.ask(ann, "resign"), "in keiner Partie");
    assert_says(&rig.ask(bot, r#"{"type":"resign"}"#), "in keiner Partie");
    assert_says(&rig.ask(bob, "resign"), "not in a game");
    assert_says(&rig.ask_browser(page, r#"{"type":"resign"}"#), "게임 중이 아니에요");

    let newcomer = dial(&mut rig, Port::ConnectFour);
    assert_says(&rig.heard(newcomer), "Bitte gib deinen Namen ein:");
    assert_says(&http(&mut rig, "/", "Accept-Language: fr\r\n"), r#"<html lang="de">"#);
    assert_says(&http(&mut rig, "/x", ""), "Diese Seite gibt es nicht");
    assert_says(&http(&mut rig, "/x", "Accept-Language: fr, ko;q=0.8, en\r\n"), "그런 페이지");
}

#[test]
fn the_dice_port_keeps_its_own_lines_until_it_is_asked() {
    let mut rig = Rig::default();
    rig.admin("set language de").unwrap();
    let [old, new] = [&["Old"][..], &["language: de", "New"]].map(|frames| {
        let (peer, mut bytes) = (dial(&mut rig, Port::Dice), Vec::new());
        frames.iter().for_each(|text| write_frame(&mut bytes, format_args!("{text}")));
        rig.put(peer, &bytes);
        rig.settle();
        peer
    });
    rig.reload();
    rig.put(old, &[1]);
    let heard = rig.heard(old);
    ["New is just logged in", "칸 입니다."].iter().for_each(|line| assert_says(&heard, line));
    assert_says(&rig.heard(new), "Spieler Old ist");
}
