//! What the organizer chooses.

use super::error::TournamentError;
use super::extras::Details;
use super::state::Tournament;
use crate::games::GameKind;
use crate::limits::{ARENA_TIME, ENTRANTS, LONGEST_TOURNAMENT_WAIT, NO_SHOW_TIME, TEAMS};
use crate::limits::{PAIRING_GAMES, SWISS_ROUNDS, TOURNAMENT_OPENING_MOVES};
use crate::model::{Group, Terms, TermsDraft, TermsError, TimeControl, with_ids};
use crate::snapshot::as_text;
use serde::{Deserialize, Serialize};
use std::time::Duration;

with_ids! {
    pub enum Format {
        RoundRobin = "round-robin",
        Swiss = "swiss",
        Knockout = "knockout",
        Arena = "arena",
    }
}
as_text!(Format);

impl Format {
    pub fn takes_latecomers(self) -> bool {
        matches!(self, Format::Swiss | Format::Arena)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub format: Format,
    pub game: GameKind,
    pub time: TimeControl,
    pub rated: bool,
    /// The number of rounds of a Swiss. Without it, the number of entrants decides.
    pub rounds: Option<u32>,
    /// The number of games in a pairing. The entrants take turns to begin.
    pub games: u8,
    /// The number of opening moves that are made in advance, if any.
    pub openings: u8,
    /// The pause between rounds or, in an arena, after each pairing.
    pub pause_millis: u32,
    pub no_show_millis: u32,
    /// Only the accounts of this group can join, and those of `Details::more_groups`.
    pub group: Option<Group>,
}

impl Options {
    /// The terms of each game, without its opening.
    pub fn terms(&self) -> Terms {
        Terms { time: self.time, rated: self.rated, ..Terms::standard(self.game) }
    }

    pub fn pause(&self) -> Duration {
        Duration::from_millis(self.pause_millis.into())
    }

    pub fn no_show(&self) -> Duration {
        Duration::from_millis(self.no_show_millis.into())
    }
}

/// Options as they were asked for, not yet checked. Times are in milliseconds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OptionsDraft {
    pub game: Option<GameKind>,
    /// The time on each clock, and the increment.
    pub clock: Option<(u64, u64)>,
    pub move_time: Option<u64>,
    pub casual: bool,
    pub rounds: Option<u32>,
    pub length: Option<u64>,
    pub games: Option<u32>,
    pub openings: Option<u32>,
    pub pause: Option<u64>,
    pub no_show: Option<u64>,
    pub starts_in: Option<u64>,
    pub start_with: Option<u32>,
    pub groups: Vec<Group>,
    pub league: bool,
    /// The options that an edit takes back, from [`OptionsDraft::UNSETTABLE`].
    pub unset: Vec<&'static str>,
}

impl OptionsDraft {
    /// The options that an edit can take back, named as their flags are.
    pub const UNSETTABLE: [&str; 10] = [
        "casual",
        "clock",
        "group",
        "league",
        "length",
        "move-time",
        "openings",
        "rounds",
        "start-with",
        "starts-in",
    ];

    /// Whether an edit that does not give this option leaves it as it is.
    pub fn keeps(&self, option: &str) -> bool {
        !self.unset.contains(&option)
    }

    pub fn finish(&self, format: Format) -> Result<Options, TournamentError> {
        let game = self.game.unwrap_or(GameKind::ALL[0]);
        let terms = self.terms(game).map_err(TournamentError::Terms)?;
        let games = self.games.unwrap_or(if self.openings.is_some() { 2 } else { 1 });
        let is_outside = |number: Option<u32>, most| number.is_some_and(|it| it < 1 || it > most);
        let faults = [
            (self.rounds.is_some() && format != Format::Swiss, TournamentError::RoundsNeedSwiss),
            (self.length.is_some() && format != Format::Arena, TournamentError::LengthNeedsArena),
            (self.league && format != Format::RoundRobin, TournamentError::LeagueNeedsRoundRobin),
            (self.groups.len() > TEAMS, TournamentError::TooManyGroups),
            (
                self.start_with.is_some_and(|it| !(2..=ENTRANTS as u32).contains(&it)),
                TournamentError::BadStartWith,
            ),
            (is_outside(self.rounds, SWISS_ROUNDS), TournamentError::BadRounds),
            (is_outside(self.games, PAIRING_GAMES), TournamentError::BadGames),
            (is_outside(self.openings, TOURNAMENT_OPENING_MOVES), TournamentError::BadOpenings),
            (self.openings.is_some() && games % 2 == 1, TournamentError::OpeningsNeedEvenGames),
            (self.length == Some(0), TournamentError::BadDuration("length")),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(applies, _)| *applies) {
            return Err(fault);
        }
        for (at, group) in self.groups.iter().enumerate() {
            if self.groups[..at].iter().any(|it| it.key() == group.key()) {
                return Err(TournamentError::RepeatedGroup(group.clone()));
            }
        }
        millis(self.length, "length")?;
        millis(self.starts_in, "starts-in")?;
        Ok(Options {
            format,
            game,
            time: terms.time,
            rated: terms.rated && self.openings.is_none(),
            rounds: self.rounds,
            games: games as u8,
            openings: self.openings.unwrap_or(0) as u8,
            pause_millis: millis(self.pause, "pause")?.unwrap_or(0),
            no_show_millis: millis(self.no_show, "no-show")?
                .unwrap_or(NO_SHOW_TIME.as_millis() as u32),
            group: self.groups.first().cloned(),
        })
    }

