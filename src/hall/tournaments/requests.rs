//! What players ask: to join, to leave, and to see how things stand.

use super::Tournaments;
use super::runner::Runner;
use crate::hall::api::{
    Event, Paged, Refusal, Rounds, TableView, TournamentCommand, TournamentEvent, TournamentRow,
};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::limits::{PAGE_ROWS, PAIRINGS_PAGE_GAMES, TOURNAMENT_BOARDS, TOURNAMENT_ROWS};
use crate::model::{Name, NameKey, PlayerId, TableId, Wake};
use crate::tournament::{Entrant, EntrantId, EntryError, Format, PairingId, State, Withdrawal};

impl Tournaments {
    pub fn command<'t>(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        request: TournamentCommand<'_>,
        view_table: impl Fn(TableId) -> TableView<'t>,
    ) -> Result<(), Refusal> {
        let own = &cx.roster[id].name.clone();
        match request {
            TournamentCommand::List { page } => self.show_list(cx, id, page),
            TournamentCommand::Join(name) => {
                let at = self.only(
                    name.as_deref(),
                    |it| it.data.takes_entries(),
                    EntryError::NoSuchTournament,
                )?;
                self.change_entry(cx, id, at, |runner, cx| {
                    runner.check_may_join(cx, own)?;
                    runner.enter(Entrant::player(own.clone()))
                })
            }
            TournamentCommand::Withdraw(name) => {
                let is_in = |it: &Runner| it.state() != State::Finished && it.is_entered(own);
                let at = self.only(name.as_deref(), is_in, EntryError::NotEntered)?;
                self.change_entry(cx, id, at, |runner, cx| {
                    let entrant = runner.find(own.key()).filter(|_| is_in(runner));
                    let entrant = entrant.ok_or(EntryError::NotEntered)?;
                    runner.withdraw(cx, entrant, Withdrawal::Asked);
                    Ok(entrant)
                })
            }
            TournamentCommand::Standings { name, page } => {
                let runner = self.likeliest(cx, name.as_deref(), own)?;
                let page = Paged::of(&runner.standings, page, PAGE_ROWS)?;
                let view = runner.view(cx, runner.find(own.key()));
                cx.tell(id, &TournamentEvent::Standings { view, page });
                Ok(())
            }
            TournamentCommand::Pairings { name, rounds, page } => {
                self.likeliest(cx, name.as_deref(), own)?.show_pairings(cx, id, rounds, page)
            }
            TournamentCommand::Boards(name) => {
                let runner = self.likeliest(cx, name.as_deref(), own)?;
                let tables = runner.tables.values().take(TOURNAMENT_BOARDS);
                let tables: Vec<_> = tables.map(|&table| view_table(table)).collect();
                let event =
                    TournamentEvent::Boards { name: &runner.data.head.name, tables: &tables };
                cx.tell(id, Event::Tournament(&event));
                Ok(())
            }
        }
    }

    /// The tournaments, newest first.
    pub fn rows(&self, own: NameKey) -> impl Iterator<Item = TournamentRow<'_>> {
        self.all.iter().rev().map(move |runner| TournamentRow {
            tournament: &runner.data,
            is_entered: runner.find(own).is_some_and(|id| runner.data.entrant(id).is_active()),
        })
    }

    /// The tournament that the lobby points to.
    pub fn announced(&self) -> Option<(Name, State)> {
        let current = self.all.iter().filter(|it| it.state() != State::Finished);
        let runner = current.max_by_key(|it| it.state() == State::Open)?;
        Some((runner.data.head.name.clone(), runner.state()))
    }

    pub(super) fn position(&self, name: NameKey) -> Option<usize> {
        self.all.iter().position(|runner| runner.data.head.name.key() == name)
    }

    /// Finds the tournament that is named, or else the only one that `fits`.
    fn only(
        &self,
        typed: Option<&str>,
        fits: impl Fn(&Runner) -> bool,
        none: EntryError,
    ) -> Result<usize, Refusal> {
        let mut fitting = (0..self.all.len()).filter(|&at| fits(&self.all[at]));
        let found = match (typed, fitting.next(), fitting.next()) {
            (Some(typed), ..) => {
                self.position(NameKey::of(typed)).ok_or(EntryError::NoSuchTournament)
            }
            (None, only, None) => only.ok_or(none),
            (None, _, Some(_)) => Err(EntryError::WhichTournament),
        };
        found.map_err(Refusal::Tournament)
    }

    /// Finds the tournament that is named; or else the player's own, one that is under way, or the
    /// newest.
    fn likeliest(
        &mut self,
        cx: &Context<'_>,
        typed: Option<&str>,
        own: &Name,
    ) -> Result<&Runner, Refusal> {
        let own = own.key();
        let merit = |it: &Runner| {
            let is_under_way = matches!(it.state(), State::Running | State::Paused);
            (it.find(own).is_some(), is_under_way, it.data.head.id)
        };
        let found = match typed {
            Some(typed) => self.position(NameKey::of(typed)),
            None => (0..self.all.len()).max_by_key(|&at| merit(&self.all[at])),
        };
        let runner =
            &mut self.all[found.ok_or(Refusal::Tournament(EntryError::NoSuchTournament))?];
        runner.refresh_standings(cx.now);
        Ok(runner)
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
        let allowed = cx.check_rate(id, Cost::Entry).or(Err(EntryError::TooManyEntries));
        let entrant = allowed.and_then(|()| change(runner, cx)).map_err(Refusal::Tournament)?;
        cx.charge(id, Cost::Entry);
        runner.attendance_mut(entrant).told = Some(runner.status(cx, entrant));
        let view = runner.view(cx, Some(entrant));
        cx.tell(id, &TournamentEvent::Entry { view, is_reply: true });
        self.wake = Wake::Now;
        Ok(())
    }

    fn show_list(&self, cx: &mut Context<'_>, id: PlayerId, page: u32) -> Result<(), Refusal> {
        let mut all: Vec<&Runner> = self.all.iter().rev().collect();
        all.sort_by_key(|runner| runner.state() == State::Finished);
        let (Paged { rows, page }, own) =
            (Paged::of(&all, page, TOURNAMENT_ROWS)?, cx.roster[id].name.key());
        let mut rows: Vec<_> =
            rows.iter().map(|runner| runner.view(cx, runner.find(own))).collect();
        rows.iter_mut().for_each(|view| view.standings = &[]);
        cx.tell(id, &TournamentEvent::List(Paged { rows: &rows, page }));
        Ok(())
    }
}

impl Runner {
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
        let (view, page) =
            (self.view(cx, self.find(cx.roster[id].name.key())), Paged { rows: &rows, page });
        cx.tell(id, &TournamentEvent::Pairings { view, rounds, page });
        Ok(())
    }
}
