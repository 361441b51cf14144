//! The course.

use crate::model::{COURSE, Puzzle, Ruling};
use crate::simulation::rig::{Rig, assert_says};
use crate::solver::tactics;

#[test]
fn the_course_leads_through_every_step_with_one_command() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    assert_says(&rig.ask(ann, "learn"), "Say 'learn 1'");
    let mut command = "learn 1";
    for step in &COURSE {
        for (index, number) in step.puzzles.into_iter().enumerate() {
            let mut heard = rig.ask(ann, std::mem::replace(&mut command, "puzzle next"));
            assert_eq!(heard.contains(&format!("Step {} of 8", step.number)), index == 0);
            assert_says(&heard, &format!("Puzzle {number}\r"));
            let puzzle = Puzzle::get(number).unwrap();
            let mut game = puzzle.position();
            for depth in (1..=puzzle.depth()).rev() {
                let judge = |at| tactics::judge(&game, puzzle.goal(), depth, at).map(|it| (at, it));
                let mut rulings = game.legal_moves().into_iter().filter_map(judge);
                let (at, ruling) =
                    rulings.find(|(_, it)| !matches!(it, Ruling::Failed { .. })).unwrap();
                heard += &rig.ask(ann, &at.to_string());
                let Ruling::Continues { reply } = ruling else { break };
                [at, reply].into_iter().for_each(|at| _ = game.replay(at));
            }
            assert_says(&heard, "Solved");
            assert!(heard.lines().all(|line| line.len() < 80), "{heard}");
            assert_eq!(heard.contains("the last one"), (step.number, index) == (8, 2));
        }
    }
    assert_eq!(rig.ask(ann, "learn").matches("3/3").count(), COURSE.len());
}
