//! A screen in a reload's snapshot.

use super::buttons::Button;
use super::canvas::{Canvas, HASHES};
use super::layout::Size;
use super::lobby::Lobby;
use super::page::{self, Page, Subject};
use super::review::Review;
use super::state::{Focus, Screen, Stage};
use super::table::Table;
use super::texts::{Texts, Tone};
use crate::games::{Game, GameKind, Outcome};
use crate::model::{Instant, Judgement, Name, Verdict};
use crate::snapshot::v2::screens as saved;
use crate::snapshot::{damaged, ensure, same_variants};
use crate::wire::keys;
use arrayvec::ArrayString;
use std::io;

same_variants!(Tone, saved::Tone: Reply, Notice, Talk, Refusal);

impl Screen {
    pub fn save(&self) -> saved::Screen {
        let Screen { canvas, texts, lobby, .. } = self;
        saved::Screen {
            size: (canvas.size.columns, canvas.size.rows),
            hashes: canvas.hashes.into(),
            half_key: self.keys.pending.to_vec(),
            escape_is_reported: self.keys.escape_is_reported,
            escape_due: self.escape_due.map(Instant::millis),
            log: texts.log().map(|(tone, text)| (tone.into(), text.into())).collect(),
            log_offset: self.log_offset,
            history: texts.history().map(String::from).collect(),
            recalled: texts.recalled,
            line: texts.line().into(),
            cursor: texts.before_cursor().len() as u16,
            is_secret: self.is_secret,
            stage: match &self.stage {
                Stage::Lobby => saved::Stage::Lobby,
                Stage::Table(table) => saved::Stage::Table(table.save()),
                Stage::Review(Review { table, judgements, played }) => saved::Stage::Review {
                    table: table.save(),
                    judgements: judgements.iter().map(save_judgement).collect(),
                    played: *played,
                },
            },
            lobby: saved::Lobby {
                game: lobby.game.save(),
                clock: lobby.clock,
                level: lobby.level,
                item: lobby.item,
                names: [&lobby.chosen, &lobby.challenger, &lobby.challenged]
                    .map(|name| name.as_ref().map(Name::to_string)),
                is_tournament: lobby.is_tournament,
            },
            page: self.page.as_ref().map(Page::save),
            focus: match self.focus {
                Focus::Line => saved::Focus::Line,
                Focus::Stage => saved::Focus::Stage,
                Focus::Button(button) => saved::Focus::Button(button as u8),
            },
            follows_lobby: self.follows_lobby,
        }
    }

