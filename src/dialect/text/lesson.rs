//! Lessons in a child's words. `records/lesson.js` on the page chooses the same sentences.

use super::games;
use super::writer::Writer;
use crate::games::GameKind;
use crate::model::{ForcedWin, Lesson, LessonKind, Name, ReviewView, Theme};
use crate::words::{self, Message, msg};

/// Says what happened, what was better, and how a longer win goes. `players` are the mover and the
/// opponent. `saves` says that the better move is proven not to lose.
pub fn text(
    out: &Writer<'_>,
    game: GameKind,
    Lesson { kind, better, win }: &Lesson,
    players: [&Name; 2],
    saves: bool,
) -> String {
    let worded = |message: Message<'_>| message.display(out.language, " ").to_string();
    let [name, other] = &players.map(|name| match name.as_str() {
        number if ReviewView::nameless_players().contains(name) => {
            worded(msg!(nameless_player, number))
        }
        _ => words::shown_name(name, out.language).into(),
    });
    let (name, other) = (name.as_str(), other.as_str());
    let (pattern, better) = (words::pattern(win.theme), &games::place(game, *better));
    let what = match (kind, win.theme) {
        (LessonKind::MissedWin, _) => msg!(lesson_missed, name, pattern),
        (_, Theme::Block) if is_stacked(win) => msg!(lesson_stacked, other),
        (_, Theme::Block) => msg!(lesson_unblocked, other),
        (_, Theme::Under) => msg!(lesson_under, name, other),
        _ => msg!(lesson_allowed, other, pattern),
    };
    let advice = match kind {
        LessonKind::MissedWin => msg!(lesson_wins, better, depth = win.depth()),
        LessonKind::AllowedWin => msg!(lesson_stops, better, saves),
    };
    let mut sentences = vec![worded(what), worded(advice)];
    if win.depth() > 1 {
        let line: Vec<_> = win.line.iter().map(u8::to_string).collect();
        sentences.push(worded(msg!(lesson_line, line = line.join(", ").as_str())));
    }
    sentences.join(" ")
}

/// Whether the line is four discs in one column.
fn is_stacked(win: &ForcedWin) -> bool {
    matches!(win.cells[..], [[_, top], _, _, [_, bottom]] if top == bottom)
}
