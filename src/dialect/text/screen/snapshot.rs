//! A screen in a reload's snapshot.

use super::buttons::Button;
use super::canvas::{Canvas, HASHES};
use super::layout::Size;
use super::lobby::LobbyMenu;
use super::page::Pager;
use super::puzzle::ShownTask;
use super::review::{JudgedMove, ShownReview};
use super::table::ShownGame;
use super::texts::{Texts, Tone};
use super::{Focus, Screen, StageContent, page};
use crate::games::{Game, Outcome, SavedGame, Seat};
use crate::model::{Instant, Judgement};
use crate::snapshot::{damaged, ensure};
use crate::wire::keys;
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use std::io;

#[derive(Serialize, Deserialize)]
pub struct SavedScreen {
    /// The size is in columns and rows.
    size: (u8, u8),
    /// The hashes are of what the terminal shows.
    hashes: Vec<u32>,
    /// A paste, a character or an escape sequence has begun with these bytes.
    half_key: Vec<u8>,
    escape_is_reported: bool,
    escape_due: Option<Instant>,
    /// The log and the history are oldest first.
    log: Vec<(Tone, String)>,
    history: Vec<String>,
    log_offset: u8,
    recalled: u8,
    line: String,
    /// The cursor counts bytes of the line.
    cursor: u16,
    is_secret: bool,
    stage: SavedStage,
    /// A binary with other choices in its menu starts it afresh.
    lobby: LobbyMenu,
    page: Option<Pager>,
    focus: SavedFocus,
    follows_lobby: bool,
}

#[derive(Serialize, Deserialize)]
enum SavedStage {
    Lobby,
    Table(SavedScreenTable),
    Review { table: SavedScreenTable, judgements: Box<[Judgement]>, played: u8 },
    Lessons(SavedScreenTable, Box<[JudgedMove]>, u8),
    Question(SavedScreenTable),
    Puzzle(SavedScreenTable, Box<ShownTask>),
}

#[derive(Serialize, Deserialize)]
struct SavedScreenTable {
    game: SavedGame,
    names: String,
    you: Option<Seat>,
    to_move: Option<Seat>,
    computer: Option<(Seat, u8)>,
    rated: bool,
    is_in_tournament: bool,
    clocks: Vec<u32>,
    millis_left: Option<u32>,
    seen: Option<Instant>,
    is_timed: bool,
    is_over: bool,
    outcome: Option<Outcome>,
    cursor: u8,
    is_clicked: bool,
}

/// The focus. A button is saved by its index, and loses the focus if this binary lacks it.
#[derive(Serialize, Deserialize)]
enum SavedFocus {
    Line,
    Stage,
    Button(u8),
}

impl Screen {
    pub fn save(&self) -> SavedScreen {
        let Screen { canvas, texts, .. } = self;
        SavedScreen {
            size: (canvas.size.columns, canvas.size.rows),
            hashes: canvas.hashes.into(),
            half_key: self.keys.unfinished(),
            escape_is_reported: self.keys.escape_is_reported,
            escape_due: self.escape_due,
            log: texts.log().map(|(tone, text)| (tone, text.into())).collect(),
            log_offset: self.log_offset,
            history: texts.history().map(String::from).collect(),
            recalled: texts.recalled,
            line: texts.line().into(),
            cursor: texts.before_cursor().len() as u16,
            is_secret: self.is_secret,
            stage: match &self.stage {
                StageContent::Lobby => SavedStage::Lobby,
                StageContent::Question(board) => SavedStage::Question(board.save()),
                StageContent::Table(table @ ShownGame { task: Some(task), .. }) => {
                    SavedStage::Puzzle(table.save(), task.clone())
                }
                StageContent::Table(table) => SavedStage::Table(table.save()),
                StageContent::Review(ShownReview { table, moves, played }) => {
                    SavedStage::Lessons(table.save(), moves.clone(), *played)
                }
            },
            lobby: self.lobby.clone(),
            page: self.page.clone(),
            focus: match self.focus {
                Focus::Line => SavedFocus::Line,
                Focus::Stage => SavedFocus::Stage,
                Focus::Button(button) => SavedFocus::Button(button as u8),
            },
            follows_lobby: self.follows_lobby,
        }
    }

