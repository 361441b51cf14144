//! Tests of opening, closing and resizing the full screen.

use super::terminal::{AGREEMENT, DOWN, ENTER, LEFT, RIGHT, Terminal, UP, click};
use crate::games::GameSettings;
use crate::games::dice_race::RaceSettings;
use crate::hall::Rules;
use crate::net::Settings;
use crate::simulation::rig::{Rig, assert_says};

#[test]
fn every_way_out_restores_the_terminal() {
    type Way = fn(&mut Rig, &Terminal);
    let ways: [(Way, &str); 7] = [
        (|rig, it| rig.put(it.peer, b"screen off\r"), "Make your move"),
        (|rig, it| rig.put(it.peer, b"half\x03"), "Make your move"),
        (|rig, it| rig.put(it.peer, b"\xff\xf4\xff\xfd\x06"), "Make your move"),
        (|rig, it| rig.put(it.peer, b"\xff\xfe\x01"), "Make your move"),
        (|rig, it| rig.put(it.peer, b"\x04"), "Goodbye."),
        (|rig, it| rig.hang_up(it.peer, false), "The full screen is off."),
        (|rig, _| rig.net.close(rig.now), "The server is shutting down."),
    ];
    for (leave, said) in ways {
        let mut rig = Rig::default();
        let mut ann = Terminal::join(&mut rig, "Ann");
        ann.press(&mut rig, "play computer\r");
        leave(&mut rig, &ann);
        assert_says(&ann.look(&mut rig), said);
        ann.assert_restored();
        assert_eq!(rig.net.open_screens(), 0);
    }
}

#[test]
fn it_opens_again_though_the_answers_to_its_closing_come_late() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    ann.press(&mut rig, "screen off\r\0screen\r\n");
    rig.put(ann.peer, &[b"\xff\xfe\x01\xff\xfe\x03", AGREEMENT].concat());
    assert_says(&ann.look(&mut rig), "Play the computer");
    assert!(!ann.received.contains(&0xff));
}

#[test]
fn a_client_that_is_silent_or_refuses_is_told_and_gets_color_until_it_agrees() {
    for answer in [&b""[..], b"\xff\xfc\x1f\xff\xfe\x03\xff\xfe\x01"] {
        let mut rig = Rig::default();
        let ann = rig.join("Ann");
        assert_says(&rig.ask(ann, "screen\nshow players"), "Name: Ann");
        rig.reload();
        rig.put(ann, answer);
        rig.wait(if answer.is_empty() { 1500 } else { 0 });
        let heard = rig.heard(ann);
        assert!(heard.contains("will not negotiate") && !heard.contains('\x1b'), "{heard}");
        assert_says(&rig.ask(ann, "play computer"), "\x1b[48;5;26m");
        // The agreement comes late over a slow link, or when a BusyBox user switches modes.
        rig.put(ann, AGREEMENT);
        let late = rig.heard(ann);
        assert!(late.contains("\x1b[?1049h") && late.contains("Your move"), "{late}");
    }
}

#[test]
fn it_follows_a_resize_and_a_small_window_gets_a_small_board() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    ann.press(&mut rig, "play computer 3+2\rhal");
    assert_says(&ann.resize(&mut rig, 50, 16), " 1  2  3  4  5  6  7");
    assert_eq!(ann.input(), ("> hal".into(), 5));
    assert_says(&ann.look(&mut rig), " · Enter plays ───");
    let screen = ann.press(&mut rig, &["\x15", &click(5, 4), ENTER].concat());
    assert!(ann.rows()[8].starts_with("  .  X ") && screen.contains("3:02"), "{screen}");
    assert_says(&ann.resize(&mut rig, 200, 70), "▅▇▇▅");
    assert_eq!(ann.input(), (">".into(), 2));
}

#[test]
fn every_track_fits_80_by_24_with_its_racers() {
    for squares in [10, 25, 51, 52, 200] {
        let race = RaceSettings { squares, ..RaceSettings::default() };
        let rules = Rules { games: GameSettings { race }, ..Rules::default() };
        let mut rig = Rig::new(Settings { rules, ..Settings::default() }, 1);
        let screen = Terminal::join(&mut rig, "Ann").press(&mut rig, "play computer dice 3+2\r");
        for wanted in ["Your move", "3:00", "Ann (you): 0", "Computer: 0"] {
            assert_says(&screen, wanted);
        }
    }
}

/// Skipping unchanged rows and scrolling must never leave stale text on the screen.
#[test]
fn changes_add_up_to_what_a_fresh_painting_shows() {
    let (mut rig, mut rng) = (Rig::default(), fastrand::Rng::with_seed(1));
    let (mut ann, bob) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"));
    let starts = ["play computer 1+0", "play computer ttt", "play computer dice", "help"];
    let keys = [UP, DOWN, LEFT, RIGHT, "\t", "\x1b[5~", "\x1b[6~", "한", "x", "\x7f", "\x15"];
    for _ in 0..120 {
        for _ in 0..6 {
            let mut typed = |lines: &[&str]| format!("\x15{}\r", rng.choice(lines).unwrap());
            let (start, end) = (typed(&starts), typed(&["resign", "review", "4"]));
            let talk = format!("tell Ann: {}", "a 한".repeat(rng.usize(1..60)));
            match rng.u8(..24) {
                0 | 1 => ann.press(&mut rig, &start),
                2 => ann.press(&mut rig, &end),
                3 => ann.press(&mut rig, &click(rng.usize(32..90), rng.usize(..30))),
                4 => ann.resize(&mut rig, rng.u8(20..130), rng.u8(8..60)),
                5..9 => rig.ask(bob, &talk),
                _ => ann.press(&mut rig, rng.choice(keys).unwrap()),
            };
            rig.wait(400);
            ann.look(&mut rig);
        }
        let shown = |it: &Terminal| (it.rows(), it.input());
        let before = shown(&ann);
        ann.press(&mut rig, "\x0c");
        assert_eq!(before, shown(&ann));
    }
}
