//! What players ask: to join, to leave, and to see how things stand.

use super::Tournaments;
use super::entries::IsRegistered;
use super::runner::{Runner, Views};
use crate::hall::api::{Entry, EntryStatus, Look, Paged, Refusal, Rounds, TournamentCommand};
use crate::hall::api::{TournamentEvent, TournamentRequest, TournamentRow, TournamentView};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, Reply, StoreReply, TournamentJob, TournamentReply};
use crate::limits::{PAGE_ROWS, PAIRINGS_PAGE_GAMES, TOURNAMENT_BOARDS, TOURNAMENT_ROWS};
use crate::model::{Name, NameKey, PlayerId, TournamentId, Wake};
use crate::tournament::{Entrant, EntrantId, EntryError, Format, PairingId, State, Withdrawal};
use std::cmp::Reverse;

impl Tournaments {
    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        request: TournamentCommand<'_>,
        (views, is_registered): (Views<'_>, IsRegistered<'_>),
    ) -> Result<(), Refusal> {
        let own = &cx.roster[id].name.clone();
        let (name, look) = match request {
            TournamentCommand::List { page } => return self.ask_for_list(cx, id, page),
            TournamentCommand::Join(name) => {
                return self.join(cx, id, name.as_deref(), is_registered);
            }
            TournamentCommand::Withdraw(name) => {
                let is_in = |it: &Runner| it.state() != State::Finished && it.is_entered(own);
                let at = self.only(name.as_deref(), is_in, [EntryError::NotEntered; 2]);
                return self.change_entry(
                    cx,
                    id,
                    at.map_err(Refusal::Tournament)?,
                    |runner, cx| {
                        let entrant = runner.entrant_of(cx.roster, id).filter(|_| is_in(runner));
                        let entrant = entrant.ok_or(EntryError::NotEntered)?;
                        runner.withdraw(cx, entrant, Withdrawal::Asked);
                        Ok(entrant)
                    },
                );
            }
            TournamentCommand::Boards(name) => {
                let found = self.likeliest(name.as_deref(), own)?;
                if let Some(runner) = self.all.iter().find(|it| it.id() == found) {
                    runner.show_boards(cx, id, views);
                } else if let Some(archived) = self.archived(found) {
                    let name = &archived.summary.tournament.head.name;
                    cx.tell(id, &TournamentEvent::Boards { name, tables: &[] });
                }
                return Ok(());
            }
            TournamentCommand::Follow { name: None, .. } => {
                self.follow_list(id);
                return Ok(());
            }
            TournamentCommand::Unfollow => {
                self.unfollow(id);
                return Ok(());
            }
            TournamentCommand::Follow { name, boards } => (name, Look::Follow { boards }),
            TournamentCommand::Standings { name, page } => (name, Look::Standings { page }),
            TournamentCommand::Pairings { name, rounds, page } => {
                (name, Look::Pairings { rounds, page })
            }
        };
        let found = self.likeliest(name.as_deref(), own)?;
        self.serve(cx, found, TournamentRequest::Look(id, look));
        Ok(())
    }

    pub(super) fn show(
        &mut self,
        cx: &mut Context<'_>,
        at: usize,
        id: PlayerId,
        look: Look,
    ) -> Result<(), Refusal> {
        let runner = &self.all[at];
        match look {
            Look::Standings { page } => {
                let (table, awaited) = (&runner.table, &runner.awaited(cx));
                let page = Paged::of(&table.standings, page, PAGE_ROWS)?;
                let view = runner.view_for(cx, id);
                cx.tell(id, &TournamentEvent::Standings { view, page, table, awaited });
            }
            Look::Pairings { rounds, page } => runner.show_pairings(cx, id, rounds, page)?,
            Look::Follow { boards } => self.follow(cx, id, at, boards),
        }
        Ok(())
    }

    /// The tournaments, newest first, and after them those in the archive.
    pub fn rows(&self, own: NameKey) -> impl Iterator<Item = TournamentRow<'_>> {
        let in_memory = self.all.iter().rev().map(move |runner| TournamentRow {
            tournament: &runner.data,
            is_entered: runner.find(own).is_some_and(|id| runner.data.entrant(id).is_active()),
        });
        let archived = self.archive.iter().rev().map(|it| &it.summary.tournament);
        in_memory.chain(archived.map(|tournament| TournamentRow { tournament, is_entered: false }))
    }

    /// The tournament that the lobby points to.
    pub fn announced(&self) -> Option<(Name, State)> {
        let current = self.all.iter().filter(|it| it.state() != State::Finished);
        let runner = current.max_by_key(|it| it.state() == State::Open)?;
        Some((runner.data.head.name.clone(), runner.state()))
    }

    pub(super) fn named(&self, name: NameKey) -> Option<TournamentId> {
        let in_memory = self.all.iter().find(|runner| runner.data.head.name.key() == name);
        in_memory
            .map(Runner::id)
            .or_else(|| Some(self.archive.iter().find(|it| it.key == name)?.id()))
    }

    /// Finds the tournament that is named, or else the only one that `fits`. The errors are for
    /// when none fits, and for one in the archive.
    fn only(
        &self,
        typed: Option<&str>,
        fits: impl Fn(&Runner) -> bool,
        [none, archived]: [EntryError; 2],
    ) -> Result<usize, EntryError> {
        let mut fitting = (0..self.all.len()).filter(|&at| fits(&self.all[at]));
        match (typed, fitting.next(), fitting.next()) {
            (Some(typed), ..) => {
                let id = self.named(NameKey::of(typed)).ok_or(EntryError::NoSuchTournament)?;
                self.all.iter().position(|it| it.id() == id).ok_or(archived)
            }
            (None, only, None) => only.ok_or(none),
            (None, _, Some(_)) => Err(EntryError::WhichTournament),
        }
    }

    /// Finds the tournament that is named; or else the player's own, one that is under way, or the
    /// newest. The archive does not know whose its tournaments were.
    fn likeliest(&self, typed: Option<&str>, own: &Name) -> Result<TournamentId, Refusal> {
        let own = own.key();
        let in_memory =
            self.all.iter().map(|it| (it.find(own).is_some(), it.is_under_way(), it.id()));
        let merits = in_memory.chain(self.archive.last().map(|it| (false, false, it.id())));
        let found = typed.map_or_else(|| Some(merits.max()?.2), |it| self.named(NameKey::of(it)));
        found.ok_or(Refusal::Tournament(EntryError::NoSuchTournament))
    }

    fn join(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: Option<&str>,
        is_registered: IsRegistered<'_>,
    ) -> Result<(), Refusal> {
        let errors = [EntryError::NoSuchTournament, EntryError::Closed];
        let (at, place) = match (self.only(typed, |it| it.data.takes_entries(), errors), typed) {
            (Err(error @ EntryError::NoSuchTournament), Some(code)) => {
                // A wrong code costs as much as an entry, so that codes cannot be tried in bulk.
                cx.check_rate(id, Cost::Entry).or(Err(Refusal::Tournament(error)))?;
                let Some((at, place)) = self.find_code(code) else {
                    cx.charge(id, Cost::Entry);
                    return Err(Refusal::Tournament(error));
                };
                (at, Some(place))
            }
            (found, _) => (found.map_err(Refusal::Tournament)?, None),
        };
        self.change_entry(cx, id, at, |runner, cx| {
            place.map_or(Ok(()), |place| runner.claim(cx, place, id))?;
            runner.check_may_join(cx, id)?;
            runner.enter(cx, Entrant::player(cx.roster[id].name.clone()), is_registered)
        })
    }

    /// Joins or withdraws. Each change is a write to the store, so it is rate-limited.
    fn change_entry(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        at: usize,
        change: impl FnOnce(&mut Runner, &mut Context<'_>) -> Result<EntrantId, EntryError>,
    ) -> Result<(), Refusal> {
        let runner = &mut self.all[at];
        self.wake = Wake::Now;
        let allowed = cx.check_rate(id, Cost::Entry).or(Err(EntryError::TooManyEntries));
        let entrant = allowed.and_then(|()| change(runner, cx)).map_err(Refusal::Tournament)?;
        cx.charge(id, Cost::Entry);
        runner.attendance_mut(entrant).told = Some(runner.status(cx, entrant));
        let view = runner.view(cx, Some(entrant));
        cx.tell(id, &TournamentEvent::Entry { view, is_reply: true });
        Ok(())
    }

    /// The ids of all tournaments, newest first, with the finished ones after all others.
    fn listed(&self) -> Vec<TournamentId> {
        let in_memory = self.all.iter().map(|it| (it.state() == State::Finished, Reverse(it.id())));
        let mut all: Vec<_> =
            in_memory.chain(self.archive.iter().map(|it| (true, Reverse(it.id())))).collect();
        all.sort_unstable();
        all.into_iter().map(|(_, Reverse(id))| id).collect()
    }

    /// Shows a page of the list. Only the store knows the player's part in an archived tournament.
    fn ask_for_list(&self, cx: &mut Context<'_>, id: PlayerId, page: u32) -> Result<(), Refusal> {
        let mut tournaments = Paged::of(&self.listed(), page, TOURNAMENT_ROWS)?.rows.to_vec();
        tournaments.retain(|&it| self.archived(it).is_some());
        let needs_store = !tournaments.is_empty();
        let job = TournamentJob::PointsOf { name: cx.roster[id].name.clone(), tournaments };
        if !needs_store || !cx.try_job(Job::Tournament(job), OnReply::TournamentList(id, page)) {
            self.show_list(cx, id, page, Reply::Missing);
        }
        Ok(())
    }

    pub fn show_list(&self, cx: &mut Context<'_>, id: PlayerId, page: u32, reply: Reply) {
        let own = match reply {
            Reply::Store(StoreReply::Tournament(TournamentReply::PointsOf(own))) => own,
            _ => Vec::new(),
        };
        let view = |&listed: &TournamentId| {
            if let Some(runner) = self.all.iter().find(|it| it.id() == listed) {
                let view = runner.view_for(cx, id);
                return Some(TournamentView { standings: &[], ..view });
            }
            let summary = &self.archived(listed)?.summary;
            let entry = own.iter().find(|it| it.0 == listed).map(|&(_, points)| {
                let status = EntryStatus::Finished;
                Entry {
                    entrant: 0,
                    status,
                    points,
                    is_new: false,
                    no_show_in: None,
                    own_no_show_in: None,
                }
            });
            let (tournament, entrants) = (&summary.tournament, summary.entrants as usize);
            let (begins_in, time_left) = (None, None);
            Some(TournamentView {
                shows_groups: cx.roster[id].account.is_some(),
                tournament,
                entrants,
                begins_in,
                time_left,
                entry,
                standings: &[],
            })
        };
        match Paged::of(&self.listed(), page, TOURNAMENT_ROWS) {
            Ok(Paged { rows, page }) => {
                let rows: Vec<_> = rows.iter().filter_map(view).collect();
                cx.tell(id, &TournamentEvent::List(Paged { rows: &rows, page }));
            }
            Err(refusal) => cx.refuse(id, refusal),
        }
    }
}

