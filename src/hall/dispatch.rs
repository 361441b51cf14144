//! Checks each command against the table of requests, and takes it to the part that carries it out.

use super::api::{Activity, LobbyEvent, PuzzleCommand, TableCommand};
use super::api::{CloseReason, Command, Company, Event, Farewell, LobbyCommand, Refusal};
use super::api::{Resumption, Situation, Viewer};
use super::context::Context;
use super::lobby::Lobby;
use super::parts::Parts;
use super::roster::{Player, PlayerState, Roster};
use super::tables::Tables;
use super::{preferences, presence, records};
use crate::jobs::Reply;
use crate::model::{Appearance, Ending, Issuer, PlayerId, StoredSettings};

impl Parts {
    #[inline]
    pub fn viewer(
        &self,
        id: Option<PlayerId>,
        roster: &Roster,
        settings: &StoredSettings,
    ) -> Viewer {
        let player = id.map(|id| &roster[id]);
        let in_lobby = id.filter(|_| player.is_some_and(|player| player.table().is_none()));
        Viewer {
            situation: player.map_or(Situation::Naming, |player| self.situation(player, roster)),
            registered: player.is_some_and(|player| player.account.is_some()),
            guests_allowed: settings.guests,
            puzzle: in_lobby.and_then(|id| self.puzzles.open_game(id)),
            offer: player
                .and_then(Player::seat)
                .and_then(|(at, seat)| self.tables.offer_to(at, seat)),
        }
    }

    #[inline]
    fn situation(&self, player: &Player, roster: &Roster) -> Situation {
        match player.state {
            PlayerState::Naming => Situation::Naming,
            PlayerState::Password => Situation::Password { named: player.is_named() },
            PlayerState::Idle | PlayerState::Absent => Situation::Idle,
            PlayerState::Waiting(seek) => Situation::Waiting(seek.game),
            PlayerState::AwaitingHost(_, game) => Situation::Waiting(game),
            PlayerState::Inviting(_) => Situation::Inviting,
            PlayerState::Invited(..) => Situation::Invited,
            PlayerState::AfterGame(_) => Situation::AfterGame,
            PlayerState::Gathering(_, game) => Situation::Gathering(game),
            PlayerState::Seated { table, seat, .. } => self.tables.situation(table, seat),
            PlayerState::Watching(_) => Situation::Watching,
            PlayerState::Companion(first) => {
                Situation::Companion { is_playing: roster.is_playing(first) }
            }
        }
    }

    #[inline]
    pub fn command(&mut self, cx: &mut Context<'_>, id: PlayerId, command: Command<'_>) {
        let player = &cx.roster[id];
        let command = match command {
            Command::Lobby(typed) => Command::Lobby(self.lobby.interpret(id, player, typed)),
            command => command,
        };
        // A move may have been on its way since before the game ended.
        if !matches!(command, Command::Table(_)) {
            self.tables.settle_doubt(cx, id, false);
        }
        let permission = command.request().row().permission;
        let viewer = self.viewer(Some(id), cx.roster, cx.settings);
        let outcome = viewer.check(permission).and_then(|()| match viewer.puzzle {
            None => self.dispatch(cx, id, command),
            Some(_) => self.dispatch_in_puzzle(cx, id, command),
        });
        if let Err(refusal) = outcome {
            self.refuse(cx, id, refusal);
        }
    }

    /// An open puzzle takes the place of a game. `cancel` ends it once nothing else is left to end.
    #[cold]
    fn dispatch_in_puzzle(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: Command<'_>,
    ) -> Result<(), Refusal> {
        match command {
            Command::Table(TableCommand::Move(at)) => self.puzzles.answer(cx, id, Some(at)),
            Command::Table(TableCommand::InvalidMove) => self.puzzles.answer(cx, id, None),
            Command::Table(TableCommand::Board) => self.puzzles.show(cx, id),
            Command::Lobby(LobbyCommand::Cancel) if cx.roster[id].is_unoccupied() => {
                self.puzzles.close(id);
                cx.tell(id, &LobbyEvent::Cancelled(Activity::Puzzle));
                Ok(())
            }
            command => self.dispatch(cx, id, command),
        }
    }

