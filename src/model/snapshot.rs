//! The model's values in a reload's snapshot.

use super::language::Language;
use super::preferences::{Preferences, Style};
use super::{Account, Address, Ban, Ending, GameRecord, Name, RecordedSeat, Score, Secret};
use super::{Asker, Findings, Judgement, Review, Verdict};
use super::{First, Id, Occupant, Participant, Terms, TermsDraft, TimeControl};
use super::{Lapse, RecordedTerms, TermsInPlay, TournamentGame};
use crate::games::{GameKind, Outcome};
use crate::snapshot::v2::net;
use crate::snapshot::v2::reviews;
use crate::snapshot::v2::{self, jobs, tables, tournaments};
use crate::snapshot::{damaged, same_variants};
use std::io;

impl Name {
    pub fn save(&self) -> String {
        self.as_str().into()
    }

    pub fn restore(saved: &str) -> io::Result<Name> {
        let name = Name::stored(saved).filter(|_| !saved.is_empty());
        name.ok_or_else(|| damaged("a name is empty or too long"))
    }
}

same_variants!(Ending, v2::Ending: Played, Resigned, Left, Disconnected, TimedOut, Agreed, Aborted, Abandoned);

impl From<Score> for v2::Score {
    fn from(Score { wins, losses, draws }: Score) -> v2::Score {
        v2::Score { wins, losses, draws }
    }
}

impl From<v2::Score> for Score {
    fn from(v2::Score { wins, losses, draws }: v2::Score) -> Score {
        Score { wins, losses, draws }
    }
}

same_variants!(First, v2::First: Any, Me, You, Random);

impl Terms {
    pub fn save(&self) -> v2::Terms {
        let (game, time, opening) = (self.game.save(), self.time.save(), self.opening.moves());
        let (rated, first) = (self.rated, self.first.into());
        v2::Terms { game, time, rated, first, opening: opening.collect() }
    }

    pub fn restore(saved: v2::Terms) -> io::Result<Terms> {
        let mut draft = TermsDraft::default();
        draft.set_first(saved.first.into());
        draft.set_opening(saved.opening.into_iter().collect());
        let terms = draft.finish(GameKind::restore(&saved.game)?);
        let terms = terms.map_err(|_| damaged("an opening cannot be played"))?;
        Ok(Terms { time: TimeControl::restore(saved.time), rated: saved.rated, ..terms })
    }
}

impl TermsInPlay {
    pub fn save(&self) -> tables::TermsInPlay {
        let (clocks, times) = (self.clocks.to_vec(), self.times.clone());
        let tournament = self.tournament.as_deref().map(TournamentGame::save);
        tables::TermsInPlay { terms: self.terms.save(), clocks, times, tournament }
    }

    pub fn restore(saved: tables::TermsInPlay) -> io::Result<TermsInPlay> {
        let terms = Terms::restore(saved.terms)?;
        let tournament = saved.tournament.map(TournamentGame::restore).transpose()?;
        Ok(TermsInPlay { terms, clocks: saved.clocks.into(), times: saved.times, tournament })
    }
}

same_variants!(Lapse, tournaments::Lapse: IllegalMoves, Away);

impl TournamentGame {
    pub fn save(&self) -> tournaments::Game {
        let &TournamentGame { tournament, round, pairing, index, illegal_after, .. } = self;
        let (name, lapse) = (self.name.save(), self.lapse.map(Into::into));
        tournaments::Game { tournament, name, round, pairing, index, illegal_after, lapse }
    }

    pub fn restore(saved: tournaments::Game) -> io::Result<Box<TournamentGame>> {
        let tournaments::Game { tournament, round, pairing, index, illegal_after, .. } = saved;
        let (name, lapse) = (Name::restore(&saved.name)?, saved.lapse.map(Into::into));
        Ok(Box::new(TournamentGame {
            tournament,
            name,
            round,
            pairing,
            index,
            illegal_after,
            lapse,
        }))
    }
}

