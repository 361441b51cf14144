use super::fields::FIELDS;
use super::{decode, encode};
use crate::dialect::LineError;
use crate::games::dice_race::RaceSettings;
use crate::games::{Game, GameKind, Outcome, Played};
use crate::hall::{AccountCommand, Channel, ChatEvent, Command, End, Event, LobbyCommand};
use crate::hall::{ListCommand, Viewer};
use crate::hall::{RecordEvent, Refusal, Request, Situation, TableCommand, TableEvent, TableView};
use crate::limits::DICE_TABLE_ROLLS;
use crate::model::{Ending, GameRecord, Name, Occupant, Participant, PlayerId, Terms};
use serde_json::{Value, json};

const IDLE: Viewer = Viewer::guest(Situation::Idle);

fn command(line: &str) -> Command<'_> {
    let mut out = Vec::new();
    let command = decode(Ok(line), IDLE, &mut Default::default(), &mut out);
    assert_eq!(String::from_utf8_lossy(&out), "");
    command.unwrap().0
}

fn answer(line: Result<&str, LineError>) -> Value {
    let mut out = Vec::new();
    assert_eq!(decode(line, IDLE, &mut Default::default(), &mut out), None);
    serde_json::from_slice(&out).unwrap()
}

fn encoded(event: Event) -> Value {
    let mut out = Vec::new();
    encode(event, &mut Default::default(), &mut None, &mut out);
    assert!(!out.contains(&b'\n'));
    serde_json::from_slice(&out).unwrap()
}

fn participants() -> [Participant; 2] {
    let ann = Participant::for_tests("Ann", Occupant::Player(PlayerId::default()));
    [ann, Participant::for_tests("Bob", Occupant::Computer { level: 3 })]
}

fn after(kind: GameKind, moves: &[u8]) -> (Game, Option<Played>) {
    let fixed = RaceSettings { squares: 10, shuffled: false, ..RaceSettings::default() };
    let mut game = Game::new(
        kind,
        2,
        crate::games::GameSettings { race: fixed },
        &mut fastrand::Rng::with_seed(0),
    );
    let mut last = None;
    for &at in moves {
        last = Some(game.play(game.to_move().unwrap(), at).unwrap());
    }
    (game, last)
}

fn view<'a>(
    (game, last): &'a (Game, Option<Played>),
    participants: &'a [Participant],
) -> TableView<'a> {
    let to_move = game.to_move().filter(|_| game.outcome().is_none());
    let time_left = Some(std::time::Duration::from_millis(1500));
    TableView {
        game,
        participants,
        you: Some(0),
        to_move,
        last: *last,
        left_by: None,
        adjourned: false,
        time_left,
        terms: None,
        rated: false,
        offers: Default::default(),
    }
}

#[test]
fn unknown_fields_are_ignored_whatever_they_hold() {
    let line = r#"{"x":[{"move":1}],"name":{"a":[]},"move":4.0,"page":"two","type":"move"}"#;
    assert_eq!(command(line), Command::Table(TableCommand::Move(4)));
}

