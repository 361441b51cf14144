//! A game under way, or just ended: who plays, the whole position, and what may happen next.

use super::terms;
use super::writer::{Json, List, Object, Word, array, fields};
use crate::games::dice_race::{CatchRule, Effect, Race, Roll, Square};
use crate::games::{
    ConnectFour, Game, Outcome, Played, Seat, TicTacToe, connect_four, tic_tac_toe,
};
use crate::hall::{Action, End, Fate, Refusal, TableView};
use crate::model::{Ending, Occupant, TermsInPlay};
use std::time::Duration;

pub fn turn(cause: &'static str, table: &TableView, out: &mut Vec<u8>) {
    let mut message = Object::message(out, "turn");
    let legal_moves = table.to_move.map(|_| table.game.legal_moves()).unwrap_or_default();
    fields!(message,
        "cause": Word(cause),
        "your_turn": table.is_my_turn(),
        "to_move": table.to_move,
        "legal_moves": List(legal_moves.iter().copied()),
        "millis_left": table.time_left.map(millis),
    );
    message.optional("adjourned", table.adjourned.then_some(true));
    possible(&mut message, table);
    table_fields(&mut message, table);
}

/// Tells a player which actions the server would take now, and which it refuses only for now.
pub fn possible(message: &mut Object, table: &TableView) {
    if table.you.is_none() {
        return;
    }
    let checked = Action::ALL.map(|action| (action.id(), table.check(action)));
    let now = checked.iter().filter(|(_, check)| check.is_ok());
    fields!(message, "can": List(now.map(|&(id, _)| Word(id))));
    let later = checked.iter().filter(|(_, check)| check.is_err_and(Refusal::is_for_now));
    if later.clone().next().is_some() {
        fields!(message, "not_now": List(later.map(|&(id, _)| Word(id))));
    }
}

pub fn clock(table: &TableView, out: &mut Vec<u8>) {
    let mut message = Object::message(out, "clock");
    message.field("to_move", table.to_move).field("millis_left", table.time_left.map(millis));
    clocks(&mut message, table);
}

fn clocks(message: &mut Object, table: &TableView) {
    if table.clock(0).is_some() {
        fields!(message, "clocks": List(table.clocks().map(millis)));
    }
}

pub fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

pub fn ended<'a>(table: &TableView, end: &End, out: &'a mut Vec<u8>) -> Object<'a> {
    let result = table.you.map(|seat| match end.fate(seat) {
        Fate::Won => "win",
        Fate::Lost => "loss",
        Fate::Drawn => "draw",
        Fate::Void => "void",
    });
    let reason = match (end.forfeit, end.outcome) {
        (None, None) => "abandoned",
        _ => table.ending(*end).id(),
    };
    let mut message = Object::message(out, "ended");
    message.field("result", result).field("winner", end.outcome.and_then(Outcome::winner));
    let loser = end.forfeit.map(|(seat, _)| seat).filter(|&seat| end.fate(seat) != Fate::Void);
    message.field("reason", reason).field("forfeited_by", loser);
    message.optional("aborted_by", end.aborted_by());
    message
        .field("rematch", end.rematch)
        .optional("adjourned", table.is_set_aside().then_some(true));
    let places = (0..table.participants.len() as Seat).map(|seat| table.place(*end, seat));
    message.optional("places", table.has_places(*end).then_some(List(places)));
    table_fields(&mut message, table);
    message
}

