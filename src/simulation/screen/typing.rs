//! Tests of the full screen's input line and log.

use super::terminal::{DOWN, LEFT, Terminal, UP};
use crate::dialect::Port;
use crate::simulation::restarts::log_in;
use crate::simulation::rig::{Rig, assert_says};

#[test]
fn arriving_talk_and_a_reload_never_tear_the_line() {
    let mut rig = Rig::default();
    let (mut ann, bob) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"));
    ann.press(&mut rig, &["say 안녕 wrld", LEFT, LEFT, LEFT].concat());
    rig.ask(bob, "say hi Ann");
    assert_says(&ann.look(&mut rig), "* [lobby] Bob: hi Ann");
    assert_eq!(ann.input(), ("> say 안녕 wrld".into(), 12));
    rig.put(ann.peer, b"\xc3");
    rig.settle();
    rig.reload();
    ann.look(&mut rig);
    assert_eq!(ann.received, b"");
    rig.put(ann.peer, b"\xb6\r");
    assert_says(&rig.heard(bob), "Ann: 안녕 wörld");
}

#[test]
fn the_line_has_a_shell_s_editing_and_history() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    let mut after = |keys: &[&str]| {
        ann.press(&mut rig, &keys.concat());
        ann.input().0
    };
    assert_eq!(after(&["ay 한글\x7f two\x17one\x01s"]), "> say 한 one");
    assert_eq!(after(&["\x05\rxsay 2!\x1b[H\x1b[3~\x1b[F", LEFT, "\x0b"]), "> say 2");
    assert_eq!(after(&["\r", UP, UP, UP]), "> say 한 one");
    assert_eq!(after(&[DOWN]), "> say 2");
    assert_eq!(after(&[DOWN]), ">");
    assert_eq!(after(&["half", UP, DOWN]), "> half");
    assert_eq!(after(&["\x15"]), ">");
}

#[test]
fn a_password_is_hidden_and_kept_nowhere() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    assert_says(&ann.press(&mut rig, &["register\rsesame", UP].concat()), "Choose a password:");
    assert_eq!(ann.input().0, "> ******");
    assert_says(&ann.press(&mut rig, "\rsesame\r"), "Registered.");
    assert!(!ann.received.contains(&0xff), "the echo has changed hands");
    ann.press(&mut rig, &UP.repeat(3));
    assert_eq!(ann.input().0, "> register");

    ann.press(&mut rig, "\x15password\rsesam");
    rig.wait(200_000);
    ann.look(&mut rig);
    assert_eq!(ann.input().0, ">", "the prompt has timed out");
}

#[test]
fn long_talk_is_wrapped_on_the_screen_and_after_it() {
    let mut rig = Rig::default();
    let (mut ann, bob) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"));
    let talk = format!("say {}end", "가나다 ".repeat(49));
    ann.press(&mut rig, "play computer\r");
    rig.ask(bob, &talk.replacen("say", "tell Ann:", 1));
    assert_says(&ann.look(&mut rig), "\n    가나다 가나다");
    let screen = ann.press(&mut rig, "\x1b[5~");
    assert_says(&screen, "* [to Ann] Bob: 가나다");

    ann.resize(&mut rig, 40, 24);
    ann.press(&mut rig, "resign\rscreen off\r");
    assert_says(&rig.ask(bob, &talk), &talk[4..]);
    let heard = rig.heard(ann.peer);
    assert_eq!((heard.lines().count(), heard.matches("가나다").count()), (11, 49));
    assert!(heard.lines().all(|line| line.starts_with("* ")), "{heard}");
}

#[test]
fn a_line_that_is_too_long_or_not_utf8_is_refused_and_not_cut() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    ann.press(&mut rig, &format!("say {}", "x".repeat(2000)));
    assert!((40..80).contains(&ann.input().1));
    assert_says(&ann.press(&mut rig, "\r"), "too long");
    rig.put(ann.peer, b"say J\xfcrgen\r");
    assert_says(&ann.look(&mut rig), "not UTF-8");
}

#[test]
fn a_wide_language_keeps_the_columns() {
    let mut rig = Rig::default();
    let (mut ann, _) = (Terminal::join(&mut rig, "Ann"), rig.join("민수"));
    assert_says(&ann.press(&mut rig, "language ko\r"), "컴퓨터와 하기");
    let cell = |row, column| ann.emulator.screen().cell(row, column).unwrap().contents().to_owned();
    assert_eq!([cell(2, 35), cell(3, 35), cell(0, 78)], ["플", "민", "n"]);
}

#[test]
fn a_pasted_line_waits_for_enter_even_across_a_reload() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    assert!(ann.emulator.screen().bracketed_paste());
    ann.press(&mut rig, "play computer\r\x1b[200~res");
    rig.reload();
    assert_says(&ann.press(&mut rig, "ign\r\n\x1b[201~"), "Your move");
    assert_says(&ann.press(&mut rig, "\r"), "You have resigned");
    ann.press(&mut rig, "register\r\x1b[200~sesame\r\x1b[201~\r");
    assert_says(&ann.press(&mut rig, "sesame\r"), "Registered.");
}

#[test]
fn a_busy_lobby_leaves_private_talk_in_the_log() {
    let mut rig = Rig::default();
    let (mut ann, bob) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"));
    rig.ask(bob, "tell Ann: meet me at five");
    for number in 0..60 {
        rig.wait(1000);
        rig.ask(bob, &format!("say this is line {number}"));
    }
    assert_says(&ann.look(&mut rig), "line 59");
    assert_says(&ann.press(&mut rig, &"\x1b[5~".repeat(9)), "meet me at five");
}

#[test]
fn an_account_remembers_the_screen_for_a_client_that_speaks_telnet() {
    let mut rig = Rig::default();
    let peer = rig.register("Ann\nstyle plain");
    rig.put(peer, b"\xff\xfd\x01\xff\xfe\x01");
    Terminal::open(&mut rig, peer).press(&mut rig, "exit\r");
    let (script, told) = log_in(&mut rig, "Ann");
    assert!(told.contains("Welcome") && !told.contains('\x1b'), "{told}");
    rig.reload();
    rig.ask(script, "exit");
    for has_screen in [true, false] {
        let mut ann = Terminal::on(rig.dial(Port::ConnectFour, "127.0.0.1"));
        ann.press(&mut rig, "Ann\r\n");
        rig.put(ann.peer, b"\xff\xfd\x01");
        assert_says(&ann.press(&mut rig, "secret\r\n"), "Welcome");
        assert_eq!(ann.emulator.screen().alternate_screen(), has_screen);
        ann.press(&mut rig, "screen off\r\n");
        assert_says(&rig.ask(ann.peer, "play computer\nresign\nexit"), "You are X");
    }
}

#[test]
fn a_small_board_and_its_text_agree_on_the_marks() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    ann.resize(&mut rig, 106, 14);
    let screen = ann.press(&mut rig, "play computer\r");
    assert!(screen.contains("X Ann") && !screen.contains('●'), "{screen}");
}
