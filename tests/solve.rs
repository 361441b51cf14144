//! The solver, `parlor solve` and `parlor review`, against a referee that knows only the rules.

use fastrand::Rng;
use parlor::games::{ConnectFour, Outcome};
use parlor::solver::Solver;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const DRAWN_GAME: &str = "121212343434565656212121434343656565777777";

fn after(board: &ConnectFour, column: u8) -> Option<ConnectFour> {
    let mut next = board.clone();
    next.play(column).ok().map(|()| next)
}

/// Plain alpha-beta: exact between `low` and `high`.
fn referee(board: &ConnectFour, mut low: i8, high: i8) -> i8 {
    match board.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Won(_)) => return board.moves().len().div_ceil(2) as i8 - 22,
        None => {}
    }
    let children: Vec<_> = (1..=7).filter_map(|column| after(board, column)).collect();
    let ending = children.iter().find(|child| child.outcome().is_some());
    for child in ending.map_or(&children[..], std::slice::from_ref) {
        if low < high {
            low = low.max(-referee(child, -high, -low));
        }
    }
    low
}

fn referee_columns(board: &ConnectFour) -> [Option<i8>; 7] {
    [1, 2, 3, 4, 5, 6, 7].map(|column| Some(-referee(&after(board, column)?, -22, 22)))
}

/// A random game of `discs` moves, none of which wins or lets the next one win.
fn quiet_board(discs: usize, rng: &mut Rng) -> ConnectFour {
    let is_won = |board: &ConnectFour| matches!(board.outcome(), Some(Outcome::Won(_)));
    let mut board = ConnectFour::new();
    while board.moves().len() < discs {
        let quiet = (1..=7)
            .filter_map(|column| after(&board, column))
            .filter(|next| !(1..=7).filter_map(|column| after(next, column)).any(|b| is_won(&b)));
        board = rng.choice(quiet.collect::<Vec<_>>()).unwrap_or_default();
    }
    board
}

fn text(board: &ConnectFour) -> String {
    board.moves().iter().map(u8::to_string).collect()
}

