//! Exact scores of positions whose scores are known.

use crate::options::{Options, PARLOR, Result};
use parlor::games::ConnectFour;
use parlor::solver::Solver;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const QUICK_SETS: [&str; 4] = ["L3_R1", "L2_R1", "L2_R2", "L1_R1"];
const SLOW_SETS: [&str; 2] = ["L1_R2", "L1_R3:20"];
/// The table is as large as that of `parlor solve`.
const TABLE_BYTES: usize = 60 << 20;

struct Case {
    moves: String,
    score: i8,
}

fn parse_cases(text: &str) -> Result<Vec<Case>> {
    let parse = |line: &str| {
        let mut words = line.split_whitespace();
        Some(Case { moves: words.next()?.into(), score: words.next()?.parse().ok()? })
    };
    let case = |line| parse(line).ok_or_else(|| format!("'{line}' is not MOVES SCORE").into());
    text.lines().filter(|line| !line.trim().is_empty()).map(case).collect()
}

fn read_set(folder: &Path, set: &str) -> Result<Vec<Case>> {
    let (name, sample) = set.split_once(':').map_or((set, None), |(name, n)| (name, Some(n)));
    let path = folder.join(format!("Test_{name}"));
    let text = std::fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
    let cases = parse_cases(&text)?;
    let count = sample.map_or(Ok(cases.len()), str::parse)?.min(cases.len());
    let step = cases.len().checked_div(count).ok_or(format!("{set} has no positions"))?;
    Ok(cases.into_iter().step_by(step).take(count).collect())
}

pub fn sets(folder: &Path, options: &Options) -> Result<()> {
    let mut sets: Vec<&str> = options.sets.iter().map(String::as_str).collect();
    if sets.is_empty() {
        sets.extend(QUICK_SETS.into_iter().chain(SLOW_SETS));
    }
    println!("Exact scores, no book, a fresh table for each set; mean per position");
    println!("{:<10}{:>10}{:>12}{:>12}", "set", "positions", "nodes", "CPU ms");
    for set in sets {
        let cases = read_set(folder, set)?;
        let (mut solver, started) = (Solver::new(TABLE_BYTES)?, cpu_time());
        for Case { moves, score } in &cases {
            let mut board = ConnectFour::new();
            moves.bytes().try_for_each(|digit| board.play(digit.wrapping_sub(b'0')))?;
            let found = solver.score(&board);
            if found != *score {
                return Err(format!("{set}: {moves} scores {score}, not {found}").into());
            }
        }
        let each = |time: Duration| time.as_secs_f64() * 1e3 / cases.len() as f64;
        let nodes = solver.nodes() / cases.len() as u64;
        println!("{set:<10}{:>10}{nodes:>12}{:>12.4}", cases.len(), each(cpu_time() - started));

        if let Some(command) = &options.against
            && (QUICK_SETS.contains(&set) || !options.sets.is_empty())
        {
            let [ours, theirs] = race(command, &cases)?.map(each);
            let ratio = ours / theirs;
            println!("  as commands: ours {ours:.4} ms, theirs {theirs:.4} ms, ratio {ratio:.2}");
        }
    }
    println!("Every score is right.\n");
    Ok(())
}

fn cpu_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ProcessCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Times `parlor solve` and `command` in turns, less their start-up. Returns medians of three.
fn race(command: &str, cases: &[Case]) -> Result<[Duration; 2]> {
    let mut times = [[Duration::ZERO; 3]; 2];
    for round in 0..3 {
        for (times, command) in times.iter_mut().zip([r#""$PARLOR" solve"#, command]) {
            times[round] = time(command, cases)?.saturating_sub(time(command, &[])?);
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable(1).1))
}

fn time(command: &str, cases: &[Case]) -> Result<Duration> {
    let mut input = tempfile::tempfile()?;
    cases.iter().try_for_each(|case| writeln!(input, "{}", case.moves))?;
    input.rewind()?;
    let started = Instant::now();
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", command]).env("PARLOR", PARLOR).stdin(input).output()?;
    let time = started.elapsed();
    let answers = parse_cases(&String::from_utf8_lossy(&output.stdout))?;
    if !answers.iter().map(|case| case.score).eq(cases.iter().map(|case| case.score)) {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("`{command}` did not print the right scores. {complaint}").into());
    }
    Ok(time)
}