fn table_fields(message: &mut Object, table: &TableView) {
    fields!(message, "game": table.game.kind(), "you": table.you, "rated": table.rated);
    if let Some(TermsInPlay { terms, .. }) = table.terms {
        terms::write_play(message, terms.time, terms.opening);
        if let Some(game) = table.tournament() {
            message.field("tournament", &game.name).field("round", game.round);
        }
        clocks(message, table);
    }
    array(message.raw(r#","players":"#), table.participants, |out, participant| {
        let player = &mut Object::new(out);
        (&participant.name).write(player.raw(r#""name":"#));
        match participant.occupant {
            Occupant::Player(_) => player,
            Occupant::Computer { level } => player.field("level", level),
            Occupant::Gone => player.field("left", true),
        };
    });
    let out = message.raw(r#","last":"#);
    match table.last {
        Some(played) => last(&mut Object::new(out), played, table),
        None => None::<Seat>.write(out),
    }
    position(message, table.game);
}

fn last(step: &mut Object, played: Played, table: &TableView) {
    match played {
        Played::Placed { seat, at } => {
            seat.write(step.raw(r#""seat":"#));
            fields!(step, "move": at, "cell": cell(table.game, at).map(List));
        }
        Played::Rolled(roll) => {
            step.field("seat", roll.seat).field("die", roll.die).field("effect", effect(&roll));
            step.field("square", roll.square).field("caught", caught(&roll));
        }
        Played::Left { seat } => {
            step.field("seat", seat).field("left", true);
            step.optional("reason", table.left_by.map(Ending::id));
        }
    }
}

/// Returns the row and column in `board` where the latest move, `at`, has landed.
fn cell(game: &Game, at: u8) -> Option<[u8; 2]> {
    match game {
        Game::ConnectFour(board) => {
            board.last_disc().map(|(column, row)| [connect_four::ROWS - row, column - 1])
        }
        Game::TicTacToe(_) => Some([at / tic_tac_toe::SIDE, at % tic_tac_toe::SIDE]),
        Game::Dice(_) => None,
    }
}

pub fn effect(roll: &Roll) -> &'static str {
    match roll.effect {
        Effect::Landed(acting) => square(acting),
        Effect::Rested => "rested",
        Effect::Finished => "finished",
    }
}

pub fn caught(roll: &Roll) -> impl Json {
    List(roll.caught_on_landing.into_iter().chain(roll.caught_after))
}

fn square(square: Square) -> &'static str {
    match square {
        Square::Plain => "plain",
        Square::Jump => "jump",
        Square::Back => "back",
        Square::Island => "island",
    }
}

pub fn position(message: &mut Object, game: &Game) {
    match game {
        Game::ConnectFour(board) => grid(message, board, game),
        Game::TicTacToe(board) => grid(message, board, game),
        Game::Dice(race) => track(message, race),
    }
}

/// A board as JSON shows it: rows from the top and columns from the left, both counted from 0.
trait Grid {
    const ROWS: u8;
    const COLUMNS: u8;
    fn owner(&self, row: u8, column: u8) -> Option<Seat>;
    fn wins(&self, row: u8, column: u8) -> bool;
}

impl Grid for ConnectFour {
    const ROWS: u8 = connect_four::ROWS;
    const COLUMNS: u8 = connect_four::COLUMNS;

    fn owner(&self, row: u8, column: u8) -> Option<Seat> {
        self.disc(column + 1, Self::ROWS - row)
    }

    fn wins(&self, row: u8, column: u8) -> bool {
        self.is_in_winning_line(column + 1, Self::ROWS - row)
    }
}

impl Grid for TicTacToe {
    const ROWS: u8 = tic_tac_toe::SIDE;
    const COLUMNS: u8 = tic_tac_toe::SIDE;

    fn owner(&self, row: u8, column: u8) -> Option<Seat> {
        self.mark(row * Self::COLUMNS + column)
    }

    fn wins(&self, row: u8, column: u8) -> bool {
        self.is_in_winning_line(row * Self::COLUMNS + column)
    }
}

fn grid<G: Grid>(message: &mut Object, board: &G, game: &Game) {
    write_cells(message.raw(r#","board":"#), board);
    fields!(message, "moves": List(game.moves().iter().copied()));
    if game.outcome().is_none() {
        message.raw(r#","winning_cells":[]"#);
        return;
    }
    let cells = (0..G::ROWS).flat_map(|row| (0..G::COLUMNS).map(move |at| [row, at]));
    let winning = cells.filter(|&[row, column]| board.wins(row, column));
    message.field("winning_cells", List(winning.map(List)));
}

/// Writes the board, which is half of a `turn` message. For speed, each cell is copied as eight
/// bytes, and the next cell overwrites the excess.
fn write_cells<G: Grid>(out: &mut Vec<u8>, board: &G) {
    const CELLS: [(&[u8; 8], u8); 3] = [(b"0,      ", 2), (b"1,      ", 2), (b"null,   ", 5)];
    const { assert!((5 * G::COLUMNS as usize + 2) * (G::ROWS as usize) + 2 < 256) };
    let (mut text, mut end) = ([b'['; 256 + 8], 2_u8);
    for row in 0..G::ROWS {
        for column in 0..G::COLUMNS {
            let (cell, length) = CELLS[board.owner(row, column).map_or(2, usize::from)];
            text[usize::from(end)..][..8].copy_from_slice(cell);
            end += length;
        }
        text[usize::from(end - 1)..][..3].copy_from_slice(b"],[");
        end += 2;
    }
    text[usize::from(end - 2)] = b']';
    out.extend_from_slice(&text[..usize::from(end - 1)]);
}

fn track(message: &mut Object, race: &Race) {
    let catch_rule = match race.catch_rule() {
        CatchRule::IgnoreSquare => "ignore-square",
        CatchRule::ApplySquare => "apply-square",
    };
    message.field("track", List(race.track().iter().copied().map(square)));
    message.field("catch_rule", catch_rule);
    array(message.key("pieces"), race.pieces(), |out, piece| match piece {
        Some(piece) => {
            Object::new(out).field("square", piece.square).field("resting", piece.resting);
        }
        None => None::<Seat>.write(out),
    });
}
