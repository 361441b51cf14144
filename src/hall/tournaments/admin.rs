//! What the operator and the organizers do with tournaments.

use super::Tournaments;
use super::runner::Runner;
use crate::hall::api::{AdminError, AdminOutcome, AdminResult, Refusal, TournamentAdminCommand};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, LEVELS, Reply, StoreReply, TournamentJob, TournamentReply};
use crate::limits::{TOURNAMENT_GAMES_IN_ALL, TOURNAMENTS};
use crate::model::{Cell, Issuer, Listing, Name, NameKey, Score, Wake};
use crate::tournament::knockout;
use crate::tournament::{Entrant, EntrantId, EntryError, Finish, Format, OptionsDraft, Pairing};
use crate::tournament::{PairingId, State, TieBreak, Tournament, TournamentError, Withdrawal};
use std::time::Duration;

/// What the accounts say of a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Admission {
    Unregistered,
    Registered,
    Banned,
}

impl Tournaments {
    /// Carries out an admin command. A change holds at once, and the issuer is answered when it is
    /// on disk.
    pub fn run_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        (name, command): (Name, TournamentAdminCommand),
        admission: &dyn Fn(&Name) -> Admission,
    ) -> AdminOutcome {
        self.wake = Wake::Now;
        let at = match (&command, self.position(name.key())) {
            (TournamentAdminCommand::Create(format, draft), None) => {
                cx.roster.set_changed(true);
                self.create(cx, name, *format, draft)?
            }
            (TournamentAdminCommand::Create(..), Some(_)) => {
                return Err(TournamentError::NameTaken.into());
            }
            (_, found) => found.ok_or(TournamentError::NoSuchTournament)?,
        };
        let runner = &mut self.all[at];
        let tournament = runner.data.head.id;
        match (command, runner.state()) {
            (TournamentAdminCommand::Standings { after }, _) => {
                return Ok(Some(AdminResult::Listed(list_standings(cx, runner, after))));
            }
            (TournamentAdminCommand::Games { after }, _) => {
                let job = Job::Tournament(TournamentJob::Games { tournament, after });
                let is_queued = cx.try_job(job, OnReply::TournamentGames(issuer));
                return if is_queued { Ok(None) } else { Err(Refusal::StoreUnavailable.into()) };
            }
            (TournamentAdminCommand::Delete, State::Running | State::Paused) => {
                return Err(TournamentError::StillRunning.into());
            }
            (TournamentAdminCommand::Delete, _) => {
                cx.roster.set_changed(true);
                return self.delete(cx, issuer, at);
            }
            (TournamentAdminCommand::Correct { round, player, halves }, _) => {
                runner.correct(cx, round, player, halves)?
            }
            (_, State::Finished) => return Err(TournamentError::Finished.into()),

            (TournamentAdminCommand::Create(..), _) => {}
            (TournamentAdminCommand::Add(typed), _) => runner.add(cx, issuer, typed, admission)?,
            (TournamentAdminCommand::Remove(typed), _) => runner.remove(cx, issuer, typed)?,
            (TournamentAdminCommand::Start { .. }, State::Open) => runner.start(cx.now)?,
            // A wait that was broken off can be taken up again.
            (TournamentAdminCommand::Start { wait: true }, _) => {}
            (TournamentAdminCommand::Start { .. }, _) => {
                return Err(TournamentError::AlreadyStarted.into());
            }
            (_, State::Open) => return Err(TournamentError::NotStarted.into()),
            (TournamentAdminCommand::Pause, _) => runner.pause(cx.now),
            (TournamentAdminCommand::Resume, State::Paused) => runner.resume(cx.now),
            (TournamentAdminCommand::Resume, _) => return Err(TournamentError::NotPaused.into()),
            (TournamentAdminCommand::Stop, _) => runner.finish(cx, Finish::Stopped),
        }
        let is_queued = runner.save(cx, Some(issuer));
        Ok((!is_queued).then_some(AdminResult::Queued { new_password: None }))
    }

    /// Passes on the store's answer to `TournamentAdminCommand::Games`.
    pub fn answer_games(cx: &mut Context<'_>, issuer: Issuer, reply: Reply) {
        match reply {
            Reply::Store(StoreReply::Tournament(TournamentReply::Games(listing))) => {
                cx.answer(issuer, AdminResult::Listed(listing));
            }
            _ => cx.answer(issuer, AdminError::from(Refusal::StoreUnavailable)),
        }
    }

    fn create(
        &mut self,
        cx: &mut Context<'_>,
        name: Name,
        format: Format,
        draft: &OptionsDraft,
    ) -> Result<usize, TournamentError> {
        let options = draft.finish(format)?;
        if options.group.as_ref().is_some_and(|group| !cx.roster.has_group(group)) {
            return Err(TournamentError::NoSuchGroup);
        }
        let games: usize = self.all.iter().map(|runner| runner.data.planned_games()).sum();
        if self.all.len() >= TOURNAMENTS || games >= TOURNAMENT_GAMES_IN_ALL {
            return Err(TournamentError::TooManyTournaments);
        }
        let newest = self.all.last().map_or(0, |runner| runner.data.head.id);
        // The id mixes the clock with chance, so that a deleted tournament's id does not come back.
        let id = (cx.unix_seconds << 16).max(newest + 1) + (cx.random.number() >> 48);
        let mut runner = Runner::new(Tournament::new(id, name, options));
        if format == Format::Arena {
            runner.data.head.millis_left = draft.length().as_millis() as u32;
        }
        runner.times.begin = draft.starts_in.map(|millis| cx.now + Duration::from_millis(millis));
        self.all.push(runner);
        Ok(self.all.len() - 1)
    }

    fn delete(&mut self, cx: &mut Context<'_>, issuer: Issuer, at: usize) -> AdminOutcome {
        let job = Job::Tournament(TournamentJob::Delete(self.all[at].data.head.id));
        let write = OnReply::ConfirmToIssuer { order: issuer, new_password: None };
        cx.jobs.push_write(cx.now, job, write).or(Err(AdminError::Failed))?;
        self.all.remove(at);
        cx.roster.set_changed(true);
        Ok(None)
    }

    pub fn list(&self) -> Listing {
        let columns = ["name", "format", "game", "state", "round", "rounds", "entrants"];
        let mut listing = Listing::new("tournaments", &columns);
        for Runner { data, .. } in &self.all {
            let head = &data.head;
            listing.push([
                (&head.name).into(),
                head.options.format.id().into(),
                head.options.game.id().into(),
                head.state.id().into(),
                head.round.into(),
                Some(head.rounds).filter(|&rounds| rounds > 0).into(),
                data.active().count().into(),
            ]);
        }
        listing
    }
}