    pub fn restore(saved: saved::Screen) -> io::Result<Screen> {
        let texts = restore_texts(&saved)?;
        let saved::Lobby { game, clock, level, item, names, is_tournament } = saved.lobby;
        let [chosen, challenger, challenged] = names.map(|name| Name::stored(&name?));
        let game = GameKind::restore(&game)?;
        let lobby =
            Lobby { game, clock, level, item, chosen, is_tournament, challenger, challenged };
        let pending = saved.half_key[..].try_into().map_err(|_| too_long())?;
        Ok(Screen {
            // From a binary with other rows, nothing matches, and so all is sent again.
            canvas: Canvas::showing(
                Size::new(saved.size),
                saved.hashes.try_into().unwrap_or([1; HASHES]),
            ),
            keys: keys::Decoder { pending, escape_is_reported: saved.escape_is_reported },
            escape_due: saved.escape_due.map(Instant::from_millis),
            texts,
            log_offset: saved.log_offset,
            is_secret: saved.is_secret,
            stage: restore_stage(saved.stage)?,
            lobby: if lobby.is_valid() { lobby } else { Lobby::new(game) },
            page: saved.page.map(Page::restore),
            focus: match saved.focus {
                saved::Focus::Line => Focus::Line,
                saved::Focus::Stage => Focus::Stage,
                saved::Focus::Button(index) => {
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

fn restore_texts(saved: &saved::Screen) -> io::Result<Texts> {
    let entries = saved.log.iter().map(|(_, text)| text).chain(&saved.history);
    let has_line_end = entries.chain([&saved.line]).any(|text| text.contains('\n'));
    ensure(!has_line_end, "a line of a screen has a line end")?;
    let mut texts = Texts::default();
    saved.log.iter().for_each(|(tone, text)| texts.add_to_log((*tone).into(), text));
    for entry in &saved.history {
        texts.set_line(entry);
        texts.remember_line();
    }
    texts.set_line(&saved.line);
    texts.move_cursor(saved.cursor.into());
    texts.recalled = saved.recalled;
    Ok(texts)
}

fn restore_stage(saved: saved::Stage) -> io::Result<Stage> {
    Ok(match saved {
        saved::Stage::Lobby => Stage::Lobby,
        saved::Stage::Table(table) => Stage::Table(Table::restore(table)?),
        saved::Stage::Review { table, judgements, played } => {
            let table = Table::restore(table)?;
            let judgements: Box<[_]> = judgements.iter().filter_map(restore_judgement).collect();
            let is_whole = judgements.len() == table.game.moves().len();
            ensure(is_whole && usize::from(played) <= judgements.len(), "a review lacks moves")?;
            Stage::Review(Review { table, judgements, played })
        }
    })
}

fn save_judgement(judgement: &Judgement) -> saved::Judgement {
    (judgement.before as u8, judgement.after as u8, judgement.better)
}

fn restore_judgement(&(before, after, better): &saved::Judgement) -> Option<Judgement> {
    let verdict = |index: u8| Verdict::ALL.get(usize::from(index)).copied();
    Some(Judgement { before: verdict(before)?, after: verdict(after)?, better })
}

impl Page {
    fn save(&self) -> saved::Page {
        let Page { part, first, lines, is_awaited, .. } = *self;
        let subject = match self.subject {
            Subject::Other => saved::Subject::Other,
            Subject::Tournaments => saved::Subject::Tournaments,
            Subject::Standings(id) => saved::Subject::Standings(id),
            Subject::Pairings(id) => saved::Subject::Pairings(id),
        };
        saved::Page { command: self.command.to_string(), part, first, lines, is_awaited, subject }
    }

    fn restore(saved: saved::Page) -> Page {
        let saved::Page { command, part, first, lines, is_awaited, subject } = saved;
        let subject = match subject {
            saved::Subject::Other => Subject::Other,
            saved::Subject::Tournaments => Subject::Tournaments,
            saved::Subject::Standings(id) => Subject::Standings(id),
            saved::Subject::Pairings(id) => Subject::Pairings(id),
        };
        Page { command: page::kept(&command), part, first, lines, is_awaited, subject }
    }
}

impl Table {
    fn save(&self) -> saved::Table {
        saved::Table {
            game: self.game.save(None),
            names: self.names.to_string(),
            you: self.you,
            to_move: self.to_move,
            computer: self.computer,
            rated: self.rated,
            is_in_tournament: self.is_in_tournament,
            clocks: self.clocks.to_vec(),
            millis_left: self.millis_left,
            seen: self.seen.map(Instant::millis),
            is_timed: self.is_timed,
            is_over: self.is_over,
            outcome: self.outcome.map(Outcome::save),
            cursor: self.cursor,
            is_clicked: self.is_clicked,
        }
    }

    fn restore(saved: saved::Table) -> io::Result<Table> {
        Ok(Table {
            game: Game::restore(saved.game, saved.names.lines().count())?.0,
            names: ArrayString::from(&saved.names).map_err(|_| too_long())?,
            you: saved.you,
            to_move: saved.to_move,
            computer: saved.computer,
            rated: saved.rated,
            is_in_tournament: saved.is_in_tournament,
            clocks: saved.clocks[..].try_into().map_err(|_| too_long())?,
            millis_left: saved.millis_left,
            seen: saved.seen.map(Instant::from_millis),
            is_timed: saved.is_timed,
            is_over: saved.is_over,
            outcome: saved.outcome.map(Outcome::restore),
            cursor: saved.cursor,
            is_clicked: saved.is_clicked,
        })
    }
}
