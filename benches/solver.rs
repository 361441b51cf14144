//! Measures the solver and the computer's levels. `--help` says how.

use fastrand::Rng;
use lexopt::{Arg, ValueExt};
use parlor::games::{ConnectFour, Outcome, Seat};
use parlor::solver::Solver;
use serde_json::{Value, json};
use std::error::Error;
use std::io::{BufRead, BufReader, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode};
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const HELP: &str = "\
Usage: make bench-solver ARGS='[FOLDER] [FLAGS]'

FOLDER holds Pascal Pons' position sets, Test_L3_R1 and so on: lines of MOVES SCORE.
Without it the sets are skipped.

  --only PART        sets, levels or perfect; may be repeated
  --set NAME[:N]     this set, or N positions spread over it; may be repeated
  --against COMMAND  also time this solver, which reads MOVES lines and prints MOVES SCORE;
                     on the four quick sets, unless --set names others
  --games N          games for each pair of levels, and five times as many for level 5
                     against all comers (default 200)

The exit status is 1 if a score is wrong, level 5 slips, or a level wins too seldom.
";

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const PARTS: [&str; 3] = ["sets", "levels", "perfect"];
const QUICK_SETS: [&str; 4] = ["L3_R1", "L2_R1", "L2_R2", "L1_R1"];
const SLOW_SETS: [&str; 2] = ["L1_R2", "L1_R3:20"];
/// As `parlor solve` has it.
const TABLE_BYTES: usize = 60 << 20;
const LEAST_WIN_PERCENT: u32 = 70;

#[derive(Default)]
struct Options {
    folder: Option<PathBuf>,
    parts: Vec<String>,
    sets: Vec<String>,
    against: Option<String>,
    games: u32,
}

fn main() -> ExitCode {
    match options().and_then(|options| options.map_or(Ok(()), |options| run(&options))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("solver benchmark: {error}");
            ExitCode::FAILURE
        }
    }
}

fn options() -> Result<Option<Options>> {
    let mut options = Options { games: 200, ..Options::default() };
    let mut args = lexopt::Parser::from_env();
    while let Some(argument) = args.next()? {
        match argument {
            Arg::Value(folder) if options.folder.is_none() => options.folder = Some(folder.into()),
            Arg::Long("only") => match args.value()?.string()? {
                part if PARTS.contains(&part.as_str()) => options.parts.push(part),
                part => return Err(format!("--only takes one of {PARTS:?}, not '{part}'").into()),
            },
            Arg::Long("set") => options.sets.push(args.value()?.string()?),
            Arg::Long("against") => options.against = Some(args.value()?.string()?),
            Arg::Long("games") => options.games = args.value()?.parse()?,
            // Cargo adds this one.
            Arg::Long("bench") => {}
            Arg::Long("help") | Arg::Short('h') => {
                print!("{HELP}");
                return Ok(None);
            }
            other => return Err(other.unexpected().into()),
        }
    }
    Ok(Some(options))
}

fn run(options: &Options) -> Result<()> {
    let wanted = |part| options.parts.is_empty() || options.parts.iter().any(|one| one == part);
    match &options.folder {
        Some(folder) if wanted("sets") => sets(folder, options)?,
        None if wanted("sets") => println!("No folder of position sets is named: skipping them."),
        _ => {}
    }
    if wanted("levels") {
        levels(options.games)?;
    }
    if wanted("perfect") {
        perfect(5 * options.games)?;
    }
    Ok(())
}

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

