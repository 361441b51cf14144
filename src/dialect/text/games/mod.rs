//! How each game looks. A new game is one file here, and a line in each of `info` and `drawing`.

mod board;
mod connect_four;
mod dice_race;
mod tic_tac_toe;

use super::normalize::tidy;
use super::writer::{WIDTH, Writer};
use crate::games::{Game, GameKind, Played, Seat};
use crate::hall::TableView;
use crate::model::{Ending, Style};
use crate::words::{self, Arg, Message, Phrase, msg};

pub fn info(game: GameKind) -> &'static GameInfo {
    match game {
        GameKind::ConnectFour => &connect_four::INFO,
        GameKind::TicTacToe => &tic_tac_toe::INFO,
        GameKind::Dice => &dice_race::INFO,
    }
}

#[inline]
fn drawing(game: &Game) -> &dyn Draw {
    match game {
        Game::ConnectFour(board) => board,
        Game::TicTacToe(board) => board,
        Game::Dice(race) => &**race,
    }
}

pub fn named(typed: &str) -> Option<GameKind> {
    let typed = tidy(typed).replace(|c: char| c.is_whitespace() || matches!(c, '-' | '_'), "");
    GameKind::ALL
        .into_iter()
        .find(|&game| info(game).spellings.contains(&words::typed::english(&typed)))
}

#[inline]
pub fn draw(out: &mut Writer<'_>, view: &TableView<'_>) {
    match out.style {
        Style::Classic => drawing(view.game).draw_classic(out, view),
        Style::Color => drawing(view.game).draw_color(out, view, Highlights::default()),
        Style::Plain => drawing(view.game).draw_plain(out, view, Highlights::default()),
    }
}

/// Draws the board with `highlights`: in color if `is_large`, or else plain.
pub fn draw_with(
    out: &mut Writer<'_>,
    view: &TableView<'_>,
    is_large: bool,
    highlights: Highlights<'_>,
) {
    match is_large {
        true => drawing(view.game).draw_color(out, view, highlights),
        false => drawing(view.game).draw_plain(out, view, highlights),
    }
}

/// Draws a board on which `cells` stand out. The classic board has no room for that, so that style
/// gets the plain one.
pub fn draw_marked(out: &mut Writer<'_>, game: &Game, cells: &[[u8; 2]]) {
    let highlights = Highlights { choice: None, cells };
    draw_with(out, &TableView::of_past(game, &[], None), out.style == Style::Color, highlights);
}

/// Names a column or a cell of a board game.
pub fn place(game: GameKind, at: u8) -> Message<'static> {
    (info(game).places.as_ref().expect("a move is chosen only on a board").name)(at)
}

pub fn describe_move(out: &mut Writer<'_>, view: &TableView<'_>, played: Played) {
    let seat = match played {
        Played::Placed { seat, .. } | Played::Left { seat } => seat,
        Played::Rolled(roll) => roll.seat,
    };
    let name = view.name(seat);
    let player = Arg::you_or(view.you == Some(seat), &name);
    match played {
        Played::Placed { at, .. } => {
            out.line(msg!(played, player, place = &place(view.game.kind(), at)));
        }
        Played::Rolled(roll) => dice_race::describe_roll(out, view, player, roll),
        Played::Left { .. } if view.left_by == Some(Ending::TimedOut) => {
            out.line(msg!(racer_timed_out, player));
        }
        Played::Left { .. } => out.line(msg!(racer_left, player)),
    }
}

