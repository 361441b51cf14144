//! One try at a puzzle: its moves, and what comes of them.

use super::{Learner, Puzzles, ask, progress};
use crate::games::{Game, Played, Seat};
use crate::hall::api::{
    PuzzleEvent, PuzzleState, PuzzleStep, PuzzleView, Refusal, TableView, Wish,
};
use crate::hall::context::Context;
use crate::jobs::{LearningJob, PuzzleTask};
use crate::model::{Achievement, CourseStep, Homework, Name, Participant, PlayerId, Puzzle};
use crate::model::{Ruling, position_key};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub task: PuzzleTask,
    /// What the player asked for, which decides the next puzzle.
    pub series: Wish,
    pub homework: Option<Homework>,
    /// The moves since the puzzle was set.
    played: Vec<u8>,
    state: PuzzleState,
}

impl Attempt {
    pub fn new(task: PuzzleTask, series: Wish, homework: Option<Homework>) -> Attempt {
        Attempt { task, series, homework, played: Vec::new(), state: PuzzleState::Open }
    }

    pub fn is_open(&self) -> bool {
        self.state == PuzzleState::Open
    }

    pub fn close(&mut self) {
        if self.is_open() {
            self.state = PuzzleState::Failed;
        }
    }

    pub fn is_solved(&self) -> bool {
        self.state == PuzzleState::Solved
    }

    /// Whether the wish names this puzzle while it is open, as a page does after a reload.
    pub fn is_resumed_by(&self, wish: &Wish) -> bool {
        self.is_open()
            && match *wish {
                Wish::Number { number, .. } => self.task.number == Some(number),
                Wish::Mine => self.task.number.is_none(),
                _ => false,
            }
    }

    pub fn game(&self) -> Result<Game, Refusal> {
        let moves = [&self.task.moves[..], &self.played].concat();
        Game::from_moves(self.task.game, &moves).ok_or(Refusal::DamagedGame)
    }

    fn depth(&self) -> u8 {
        self.task.depth.saturating_sub(self.played.len() as u8 / 2)
    }

    pub fn tell(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        ruling: Option<&Ruling>,
        rating: Option<(u16, u16)>,
        introduces: Option<&'static CourseStep>,
    ) -> Result<(), Refusal> {
        let (game, you) = (self.game()?, (self.task.moves.len() % 2) as Seat);
        let mut players = [cx.roster[id].name.clone(), Name::computer()].map(Participant::vacated);
        players.rotate_left(you.into());
        let last_mover = (game.moves().len() % 2) as Seat ^ 1;
        let last = game.moves().last().map(|&at| Played::Placed { seat: last_mover, at });
        let (you, to_move) = (Some(you), self.is_open().then_some(you));
        let view = PuzzleView {
            task: &self.task,
            table: TableView { you, to_move, ..TableView::of_past(&game, &players, last) },
            depth: self.depth(),
            ruling,
            rating,
            homework: self.homework.as_ref(),
            introduces,
            ends_series: self.ends_series(),
        };
        cx.tell(id, &PuzzleEvent::Puzzle(view));
        Ok(())
    }
}

impl Puzzles {
    /// Shows the player's open puzzle, if there is one.
    pub fn show(&self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        self.open(id).map_or(Ok(()), |attempt| attempt.tell(cx, id, None, None, None))
    }

    /// Sends a legal move to be judged. `None` stands for input that is no move.
    pub fn answer(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        at: Option<u8>,
    ) -> Result<(), Refusal> {
        let attempt = self.open(id).ok_or(Refusal::NotInGame)?;
        let (PuzzleTask { game, goal, .. }, mut position) = (&attempt.task, attempt.game()?);
        let (at, moves) = (at.ok_or(Refusal::BadMove(*game))?, position.moves().to_vec());
        position.replay(at).map_err(|error| Refusal::of_move(error, *game))?;
        let job =
            LearningJob::Judge { game: *game, moves, goal: *goal, depth: attempt.depth(), at };
        ask(cx, id, job, PuzzleStep::Judge { at })
    }

    /// The move is made only now, so one whose player has lost the connection meanwhile is not.
    pub(super) fn take_ruling(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        at: u8,
        ruling: &Ruling,
    ) -> Result<(), Refusal> {
        let Learner { progress, missed, attempt, .. } =
            self.learners.get_mut(&id).ok_or(Refusal::NotInGame)?;
        let attempt = attempt.as_mut().filter(|it| it.is_open()).ok_or(Refusal::NotInGame)?;
        attempt.played.push(at);
        if let Ruling::Continues { reply } = *ruling {
            attempt.played.push(reply);
        }
        attempt.state = PuzzleState::after(Some(ruling));
        let (is_solved, before) = (attempt.is_solved(), progress.rating());
        let PuzzleTask { number, game, ref moves, .. } = attempt.task;
        let mut rating = None;
        let achievement = match number.and_then(Puzzle::get) {
            _ if attempt.is_open() => None,
            Some(puzzle) => {
                let (after, puzzle) = (progress.rating_after(puzzle, is_solved), puzzle.number());
                let is_first = !progress.tried.contains(puzzle);
                if is_first && !is_solved {
                    missed.insert(puzzle);
                }
                // A beginner in the course is spared the numbers.
                let is_told = is_first && !matches!(attempt.series, Wish::Step(_));
                rating = is_told.then_some((before, after));
                let homework = attempt.homework.as_mut();
                let homework =
                    homework.and_then(|it| it.record(puzzle, is_solved).then_some(it.id));
                Some(Achievement::Answer { puzzle, is_solved, rating: after, homework })
            }
            None => is_solved.then(|| Achievement::Lesson(position_key(game, moves))),
        };
        if let Some(achievement) = achievement.filter(|&it| progress.record(it)) {
            progress::save(cx, id, achievement);
        }
        attempt.tell(cx, id, Some(ruling), rating, None)
    }
}
