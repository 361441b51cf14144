//! How well the computer's levels play.

use crate::computer::{Computer, text};
use crate::options::Result;
use fastrand::Rng;
use parlor::games::{ConnectFour, Outcome, Seat};

const LEAST_WIN_PERCENT: u32 = 70;

pub fn levels(games: u32) -> Result<()> {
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
pub fn perfect(games: u32) -> Result<()> {
    let (mut computer, mut rng) = (Computer::start()?, Rng::with_seed(2));
    let (mut results, mut answers) = ([[0; 3]; 2], Vec::new());
    for game in 0..games {
        let (mut board, seat) = (ConnectFour::new(), (game % 2) as Seat);
        let (rival, whims_percent) = (rng.u8(2..=4), rng.u8(..40));
        let mut promised = if seat == 0 { 1 } else { -1 };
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
    println!("{count} answers, all proven: p99 {p99:.1?}, slowest {slowest:.1?} after {moves}\n");
    Ok(())
}
