//! Chooses the puzzle that a player has asked for.

use super::attempt::Attempt;
use super::{Learner, Puzzles, ask};
use crate::games::GameKind;
use crate::hall::api::{PuzzleStep, Refusal, Wish};
use crate::hall::context::Context;
use crate::jobs::{LearningJob, PuzzleTask};
use crate::limits::DAY_SECONDS;
use crate::model::{COURSE, COURSE_GAME, CourseStep, Homework, OwnGame, PlayerId, Progress};
use crate::model::{Puzzle, Theme};

/// Puzzles this close to a rating suit it equally well.
const NEAR_RATING: u16 = 100;
/// The daily puzzles come round again after so many days.
const DAILY_PUZZLES: u64 = 1000;

impl Puzzles {
    pub(super) fn set(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        wish: Wish,
        progress: Progress,
        games: Vec<OwnGame>,
    ) -> Result<(), Refusal> {
        let learner = self.learners.entry(id).or_default();
        learner.progress = progress;
        let (series, number) = match (wish, &learner.attempt) {
            (Wish::Again, Some(last)) => {
                let (task, series) = (last.task.clone(), last.series.clone());
                return learner.begin(cx, id, task, series, false);
            }
            (Wish::Next, Some(last)) => last.following(),
            (wish, _) => (wish, None),
        };
        let introduces = number.is_none();
        let number = match series {
            _ if number.is_some() => number,
            Wish::Rated { game, theme } => learner.rated(game, theme, cx.random.number()),
            Wish::Next | Wish::Again => learner.rated(COURSE_GAME, None, cx.random.number()),
            Wish::Number { number, .. } => Some(number),
            Wish::Daily => Some(self.daily.number(cx)),
            Wish::Homework(ref name) => homework(&learner.progress, name.as_deref())?.next_puzzle(),
            Wish::Step(step) => {
                let puzzles = CourseStep::get(step).ok_or(Refusal::NoSuchStep)?.puzzles;
                let unsolved =
                    puzzles.into_iter().find(|&it| !learner.progress.solved.contains(it));
                unsolved.or(Some(puzzles[0]))
            }
            Wish::Mine => {
                let solved = learner.progress.solved_lessons.clone();
                let job = LearningJob::FindLesson { games, solved };
                return ask(cx, id, job, PuzzleStep::FindLesson);
            }
        };
        let puzzle = number.and_then(Puzzle::get).ok_or(Refusal::NoSuchPuzzle)?;
        learner.begin(cx, id, puzzle.into(), series, introduces)
    }

    /// Sets the lesson that the worker has found, or else a puzzle that the player has failed.
    pub(super) fn set_own(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        lesson: Option<PuzzleTask>,
    ) -> Result<(), Refusal> {
        let learner = self.learners.entry(id).or_default();
        let Progress { tried, solved, .. } = &learner.progress;
        let is_failed = |it: &Puzzle| tried.contains(it.number()) && !solved.contains(it.number());
        let task = lesson.or_else(|| Puzzle::all().find(is_failed).map(PuzzleTask::from));
        learner.begin(cx, id, task.ok_or(Refusal::NoMistakes)?, Wish::Mine, false)
    }
}

impl Learner {
    /// Returns a puzzle that is new and near the rating, or else the nearest to that. The search
    /// begins at a random place, and usually ends within a few steps.
    fn rated(&self, game: GameKind, theme: Option<Theme>, chance: u64) -> Option<u32> {
        let mut best = None;
        let count = Puzzle::all().len() as u32;
        let first = (chance % u64::from(count)) as u32 + 1;
        let all = (first..=count).chain(1..first).filter_map(Puzzle::get);
        for puzzle in all.filter(|it| theme.is_none_or(|theme| it.theme() == theme)) {
            let number = puzzle.number();
            let distance = puzzle.difficulty().abs_diff(self.progress.rating());
            let faults = (
                puzzle.game() != game,
                self.seen.contains(number) || self.progress.tried.contains(number),
                distance / NEAR_RATING,
            );
            if faults == (false, false, 0) {
                return Some(number);
            } else if best.is_none_or(|(least, _)| faults < least) {
                best = Some((faults, number));
            }
        }
        best.map(|(_, number)| number)
    }