fn start(subcommand: &str, args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.arg(subcommand).args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(subcommand: &str, args: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut child = start(subcommand, args);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn solve(args: &[&str], input: &[u8]) -> (i32, String, String) {
    run("solve", args, input)
}

#[test]
fn scores_agree_with_the_referee() {
    // The smallest table, so that entries are replaced too.
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new(0).unwrap());
    for round in 0..1000 {
        let board = quiet_board(30 + round % 12, &mut rng);
        assert_eq!(solver.score(&board), referee(&board, -22, 22), "{}", text(&board));
    }
}

#[test]
fn a_middle_game_scores_as_its_best_move_and_as_its_mirror_image() {
    let (mut rng, mut solver) = (Rng::with_seed(2), Solver::new(1 << 20).unwrap());
    for round in 0..60 {
        let board = quiet_board(18 + round % 8, &mut rng);
        let mirror = |image: ConnectFour, column: &u8| after(&image, 8 - column).unwrap();
        let image = board.moves().iter().fold(ConnectFour::new(), mirror);
        let best = solver.analyze(&board).into_iter().flatten().max();
        assert_eq!(Some(Solver::new(0).unwrap().score(&image)), best, "{}", text(&board));
    }
    assert!(solver.nodes() > 0);
}

#[test]
fn a_finished_game_has_a_score_and_no_moves() {
    let mut solver = Solver::new(0).unwrap();
    for (moves, score) in [("1212121", -18), ("12121232", -18), (DRAWN_GAME, 0)] {
        let play = |board, digit| after(&board, digit - b'0').unwrap();
        let board = moves.bytes().fold(ConnectFour::new(), play);
        assert_eq!((solver.score(&board), solver.analyze(&board)), (score, [None; 7]));
    }
}

#[test]
fn arguments_are_answered_in_order() {
    let expected = format!("4433 18\n121212 18\n44335 -18\n{DRAWN_GAME} 0\n");
    let args = ["4433", "--table-mib", "1", "121212", "44335", DRAWN_GAME];
    assert_eq!(solve(&args, b""), (0, expected, String::new()));
}

#[test]
fn analyze_scores_each_column_for_the_mover() {
    let mut rng = Rng::with_seed(3);
    let (mut input, mut expected) = (String::new(), String::new());
    for round in 0..40 {
        let board = quiet_board(30 + round % 12, &mut rng);
        let scores = referee_columns(&board).map(|one| one.map_or("-".into(), |s| s.to_string()));
        input += &format!("{}\n", text(&board));
        expected += &format!("{} {}\n", text(&board), scores.join(" "));
    }
    assert!(expected.contains(" - "));
    assert_eq!(solve(&["--analyze"], input.as_bytes()), (0, expected, String::new()));
}

#[test]
fn input_may_be_untidy() {
    let input = format!("\u{feff}4433 7\r\n\r\n \t\n  121212\t{}\n44335", "x".repeat(2000));
    let expected = "4433 18\n121212 18\n44335 -18\n".to_owned();
    assert_eq!(solve(&[], input.as_bytes()), (0, expected, String::new()));
    assert_eq!(solve(&[], b"4433\r44335\r").1, "4433 18\n44335 -18\n");
    assert_eq!(solve(&[], b""), (0, String::new(), String::new()));
}

#[test]
fn no_indent_cuts_a_position_short() {
    let indents = [" ".repeat(508), "\u{3000}".repeat(171), "\t".repeat(2000)];
    let input = indents.map(|indent| indent + "44335\n").concat();
    assert_eq!(solve(&[], input.as_bytes()), (0, "44335 -18\n".repeat(3), String::new()));
}

#[test]
fn an_illegal_line_is_named_and_the_rest_go_on() {
    let input = b"48\n4433\n1111111\n12121212\n\n1212121\n4\x1b[2J\n4\xff\n40\n121212\n";
    let (status, scores, errors) = solve(&[], input);
    assert_eq!((status, scores.as_str()), (1, "4433 18\n121212 18\n"));
    let expected = [
        "line 1, '48': move 2 is '8', not a column 1 to 7",
        "line 3, '1111111': move 7 is in column 1, which is full",
        "line 4, '12121212': move 8 comes after the end of the game",
        "line 6, '1212121': the last move wins, so nobody is to move",
        r"line 7, '4\u{1b}[2J': move 2 is '\u{1b}', not a column 1 to 7",
        "line 8, '4\u{fffd}': move 2 is '\u{fffd}', not a column 1 to 7",
        "line 9, '40': move 2 is '0', not a column 1 to 7",
        "7 positions were not solved",
    ];
    assert_eq!(errors, expected.map(|line| format!("parlor: {line}\n")).concat());
}

#[test]
fn each_line_is_answered_before_the_next_and_a_closed_pipe_ends_it_quietly() {
    let mut child = start("solve", &[]);
    let (mut input, mut line) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "4433").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "4433 18\n");
    // Another test's child may hold a copy of the pipe for a moment, so write until it ends.
    while writeln!(input, "4433").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn flags_are_explained() {
    let (status, help, _) = solve(&["--help"], b"");
    assert!(status == 0 && help.contains("--analyze") && help.contains("--table-mib"));
    for args in [&["--table-mib", "0"][..], &["--table-mib", "1g"], &["--table-mib"], &["--fast"]] {
        let (status, _, error) = solve(args, b"");
        assert!(status == 2 && error.contains(args[0]), "{error}");
    }
}

#[test]
fn moves_with_spaces_or_commas_between_them_are_one_list() {
    let input = b"4 4 3 3\n4,4,3,3\r\n4; 4; 3; 3;;\n4\t4\t3\t3\n4433 1 2 3\n";
    assert_eq!(solve(&[], input), (0, "4433 18\n".repeat(5), String::new()));
    let (status, _, error) = solve(&["4 4 3 x"], b"");
    assert!(status == 1 && error.contains("move 4 is 'x'"), "{error}");
}

