//! How far a player has come: puzzles, the computer's levels, and homework.

use super::{Group, Puzzle, Theme};
use crate::games::{GameKind, Seat};
use crate::limits::SOLVED_LESSONS;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

/// A newcomer's puzzle rating. It is low, so that the first puzzles are easy.
pub const FIRST_PUZZLE_RATING: u16 = 600;

pub type HomeworkId = u32;

/// The store has an account's progress. A guest's is only in the hall.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// There is no rating until the first answer.
    pub rating: Option<u16>,
    pub tried: PuzzleSet,
    pub solved: PuzzleSet,
    /// The `position_key` of each lesson from one's own games that one has since solved.
    pub solved_lessons: Vec<u32>,
    /// The computer's levels that one has beaten from the empty board without help, in order.
    pub levels: Vec<(GameKind, u8)>,
    /// The homework of one's group, oldest first.
    pub homework: Vec<Homework>,
}

/// One addition to a player's progress. Recording it twice has the effect of recording it once.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Achievement {
    /// `rating` applies only if this is the first answer to the puzzle.
    Answer {
        puzzle: u32,
        is_solved: bool,
        rating: u16,
        homework: Option<HomeworkId>,
    },
    /// A lesson is solved. The number is its `position_key`.
    Lesson(u32),
    Level(GameKind, u8),
}

impl Progress {
    pub fn rating(&self) -> u16 {
        self.rating.unwrap_or(FIRST_PUZZLE_RATING)
    }

    /// Returns the Elo rating after a first answer. It moves fast at first, to find its level.
    pub fn rating_after(&self, puzzle: Puzzle, is_solved: bool) -> u16 {
        let (rating, difficulty) = (f32::from(self.rating()), f32::from(puzzle.difficulty()));
        let expected = 1.0 / (1.0 + 10_f32.powf((difficulty - rating) / 400.0));
        let weight = 24.0 + 72.0 / (1.0 + self.tried.len() as f32 / 10.0);
        (rating + weight * (f32::from(u8::from(is_solved)) - expected)).round().max(100.0) as u16
    }

    /// Returns whether the store has to hear of the achievement.
    pub fn record(&mut self, achievement: Achievement) -> bool {
        match achievement {
            Achievement::Answer { puzzle, is_solved, rating, homework } => {
                let is_first = self.tried.insert(puzzle);
                self.rating = if is_first { Some(rating) } else { self.rating };
                let is_newly_solved = is_solved && self.solved.insert(puzzle);
                let counted = self.homework.iter_mut().find(|it| Some(it.id) == homework);
                counted.map(|it| it.record(puzzle, is_solved));
                is_first || is_newly_solved || homework.is_some()
            }
            Achievement::Lesson(key) if self.solved_lessons.contains(&key) => false,
            Achievement::Lesson(key) => {
                self.solved_lessons.insert(0, key);
                self.solved_lessons.truncate(SOLVED_LESSONS);
                true
            }
            Achievement::Level(game, level) => {
                let Err(at) = self.levels.binary_search(&(game, level)) else { return false };
                self.levels.insert(at, (game, level));
                true
            }
        }
    }

    /// Lists achievements that add up to this progress, without its homework. The puzzles that were
    /// `missed` at the first try come first, since the store notes the first answer.
    pub fn achievements(&self, missed: &PuzzleSet) -> Vec<Achievement> {
        let failed =
            self.tried.iter().filter(|&it| missed.contains(it) || !self.solved.contains(it));
        let answers = failed.map(|it| (it, false)).chain(self.solved.iter().map(|it| (it, true)));
        let answers = answers.map(|(puzzle, is_solved)| Achievement::Answer {
            puzzle,
            is_solved,
            rating: self.rating(),
            homework: None,
        });
        let lessons = self.solved_lessons.iter().rev().map(|&key| Achievement::Lesson(key));
        let levels = self.levels.iter().map(|&(game, level)| Achievement::Level(game, level));
        answers.chain(lessons).chain(levels).collect()
    }

