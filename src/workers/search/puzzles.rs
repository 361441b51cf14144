//! Judges the moves of puzzles, and makes puzzles of a player's own lessons. Both take well under a
//! turn of a search, so they are answered at once.

use crate::games::Game;
use crate::jobs::{LearningJob, PuzzleTask, SearchReply};
use crate::model::{OwnGame, position_key};
use crate::solver::tactics;

pub fn answer(job: &LearningJob) -> SearchReply {
    match job {
        &LearningJob::Judge { game, ref moves, goal, depth, at } => Game::from_moves(game, moves)
            .and_then(|game| tactics::judge(&game, goal, depth, at))
            .map_or(SearchReply::Failed, SearchReply::Judged),
        LearningJob::FindLesson { games, solved } => {
            SearchReply::Lesson(games.iter().find_map(|game| last_lesson(game, solved)))
        }
        _ => SearchReply::Failed,
    }
}

fn last_lesson(own: &OwnGame, solved: &[u32]) -> Option<PuzzleTask> {
    let lessons = tactics::lessons(&Game::from_moves(own.game, &own.moves)?);
    lessons.into_iter().enumerate().skip(own.opening.into()).rev().find_map(|(played, lesson)| {
        let (lesson, moves) = (lesson?, &own.moves[..played]);
        let is_own = played % 2 == usize::from(own.seat);
        (is_own && !solved.contains(&position_key(own.game, moves))).then(|| PuzzleTask {
            number: None,
            game: own.game,
            moves: moves.to_vec(),
            goal: lesson.goal(),
            depth: lesson.win.depth(),
            theme: lesson.win.theme,
        })
    })
}