#[test]
fn a_near_miss_for_a_field_that_the_request_takes_gets_a_notice() {
    let misses = [("Game", "game"), ("gmae", "game"), ("moveMillis", "move_millis")];
    for (typed, meant) in misses {
        let (line, mut out) = (format!(r#"{{"type":"play_computer","{typed}":1}}"#), Vec::new());
        let done = decode(Ok(&line), IDLE, &mut Default::default(), &mut out);
        assert_eq!(done, Some((command(r#"{"type":"play_computer"}"#), None)));
        let notice: Value = serde_json::from_slice(&out).unwrap();
        assert_eq!([&notice["type"], &notice["field"], &notice["meant"]], ["notice", typed, meant]);
        assert!(notice["message"].as_str().unwrap().contains(typed));
    }
    command(r#"{"type":"roll","Game":"dice"}"#);
    command(r#"{"type":"ladder","game":"dice","Game":"dice","colour":"red"}"#);
    let clock = r#"{"type":"play_computer","clock":{"base_millis":60000,"incrementMillis":2000}}"#;
    for clock in [clock, &clock.replace("incrementMillis", "increment")] {
        assert_eq!(answer(Ok(clock))["field"], "clock");
    }
}

#[test]
fn the_order_of_keys_changes_nothing_even_with_a_slip_among_them() {
    let heard = |line: String| {
        let mut out = Vec::new();
        (format!("{:?}", decode(Ok(&line), IDLE, &mut Default::default(), &mut out)), out)
    };
    let clock = |keys: &str| {
        heard(format!(r#"{{"type":"play_computer","clock":{{"base_millis":60000,{keys}}}}}"#))
    };
    let clean = clock(r#""increment_millis":0"#);
    assert_eq!(clock(r#""inc":1,"increment_millis":0"#), clean);
    assert_eq!(clock(r#""increment_millis":0,"inc":1"#), clean);
    assert_eq!(clock(r#""increment_millis":null"#), clean);
    let slips = |keys: &str| heard(format!(r#"{{"type":"play_computer",{keys}}}"#));
    assert_eq!(slips(r#""Game":1,"gmae":1"#), slips(r#""gmae":1,"Game":1"#));
}

#[test]
fn optional_fields_have_defaults_and_null_is_absence() {
    let expected = Command::Lobby(LobbyCommand::PlayComputer {
        terms: Terms::standard(GameKind::ConnectFour),
        level: 2,
    });
    assert_eq!(command(r#"{"type":"play_computer","level":null}"#), expected);
}

#[test]
fn a_number_out_of_range_never_wraps_round_to_a_legal_one() {
    for number in ["260", "-252", "18446744073709551620", "1e30"] {
        let line = format!(r#"{{"type":"move","move":{number}}}"#);
        assert_eq!(command(&line), Command::Table(TableCommand::InvalidMove));
    }
}

#[test]
fn an_empty_array_is_a_list_of_names_too() {
    assert_eq!(command(r#"{"type":"who","names":[]}"#), ListCommand::Who(Vec::new()).into());
}

#[test]
fn escapes_are_undone() {
    let expected = Command::Account(AccountCommand::Enter {
        name: "Jürgen".into(),
        password: Some(" \"a ".into()),
        language: None,
    });
    assert_eq!(
        command(r#"{"typ\u0065":"hello","name":"J\u00fcrgen","password":" \"a "}"#),
        expected
    );
}

#[test]
fn each_fault_has_its_code_and_none_repeats_the_input() {
    let cases = [
        (r#"{"type":"hello","password":"hunter2"#, "bad_json", None),
        (r#"{"type":"ping"} hunter2"#, "bad_json", None),
        (r#""hunter2""#, "bad_json", None),
        (r#"{"type":"hunter2"}"#, "unknown_type", None),
        (r#"{"password":"hunter2"}"#, "missing_field", Some("type")),
        (r#"{"type":"hello","password":"hunter2"}"#, "missing_field", Some("name")),
        (r#"{"type":"register","password":["hunter2"]}"#, "bad_field", Some("password")),
        (r#"{"type":"move","move":4.5}"#, "bad_field", Some("move")),
        (r#"{"type":"play","game":"hunter2"}"#, "bad_field", Some("game")),
        (r#"{"type":"hello","name":"Ann","token":"hunter2"}"#, "bad_token", None),
        (
            r#"{"type":"hello","name":"A","token":"+123456789abcdef0123456789abcdef"}"#,
            "bad_token",
            None,
        ),
    ];
    for (line, code, field) in cases {
        let error = answer(Ok(line));
        assert_eq!(
            (error["code"].as_str(), error["field"].as_str()),
            (Some(code), field),
            "{line}"
        );
        assert!(!error.to_string().contains("hunter2"), "{error}");
    }
    assert_eq!(answer(Err(LineError::TooLong))["code"], "too_long");
    assert_eq!(answer(Err(LineError::NotUtf8))["code"], "bad_utf8");
}

#[test]
fn an_unknown_type_is_told_the_nearest_only_if_that_is_close() {
    let told = |kind| answer(Ok(&json!({ "type": kind }).to_string()))["message"].to_string();
    assert!(told("Mvoe").contains("nearest is 'move'"));
    assert!(told("playComputer").contains("nearest is 'play_computer'"));
    assert!(told("play-computer").contains("nearest is 'play_computer'"));
    assert!(!told("subscribe").contains("nearest"));
}

#[test]
fn an_empty_line_gives_nothing() {
    let mut out = Vec::new();
    assert_eq!(decode(Ok("  "), IDLE, &mut Default::default(), &mut out), None);
    assert!(out.is_empty());
}

#[test]
fn help_names_each_requests_fields_rightly() {
    for (_, form) in Request::in_json() {
        let kind = form.name;
        let mut request = json!({ "type": kind });
        // Only a card can stand for the name.
        let name = (kind == "hello").then_some("name");
        for field in form.fields().filter(|field| !field.ends_with('?')).chain(name) {
            assert_eq!(answer(Ok(&request.to_string()))["field"], field, "{kind}");
            request[field] = match field {
                "move" | "number" | "played" => json!(1),
                "words" | "names" => json!(["status"]),
                "login_token" | "secret" => json!("0".repeat(32)),
                _ => json!("a"),
            };
        }
        let (line, mut out) = (request.to_string(), Vec::new());
        decode(Ok(&line), IDLE, &mut Default::default(), &mut out);
        assert!(!out.starts_with(br#"{"type":"error""#), "{kind}");
        for field in form.fields().filter_map(|field| field.strip_suffix('?')) {
            let mut request = request.clone();
            request[field] = json!([[]]);
            assert_eq!(answer(Ok(&request.to_string()))["field"], field, "{kind}");
        }
    }
    let help = answer(Ok(r#"{"type":"help"}"#)).to_string();
    assert!(help.contains(r#""invite""#) && !help.contains(r#""resign""#));
}

#[test]
fn a_turn_holds_the_whole_position() {
    let (game, participants) = (after(GameKind::TicTacToe, &[4, 5]), participants());
    let expected = json!({
        "type": "turn", "cause": "move", "your_turn": true, "to_move": 0,
        "legal_moves": [0, 1, 2, 3, 6, 7, 8], "millis_left": 1500, "can": ["takeback", "hint"],
        "game": "tic-tac-toe", "you": 0, "rated": false,
        "players": [{"name": "Ann"}, {"name": "Bob", "level": 3}],
        "last": {"seat": 1, "move": 5, "cell": [1, 2]},
        "board": [[null, null, null], [null, 0, 1], [null, null, null]],
        "moves": [4, 5], "winning_cells": [],
    });
    assert_eq!(encoded(Event::Table(&TableEvent::Moved(view(&game, &participants)))), expected);
}

#[test]
fn the_end_marks_the_winning_line_with_the_top_row_first() {
    let (game, participants) =
        (after(GameKind::ConnectFour, &[7, 1, 7, 1, 7, 1, 7]), participants());
    let end = End { outcome: Some(Outcome::Won(0)), forfeit: None, rematch: true };
    let ended =
        encoded(Event::Table(&TableEvent::Ended { table: view(&game, &participants), end }));
    assert_eq!((&ended["result"], &ended["reason"]), (&json!("win"), &json!("played")));
    assert_eq!(ended["board"][5], json!([1, null, null, null, null, null, 0]));
    assert_eq!(ended["last"]["cell"], json!([2, 6]));
    assert_eq!(ended["winning_cells"], json!([[2, 6], [3, 6], [4, 6], [5, 6]]));
}

#[test]
fn a_roll_reports_all_that_it_did() {
    let (game, participants) = (after(GameKind::Dice, &[3]), participants());
    let turn = encoded(Event::Table(&TableEvent::Moved(view(&game, &participants))));
    assert_eq!(
        turn["last"],
        json!({"seat": 0, "die": 3, "effect": "jump", "square": 6, "caught": []})
    );
    assert_eq!(turn["pieces"][0], json!({"square": 6, "resting": false}));
    assert_eq!(turn["track"][5], "island");
}

#[test]
fn the_longest_race_replays_within_the_output_limit() {
    let (start, _) = after(GameKind::Dice, &[]);
    // Each racer catches the other on square 1, for ever.
    let (game, _) = after(GameKind::Dice, &[1; DICE_TABLE_ROLLS]);
    let record = GameRecord {
        game: GameKind::Dice,
        seats: Vec::new(),
        setup: game.setup(),
        moves: game.moves().to_vec(),
        outcome: Outcome::Draw,
        ending: Ending::Played,
        ended_unix_seconds: 0,
        terms: Default::default(),
    };
    let replay = encoded(Event::Record(&RecordEvent::Replay {
        number: 1,
        record: &record,
        start: &start,
        zone: Default::default(),
    }));
    assert_eq!(replay["rolls"][DICE_TABLE_ROLLS - 1], json!([1, 1, "plain", 1, [0]]));
    assert!(replay.to_string().len() < 48 * 1024);
}

#[test]
fn talk_stays_a_string() {
    let text = r#"","type":"goodbye\"#;
    let talk = encoded(Event::Chat(&ChatEvent::Talk {
        from: Name::computer(),
        is_organizer: false,
        channel: Channel::Lobby,
        text,
    }));
    assert_eq!((&talk["type"], &talk["text"]), (&json!("talk"), &json!(text)));
}

#[test]
fn a_rate_limit_says_how_long_to_wait() {
    let error = encoded(Event::Refused(Refusal::TalkTooFast { seconds: 3 }));
    assert_eq!((&error["code"], &error["seconds"]), (&json!("talk_too_fast"), &json!(3)));
}

#[test]
fn a_move_and_its_turn_allocate_nothing() {
    let participants = participants();
    let mut out = Vec::with_capacity(4096);
    for kind in GameKind::ALL {
        let game = after(kind, &[1, 2]);
        let counted = allocation_counter::measure(|| {
            assert!(
                decode(Ok(r#"{"type":"move","move":4}"#), IDLE, &mut Default::default(), &mut out)
                    .is_some()
            );
            encode(
                Event::Table(&TableEvent::Moved(view(&game, &participants))),
                &mut Default::default(),
                &mut None,
                &mut out,
            );
        });
        assert_eq!(counted.count_total, 0);
    }
}

#[test]
fn the_manual_lists_every_request_with_its_fields() {
    let manual = include_str!("../../../docs/json.md");
    for (_, form) in Request::in_json() {
        let kind = form.name;
        let fields: Vec<_> = form.fields().map(|field| format!("`{field}`")).collect();
        let row = format!("| `{kind}` | {} |", fields.join(", ")).replace("  ", " ");
        let line = manual.lines().find(|line| line.starts_with(&row));
        let replies = line.and_then(|line| line.rsplit('|').nth(1));
        let replies = replies.unwrap_or_else(|| panic!("docs/json.md lacks {row}"));
        for reply in form.replies {
            assert!(replies.contains(&format!("`{reply}`")), "{row} lacks the reply `{reply}`");
        }
    }
}

#[test]
fn a_qr_code_is_square_and_its_text_has_a_limit() {
    let of = |text: &str| answer(Ok(&json!({ "type": "qr_code", "text": text }).to_string()));
    let longest = "a".repeat(crate::limits::QR_CODE_BYTES);
    let rows: Vec<String> = serde_json::from_value(of(&longest)["rows"].take()).unwrap();
    assert!(rows.iter().all(|row| row.len() == rows.len()));
    assert!(rows[0].starts_with("11111110") && rows[0].ends_with("01111111"));
    assert_eq!(of(&(longest + "a"))["code"], "too_long");
}

/// `TRANSCRIPTS_RECORD=1 cargo test --lib the_pages_types` writes the file anew.
#[test]
fn the_pages_types_are_those_of_the_table() {
    let mut types = String::from(
        "// Every request with its fields. A test writes this from the table in hall/requests.rs.\n\n\
        import type { Game } from \"./protocol.js\";\n\nexport interface Requests {\n",
    );
    for (_, form) in Request::in_json() {
        let declare = |field: &str| {
            let (_, kind) = FIELDS.iter().find(|it| it.0 == field.trim_end_matches('?')).unwrap();
            format!("    {field}: {kind};\n")
        };
        let fields: String = form.fields().chain(["id?"]).map(declare).collect();
        types += &format!("  {}: {{\n{fields}  }};\n", form.name);
    }
    types += "}\n\nexport type Request = { [T in keyof Requests]: { type: T } & Requests[T] }[keyof Requests];\n";
    assert_generated("requests.d.ts", &types);
}

#[test]
fn the_pages_types_of_refused_requests_are_those_of_the_table() {
    let refused_in = |situation| {
        let may = move |request: Request, situation| {
            let viewers =
                [false, true].map(|registered| Viewer { registered, ..Viewer::guest(situation) });
            viewers.iter().any(|viewer| viewer.may(request.row().permission))
        };
        let lost = move |request| may(request, Situation::Idle) && !may(request, situation);
        Request::in_json().filter(move |&(request, _)| lost(request)).map(|(_, form)| form.name)
    };
    let playing =
        Situation::playing(&Game::from_moves(GameKind::ConnectFour, &[]).unwrap(), 0, false);
    let in_game: Vec<_> =
        refused_in(playing).chain(crate::hall::Action::ALL.map(|it| it.id())).collect();
    let invited: Vec<_> = refused_in(Situation::Invited).collect();
    let script = format!(
        "// What the server refuses when. A test writes this from the table in hall/requests.rs.\n\n\
        /** A game's `can` lifts some of these. */\n\
        export const REFUSED_IN_GAME = {in_game:?};\n\
        export const REFUSED_WHILE_INVITED = {invited:?};\n"
    );
    assert_generated("refusals.js", &script);
}

fn assert_generated(file: &str, content: &str) {
    let path = format!("{}/src/web/page/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("TRANSCRIPTS_RECORD").is_some() {
        std::fs::write(&path, content).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), content);
}

#[test]
fn help_lists_what_a_stranger_is_served() {
    let listed = |viewer| {
        let mut out = Vec::new();
        decode(Ok(r#"{"type":"help"}"#), viewer, &mut Default::default(), &mut out);
        let help = String::from_utf8(out).unwrap();
        ["hello", "review", "ladder", "say"].map(|it| help.contains(&format!(r#""type":"{it}""#)))
    };
    let stranger = Viewer::guest(Situation::Naming);
    assert_eq!(listed(stranger), [true, true, true, false]);
    assert_eq!(listed(Viewer { guests_allowed: false, ..stranger }), [true, false, false, false]);
}
