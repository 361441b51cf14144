//! Puzzles, the course and homework: the request for a puzzle, and all replies.

use super::fields::{FieldError, Fields, NameOrFlag};
use super::position;
use super::writer::{List, Object, Worded};
use crate::games::GameKind;
use crate::hall::{PuzzleCommand, PuzzleEvent, PuzzleState, PuzzleView, Typed, Wish};
use crate::model::{COURSE, COURSE_GAME, Homework, Language, Progress, Ruling, Theme};
use crate::words::msg;

/// Reads `puzzle`. Of several wishes, the first in this order counts.
pub fn decode(fields: &mut Fields) -> Result<PuzzleCommand, FieldError> {
    let homework = match fields.optional("homework")? {
        None | Some(NameOrFlag::Flag(false)) => None,
        Some(NameOrFlag::Flag(true)) => Some(None),
        Some(NameOrFlag::Name(name)) => Some(Some(name.into_owned())),
    };
    let (game, theme) = (fields.game()?, fields.optional::<Typed>("theme")?);
    let Ok(theme) = theme.map(|id| Theme::from_id(&id).ok_or(())).transpose() else {
        return Ok(PuzzleCommand::UnknownTheme);
    };
    let (number, step) = (fields.optional("number")?, fields.optional("step")?);
    let [daily, mine] =
        [fields.optional("daily")?, fields.optional("mine")?].map(|it| it == Some(true));
    Ok(PuzzleCommand::Set(match (number, homework, step) {
        (Some(number), homework, _) => Wish::Number { number, homework: homework.flatten() },
        (_, Some(name), _) => Wish::Homework(name),
        (_, _, Some(step)) => Wish::Step(step),
        _ if daily => Wish::Daily,
        _ if mine => Wish::Mine,
        _ => Wish::Rated { game, theme },
    }))
}

pub fn encode(event: &PuzzleEvent, language: Language, out: &mut Vec<u8>) {
    match *event {
        PuzzleEvent::Puzzle(ref view) => puzzle(view, out),
        PuzzleEvent::Progress { progress, daily, is_brief, .. } => {
            let mut message = summary(progress, daily, out);
            if !is_brief {
                details(&mut message, progress, daily, language);
            }
        }
        PuzzleEvent::Homework { all, .. } => {
            Object::message(out, "homework").objects("homework", all, homework);
        }
    }
}

/// The theme would be a hint, so it comes only at the end.
fn puzzle(view: &PuzzleView, out: &mut Vec<u8>) {
    let (PuzzleView { task, table, .. }, state) = (view, PuzzleState::after(view.ruling));
    let legal_moves = table.to_move.map(|_| table.game.legal_moves()).unwrap_or_default();
    let mut message = Object::message(out, "puzzle");
    message.field("number", task.number).field("state", state.id()).field("game", task.game);
    message.field("goal", task.goal.id()).field("in", view.depth).field("you", table.you);
    message.field("legal_moves", List(legal_moves.iter().copied()));
    message.optional("theme", (state != PuzzleState::Open).then(|| task.theme.id()));
    position::position(&mut message, table.game);
    if let Some(Ruling::Failed { loses, line, cells, solutions }) = view.ruling {
        message.field("loses", *loses).field("line", List(line.iter().copied()));
        message.field("cells", List(cells.iter().copied().map(List)));
        message.field("solutions", List(solutions.iter().copied()));
    }
    if let Some((before, after)) = view.rating {
        message.field("old_rating", before).field("rating", after);
    }
    if let Some(counted) = view.homework {
        homework(&mut message.object("homework"), counted);
    }
}

fn homework(object: &mut Object, homework: &Homework) {
    object.field("name", homework.name.as_str()).field("theme", homework.theme.id());
    object.field("count", homework.count()).field("done", homework.done());
    object.optional("due", homework.due.as_deref());
}

/// Writes what the page's lobby shows.
fn summary<'a>(progress: &Progress, daily: u32, out: &'a mut Vec<u8>) -> Object<'a> {
    let done = COURSE.iter().filter(|step| step.is_done(&progress.solved)).count();
    let mut message = Object::message(out, "learn");
    message.field("done", done).field("count", COURSE.len());
    message.field("daily_solved", progress.solved.contains(daily));
    message.field("open_homework", progress.open_homework().count());
    let mut levels = message.object("levels");
    for game in GameKind::ALL {
        let beaten = || progress.levels.iter().filter(|it| it.0 == game).map(|it| it.1);
        levels.optional(game.id(), beaten().next().map(|_| List(beaten())));
    }
    drop(levels);
    message
}

fn details(message: &mut Object, progress: &Progress, daily: u32, language: Language) {
    message.field("daily", daily).field("rating", progress.rating());
    message.field("solved", progress.solved.len());
    message.objects("steps", &COURSE, |object, step| {
        object.field("step", step.number).field("game", COURSE_GAME);
        object.field("title", Worded(msg!(course_title, step = step.number), language));
        object.field("text", Worded(msg!(course_text, step = step.number), language));
        object.field("moves", List(step.moves.iter().copied()));
        object.field("cells", List(step.cells.iter().copied().map(List)));
        object.field("puzzles", List(step.puzzles));
        object.field("solved", List(step.solved(&progress.solved)));
    });
}