    /// Parts cannot import each other, so what one needs of another is lent to it here.
    fn dispatch(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: Command<'_>,
    ) -> Result<(), Refusal> {
        let Parts { accounts, lobby, tables, chat, puzzles, reviews, tournaments, .. } = self;
        let (now, is_registered) = (cx.now, |name| accounts.is_registered(name));
        match command {
            Command::Account(it) => accounts.command(cx, id, it, |cx| lobby.suspend(cx, id))?,
            Command::Chat(it) => {
                chat.command(cx, id, it, company(cx, id, lobby, tables), is_registered)?
            }
            Command::Class(it) => self.classes.command(cx, id, it)?,
            Command::List(it) => self.list(cx, id, it)?,
            Command::Lobby(it) => {
                check_may_start(cx, id, &it)?;
                lobby.command(cx, id, it)?
            }
            Command::Puzzle(it) => {
                if matches!(it, PuzzleCommand::Set(_)) {
                    lobby.leave_audience(id);
                    if cx.roster[id].table().is_some() {
                        lobby.cancel(cx, id)?;
                    }
                }
                puzzles.command(cx, id, it, reviews.own_last_game(id))?
            }
            Command::Record(it) => records::command(cx, id, it, is_registered)?,
            Command::Review(it) => reviews.command(cx, id, it)?,
            Command::Table(it) => tables
                .command(cx, id, it, |cx| _ = lobby.withdraw(cx, id, CloseReason::Declined))?,
            Command::Tournament(it) => {
                tournaments.command(cx, id, it, (&|at| tables.view(at, now), &is_registered))?
            }

            Command::Resume { resumption, language } => {
                preferences::set_language(cx, id, language);
                match holder_of(cx, resumption) {
                    Some(holder) => accounts.resume(cx, id, holder, resumption)?,
                    None => accounts.find_visit(cx, id, resumption)?,
                }
            }
            Command::Prompt => self.prompt(cx, id),
            Command::Leave => {
                presence::say_goodbye(cx, id, Farewell::Asked);
                match tables.keep_seat_of_leaver(cx, id) {
                    true => tournaments.note_goodbye(&cx.roster[id].name),
                    false => presence::remove(cx, id, Ending::Left),
                }
            }
            Command::Style(style) => {
                let appearance = Appearance { style: Some(style), ..cx.roster[id].appearance() };
                preferences::set_appearance(cx, id, appearance);
                self.show_again(cx, id);
            }
            Command::Language { language, show_again } => {
                preferences::set_language(cx, id, Some(language));
                match (show_again, cx.roster[id].is_named()) {
                    (true, true) => self.show_again(cx, id),
                    (true, false) => self.prompt(cx, id),
                    (false, _) => {}
                }
            }
            Command::Admin { request, csv, order, line } => {
                let issuer = Issuer::Organizer { player: id, request, csv };
                self.run_admin_command(cx, issuer, *order, &line);
            }
        }
        Ok(())
    }

    /// Another tab with the token may have entered while the store was asked. And a guest whose
    /// visit is over still enters, if a result, a link or a place in a tournament waits for it.
    pub fn finish_resume(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        resumption: Resumption,
        reply: Reply,
    ) {
        let Resumption { name, token, .. } = resumption;
        let resumed = match holder_of(cx, resumption) {
            Some(holder) => self.accounts.resume(cx, id, holder, resumption),
            None => {
                let awaited = (self.tables.owner_of_result(name, token))
                    .or_else(|| self.lobby.host_of_link(name, token))
                    .or_else(|| self.tournaments.owner_of_place(name, token));
                self.accounts.continue_visit(cx, id, token, reply, awaited)
            }
        };
        if let Err(refusal) = resumed {
            self.refuse(cx, id, refusal);
        }
    }

    /// Sends a refusal, and repeats the question that a refused name, password or move has left
    /// open.
    #[cold]
    fn refuse(&mut self, cx: &mut Context<'_>, id: PlayerId, refusal: Refusal) {
        use Refusal::{BadMove, BadName, BadToken, NameTaken, Occupied, PasswordNeeded};
        cx.refuse(id, refusal);
        if matches!(refusal, BadMove(_) | Occupied(_)) {
            self.tables.note_illegal_move(cx, id);
        }
        let player = &cx.roster[id];
        match (player.state, refusal) {
            (PlayerState::Naming, _) if !player.policy.answers_prompts => {
                presence::dismiss(cx, id, Farewell::SessionOver);
            }
            // Only a program can cause these, and it would take the prompt for a second error.
            (PlayerState::Password, PasswordNeeded | BadName(_) | NameTaken | BadToken) => {}
            (PlayerState::Naming | PlayerState::Password, _) | (_, BadMove(_) | Occupied(_)) => {
                self.prompt(cx, id);
            }
            _ => {}
        }
    }

    fn show_again(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        if cx.roster[id].table().is_some() {
            self.tables.show_board(cx, id);
        } else if cx.roster[id].is_named() {
            self.prompt(cx, id);
        }
    }

    fn prompt(&self, cx: &mut Context<'_>, id: PlayerId) {
        match cx.roster[id].state {
            PlayerState::Naming => cx.tell(id, Event::AskName),
            PlayerState::Password => self.accounts.prompt(cx, id),
            PlayerState::Invited(invitation, _) => self.lobby.repeat_invitation(cx, invitation),
            PlayerState::Seated { table, seat, .. } => self.tables.ask_move(cx, id, table, seat),
            _ => {}
        }
    }
}

/// The player in the roster whose name and token these are.
fn holder_of(cx: &Context<'_>, Resumption { name, token, .. }: Resumption) -> Option<PlayerId> {
    cx.roster.named(name).filter(|&holder| cx.roster[holder].has_token(token))
}

fn check_may_start(cx: &Context<'_>, id: PlayerId, command: &LobbyCommand) -> Result<(), Refusal> {
    if command.can_start_game() || matches!(command, LobbyCommand::Wait(_) | LobbyCommand::Go) {
        presence::check_may_play(cx, id)?;
    }
    if command.can_start_game() { records::check_may_start(cx, id) } else { Ok(()) }
}

/// Everybody at the player's table. After a game, those are the players of a possible rematch.
fn company<'a>(
    cx: &Context<'_>,
    id: PlayerId,
    lobby: &Lobby,
    tables: &'a Tables,
) -> Option<Company<'a>> {
    match &cx.roster[id] {
        &Player { state: PlayerState::AfterGame(rematch), .. } => {
            Some(Company { players: lobby.voters(rematch).collect(), ..Company::default() })
        }
        player => player.table().map(|table| tables.company(table)),
    }
}
