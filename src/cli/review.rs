//! `parlor review`: the proven verdict on every move of a game.

use super::positions::{self, Places};
use super::{Failure, flag_value, locale, other_argument};
use crate::dialect::{json, text};
use crate::games::{Game, GameKind};
use crate::limits::SEARCH_TABLE_BYTES;
use crate::model::{Findings, Language, Review, ReviewView, Style};
use crate::solver::{Search, review};
use lexopt::Arg::{Long, Value};
use std::io::IsTerminal;

const HELP: &str = "\
Proves which moves of a game were mistakes, and explains the wins of up to three
moves that were missed or allowed.

Usage: parlor review [--json] [--game GAME] [--language TAG] [MOVES]...

MOVES is one game's columns, 1 to 7, such as 4453 or '4 4 5 3'. It need not be
finished. With no MOVES, games are read from standard input, one a line.

  --json          print a line of JSON for each game, with verdicts and lessons
  --game GAME     connect-four (the default), or tic-tac-toe, with cells 0 to 8
  --language TAG  such as de or ko [that of your locale, or else en]
  -h, --help      print this text

An illegal game is named on standard error and the rest go on; the exit status
is then 1.
";

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut is_json, mut kind, mut arguments) = (false, GameKind::ConnectFour, Vec::new());
    let mut language = locale::language();
    while let Some(argument) = args.next()? {
        match argument {
            Long("json") => is_json = true,
            Long("language") => language = locale::language_flag(&mut args)?,
            Long("game") => {
                let expected = "connect-four or tic-tac-toe";
                kind = flag_value(&mut args, "--game", expected, GameKind::from_id)?;
            }
            Value(moves) => arguments.push(moves),
            other => return other_argument(other, HELP),
        }
    }
    let places = match kind {
        GameKind::ConnectFour => positions::COLUMNS,
        GameKind::TicTacToe => positions::CELLS,
        GameKind::Dice => {
            return Err(Failure::Usage("a dice race has no choices, so no move to review".into()));
        }
    };
    // This happens when the moves of an export are pasted without quotes.
    if arguments.len() > 2 && arguments.iter().all(|moves| moves.len() == 1) {
        eprintln!("parlor: each argument is a game of its own; put one game's moves in quotes");
    }
    let search = Search::new(SEARCH_TABLE_BYTES)
        .map_err(|error| Failure::Run(format!("there is no room for the search: {error}")))?;
    let mut reviewer = Reviewer { kind, places, is_json, language, search };
    match positions::answer_all(&arguments, |moves| reviewer.answer(moves))? {
        0 => Ok(()),
        1 => Err(Failure::Run("1 game was not reviewed".into())),
        count => Err(Failure::Run(format!("{count} games were not reviewed"))),
    }
}

struct Reviewer {
    kind: GameKind,
    places: Places,
    is_json: bool,
    language: Language,
    search: Search,
}

impl Reviewer {
    fn answer(&mut self, moves: &str) -> Result<String, String> {
        let mut game = Game::from_moves(self.kind, &[]).expect("a board needs no set-up");
        positions::play_all(moves, &self.places, |at| game.replay(at).map(drop))?;
        let mut review = Review::new();
        review::moves(&game, &mut review, &mut self.search).expect("this search has no limit");
        let (game, players) = (&game, &ReviewView::nameless_players());
        let (lessons, review) =
            (&review::lessons(game, &Findings::Played(review.clone())), &review);
        let view = ReviewView { game, number: None, players, review, lessons, winner: None };
        if self.is_json {
            let mut line = Vec::new();
            json::review(&view, &mut line);
            return Ok(format!("{}\n", String::from_utf8_lossy(&line)));
        }
        let is_plain = std::env::var_os("NO_COLOR").is_some() || !std::io::stdout().is_terminal();
        let style = if is_plain { Style::Plain } else { Style::Color };
        Ok(text::review_text(&view, style, self.language) + "\n")
    }
}