    pub fn restore(saved: SavedScreen) -> io::Result<Screen> {
        let texts = restore_texts(&saved)?;
        let lobby = saved.lobby;
        let mut keys = keys::Decoder::default();
        saved.half_key.into_iter().for_each(|byte| _ = keys.push(byte));
        keys.escape_is_reported = saved.escape_is_reported;
        Ok(Screen {
            // If the old binary had other rows, no hash matches, so every row is sent again.
            canvas: Canvas::showing(
                Size::new(saved.size),
                saved.hashes.try_into().unwrap_or([1; HASHES]),
            ),
            keys,
            escape_due: saved.escape_due,
            texts,
            log_offset: saved.log_offset,
            is_secret: saved.is_secret,
            stage: restore_stage(saved.stage)?,
            lobby: if lobby.is_valid() { lobby } else { LobbyMenu::new(lobby.game) },
            page: saved.page.map(|it| Pager { command: page::repeatable(&it.command), ..it }),
            focus: match saved.focus {
                SavedFocus::Line => Focus::Line,
                SavedFocus::Stage => Focus::Stage,
                SavedFocus::Button(index) => {
                    Button::ALL.get(usize::from(index)).map_or(Focus::Line, |&it| Focus::Button(it))
                }
            },
            follows_lobby: saved.follows_lobby,
        })
    }
}

fn too_long() -> io::Error {
    damaged("a screen holds more than it has room for")
}

fn restore_texts(saved: &SavedScreen) -> io::Result<Texts> {
    let entries = saved.log.iter().map(|(_, text)| text).chain(&saved.history);
    let has_line_end = entries.chain([&saved.line]).any(|text| text.contains('\n'));
    ensure(!has_line_end, "a line of a screen has a line end")?;
    let mut texts = Texts::default();
    saved.log.iter().for_each(|(tone, text)| texts.add_to_log(*tone, text));
    for entry in &saved.history {
        texts.set_line(entry);
        texts.remember_line();
    }
    texts.set_line(&saved.line);
    texts.move_cursor(saved.cursor.into());
    texts.recalled = saved.recalled;
    Ok(texts)
}

fn restore_stage(saved: SavedStage) -> io::Result<StageContent> {
    Ok(match saved {
        SavedStage::Lobby => StageContent::Lobby,
        SavedStage::Question(board) => StageContent::Question(ShownGame::restore(board)?),
        SavedStage::Table(table) => StageContent::Table(ShownGame::restore(table)?),
        SavedStage::Puzzle(table, task) => {
            StageContent::Table(ShownGame { task: Some(task), ..ShownGame::restore(table)? })
        }
        SavedStage::Review { table, judgements, played } => {
            let moves = judgements.iter().map(|&judgement| (judgement, None)).collect();
            restore_stage(SavedStage::Lessons(table, moves, played))?
        }
        SavedStage::Lessons(table, moves, played) => {
            let table = ShownGame::restore(table)?;
            let is_whole = moves.len() == table.game.moves().len();
            ensure(is_whole && usize::from(played) <= moves.len(), "a review lacks moves")?;
            StageContent::Review(ShownReview { table, moves, played })
        }
    })
}

impl ShownGame {
    fn save(&self) -> SavedScreenTable {
        SavedScreenTable {
            game: self.game.save(None),
            names: self.names.to_string(),
            you: self.you,
            to_move: self.to_move,
            computer: self.computer,
            rated: self.rated,
            is_in_tournament: self.is_in_tournament,
            clocks: self.clocks.to_vec(),
            millis_left: self.millis_left,
            seen: self.seen,
            is_timed: self.is_timed,
            is_over: self.is_over,
            outcome: self.outcome,
            cursor: self.cursor,
            is_clicked: self.is_clicked,
        }
    }

    fn restore(saved: SavedScreenTable) -> io::Result<ShownGame> {
        Ok(ShownGame {
            game: Game::restore(saved.game, saved.names.lines().count())?.0,
            names: ArrayString::from(&saved.names).map_err(|_| too_long())?,
            you: saved.you,
            to_move: saved.to_move,
            computer: saved.computer,
            rated: saved.rated,
            is_in_tournament: saved.is_in_tournament,
            clocks: saved.clocks[..].try_into().map_err(|_| too_long())?,
            millis_left: saved.millis_left,
            seen: saved.seen,
            is_timed: saved.is_timed,
            is_over: saved.is_over,
            outcome: saved.outcome,
            cursor: saved.cursor,
            is_clicked: saved.is_clicked,
            task: None,
        })
    }
}
