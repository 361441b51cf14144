//! Puzzles, the course and homework in lines of text.

use super::writer::{WIDTH, Writer};
use super::{games, table, wrap};
use crate::games::{Game, GameKind, Seat};
use crate::hall::{PuzzleEvent, PuzzleView};
use crate::limits::HOMEWORK_IN_A_NOTICE;
use crate::model::{COURSE, COURSE_GAME, CourseStep, Goal, Homework, Progress, Ruling, Style};
use crate::words::{self, Message, msg};

const STEP_TITLE_WIDTH: usize = 32;

pub fn encode(out: &mut Writer<'_>, event: &PuzzleEvent<'_>) {
    match *event {
        PuzzleEvent::Puzzle(ref view) => puzzle(out, view),
        PuzzleEvent::Progress { progress, daily, is_stored, .. } => {
            course(out, progress);
            standing(out, progress, daily, is_stored);
        }
        PuzzleEvent::Homework { all: [], .. } => out.line(msg!(no_homework)),
        PuzzleEvent::Homework { all, is_notice } => homework(out, all, is_notice),
    }
}

/// The full screen draws the board and the task by itself.
fn puzzle(out: &mut Writer<'_>, view: &PuzzleView<'_>) {
    // The classic board has no numbers, and cannot mark a cell.
    if out.style == Style::Classic {
        out.style = Style::Plain;
    }
    match view.ruling {
        // The heading parts the log from what was said of the last puzzle.
        None if out.is_for_screen => out.line(heading(view)),
        None => {
            view.introduces.inspect(|step| introduce(out, step));
            out.line(heading(view));
            ask(out, view);
        }
        Some(Ruling::Continues { .. }) => {
            out.line(msg!(puzzle_go_on));
            view.table.last.inspect(|&reply| games::describe_move(out, &view.table, reply));
            if !out.is_for_screen {
                ask(out, view);
            }
        }
        Some(Ruling::Solved { .. }) => {
            if !out.is_for_screen {
                games::draw(out, &view.table);
            }
            out.line(msg!(puzzle_solved, wins = view.task.goal == Goal::Win));
            conclude(out, view, true);
        }
        Some(&Ruling::Failed { loses, ref line, ref cells, ref solutions }) => {
            let place =
                |at: Option<&u8>| games::place(view.task.game, at.copied().unwrap_or_default());
            let reply = &place(line.first());
            paragraph(
                out,
                match (line.is_empty(), loses) {
                    (true, _) => msg!(puzzle_no_win),
                    (false, true) => msg!(puzzle_loses, place = reply),
                    (false, false) => msg!(puzzle_escapes, place = reply),
                },
            );
            show_line(out, view, line, cells);
            out.line(msg!(puzzle_solution, place = &place(solutions.first())));
            conclude(out, view, false);
        }
    }
}

/// Tells how to answer the open puzzle, after a line that did not.
pub fn remind(out: &mut Writer<'_>, game: GameKind) {
    if let Some(places) = &games::info(game).places {
        out.notice(msg!(puzzle_is_open, places = places.usage));
    }
}

/// Explains a step of the course, with its picture.
pub fn introduce(out: &mut Writer<'_>, step: &CourseStep) {
    let (title, steps) = (&msg!(course_title, step = step.number), COURSE.len());
    out.line(msg!(course_heading, step = step.number, steps, title));
    paragraph(out, msg!(course_text, step = step.number));
    if let Some(game) = Game::from_moves(COURSE_GAME, step.moves) {
        // The small board leaves room for the puzzle below it.
        let style = std::mem::replace(&mut out.style, Style::Plain);
        games::draw_marked(out, &game, step.cells);
        out.style = style;
    }
    let seat = (step.moves.len() % 2) as Seat ^ 1;
    out.line(msg!(course_picture, mark = games::info(COURSE_GAME).mark(Style::Plain, seat)));
    out.end_line();
}

fn heading<'a>(view: &PuzzleView<'a>) -> Message<'a> {
    match (view.homework, view.task.number) {
        (Some(homework), Some(number)) => {
            let (name, done, count) = (&homework.name, homework.done(), homework.count());
            msg!(puzzle_of_homework, number, name, done, count)
        }
        (_, Some(number)) => msg!(puzzle_number, number),
        (_, None) => msg!(puzzle_own),
    }
}

pub fn goal(goal: Goal, depth: u8) -> Message<'static> {
    msg!(puzzle_task, wins = goal == Goal::Win, moves = depth)
}