impl TimeControl {
    pub fn save(self) -> v2::TimeControl {
        match self {
            TimeControl::Standard => v2::TimeControl::Standard,
            TimeControl::PerMove { millis } => v2::TimeControl::PerMove { millis },
            TimeControl::Clock { base_millis, increment_millis } => {
                v2::TimeControl::Clock { base_millis, increment_millis }
            }
        }
    }

    pub fn restore(saved: v2::TimeControl) -> TimeControl {
        match saved {
            v2::TimeControl::Standard => TimeControl::Standard,
            v2::TimeControl::PerMove { millis } => TimeControl::PerMove { millis },
            v2::TimeControl::Clock { base_millis, increment_millis } => {
                TimeControl::Clock { base_millis, increment_millis }
            }
        }
    }
}

impl Asker {
    pub fn save(self) -> v2::Asker {
        match self {
            Asker::Operator(order) => v2::Asker::Operator(order),
            Asker::Organizer { player, request, csv } => {
                v2::Asker::Organizer { player: player.save(), request, csv }
            }
        }
    }

    pub fn restore(saved: v2::Asker) -> Asker {
        match saved {
            v2::Asker::Operator(order) => Asker::Operator(order),
            v2::Asker::Organizer { player, request, csv } => {
                Asker::Organizer { player: Id::restore(player), request, csv }
            }
        }
    }
}

impl Ban {
    pub fn save(self) -> v2::Ban {
        match self {
            Ban::Name(name) => v2::Ban::Name(name.save()),
            Ban::Range(range) => v2::Ban::Range(range.to_string()),
            Ban::Address(address) => v2::Ban::Address(address.to_bits()),
        }
    }

    pub fn restore(saved: v2::Ban) -> io::Result<Ban> {
        Ok(match saved {
            v2::Ban::Name(name) => Ban::Name(Name::restore(&name)?),
            v2::Ban::Range(text) => {
                Ban::of_addresses(&text).ok_or_else(|| damaged("a range is none"))?
            }
            v2::Ban::Address(bits) => Ban::Address(Address::from_bits(bits)),
        })
    }
}

impl Account {
    pub fn save(&self) -> jobs::Account {
        let Account { id, name, hash: Secret(hash), score, preferences } = self;
        jobs::Account {
            id: *id,
            name: name.save(),
            hash: hash.clone(),
            score: (*score).into(),
            preferences: preferences.save(),
        }
    }

    pub fn restore(saved: jobs::Account) -> io::Result<Account> {
        let jobs::Account { id, name, hash, score, preferences } = saved;
        let preferences = Preferences::restore(preferences)?;
        Ok(Account {
            id,
            name: Name::restore(&name)?,
            hash: Secret(hash),
            score: score.into(),
            preferences,
        })
    }
}

same_variants!(Style, net::Style: Classic, Color, Plain);

impl Language {
    pub fn save(self) -> net::LanguageTag {
        self.tag().into()
    }

    /// A language that this binary lacks is no reason to refuse a reload.
    pub fn restore(tag: &str) -> Language {
        Language::from_tag(tag).unwrap_or_default()
    }
}

impl Preferences {
    pub fn save(&self) -> jobs::Preferences {
        let ignored = self.ignored.iter().map(|name| name.save()).collect();
        let language = self.language.map(Language::save);
        jobs::Preferences { style: self.style.map(Into::into), language, ignored }
    }

    pub fn restore(saved: jobs::Preferences) -> io::Result<Preferences> {
        let ignored = saved.ignored.iter().map(|name| Name::restore(name));
        let ignored = ignored.collect::<io::Result<_>>()?;
        let language = saved.language.as_deref().map(Language::restore);
        Ok(Preferences { style: saved.style.map(Into::into), language, ignored })
    }
}

