//! What the operator and the organizers do with tournaments.

use super::Tournaments;
use super::runner::{Runner, Views};
use crate::hall::api::{AdminError, AdminOutcome, AdminResult, Refusal};
use crate::hall::api::{TournamentAdminCommand, TournamentRequest};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, LEVELS, Reply, StoreReply, TournamentJob, TournamentReply};
use crate::limits::{TOURNAMENT_GAMES, TOURNAMENT_GAMES_IN_ALL, TOURNAMENTS};
use crate::model::{Issuer, Name, NameKey, TournamentId, Wake};
use crate::tournament::{Entrant, EntrantId, EntryError, Format, OptionsDraft, Pairing};
use crate::tournament::{PairingId, State, Tournament, TournamentError, Withdrawal, knockout};
use std::time::Duration;

/// What the accounts and the tables have to tell an admin command.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub is_registered: &'a dyn Fn(NameKey) -> bool,
    pub is_banned: &'a dyn Fn(&Name) -> bool,
    pub views: Views<'a>,
}

impl Tournaments {
    /// Carries out an admin command. A change holds at once, and the issuer is answered when it is
    /// on disk.
    pub fn run_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        (name, command): (Name, TournamentAdminCommand),
        facts: Facts<'_>,
    ) -> AdminOutcome {
        use TournamentAdminCommand::*;
        self.wake = Wake::Now;
        let id = match (&command, self.named(name.key())) {
            (Create(format, draft), None) => self.create(cx, name, *format, draft)?,
            (Create(..), Some(_)) => return Err(TournamentError::NameTaken.into()),
            (_, found) => found.ok_or(TournamentError::NoSuchTournament)?,
        };
        if !matches!(command, Standings { .. } | Games { .. }) {
            self.check_owner(cx, issuer, id)?;
        }
        let runner = self.all.iter_mut().find(|it| it.id() == id);
        let runner = match (&command, runner.filter(|it| it.state() != State::Finished)) {
            (&Standings { after }, _) => {
                self.serve(cx, id, TournamentRequest::Standings { issuer, after });
                return Ok(None);
            }
            (&Correct { round, ref player, halves }, _) => {
                let player = player.clone();
                self.serve(cx, id, TournamentRequest::Correct { issuer, round, player, halves });
                return Ok(None);
            }
            (&Games { after }, _) => {
                let job = Job::Tournament(TournamentJob::Games { tournament: id, after });
                let is_queued = cx.try_job(job, OnReply::TournamentGames(issuer));
                return if is_queued { Ok(None) } else { Err(Refusal::StoreUnavailable.into()) };
            }
            (Delete, Some(runner)) if runner.is_under_way() => {
                return Err(TournamentError::StillRunning.into());
            }
            (Delete, _) => return self.delete(cx, issuer, id),
            (_, runner) => runner.ok_or(TournamentError::Finished)?,
        };
        match (command, runner.state()) {
            (Create(..) | Standings { .. } | Correct { .. } | Games { .. } | Delete, _) => {}
            (Edit(format, draft), _) => runner.edit(cx, format, *draft)?,
            (Add(typed), _) => runner.add(cx, issuer, typed, facts)?,
            (Remove(typed), _) => runner.remove(cx, issuer, typed)?,
            (Start { .. }, State::Open) => runner.start(cx.now)?,
            // A wait that was broken off can be taken up again.
            (Start { wait: true }, _) => {}
            (Start { .. }, _) => return Err(TournamentError::AlreadyStarted.into()),
            (_, State::Open) => return Err(TournamentError::NotStarted.into()),
            (Pause, _) => runner.pause(cx.now),
            (Adjourn, _) => {
                runner.adjourn(cx.now);
                // The tables close over several passes, but the answer promises their positions.
                for (pairing, table) in runner.tables.clone() {
                    runner.keep_position(pairing, &(facts.views)(table));
                }
            }
            (Resume, State::Paused) => runner.resume(cx.now),
            (Resume, _) => return Err(TournamentError::NotPaused.into()),
            (Forfeit(typed), _) => runner.give_up_on(cx, typed)?,
            (Stop, _) => runner.stop(cx),
        }
        Ok(runner.confirm(cx, issuer))
    }

    /// Only an organizer of all its groups may change a tournament.
    fn check_owner(
        &self,
        cx: &Context<'_>,
        issuer: Issuer,
        id: TournamentId,
    ) -> Result<(), AdminError> {
        let in_memory = self.all.iter().find(|it| it.id() == id).map(|it| &it.data);
        let found = in_memory.or_else(|| Some(&self.archived(id)?.summary.tournament));
        found.into_iter().flat_map(Tournament::groups).try_for_each(|it| cx.check_group(issuer, it))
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
    ) -> Result<TournamentId, TournamentError> {
        let options = draft.finish(format)?;
        check_groups(cx, draft)?;
        let archived = self.archive.iter().map(|it| &it.summary);
        let archived =
            archived.map(|it| it.pairings as usize * usize::from(it.tournament.options().games));
        let games: usize = self.all.iter().map(|it| it.data.planned_games()).chain(archived).sum();
        if self.all.len() + self.archive.len() >= TOURNAMENTS || games >= TOURNAMENT_GAMES_IN_ALL {
            return Err(TournamentError::TooManyTournaments);
        }
        let newest = self.all.last().map(Runner::id).max(self.archive.last().map(|it| it.id()));
        // The id mixes the clock with chance, so that a deleted tournament's id does not come back.
        let id = (cx.unix_seconds << 16).max(newest.unwrap_or(0) + 1) + (cx.random.number() >> 48);
        let mut runner = Runner::new(Tournament::new(id, name, options));
        runner.prepare(cx, draft);
        self.all.push(runner);
        Ok(id)
    }

    fn delete(&mut self, cx: &mut Context<'_>, issuer: Issuer, id: TournamentId) -> AdminOutcome {
        let job = Job::Tournament(TournamentJob::Delete(id));
        let write = OnReply::ConfirmToIssuer { order: issuer, new_password: None };
        cx.jobs.push_write(cx.now, job, write).or(Err(AdminError::Failed))?;
        self.all.retain(|it| it.id() != id);
        self.half_read.retain(|it| it.id() != id);
        self.archive.retain(|it| it.id() != id);
        cx.roster.set_changed(true);
        Ok(None)
    }
}

