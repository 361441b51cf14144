//! The course for beginners. Its sentences are `course_title` and `course_text` in the catalogue.

use super::PuzzleSet;
use crate::games::GameKind;

pub const COURSE_GAME: GameKind = GameKind::ConnectFour;

#[derive(Debug)]
pub struct CourseStep {
    /// Steps count from 1.
    pub number: u8,
    /// The picture is the position after these moves. The learner has made the last.
    pub moves: &'static [u8],
    /// The cells that the picture marks, each as its row from the top and its column, from 0.
    pub cells: &'static [[u8; 2]],
    /// The learner has the same side in these as in the picture.
    pub puzzles: [u32; 3],
}

pub static COURSE: [CourseStep; 8] = [
    CourseStep {
        number: 1,
        moves: &[4, 1, 4, 7, 4, 2, 4],
        cells: &[[2, 3], [3, 3], [4, 3], [5, 3]],
        puzzles: [243, 1362, 1511],
    },
    CourseStep {
        number: 2,
        moves: &[2, 3, 3, 4, 4, 5, 4, 5, 5, 7, 5],
        cells: &[[5, 1], [4, 2], [3, 3], [2, 4]],
        puzzles: [98, 541, 142],
    },
    CourseStep {
        number: 3,
        moves: &[1, 4, 7, 4, 2, 4, 4],
        cells: &[[2, 3]],
        puzzles: [366, 518, 2640],
    },
    CourseStep {
        number: 4,
        moves: &[1, 3, 2, 1, 7, 2, 6, 3, 4],
        cells: &[[4, 3]],
        puzzles: [546, 1139, 1865],
    },
    CourseStep {
        number: 5,
        moves: &[4, 4, 3, 3, 5],
        cells: &[[5, 1], [5, 5]],
        puzzles: [2, 9, 182],
    },
    CourseStep {
        number: 6,
        moves: &[4, 5, 3, 4, 5, 5, 3, 7, 4, 7, 2],
        cells: &[[5, 0], [2, 4]],
        puzzles: [2693, 876, 2217],
    },
    CourseStep {
        number: 7,
        moves: &[1, 7, 1, 7, 2, 6, 2, 1, 3, 2, 3],
        cells: &[[5, 3], [4, 3]],
        puzzles: [2211, 3043, 322],
    },
    CourseStep {
        number: 8,
        moves: &[
            3, 4, 4, 4, 4, 4, 3, 3, 3, 4, 5, 3, 5, 5, 3, 5, 5, 5, 6, 6, 6, 6, 7, 6, 7, 7, 6, 1, 7,
            1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2,
        ],
        cells: &[[0, 6]],
        puzzles: [814, 2117, 3035],
    },
];

impl CourseStep {
    pub fn get(number: u8) -> Option<&'static CourseStep> {
        COURSE.iter().find(|step| step.number == number)
    }

    /// Lists those of the step's puzzles that are among `solved`.
    pub fn solved(&self, solved: &PuzzleSet) -> impl Iterator<Item = u32> {
        self.puzzles.into_iter().filter(|&it| solved.contains(it))
    }

    pub fn is_done(&self, solved: &PuzzleSet) -> bool {
        self.solved(solved).count() == self.puzzles.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Game;
    use crate::model::{Puzzle, Theme, Theme::*};

    #[test]
    fn each_step_has_a_legal_picture_and_short_puzzles_of_its_theme() {
        let themes: [Theme; 8] = [Four, Four, Block, Under, OpenThree, Fork, Stack, Zugzwang];
        for (step, theme) in COURSE.iter().zip(themes) {
            assert!(Game::from_moves(COURSE_GAME, step.moves).is_some());
            for puzzle in step.puzzles.map(|number| Puzzle::get(number).unwrap()) {
                assert_eq!((puzzle.game(), puzzle.theme()), (COURSE_GAME, theme));
                assert_ne!(puzzle.moves().len() % 2, step.moves.len() % 2);
                assert!(puzzle.depth() <= 2, "{}", puzzle.number());
            }
        }
    }
}