impl Runner {
    pub fn show_boards(&self, cx: &mut Context<'_>, id: PlayerId, views: Views<'_>) {
        let tables: Vec<_> =
            self.tables.values().take(TOURNAMENT_BOARDS).map(|&it| views(it)).collect();
        cx.tell(id, &TournamentEvent::Boards { name: &self.data.head.name, tables: &tables });
    }

    fn show_pairings(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        rounds: Rounds,
        page: u32,
    ) -> Result<(), Refusal> {
        let (head, all) = (&self.data.head, 0..self.data.pairings.len() as PairingId);
        let of_round =
            |round| all.clone().filter(|&it| self.data.pairing(it).round == round).collect();
        let chosen: Vec<PairingId> = match rounds {
            Rounds::All => all.clone().collect(),
            Rounds::Current if head.options.format == Format::Arena => all.clone().rev().collect(),
            Rounds::Current => of_round(head.round),
            Rounds::One(round) => of_round(round),
        };
        let per_page = PAIRINGS_PAGE_GAMES / usize::from(head.options.games).max(2);
        let Paged { rows, page } = Paged::of(&chosen, page, per_page)?;
        let rows: Vec<_> =
            rows.iter().map(|it| (self.data.pairing(*it), self.tables.contains_key(it))).collect();
        let (view, page) = (self.view_for(cx, id), Paged { rows: &rows, page });
        cx.tell(id, &TournamentEvent::Pairings { view, rounds, page });
        Ok(())
    }
}