    pub fn details(&self) -> Details {
        let more_groups = self.groups.iter().skip(1).cloned().collect();
        let (is_league, start_with) = (self.league, self.start_with);
        Details { more_groups, is_league, start_with, ..Details::default() }
    }

    /// Whether the draft has only options that can change after the start.
    pub fn suits_a_running_tournament(&self) -> bool {
        let rest = OptionsDraft { rounds: None, pause: None, no_show: None, ..self.clone() };
        rest == OptionsDraft::default()
    }

    /// Fills in what was not asked for from an existing tournament, as far as it suits the format.
    /// A format that is named is a league only if the draft says so.
    pub fn over(mut self, old: &Tournament, format: Option<Format>) -> OptionsDraft {
        let (options, is_same_format) =
            (old.options(), format.is_none_or(|it| it == old.options().format));
        match options.time {
            _ if self.clock.is_some() || self.move_time.is_some() => {}
            TimeControl::PerMove { millis } if self.keeps("move-time") => {
                self.move_time = Some(millis.into());
            }
            TimeControl::Clock { base_millis, increment_millis } if self.keeps("clock") => {
                self.clock = Some((base_millis.into(), increment_millis.into()));
            }
            _ => {}
        }
        if self.groups.is_empty() && self.keeps("group") {
            self.groups = old.groups().cloned().collect();
        }
        let kept = |option, value: u32| (value > 0 && self.keeps(option)).then_some(value);
        let length = kept("length", old.head.millis_left).filter(|_| is_same_format);
        let rounds = kept("rounds", options.rounds.unwrap_or(0)).filter(|_| is_same_format);
        OptionsDraft {
            game: self.game.or(Some(options.game)),
            casual: self.casual || !options.rated && self.keeps("casual"),
            rounds: self.rounds.or(rounds),
            length: self.length.or(length.map(u64::from)),
            games: self.games.or(Some(options.games.into()).filter(|&it| it > 1)),
            openings: self.openings.or(kept("openings", options.openings.into())),
            pause: self.pause.or(Some(options.pause_millis.into())),
            no_show: self.no_show.or(Some(options.no_show_millis.into())),
            start_with: self
                .start_with
                .or(kept("start-with", old.details().start_with.unwrap_or(0))),
            league: self.league
                || old.details().is_league && format.is_none() && self.keeps("league"),
            ..self
        }
    }

    pub fn length(&self) -> Duration {
        self.length.map_or(ARENA_TIME, Duration::from_millis)
    }

    fn terms(&self, game: GameKind) -> Result<Terms, TermsError> {
        let mut draft = TermsDraft::default();
        if let Some((base, increment)) = self.clock {
            draft.set_clock(Duration::from_millis(base), Duration::from_millis(increment));
        }
        if let Some(limit) = self.move_time {
            draft.set_move_limit(Duration::from_millis(limit));
        }
        if self.casual {
            draft.set_casual();
        }
        if self.openings.is_some() && game.is_thrown() {
            draft.fail(TermsError::NoOpenings);
        }
        draft.finish(game)
    }
}

fn millis(asked: Option<u64>, option: &'static str) -> Result<Option<u32>, TournamentError> {
    match asked {
        Some(millis) if Duration::from_millis(millis) > LONGEST_TOURNAMENT_WAIT => {
            Err(TournamentError::BadDuration(option))
        }
        _ => Ok(asked.map(|millis| millis as u32)),
    }
}
