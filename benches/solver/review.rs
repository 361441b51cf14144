//! What whole reviews cost, beside solving one early position of each game, and what their lessons
//! add.

use crate::computer::{Computer, text};
use crate::options::{PARLOR, Result};
use fastrand::Rng;
use parlor::games::ConnectFour;
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

const RANDOM_DISCS: usize = 4;
const SOLVED_DISCS: usize = 8;
const LESSONS_SHARE: f64 = 0.2;

pub fn review(count: u32) -> Result<()> {
    let games = play(count)?;
    let games: Vec<&str> = games.iter().map(String::as_str).collect();
    let long_games = || games.iter().filter(|moves| moves.len() > SOLVED_DISCS);
    let positions: Vec<_> = long_games().map(|moves| &moves[..SOLVED_DISCS]).collect();
    let scores = ask_each(Command::new(PARLOR).arg("solve"), &positions)?;
    let yardstick = total(&scores);
    println!("Reviews of {count} games between levels 1 to 3, after {RANDOM_DISCS} random moves");
    println!("solving their {} eight-disc positions: {yardstick:.2?} of CPU", positions.len());

    for (title, variable) in [("", None), (", without vectors", Some("PARLOR_NO_VECTORS"))] {
        let mut command = Command::new(PARLOR);
        command.args(["review", "--json"]).envs(variable.map(|name| (name, "1")));
        // Asked again, a review finds its proofs in the table, and works out only its lessons anew.
        let twice: Vec<_> = games.iter().flat_map(|&moves| [moves; 2]).collect();
        let (mut answers, mut reviews, mut repeats) =
            (ask_each(&mut command, &twice)?.into_iter(), Vec::new(), Vec::new());
        while let Some((review, repeat)) = answers.next().zip(answers.next()) {
            reviews.push(review);
            repeats.push(repeat);
        }
        check(&reviews, &scores)?;
        let (time, ratio) = (total(&reviews), total(&reviews).div_duration_f64(yardstick));
        let slowest = reviews.iter().max_by_key(|answer| answer.time).ok_or("no game")?;
        println!("reviewing them all{title}: {time:.2?}, {ratio:.2} x");
        println!("  the slowest: {:.0?} for {}", slowest.time, slowest.moves);
        let share = total(&repeats).div_duration_f64(time.saturating_sub(total(&repeats)));
        println!("  lessons add at most {share:.3} x (the limit is {LESSONS_SHARE})");
        if share > LESSONS_SHARE {
            return Err("lessons take too long".into());
        }
    }
    Ok(())
}

fn play(count: u32) -> Result<Vec<String>> {
    let (mut computer, mut rng) = (Computer::start()?, Rng::with_seed(3));
    let one_game = |_| {
        let (mut board, levels) = (ConnectFour::new(), [rng.u8(1..=3), rng.u8(1..=3)]);
        while board.outcome().is_none() {
            board.play(match board.moves().len() {
                ..RANDOM_DISCS => rng.u8(1..=7),
                discs => computer.ask(&board, levels[discs % 2])?.column,
            })?;
        }
        Ok(text(&board))
    };
    (0..count).map(one_game).collect()
}

struct Answer<'a> {
    moves: &'a str,
    line: String,
    /// The CPU time for this answer. The first one includes the start-up.
    time: Duration,
}

fn total(answers: &[Answer]) -> Duration {
    answers.iter().map(|answer| answer.time).sum()
}

/// Feeds one process all the lines, each once it has answered the one before.
fn ask_each<'a>(command: &mut Command, lines: &[&'a str]) -> Result<Vec<Answer<'a>>> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let (mut output, mut answers) = (BufReader::new(output).lines(), Vec::new());
    for &moves in lines {
        writeln!(input, "{moves}")?;
        let line = output.next().ok_or_else(|| format!("no answer to {moves}"))??;
        let statistics = std::fs::read_to_string(format!("/proc/{}/schedstat", child.id()))?;
        let nanos = statistics.split(' ').next().unwrap_or_default().parse()?;
        answers.push(Answer { moves, line, time: Duration::from_nanos(nanos) - total(&answers) });
    }
    drop(input);
    child.wait()?;
    Ok(answers)
}

/// Checks that each review is complete, and agrees with the solver before the ninth move.
fn check(reviews: &[Answer], scores: &[Answer]) -> Result<()> {
    for Answer { moves, line, .. } in reviews {
        let review: Value = line.parse()?;
        let solved =
            scores.iter().find(|it| moves.len() > SOLVED_DISCS && moves.starts_with(it.moves));
        let score = solved.map(|it| it.line[SOLVED_DISCS..].trim().parse::<i8>()).transpose()?;
        let expected = score.map(|score| ["loss", "draw", "win"][(score.signum() + 1) as usize]);
        let found = review["moves"][SOLVED_DISCS]["before"].as_str();
        if review["complete"] != true || found != expected {
            return Err(format!("the review of {moves} is not what the solver finds").into());
        }
    }
    Ok(())
}