fn check_groups(cx: &Context<'_>, draft: &OptionsDraft) -> Result<(), TournamentError> {
    let are_known = draft.groups.iter().all(|group| cx.roster.has_group(group));
    are_known.then_some(()).ok_or(TournamentError::NoSuchGroup)
}

impl Runner {
    /// Saves a change for which the issuer waits. Returns their answer if it cannot wait.
    pub(super) fn confirm(&mut self, cx: &mut Context<'_>, issuer: Issuer) -> Option<AdminResult> {
        (!self.save(cx, Some(issuer))).then_some(AdminResult::Queued { new_password: None })
    }

    /// Takes from a checked draft what `Options` does not hold.
    fn prepare(&mut self, cx: &Context<'_>, draft: &OptionsDraft) {
        let is_arena = self.options().format == Format::Arena;
        self.change_head().millis_left =
            if is_arena { draft.length().as_millis() as u32 } else { 0 };
        self.data.extras.details = draft.details();
        let begin = draft.starts_in.map(|millis| cx.now + Duration::from_millis(millis));
        self.times.begin = begin.or(self.times.begin.filter(|_| draft.keeps("starts-in")));
    }

    fn edit(
        &mut self,
        cx: &Context<'_>,
        format: Option<Format>,
        asked: OptionsDraft,
    ) -> Result<(), TournamentError> {
        let is_open = self.state() == State::Open;
        if !is_open && (format.is_some() || !asked.suits_a_running_tournament()) {
            return Err(TournamentError::FixedOptions);
        }
        let rounds = asked.rounds;
        check_groups(cx, &asked)?;
        let draft = asked.over(&self.data, format);
        let options = draft.finish(format.unwrap_or(self.options().format))?;
        if let Some(rounds) = rounds.filter(|_| !is_open) {
            let (round, entrants) = (self.data.head.round, self.data.active().count());
            let more = rounds.checked_sub(round).ok_or(TournamentError::TooFewRounds(round))?;
            let games = more as usize * entrants.div_ceil(2) * usize::from(options.games);
            let (games, opponents) =
                (self.data.planned_games() + games, entrants.saturating_sub(1));
            if more > 0 && rounds as usize > opponents {
                return Err(TournamentError::TooManyRounds { rounds, opponents });
            } else if games > TOURNAMENT_GAMES {
                return Err(TournamentError::TooManyGames(games));
            }
            (self.data.head.rounds, self.room.lacks_players) = (rounds, false);
        }
        // A running no-show time starts again at its new length.
        if options.no_show_millis != self.options().no_show_millis {
            self.attendance
                .iter_mut()
                .for_each(|it| _ = it.deadline.take_if(|_| it.pairing.is_some()));
        }
        self.times.begin =
            self.times.begin.map(|at| if is_open { at } else { at.min(cx.now + options.pause()) });
        self.change_head().options = options;
        if is_open {
            self.prepare(cx, &draft);
        }
        self.queue_all();
        Ok(())
    }