impl GameRecord {
    pub fn save(&self) -> jobs::GameRecord {
        let seat = |&RecordedSeat { ref name, account, level, left, rating: _ }: &RecordedSeat| {
            jobs::RecordedSeat { name: name.save(), account, level, left }
        };
        jobs::GameRecord {
            game: self.game.save(),
            seats: self.seats.iter().map(seat).collect(),
            setup: self.setup.clone(),
            moves: self.moves.clone(),
            outcome: self.outcome.save(),
            ending: self.ending.into(),
            ended_unix_seconds: self.ended_unix_seconds,
            terms: jobs::RecordedTerms {
                time: self.terms.time.save(),
                casual: self.terms.casual,
                opening: self.terms.opening.clone(),
                times: self.terms.times.clone(),
                tournament: self.terms.tournament.as_deref().map(TournamentGame::save),
            },
        }
    }

    pub fn restore(saved: jobs::GameRecord) -> io::Result<GameRecord> {
        let seat = |jobs::RecordedSeat { name, account, level, left }| {
            Ok(RecordedSeat { name: Name::restore(&name)?, account, level, left, rating: None })
        };
        Ok(GameRecord {
            game: GameKind::restore(&saved.game)?,
            seats: saved.seats.into_iter().map(seat).collect::<io::Result<_>>()?,
            setup: saved.setup,
            moves: saved.moves,
            outcome: Outcome::restore(saved.outcome),
            ending: saved.ending.into(),
            ended_unix_seconds: saved.ended_unix_seconds,
            terms: RecordedTerms {
                time: TimeControl::restore(saved.terms.time),
                casual: saved.terms.casual,
                opening: saved.terms.opening,
                times: saved.terms.times,
                tournament: saved.terms.tournament.map(TournamentGame::restore).transpose()?,
            },
        })
    }
}

impl<const KIND: char> Id<KIND> {
    pub fn save(self) -> v2::Id {
        v2::Id { slot: self.slot, generation: self.generation }
    }

    pub fn restore(v2::Id { slot, generation }: v2::Id) -> Self {
        Id { slot, generation }
    }
}

impl Participant {
    pub fn save(&self) -> v2::Participant {
        let (name, occupant) = (self.name.save(), self.occupant.save());
        v2::Participant { name, account: self.account, occupant }
    }

    pub fn restore(saved: v2::Participant) -> io::Result<Participant> {
        let (name, occupant) = (Name::restore(&saved.name)?, Occupant::restore(saved.occupant));
        Ok(Participant { name, account: saved.account, occupant })
    }
}

impl Occupant {
    pub fn save(self) -> v2::Occupant {
        match self {
            Occupant::Player(id) => v2::Occupant::Player(id.save()),
            Occupant::Computer { level } => v2::Occupant::Computer { level },
            Occupant::Gone => v2::Occupant::Gone,
        }
    }

    pub fn restore(saved: v2::Occupant) -> Occupant {
        match saved {
            v2::Occupant::Player(id) => Occupant::Player(Id::restore(id)),
            v2::Occupant::Computer { level } => Occupant::Computer { level },
            v2::Occupant::Gone => Occupant::Gone,
        }
    }
}

same_variants!(Verdict, reviews::Verdict: Loss, Draw, Win);

impl Judgement {
    pub fn save_all(review: &Review) -> reviews::Review {
        let save = |it: Judgement| (it.before.into(), it.after.into(), it.better);
        review.iter().map(|judgement| judgement.map(save)).collect()
    }

    pub fn restore_all(saved: reviews::Review) -> Review {
        let restore = |(before, after, better): reviews::Judgement| Judgement {
            before: before.into(),
            after: after.into(),
            better,
        };
        saved.into_iter().map(|judgement| judgement.map(restore)).collect()
    }
}

impl Findings {
    pub fn save(&self) -> reviews::Findings {
        match self {
            Findings::Played(review) => reviews::Findings::Played(Judgement::save_all(review)),
            Findings::Next(moves) => reviews::Findings::Next(
                moves.iter().map(|&(at, it)| (at, it.map(Into::into))).collect(),
            ),
        }
    }

    pub fn restore(saved: reviews::Findings) -> Findings {
        match saved {
            reviews::Findings::Played(review) => Findings::Played(Judgement::restore_all(review)),
            reviews::Findings::Next(moves) => {
                Findings::Next(moves.into_iter().map(|(at, it)| (at, it.map(Into::into))).collect())
            }
        }
    }
}