#[test]
fn fields_quotes_and_comments_are_read_as_spreadsheets_and_people_write_them() {
    let lines = [
        "4-4-3-3",
        "4 - 4 - 3 - 3",
        "4 4 3 3 12",
        "4433 -18",
        "4433,note",
        "4433;note",
        ",4433,18",
        "\"4433\"",
        "\"4,4,3,3\",5",
        "[4, 4, 3, 3]",
        "4433# easy",
        "４４３３",
    ];
    let input = format!("# openings\n;;\n{}", lines.join("\n"));
    assert_eq!(solve(&[], input.as_bytes()), (0, "4433 18\n".repeat(lines.len()), String::new()));
    let review = |moves: &str| run("review", &["--json", moves], b"");
    assert_eq!(review("\"7-1-7-1-7-1-7\""), review("7171717"));
}

#[test]
fn what_could_be_a_score_or_more_moves_is_not_guessed() {
    for (line, advice) in [("4 4", "Write 4, or 44"), ("44 33", "Write 44, or 4433")] {
        let (status, scores, error) = solve(&[line], b"");
        assert!(status == 1 && scores.is_empty() && error.contains(advice), "{error}");
    }
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    let (status, _, error) = solve(&[], b"#N/A,1\n#VALUE!\n#Openings!\n");
    assert!(status == 1 && error.contains("'#N/A'") && error.contains("2 positions"), "{error}");
}

#[test]
fn utf16_is_known_by_its_byte_order_mark() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let input: Vec<u8> =
            "\u{feff}4433\r\n44335\r\n".encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(solve(&[], &input), (0, "4433 18\n44335 -18\n".into(), String::new()));
    }
}

#[test]
fn a_review_gives_each_move_its_verdict_and_each_mistake_a_better_move() {
    let (status, lines, _) = run("review", &["--json"], b"4433221\r\n\n1\n");
    let reviews: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, reviews.len()), (0, 2));
    assert_eq!([&reviews[0]["type"], &reviews[0]["game"]], ["review", "connect-four"]);
    let moves = reviews[0]["moves"].as_array().unwrap();
    let last = json!({"seat": 0, "move": 1, "before": "win", "after": "win", "better": null, "lesson": null});
    assert_eq!((moves.len(), &moves[6]), (7, &last));
    let edge = json!([{"seat": 0, "move": 1, "before": "win", "after": "loss", "better": 4, "lesson": null}]);
    assert_eq!(reviews[1]["moves"], edge);
}

#[test]
fn a_review_in_words_begins_with_the_losers_last_lesson() {
    let expected = "\
Review of Connect Four, 7 moves.
Players: 1 (X), 2 (O)
Move 6 has a lesson. This is the board after it:
 1  2  3  4  5  6  7
 .  .  .  .  .  .  .
 .  .  .  .  .  .  .
 .  .  . [.] .  .  .
 .  .  . [X] .  .  .
 O  .  . [X] .  .  .
 O (O) . [X] .  .  .
Player 2 played column 2.
  Player 1 had three discs stacked here. Playing column 4 would have stopped
  that";
    let told = run("review", &["4141424"], b"").1;
    let told = Vec::from_iter(told.lines().map(str::trim_end)).join("\n");
    assert!(told.starts_with(expected) && !told.contains("Neither"), "{told}");

    let told = run("review", &["4344341474"], b"").1;
    let [lesson, opening] =
        ["Move 9 has a lesson", "  3. Player 1"].map(|it| told.find(it).unwrap());
    assert!(lesson < opening && !told.contains("saved"), "{told}");
    let told = run("review", &["--game", "tic-tac-toe", "4108632"], b"").1;
    assert!(told.contains("Move 2 has a lesson") && told.contains("saved the game"), "{told}");
}