    /// Enters all of the named players, or none if one is refused. Whoever has the name of a guest
    /// who is entered gets that place.
    fn add(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        typed: Vec<String>,
        Facts { is_registered, is_banned, .. }: Facts<'_>,
    ) -> Result<(), AdminError> {
        let identify = |typed: String| {
            let name = Name::new(&typed).ok();
            match (name.as_ref().and_then(|name| cx.roster.named(name.key())), name) {
                (_, Some(name)) if is_banned(&name) => Err(TournamentError::Banned(name)),
                (Some(player), _) => Ok(Entrant::player(cx.roster[player].name.clone())),
                (_, Some(name)) if is_registered(name.key()) => Ok(Entrant::player(name)),
                _ => computer(&typed).ok_or_else(|| TournamentError::UnknownPlayer(quoted(&typed))),
            }
        };
        let entrants: Vec<Entrant> = typed.into_iter().map(identify).collect::<Result<_, _>>()?;
        entrants.iter().try_for_each(|it| check_target(cx, issuer, &it.name))?;
        // An entrant's games begin by themselves, and keep them from all others.
        for pupil in entrants.iter().filter(|it| cx.roster.organizer_named(it.name.key()).is_none())
        {
            cx.check_account(issuer, &pupil.name)?;
        }
        let new = entrants.iter().filter(|it| !self.is_entered(&it.name)).count();
        if new > 0 && !self.data.takes_entries() {
            return Err(TournamentError::Entry(EntryError::Closed).into());
        } else if new > self.free_places(is_registered) {
            return Err(TournamentError::Entry(EntryError::Full).into());
        }
        for entrant in entrants {
            if let Some(id) = self.find(entrant.name.key()).filter(|&id| !self.is_here(id)) {
                self.open_place(id);
            }
            self.enter(cx, entrant, is_registered).map_err(TournamentError::Entry)?;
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
        for id in found {
            let may_come = self.state() == State::Open && !self.is_here(id);
            self.withdraw(cx, id, if may_come { Withdrawal::Absent } else { Withdrawal::Removed });
        }
        Ok(())
    }

    /// Stops waiting for an entrant, who is a no-show at once. So is an opponent who is not here.
    fn give_up_on(&mut self, cx: &mut Context<'_>, typed: String) -> Result<(), TournamentError> {
        let id = self.identify(typed)?;
        let held = self.attendance(id).pairing.filter(|&it| self.holds_up(cx, id, it));
        let pairing =
            held.ok_or(TournamentError::NotAwaited(self.data.entrant(id).name.clone()))?;
        if let Some(table) = self.tables.remove(&pairing) {
            cx.publish(Happening::CallOffGame(table));
        }
        let both = self.data.pairing(pairing).both().unwrap_or([id; 2]);
        self.count_no_shows(cx.now, pairing, both.map(|it| it == id || !self.is_here(it)));
        Ok(())
    }

    fn identify(&self, typed: String) -> Result<EntrantId, TournamentError> {
        let found =
            self.find(NameKey::of(&typed)).or_else(|| self.find(computer(&typed)?.name.key()));
        found.ok_or_else(|| TournamentError::NotEntered(quoted(&typed)))
    }

    /// Overwrites a pairing's result. This also settles a pairing that is not over, whose game is
    /// then called off.
    pub(super) fn correct(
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
        if self.options().format == Format::Knockout {
            self.index_pairings();
        }
        if self.state() != State::Finished {
            // Whoever is missing has been waited for long enough.
            self.data
                .pairing(id)
                .sides()
                .for_each(|(_, it)| self.attendance_mut(it).is_awaited = false);
            self.after_result(cx.now, id);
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
        let is_adjourned = self.data.extras.adjourned.contains_key(&next);
        if is_adjourned
            || self.tables.contains_key(&next)
            || !self.data.pairing(next).games.is_empty()
        {
            return Err(TournamentError::NextRoundBegun);
        }
        if self.state() != State::Finished {
            self.release(old);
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

/// A name is safe to show in an error. Any other text is escaped.
fn quoted(typed: &str) -> String {
    Name::new(typed).map_or_else(|_| typed.escape_debug().to_string(), |name| name.to_string())
}