/// Draws the moves from number `first` on, as small boards side by side that show the position
/// after each.
pub fn draw_moves(
    out: &mut Writer<'_>,
    view: &TableView<'_>,
    first: usize,
    steps: &[(Game, Played)],
) {
    const GAP: usize = 3;
    let mut thumbnails = Vec::new();
    for (number, (game, played)) in (first..).zip(steps) {
        match (drawing(game).thumbnail(out.style), *played) {
            (Some(mut thumbnail), Played::Placed { at, .. }) => {
                let caption = format!("{:1$}", format!("{number}: {at}"), thumbnail.width);
                thumbnail.rows.insert(0, caption);
                thumbnails.push(thumbnail);
            }
            _ => {
                write!(out, "{number:4}. ");
                describe_move(out, view, *played);
            }
        }
    }
    let Some(Thumbnail { width, rows }) = thumbnails.first() else { return };
    for band in thumbnails.chunks((WIDTH + GAP) / (width + GAP)) {
        out.end_line();
        for row in 0..rows.len() {
            let parts: Vec<&str> = band.iter().map(|it| it.rows[row].as_str()).collect();
            out.put(parts.join(&" ".repeat(GAP)).trim_end());
            out.end_line();
        }
    }
    out.end_line();
}

/// The place that the cursor of the full screen is on, and whose piece would go there.
pub type Choice = Option<(u8, Seat)>;

/// What a board shows besides its pieces.
#[derive(Clone, Copy, Default)]
pub struct Highlights<'a> {
    pub choice: Choice,
    /// These cells are drawn like a winning line, even if empty. They are as in `LineCells`.
    pub cells: &'a [[u8; 2]],
}

trait Draw {
    fn draw_classic(&self, out: &mut Writer<'_>, view: &TableView<'_>);

    fn draw_color(&self, out: &mut Writer<'_>, view: &TableView<'_>, highlights: Highlights<'_>);

    fn draw_plain(&self, out: &mut Writer<'_>, view: &TableView<'_>, highlights: Highlights<'_>);

    /// Returns a small drawing of the position for a replay. A game that has none is replayed in
    /// sentences.
    fn thumbnail(&self, style: Style) -> Option<Thumbnail>;
}

struct Thumbnail {
    pub width: usize,
    pub rows: Vec<String>,
}

pub struct GameInfo {
    /// The game's name as help tells players to type it.
    pub typed: Phrase,
    /// Every accepted name of the game, in lower case and without spaces or hyphens.
    pub spellings: &'static [&'static str],
    /// The places that a move chooses from, or `None` where a die decides.
    pub places: Option<Places>,
    /// Asks for a move on the Connect Four port.
    pub prompt: Phrase,
    /// Asks for a move on the Tic Tac Toe port.
    pub your_move: fn(mark: &str) -> Message<'_>,
    pub drawn: Phrase,
    /// The players' marks, by seat.
    pub marks: &'static [Mark],
}

/// A board's columns or cells.
pub struct Places {
    pub name: fn(number: u8) -> Message<'static>,
    /// `usage` and `help` make the row of help that says how to move.
    pub usage: Phrase,
    pub help: Phrase,
    /// Where the places are in the color drawing (`large`) and in the plain one.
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
    /// `shape` in `color`, followed by a reset.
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

use mark;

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

pub struct Grid {
    /// The number of the top left place. The others follow row by row.
    pub first: u8,
    pub columns: u8,
    /// The number of rows, which is 1 where a player chooses a whole column.
    pub rows: u8,
    /// The terminal columns before the first place. The next two fields are the size of a place.
    pub margin: u8,
    pub cell_columns: u8,
    pub cell_rows: u8,
}

impl Grid {
    pub fn place(&self, column: u8, row: u8) -> u8 {
        self.first + row * self.columns + column
    }

    pub fn middle(&self) -> u8 {
        self.place(self.columns / 2, self.rows / 2)
    }

    /// Returns the column and the row of `place`.
    pub fn cell_of(&self, place: u8) -> (u8, u8) {
        let index = place.saturating_sub(self.first).min(self.columns * self.rows - 1);
        (index % self.columns, index / self.columns)
    }

    /// Returns the place that is drawn in this terminal column and line.
    pub fn place_at(&self, column: usize, line: usize) -> Option<u8> {
        let column = column.saturating_sub(self.margin.into()) / usize::from(self.cell_columns);
        let row = line / usize::from(self.cell_rows);
        let is_inside = column < self.columns.into() && row < self.rows.into();
        is_inside.then(|| self.place(column as u8, row as u8))
    }
}