impl Runner {
    /// Enters all of the named players, or none if one is refused.
    fn add(
        &mut self,
        cx: &Context<'_>,
        issuer: Issuer,
        typed: Vec<String>,
        admission: &dyn Fn(&Name) -> Admission,
    ) -> Result<(), AdminError> {
        let identify = |typed: String| {
            let name = Name::new(&typed).ok();
            let present = name.as_ref().and_then(|name| cx.roster.named(name.key()));
            match (name.as_ref().map(admission), name, present) {
                (Some(Admission::Banned), Some(name), _) => Err(TournamentError::Banned(name)),
                (.., Some(player)) => Ok(Entrant::player(cx.roster[player].name.clone())),
                (Some(Admission::Registered), Some(name), _) => Ok(Entrant::player(name)),
                _ => computer(&typed).ok_or(TournamentError::UnknownPlayer(typed)),
            }
        };
        let entrants: Vec<Entrant> = typed.into_iter().map(identify).collect::<Result<_, _>>()?;
        entrants.iter().try_for_each(|it| check_target(cx, issuer, &it.name))?;
        if !self.data.takes_entries() {
            return Err(TournamentError::Entry(EntryError::Closed).into());
        } else if entrants.iter().filter(|it| !self.is_entered(&it.name)).count() > self.room() {
            return Err(TournamentError::Entry(EntryError::Full).into());
        }
        for entrant in entrants {
            self.enter(entrant).map_err(TournamentError::Entry)?;
        }
        Ok(())
    }

    fn remove(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        typed: Vec<String>,
    ) -> Result<(), AdminError> {
        let found: Vec<_> =
            typed.into_iter().map(|it| self.identify(it)).collect::<Result<_, _>>()?;
        found.iter().try_for_each(|&id| check_target(cx, issuer, &self.data.entrant(id).name))?;
        found.into_iter().for_each(|id| self.withdraw(cx, id, Withdrawal::Removed));
        Ok(())
    }

    fn identify(&self, typed: String) -> Result<EntrantId, TournamentError> {
        let found =
            self.find(NameKey::of(&typed)).or_else(|| self.find(computer(&typed)?.name.key()));
        found.ok_or(TournamentError::NotEntered(typed))
    }

    /// Overwrites a pairing's result. This also settles a pairing that is not over, whose game is
    /// then called off.
    fn correct(
        &mut self,
        cx: &mut Context<'_>,
        round: u32,
        player: String,
        own: u8,
    ) -> Result<(), TournamentError> {
        let entrant = self.identify(player)?;
        let Some(id) =
            self.pairing_in(round, entrant).filter(|&it| self.data.pairing(it).second.is_some())
        else {
            return Err(TournamentError::NoPairing {
                round,
                name: self.data.entrant(entrant).name.clone(),
            });
        };
        let mut corrected = self.data.pairing(id).clone();
        let halves = if corrected.first == entrant { [own, 2 - own] } else { [2 - own, own] };
        corrected.correct(halves, self.options());
        if self.options().format == Format::Knockout {
            self.replace_winner(id, &corrected)?;
        }
        *self.change_pairing(id) = corrected;
        if let Some(table) = self.tables.remove(&id) {
            cx.publish(Happening::CallOffGame(table));
        }
        self.index_pairings();
        if self.state() != State::Finished {
            self.queue_all();
        }
        Ok(())
    }