#[test]
fn a_lesson_names_the_defence_with_the_best_verdict() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..12 {
        let board = quiet_board(32, rng);
        let scores = referee_columns(&board);
        let moves: String = board.moves().iter().map(u8::to_string).collect();
        let games: String = board.legal_moves().map(|at| format!("{moves}{at}\n")).collect();
        for line in run("review", &["--json"], games.as_bytes()).1.lines() {
            let review: Value = line.parse().unwrap();
            if let Some(at) = review["moves"][32]["lesson"]["move"].as_u64() {
                let best = scores.iter().flatten().max().unwrap();
                assert_eq!(scores[at as usize - 1].unwrap().signum(), best.signum(), "{moves}");
            }
        }
    }
    let review: Value = run("review", &["--json", "4344341474"], b"").1.parse().unwrap();
    let cells = [[0, 3], [1, 3], [2, 3], [3, 3]];
    let block = json!({"kind": "allowed_win", "in": 1, "theme": "block", "move": 4, "line": [4], "cells": cells});
    assert_eq!((&review["key_move"], &review["moves"][8]["lesson"]), (&json!(9), &block));
}

#[test]
fn the_puzzles_are_listed_in_three_forms() {
    let [text, csv, json] = [&[][..], &["--csv"], &["--json"]].map(|it| run("puzzles", it, b"").1);
    assert_eq!([&text, &csv].map(|it| it.lines().count() - 1), [json.lines().count(); 2]);
    assert!(
        csv.contains("number,game,goal,in,theme,difficulty,solutions,moves\r\n1,connect-four,")
    );
    let puzzles: Vec<Value> = json.lines().map(|line| line.parse().unwrap()).collect();
    assert!(puzzles.len() > 3000 && puzzles.iter().zip(1..).all(|(it, n)| it["number"] == n));
    let puzzle = puzzles.iter().find(|it| it["theme"] == "four").unwrap();
    let mut board = ConnectFour::new();
    for at in puzzle["moves"].as_array().unwrap().iter().chain([&puzzle["solutions"][0]]) {
        board.play(at.as_u64().unwrap() as u8).unwrap();
    }
    assert!(matches!(board.outcome(), Some(Outcome::Won(_))) && puzzle["in"] == 1);
}

#[test]
fn a_review_without_a_lesson_shows_the_board_at_the_last_mistake() {
    let told = run("review", &["443"], b"").1;
    assert!(told.contains("Move 3 was the last mistake. This is the board before it:\n 1  2"));
    assert!(told.contains("Players: 1 (X), 2 (O)") && told.contains(" . (O) . "), "{told}");
    let told = run("review", &["444", ""], b"").1;
    assert!(told.contains("Neither player") && told.contains("player 1 stood to win"), "{told}");
}

#[test]
fn moves_that_are_pasted_without_quotes_get_a_warning() {
    let (status, lines, errors) = run("review", &["--json", "4", "4", "5", "3"], b"");
    assert!((status, lines.lines().count()) == (0, 4) && errors.contains("in quotes"), "{errors}");
    let (_, lines, errors) = run("review", &["--json", "4 4 5 3"], b"");
    assert_eq!((lines.lines().count(), errors.as_str()), (1, ""));
}

#[test]
fn an_illegal_game_or_a_race_gets_no_review() {
    let (status, lines, errors) = run("review", &["--json", "48", "4", "12121212"], b"");
    assert_eq!((status, lines.lines().count()), (1, 1));
    for cause in ["argument 1, '48': move 2", "move 8 comes after the end", "2 games were not"] {
        assert!(errors.contains(cause), "{errors}");
    }
    let errors = run("review", &["--game", "tic-tac-toe", "44", "x"], b"").2;
    assert!(errors.contains("cell 4, which is taken") && errors.contains("not a cell 0 to 8"));
    let (status, _, error) = run("review", &["--game", "dice"], b"");
    assert!(status == 2 && error.contains("dice race"), "{error}");
}

#[test]
fn a_damaged_journal_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (journal, text) = (folder.path().join("book.journal"), "11111122 draw\n11111123 tie\n1111");
    std::fs::write(&journal, text).unwrap();
    let (status, _, error) = run("book", &[folder.path().join("book.bin").to_str().unwrap()], b"");
    assert!(status == 1 && error.contains("line 2 of"), "{error}");
    assert_eq!(std::fs::read_to_string(journal).unwrap(), text);
}
