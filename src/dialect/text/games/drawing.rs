//! What each game provides to be shown in text.

use super::grid::Grid;
use crate::dialect::text::writer::Writer;
use crate::games::Seat;
use crate::hall::TableView;
use crate::model::Style;
use crate::words::{Message, Phrase};

/// The place that the cursor of the full screen is on, and whose piece would go there.
pub type Choice = Option<(u8, Seat)>;

pub trait Draw {
    fn draw_classic(&self, out: &mut Writer<'_>, view: &TableView<'_>);

    fn draw_color(&self, out: &mut Writer<'_>, view: &TableView<'_>, choice: Choice);

    fn draw_plain(&self, out: &mut Writer<'_>, view: &TableView<'_>, choice: Choice);

    /// The position in small, for a replay. A game without one is replayed in sentences.
    fn thumbnail(&self, style: Style) -> Option<Thumbnail>;
}

pub struct Thumbnail {
    pub width: usize,
    pub rows: Vec<String>,
}

pub struct GameInfo {
    /// As help tells players to type it.
    pub typed: Phrase,
    /// All that is understood, in lower case and without spaces or hyphens.
    pub spellings: &'static [&'static str],
    /// What a move chooses from; `None` where a die decides.
    pub places: Option<Places>,
    /// Asks for a move on the Connect Four port.
    pub prompt: Phrase,
    /// Asks for a move on the Tic Tac Toe port.
    pub your_move: fn(mark: &str) -> Message<'_>,
    pub drawn: Phrase,
    /// By seat.
    pub marks: &'static [Mark],
}

/// A board's columns or cells.
pub struct Places {
    pub name: fn(number: u8) -> Message<'static>,
    /// With `help`, the row of help that says how to move.
    pub usage: Phrase,
    pub help: Phrase,
    /// In the color drawing, and in the plain one.
    pub large: Grid,
    pub plain: Grid,
}

/// What stands for a player on the board.
pub struct Mark {
    pub classic: &'static str,
    pub plain: &'static str,
    /// The escape sequence that sets the player's color.
    pub color: &'static str,
    pub shape: &'static str,
    /// `shape` in `color`, and a reset.
    pub painted: &'static str,
}

macro_rules! mark {
    ($classic:expr, $plain:expr, $shape:expr, $color:expr) => {
        Mark {
            classic: $classic,
            plain: $plain,
            color: $color,
            shape: $shape,
            painted: concat!($color, $shape, "\x1b[0m"),
        }
    };
}

pub(super) use mark;

impl GameInfo {
    pub fn mark(&self, style: Style, seat: Seat) -> &'static str {
        let mark = &self.marks[usize::from(seat) % self.marks.len()];
        match style {
            Style::Classic => mark.classic,
            Style::Color => mark.painted,
            Style::Plain => mark.plain,
        }
    }
}
