//! Normalizes what people type around the grammar: full-width letters, a final full stop, the
//! leading slash of other programs' commands, or a word beside a move's number.

use crate::games::GameKind;
use crate::model::unicode::plain;
use crate::words::typed;
use unicode_normalization::char::decompose_compatible;

pub const COLONS: [char; 2] = [':', '：'];
/// The marks that are ignored at a line's end. `?` is not one: `resign?` is no resignation.
const FULL_STOPS: [char; 5] = ['.', '!', '。', '．', '！'];

pub fn without_slash(line: &str) -> &str {
    line.strip_prefix(['/', '／']).unwrap_or(line)
}

pub fn without_full_stop(text: &str) -> &str {
    text.trim_end_matches(FULL_STOPS)
}

/// Normalizes words and numbers for the grammar. Names and talk must not pass through this.
pub fn tidy(text: &str) -> String {
    plain(without_full_stop(text.trim_end())).to_lowercase()
}

/// Returns a letter of a command in lower case and in its narrow form.
pub fn letter(typed: char) -> char {
    let mut narrow = typed;
    if ('！'..='～').contains(&typed) {
        decompose_compatible(typed, |it| narrow = it);
    }
    narrow.to_lowercase().next().unwrap_or(narrow)
}

/// Returns the digits of `4`, `4.`, `column 4` or `4열`. The word must suit the game, since the
/// first column of Tic Tac Toe is not its cell 1.
pub fn move_digits(line: &str, game: Option<GameKind>) -> Option<String> {
    let line = tidy(without_slash(line));
    let start = line.find(|it: char| it.is_ascii_digit())?;
    let after = line[start..].trim_start_matches(|it: char| it.is_ascii_digit());
    let label = [&line[..start], after].concat().replace([' ', ':'], "");
    let suits = match typed::english(&label) {
        "" => true,
        "move" => game.is_some(),
        "column" | "col" => game == Some(GameKind::ConnectFour),
        "cell" => game == Some(GameKind::TicTacToe),
        _ => false,
    };
    suits.then(|| line[start..line.len() - after.len()].into())
}