fn sets(folder: &Path, options: &Options) -> Result<()> {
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

/// The times of `parlor solve` and of `command`, less their start-up: medians of three, in turns.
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

/// The search worker, as the server runs it.
struct Computer {
    process: Child,
    socket: BufReader<UnixStream>,
    rng: Rng,
}

struct Answer {
    column: u8,
    /// 1 for a proven win, 0 for a draw, -1 for a loss.
    verdict: Option<i8>,
    time: Duration,
}

impl Computer {
    fn start() -> Result<Computer> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(PARLOR);
        let process = command.args(["worker", "search"]).stdin(OwnedFd::from(theirs)).spawn()?;
        Ok(Computer { process, socket: BufReader::new(ours), rng: Rng::with_seed(1) })
    }

    fn ask(&mut self, board: &ConnectFour, level: u8) -> Result<Answer> {
        let (moves, seed) = (board.moves(), self.rng.u64(..));
        let job = json!({"game": "connect-four", "moves": moves, "level": level, "seed": seed});
        let (started, mut line) = (Instant::now(), String::new());
        let letter = format!("{}\n", json!({"id": 0, "body": job}));
        self.socket.get_mut().write_all(letter.as_bytes())?;
        self.socket.read_line(&mut line)?;
        let time = started.elapsed();
        let reply = &serde_json::from_str::<Value>(&line)?["body"]["Move"];
        let column = reply["at"].as_u64().ok_or(format!("the worker says {line}"))? as u8;
        let verdict = ["Loss", "Draw", "Win"].iter().position(|&name| reply["verdict"] == name);
        Ok(Answer { column, verdict: verdict.map(|place| place as i8 - 1), time })
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn levels(games: u32) -> Result<()> {
    println!("Each level against the one below, starting in turn");
    println!(
        "{:<10}{:>6}{:>6}{:>7}{:>12}{:>10}",
        "", "won", "lost", "drawn", "of decided", "distinct"
    );
    let mut computer = Computer::start()?;
    for level in 2..=5 {
        let (mut won, mut lost, mut played) = (0, 0, std::collections::HashSet::new());
        for game in 0..games {
            let (mut board, seat) = (ConnectFour::new(), (game % 2) as Seat);
            while board.outcome().is_none() {
                let level = if board.to_move() == seat { level } else { level - 1 };
                board.play(computer.ask(&board, level)?.column)?;
            }
            won += u32::from(board.outcome() == Some(Outcome::Won(seat)));
            lost += u32::from(board.outcome() == Some(Outcome::Won(1 - seat)));
            played.insert(board.moves().to_vec());
        }
        let (pair, drawn) = (format!("{level} v {}", level - 1), games - won - lost);
        let percent = 100 * won / (won + lost).max(1);
        println!("{pair:<10}{won:>6}{lost:>6}{drawn:>7}{percent:>11}%{:>10}", played.len());
        if percent < LEAST_WIN_PERCENT {
            return Err(format!("level {level} wins less than {LEAST_WIN_PERCENT}%").into());
        }
    }
    println!();
    Ok(())
}

/// Level 5 must prove every move, and no game may end worse than any of its verdicts.
fn perfect(games: u32) -> Result<()> {
    let (mut computer, mut rng) = (Computer::start()?, Rng::with_seed(2));
    let (mut results, mut answers) = ([[0; 3]; 2], Vec::new());
    for game in 0..games {
        let (mut board, seat) = (ConnectFour::new(), (game % 2) as Seat);
        let (rival, whims_percent) = (rng.u8(2..=4), rng.u8(..40));
        let mut promised = if seat == 0 { 1 } else { -1 };
        let text =
            |board: &ConnectFour| board.moves().iter().map(u8::to_string).collect::<String>();
        let outcome = loop {
            let column = if let Some(outcome) = board.outcome() {
                break outcome;
            } else if board.to_move() == seat {
                let answer = computer.ask(&board, 5)?;
                let kept = answer.verdict.filter(|&verdict| verdict >= promised);
                let slip = || format!("after {} the verdict is {:?}", text(&board), answer.verdict);
                promised = kept.ok_or_else(slip)?;
                answers.push((answer.time, text(&board)));
                answer.column
            } else if rng.u8(..100) < whims_percent {
                rng.choice(board.legal_moves().collect::<Vec<_>>()).ok_or("no move")?
            } else {
                computer.ask(&board, rival)?.column
            };
            board.play(column)?;
        };
        let result = match outcome {
            Outcome::Won(winner) if winner == seat => 1,
            Outcome::Won(_) => -1,
            Outcome::Draw => 0,
        };
        if result < promised {
            return Err(format!("level 5 gave away {}", text(&board)).into());
        }
        results[usize::from(seat)][(1 - result) as usize] += 1;
    }
    println!("Level 5 against levels 2 to 4 with random moves mixed in");
    for (turn, [won, drawn, lost]) in ["first", "second"].into_iter().zip(results) {
        println!("moving {turn}: {won} won, {drawn} drawn, {lost} lost");
    }
    answers.sort();
    let (slowest, moves) = answers.last().ok_or("no game was played")?;
    let (count, p99) = (answers.len(), answers[answers.len() * 99 / 100].0);
    println!("{count} answers, all proven: p99 {p99:.1?}, slowest {slowest:.1?} after {moves}");
    Ok(())
}
