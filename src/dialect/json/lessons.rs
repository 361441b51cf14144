//! Reviews, lessons and the built-in puzzles in JSON.

use super::writer::{Json, List, Object};
use crate::games::{Game, Outcome};
use crate::model::{Alternative, ForcedWin, GameNumber, Lesson, Puzzle, ReviewView, Verdict};

pub fn review(view: &ReviewView<'_>, out: &mut Vec<u8>) {
    let moves = view.game.moves().iter().zip(view.review).enumerate();
    Object::message(out, "review")
        .field("game", view.game.kind())
        .field("number", view.number)
        .field("players", List(view.players))
        .field("complete", view.is_complete())
        .field("won", matches!(view.game.outcome(), Some(Outcome::Won(_))))
        .field("key_move", view.key_move().map(|index| index + 1))
        .objects("moves", moves, |row, (index, (&at, judgement))| {
            row.field("seat", index % 2)
                .field("move", at)
                .field("before", judgement.map(|it| it.before.id()))
                .field("after", judgement.map(|it| it.after.id()))
                .field("better", judgement.and_then(|it| it.better))
                .field("lesson", view.lesson(index));
        });
}

pub fn review_position(
    game: &Game,
    number: Option<GameNumber>,
    moves: &[Alternative],
    lessons: &[Option<Lesson>],
    out: &mut Vec<u8>,
) {
    Object::message(out, "review_position")
        .field("game", game.kind())
        .field("number", number)
        .field("played", game.move_count())
        .field("seat", game.to_move())
        .field("complete", moves.iter().all(|(_, verdict)| verdict.is_some()))
        .objects("moves", moves.iter().enumerate(), |row, (index, &(at, verdict))| {
            row.field("move", at).field("verdict", verdict.map(Verdict::id));
            row.field("lesson", lessons.get(index).and_then(Option::as_ref));
        });
}

impl Json for &Lesson {
    fn write(self, out: &mut Vec<u8>) {
        let ForcedWin { theme, line, cells } = &self.win;
        Object::new(out)
            .field("kind", self.kind.id())
            .field("in", self.win.depth())
            .field("theme", theme.id())
            .field("move", self.better)
            .field("line", List(line.iter().copied()))
            .field("cells", List(cells.iter().copied().map(List)));
    }
}

/// Writes a puzzle as `parlor puzzles` lists it. No player is sent this.
pub fn solved_puzzle(puzzle: Puzzle, out: &mut Vec<u8>) {
    Object::new(out)
        .field("number", puzzle.number())
        .field("game", puzzle.game())
        .field("moves", List(puzzle.moves()))
        .field("goal", puzzle.goal().id())
        .field("in", puzzle.depth())
        .field("theme", puzzle.theme().id())
        .field("solutions", List(puzzle.solutions()))
        .field("difficulty", puzzle.difficulty());
}