    /// If the correction sends somebody else on, they take the place in the next round.
    fn replace_winner(
        &mut self,
        id: PairingId,
        corrected: &Pairing,
    ) -> Result<(), TournamentError> {
        if corrected.points(0) == corrected.points(1) {
            return Err(TournamentError::KnockoutDraw);
        }
        let [old, new] =
            [self.data.pairing(id), corrected].map(|it| knockout::winner(&self.data, it));
        let Some((old, new)) = old.zip(new).filter(|(old, new)| old != new) else { return Ok(()) };
        let Some(next) = self.pairing_in(corrected.round + 1, old) else { return Ok(()) };
        if self.tables.contains_key(&next) || !self.data.pairing(next).games.is_empty() {
            return Err(TournamentError::NextRoundBegun);
        }
        for (_, entrant) in self.data.pairing(next).sides() {
            let attendance = self.attendance_mut(entrant);
            (attendance.pairing, attendance.deadline) = (None, None);
        }
        let next = self.change_pairing(next);
        if next.first == old {
            next.first = new
        } else {
            next.second = Some(new)
        }
        Ok(())
    }

    fn pairing_in(&self, round: u32, entrant: EntrantId) -> Option<PairingId> {
        self.attendance(entrant)
            .pairings
            .iter()
            .copied()
            .find(|&id| self.data.pairing(id).round == round)
    }
}

/// Organizers may enter and remove themselves, but not each other.
fn check_target(cx: &Context<'_>, issuer: Issuer, name: &Name) -> Result<(), AdminError> {
    match (issuer, cx.roster.organizer_named(name.key())) {
        (Issuer::Organizer { player, .. }, Some(it)) if cx.roster[player].account != Some(it) => {
            Err(AdminError::TargetIsOrganizer)
        }
        _ => Ok(()),
    }
}

/// Parses a computer entrant such as `computer:3`, also with a space, a hyphen or nothing for the
/// colon.
fn computer(typed: &str) -> Option<Entrant> {
    let lower = typed.trim().to_lowercase();
    let level = lower.strip_prefix("computer")?.trim_start_matches([':', ' ', '-']).parse().ok();
    level.filter(|level| LEVELS.contains(level)).map(Entrant::computer)
}

/// Lists the standings, skipping the first `after` rows.
fn list_standings(cx: &Context<'_>, runner: &mut Runner, after: u64) -> Listing {
    // The parts of a long list must fit together.
    if after == 0 || runner.standings.is_empty() {
        runner.refresh_standings(cx.now);
    }
    let columns = [
        &["rank", "name", "points", "wins", "draws", "losses"][..],
        &TieBreak::ALL.map(TieBreak::id),
        &["rating", "margin", "withdrawn"],
    ];
    let listing = facts(cx, runner, Listing::new("standings", &columns.concat()));
    listing.fill((0..).zip(&runner.standings), after, |standing| {
        let (entrant, rating) = (runner.data.entrant(standing.entrant), standing.rating);
        let Score { wins, draws, losses } = standing.score;
        let mut row: Vec<Cell> = vec![standing.rank.into(), (&entrant.name).into()];
        row.extend([standing.points.as_f64().into(), wins.into(), draws.into(), losses.into()]);
        row.extend(TieBreak::ALL.map(|which| standing.tie_break(which).as_f64().into()));
        row.extend([rating.map(|it| it.value).into(), rating.map(|it| it.margin).into()]);
        row.push(entrant.withdrawal.map(|why| why.id()).into());
        row
    })
}

fn facts(cx: &Context<'_>, runner: &Runner, listing: Listing) -> Listing {
    let (head, view) = (&runner.data.head, runner.view(cx, None));
    let games: usize = runner.data.pairings.iter().map(|pairing| pairing.games.len()).sum();
    let mut listing = (listing.fact("tournament", &head.name))
        .fact("format", head.options.format.id())
        .fact("state", head.state.id())
        .fact("round", head.round);
    let is_scheduled = head.options.format == Format::RoundRobin && head.round > 0;
    let seconds = |time: Option<_>| time.map(crate::model::whole_seconds).into();
    let optional: [(&str, Cell); 7] = [
        ("rounds", Some(head.rounds).filter(|&rounds| rounds > 0).into()),
        ("games", games.into()),
        ("games_in_all", is_scheduled.then(|| runner.data.planned_games()).into()),
        ("playing", runner.tables.len().into()),
        ("begins_in", seconds(view.begins_in)),
        ("seconds_left", seconds(view.time_left)),
        ("finish", head.finish.map(|why| why.id()).into()),
    ];
    for (name, value) in optional.into_iter().filter(|(_, value)| *value != Cell::Empty) {
        listing = listing.fact(name, value);
    }
    listing
}