    pub fn open_homework(&self) -> impl Iterator<Item = &Homework> {
        self.homework.iter().filter(|it| !it.is_finished())
    }
}

/// A set of the built-in puzzles' numbers, with a bit for each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleSet(Vec<u8>);

impl PuzzleSet {
    pub fn contains(&self, number: u32) -> bool {
        self.0.get(number as usize / 8).is_some_and(|byte| byte >> (number % 8) & 1 == 1)
    }

    /// Returns whether the number is new. One that no puzzle has is left out.
    pub fn insert(&mut self, number: u32) -> bool {
        let is_new = !self.contains(number) && Puzzle::get(number).is_some();
        if is_new {
            self.0.resize(self.0.len().max(number as usize / 8 + 1), 0);
            self.0[number as usize / 8] |= 1 << (number % 8);
        }
        is_new
    }

    fn iter(&self) -> impl Iterator<Item = u32> {
        (0..self.0.len() as u32 * 8).filter(|&number| self.contains(number))
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|byte| byte.count_ones()).sum()
    }
}

/// Homework, as one pupil has it. Any puzzle of its theme that is new to the pupil counts for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub id: HomeworkId,
    pub name: String,
    pub theme: Theme,
    /// The date, such as `2026-12-24`.
    pub due: Option<String>,
    /// The puzzles that all of the group are given, easiest first.
    pub puzzles: Vec<u32>,
    /// Each puzzle that the pupil has answered for it, and whether that is solved by now.
    pub answered: Vec<(u32, bool)>,
}

impl Homework {
    /// The spelling that `Forks` and `forks` share. The store keeps it, so it must never change.
    pub fn folded(name: &str) -> String {
        use unicode_normalization::UnicodeNormalization;
        name.nfc().collect::<String>().to_lowercase()
    }

    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    pub fn done(&self) -> usize {
        self.answered.iter().filter(|(_, is_solved)| *is_solved).count().min(self.count())
    }

    pub fn is_finished(&self) -> bool {
        self.done() == self.count()
    }

    pub fn next_puzzle(&self) -> Option<u32> {
        self.puzzles.iter().copied().find(|&it| !self.answered.contains(&(it, true)))
    }

    /// Returns whether the answer changes anything.
    pub fn record(&mut self, puzzle: u32, is_solved: bool) -> bool {
        match self.answered.iter_mut().find(|(it, _)| *it == puzzle) {
            Some((_, was_solved)) => is_solved && !std::mem::replace(was_solved, true),
            None => {
                self.answered.push((puzzle, is_solved));
                true
            }
        }
    }
}

/// Homework, as an organizer sets it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub group: Group,
    pub name: String,
    pub theme: Theme,
    pub count: u8,
    pub due: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HomeworkError {
    BadName,
    NoSuchHomework,
    TooMuch,
    /// Homework of that name has another theme.
    OtherTheme(Theme),
}

/// A game that a player has played, in which lessons can be found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnGame {
    pub game: GameKind,
    pub moves: Vec<u8>,
    pub seat: Seat,
    /// The number of moves that the opening has preset.
    pub opening: u8,
}

/// Stands for the position after `moves`. The store keeps it, so it must never change.
pub fn position_key(game: GameKind, moves: &[u8]) -> u32 {
    SipHasher13::new().hash(&[game.id().as_bytes(), moves].concat()) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_finds_the_hardest_puzzles_that_its_player_solves() {
        for strength in [500, 1000, 1500] {
            let mut progress = Progress::default();
            for _ in 0..60 {
                let new = Puzzle::all().filter(|it| !progress.tried.contains(it.number()));
                let puzzle =
                    new.min_by_key(|it| it.difficulty().abs_diff(progress.rating())).unwrap();
                let is_solved = puzzle.difficulty() <= strength;
                let rating = progress.rating_after(puzzle, is_solved);
                let puzzle = puzzle.number();
                progress.record(Achievement::Answer { puzzle, is_solved, rating, homework: None });
            }
            assert!(
                progress.rating().abs_diff(strength) < 150,
                "{strength}: {:?}",
                progress.rating
            );
        }
    }
}