    fn begin(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        task: PuzzleTask,
        series: Wish,
        introduces: bool,
    ) -> Result<(), Refusal> {
        let name = match &series {
            Wish::Number { homework: name, .. } | Wish::Homework(name) => name.as_deref(),
            _ => None,
        };
        let counts_for = |homework: &&Homework| {
            task.number.is_some_and(|number| {
                let is_new = !self.progress.solved.contains(number);
                (task.game, task.theme) == (COURSE_GAME, homework.theme)
                    && (is_new || homework.puzzles.contains(&number))
            })
        };
        let named = homework(&self.progress, name).ok().filter(counts_for);
        let homework = named.or_else(|| self.progress.open_homework().find(counts_for)).cloned();
        self.progress.homework = Vec::new();
        let step = match series {
            Wish::Step(step) if introduces => CourseStep::get(step),
            _ => None,
        };
        task.number.inspect(|&number| _ = self.seen.insert(number));
        self.attempt.insert(Attempt::new(task, series, homework)).tell(cx, id, None, None, step)
    }
}

impl Attempt {
    /// Returns the series that goes on after this puzzle, and its next puzzle if that is fixed.
    fn following(&self) -> (Wish, Option<u32>) {
        let rated = Wish::Rated { game: self.task.game, theme: None };
        match self.series {
            _ if self.ends_series() => (rated, None),
            Wish::Step(step) => {
                let puzzles = CourseStep::get(step).map_or(&[][..], |it| &it.puzzles);
                let mut rest = puzzles.iter().skip_while(|&&it| Some(it) != self.task.number);
                match rest.nth(self.is_solved().into()) {
                    Some(&number) => (Wish::Step(step), Some(number)),
                    None => (Wish::Step(step + 1), None),
                }
            }
            Wish::Rated { .. } | Wish::Mine | Wish::Homework(_) => (self.series.clone(), None),
            Wish::Number { .. } | Wish::Daily | Wish::Next | Wish::Again => (rated, None),
        }
    }

    pub(super) fn ends_series(&self) -> bool {
        let last_of_course = COURSE.last().and_then(|step| step.puzzles.last().copied());
        match self.series {
            Wish::Step(_) => self.is_solved() && self.task.number == last_of_course,
            Wish::Homework(_) => self.homework.as_ref().is_some_and(Homework::is_finished),
            _ => false,
        }
    }
}

/// Finds unfinished homework by its name. Without a name, it is the oldest.
fn homework<'a>(progress: &'a Progress, name: Option<&str>) -> Result<&'a Homework, Refusal> {
    let Some(name) = name.map(Homework::folded) else {
        return progress.open_homework().next().ok_or(Refusal::NoHomework);
    };
    match progress.homework.iter().find(|it| Homework::folded(&it.name) == name) {
        Some(found) if found.is_finished() => Err(Refusal::HomeworkFinished),
        found => found.ok_or(Refusal::NoSuchHomework),
    }
}

/// The day on which the daily puzzle was last asked for, and that puzzle's number. Finding it takes
/// a scan of the set, and the lobby asks whenever somebody enters.
#[derive(Debug, Default)]
pub struct Daily(Option<(u64, u32)>);

impl Daily {
    /// Returns the number of today's puzzle, which is two or three moves deep.
    pub fn number(&mut self, cx: &Context<'_>) -> u32 {
        let offset = cx.rules.time_zone.0(cx.unix_seconds);
        let today = cx.unix_seconds.saturating_add_signed(offset) / DAY_SECONDS;
        self.0.take_if(|(day, _)| *day != today);
        let find = || {
            let suits = |it: &Puzzle| it.game() == COURSE_GAME && matches!(it.depth(), 2 | 3);
            let puzzle = Puzzle::all().filter(suits).nth((today % DAILY_PUZZLES) as usize);
            (today, puzzle.map_or(1, Puzzle::number))
        };
        self.0.get_or_insert_with(find).1
    }
}