fn ask(out: &mut Writer<'_>, view: &PuzzleView<'_>) {
    games::draw(out, &view.table);
    let mark = games::info(view.task.game).mark(out.style, view.table.you.unwrap_or_default());
    out.line(msg!(your_mark, mark));
    paragraph(out, goal(view.task.goal, view.depth));
    table::ask_move(out, &view.table);
}

/// Shows the moves that follow a wrong answer, and the board after them.
fn show_line(out: &mut Writer<'_>, view: &PuzzleView<'_>, line: &[u8], cells: &[[u8; 2]]) {
    if line.len() > 1 {
        let (style, language, info) = (out.style, out.language, games::info(view.task.game));
        let seats = (1..).map(|played: Seat| (view.table.you.unwrap_or_default() + played) % 2);
        let moves = seats.zip(line).map(|(seat, &at)| {
            let (mark, place) = (info.mark(style, seat), &games::place(view.task.game, at));
            format!("{mark} {}", place.display(language, " "))
        });
        out.list(msg!(puzzle_line), moves);
    }
    if !out.is_for_screen {
        games::draw_marked(out, &after_line(view.table.game, line), cells);
    }
}

pub fn after_line(game: &Game, line: &[u8]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&at| _ = game.replay(at));
    game
}

fn conclude(out: &mut Writer<'_>, view: &PuzzleView<'_>, is_solved: bool) {
    let theme = words::theme(view.task.theme);
    out.line(match view.rating {
        Some((before, after)) => msg!(puzzle_theme_and_rating, theme, before, after),
        None => msg!(puzzle_theme, theme),
    });
    if let Some(homework) = view.homework.filter(|_| is_solved) {
        let (name, done, count) = (&homework.name, homework.done(), homework.count());
        out.line(msg!(homework_progress, name, done, count));
    }
    if view.ends_series {
        out.line(msg!(puzzle_series_ended));
    }
    if !out.is_for_screen {
        out.line(msg!(how_to_go_on, is_solved));
    }
}

fn paragraph(out: &mut Writer<'_>, message: Message<'_>) {
    let text = message.display(out.language, " ").to_string();
    for line in wrap::lines(&text, if out.is_for_screen { usize::MAX } else { WIDTH - 1 }, 0) {
        out.put(line);
        out.end_line();
    }
}

fn course(out: &mut Writer<'_>, progress: &Progress) {
    out.line(msg!(course_overview));
    for step in &COURSE {
        write!(out, "  {}  ", step.number);
        out.align_left(msg!(course_title, step = step.number), STEP_TITLE_WIDTH);
        write!(out, "{}/{}", step.solved(&progress.solved).count(), step.puzzles.len());
        out.end_line();
    }
    if let Some(next) = COURSE.iter().find(|step| !step.is_done(&progress.solved)) {
        out.line(msg!(how_to_learn, step = next.number));
    }
}

fn standing(out: &mut Writer<'_>, progress: &Progress, daily: u32, is_stored: bool) {
    out.line(msg!(daily_puzzle, is_solved = progress.solved.contains(daily)));
    if progress.rating.is_some() {
        out.line(msg!(puzzle_standing, solved = progress.solved.len(), rating = progress.rating()));
    }
    for levels in progress.levels.chunk_by(|one, next| one.0 == next.0) {
        out.list(msg!(levels_beaten, game = levels[0].0), levels.iter().map(|it| it.1));
    }
    if progress.open_homework().next().is_some() {
        out.line(msg!(how_to_do_homework));
    }
    if !is_stored {
        out.line(msg!(progress_not_kept));
    }
}

/// A notice names only the first few of those that are unfinished.
fn homework(out: &mut Writer<'_>, all: &[Homework], is_notice: bool) {
    let shown = all.iter().filter(|it| !(is_notice && it.is_finished()));
    for homework in shown.take(if is_notice { HOMEWORK_IN_A_NOTICE } else { all.len() }) {
        let (name, done, count) = (&homework.name, homework.done(), homework.count());
        out.put(if is_notice { "* " } else { "" });
        out.words(msg!(homework_progress, name, done, count));
        write!(out, " ({}", words::theme(homework.theme).display(out.language));
        if let Some(date) = &homework.due {
            write!(out, ", {}", out.worded(msg!(homework_due, date)));
        }
        out.put(")");
        out.end_line();
    }
    match all.iter().all(Homework::is_finished) {
        true => out.line(msg!(no_homework)),
        false if is_notice => out.notice(msg!(how_to_do_homework)),
        false => out.line(msg!(how_to_do_homework)),
    }
}
