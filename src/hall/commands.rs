//! Takes each command to the part that carries it out.

use super::api::{
    Action, CloseReason, Command, Company, Event, Farewell, Refusal, Situation, Viewer,
};
use super::context::Context;
use super::lobby::Lobby;
use super::parts::Parts;
use super::roster::{Player, PlayerState};
use super::tables::Tables;
use super::{accounts, chat, listing, preferences, presence, records};
use crate::model::{Asker, NameKey, PlayerId, Token};

impl Parts {
    #[inline]
    pub fn viewer(&self, player: &Player) -> Viewer {
        let situation = match player.state {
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
        };
        Viewer { situation, registered: player.account.is_some() }
    }

    #[inline]
    pub fn command(&mut self, cx: &mut Context<'_>, id: PlayerId, command: Command<'_>) {
        let player = &cx.roster[id];
        let command = self.lobby.interpret(id, player, command);
        let allowed = match (player.state, command.action()) {
            // With guests off, whatever is added to the commands, a stranger can only log in.
            (PlayerState::Naming, action)
                if !cx.settings.guests && !matches!(action, Action::Anytime | Action::Enter) =>
            {
                Err(Refusal::GuestsOff)
            }
            (_, action) => self.viewer(player).check(action),
        };
        if let Err(refusal) = allowed.and_then(|()| self.route(cx, id, command)) {
            self.refuse(cx, id, refusal);
        }
    }

    fn route(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: Command<'_>,
    ) -> Result<(), Refusal> {
        if command.can_start_game() || matches!(command, Command::Wait(_) | Command::Go) {
            presence::check_may_play(cx, id)?;
        }
        if command.can_start_game() {
            records::check_may_start(cx, id)?;
        }
        let Parts { accounts, lobby, tables, chat, feed, reviews, tournaments } = self;
        match command {
            Command::Leave => presence::dismiss(cx, id, Farewell::Asked),
            Command::Prompt => self.prompt(cx, id),

            Command::Enter { name, password, language } => {
                preferences::set_language(cx, id, language);
                accounts.enter(cx, id, &name, password)?;
            }
            Command::Resume { name, token, language } => {
                preferences::set_language(cx, id, language);
                self.resume(cx, id, &name, token)?;
            }
            Command::EnterByLoginToken { name, token, language } => {
                preferences::set_language(cx, id, language);
                accounts.check_login_token(cx, id, &name, token)?;
            }
            Command::StayLoggedIn => accounts.issue_login_token(cx, id)?,
            Command::EndLoginToken(token) => accounts.end_login_token(cx, id, token)?,
            Command::Password(password) => accounts.take_password(cx, id, password)?,
            Command::Register { password } => {
                let request = accounts.request_registration(cx, id, password)?;
                self.ask_password(cx, id, request);
            }
            Command::ChangePassword { current, new } => {
                let request = accounts.request_new_password(cx, id, current, new)?;
                self.ask_password(cx, id, request);
            }
            Command::Unregister { password } => {
                let request = accounts.request_deletion(cx, id, password)?;
                self.ask_password(cx, id, request);
            }

            Command::ShowPlayers { page } => listing::show_players(cx, id, page, lobby)?,
            Command::FindPlayers { text, page } => {
                listing::find_players(cx, id, &text, page, lobby)?
            }
            Command::FindGames { text, page } => listing::find_games(cx, id, &text, page, tables)?,
            Command::ShowGames { page } => listing::show_games(cx, id, page, tables)?,
            Command::FollowLobby(true) => {
                feed.follow(cx, id, &listing::summarize(cx.roster, lobby, tables, tournaments));
            }
            Command::FollowLobby(false) => feed.unfollow(id),

            Command::ShowPartners(game) => lobby.show_partners(cx, id, game),
            Command::Wait(terms) => lobby.wait(cx, id, terms),
            Command::Play { terms, keeps_searching } => {
                lobby.play_anybody(cx, id, terms, keeps_searching)?
            }
            Command::PlayComputer { terms, level } => lobby.play_computer(cx, id, terms, level)?,
            Command::InvalidTerms(error) => return Err(Refusal::BadTerms(error)),
            Command::Invite(name) => lobby.invite(cx, id, &name)?,
            Command::Challenge { name, terms } => lobby.challenge(cx, id, &name, terms)?,
            Command::Respond { name, yes } => lobby.respond(cx, id, name.as_deref(), yes)?,
            Command::CancelChallenge(name) => lobby.cancel_challenge(cx, id, name.as_deref())?,
            Command::CreateLink(terms) => lobby.create_link(cx, id, terms)?,
            Command::OpenLink(secret) => lobby.open_link(cx, id, secret)?,
            Command::CancelLink(secret) => lobby.cancel_link(cx, id, secret)?,
            Command::Answer(yes) => lobby.answer(cx, id, yes)?,
            Command::Rematch => lobby.answer(cx, id, true)?,
            Command::Cancel => lobby.cancel(cx, id)?,
            Command::Go => lobby.go(cx, id),

            Command::Move(at) => tables.make_move(cx, id, Some(at))?,
            Command::InvalidMove => tables.make_move(cx, id, None)?,
            Command::UnreadableMove => tables.note_illegal_move(cx, id),
            Command::Roll => tables.roll(cx, id)?,
            Command::Resign => tables.resign(cx, id),
            Command::OfferDraw => tables.offer_draw(cx, id)?,
            Command::Takeback => tables.ask_takeback(cx, id)?,
            Command::Abort => tables.abort(cx, id)?,
            Command::Clock => tables.show_clocks(cx, id),
            Command::Board => tables.show_board(cx, id),
            Command::Hint => tables.ask_hint(cx, id)?,
            Command::Watch(name) => {
                let table = tables.find_to_watch(cx, id, &name)?;
                lobby.withdraw(cx, id, CloseReason::Declined);
                tables.watch(cx, id, table);
            }

            Command::Tournament(request) => {
                let now = cx.now;
                tournaments.request(cx, id, request, |table| tables.view(table, now))?;
            }

            Command::Say(text) => {
                let company = company(cx, id, lobby, tables);
                chat.say(cx, id, &text, company)?;
            }
            Command::Order { request, csv, order, line } => {
                self.order(cx, Asker::Organizer { player: id, request, csv }, *order, &line);
            }
            Command::Tell { to, text } => {
                let company = company(cx, id, lobby, tables);
                chat.tell(cx, id, &to, &text, company)?;
            }
            Command::TellLine(line) => {
                let is_known = |key| {
                    cx.roster.named(key).is_some()
                        || accounts.is_registered(key)
                        || chat.departed.contains(key)
                };
                let (to, text) =
                    chat::split_recipient(&line, is_known).ok_or(Refusal::NoSuchPlayer)?;
                let company = company(cx, id, lobby, tables);
                chat.tell(cx, id, &to, text, company)?;
            }
            Command::Ignore { name, ignored } => {
                chat.ignore(cx, id, &name, ignored)?;
                if ignored {
                    lobby.part_from_ignored(cx, id);
                }
            }
            Command::Report(name) => chat.reports.report(cx, id, &name)?,
            Command::ShowIgnored => chat.show_ignored(cx, id),
            Command::Language { language, show_again } => {
                preferences::set_language(cx, id, Some(language));
                match (show_again, cx.roster[id].is_named()) {
                    (true, true) => self.show_again(cx, id),
                    (true, false) => self.prompt(cx, id),
                    (false, _) => {}
                }
            }
            Command::Style(style) => {
                preferences::set_style(cx, id, style);
                self.show_again(cx, id);
            }

            Command::Ladder { game, page, group } => {
                records::ask_ladder(cx, id, game, page, group.as_deref())?
            }
            Command::History { name, page, unsplit } => {
                let (asked, unsplit) = ((name.as_deref(), page), unsplit.as_deref());
                records::ask_history(cx, id, asked, unsplit, |key| accounts.is_registered(key))?;
            }
            Command::Ratings { name, game } => {
                records::ask_ratings(cx, id, name.as_deref(), game, |it| {
                    accounts.is_registered(it)
                })?;
            }
            Command::Replay(number) => records::ask_replay(cx, id, number)?,
            Command::Review { number, played } => reviews.ask(cx, id, number, played)?,
        }
        Ok(())
    }

    /// A guest whose time to come back is over enters anew, if the name is free and a result or
    /// a link waits.
    fn resume(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        name: &str,
        token: Token,
    ) -> Result<(), Refusal> {
        let key = NameKey::of(name);
        let is_free = cx.roster.named(key).is_none() && !self.accounts.is_registered(key);
        let is_awaited =
            self.tables.has_result_for(key, token) || self.lobby.has_link_for(key, token);
        if !is_free || !is_awaited || !cx.settings.guests {
            return self.accounts.resume(cx, id, name, token);
        }
        self.accounts.enter(cx, id, name, None)?;
        self.tables.tell_missed(cx, id, Some(token));
        self.lobby.claim_links(id, token);
        Ok(())
    }

    fn ask_password(&mut self, cx: &mut Context<'_>, id: PlayerId, request: accounts::Request) {
        self.lobby.suspend(cx, id);
        self.accounts.begin(cx, id, request);
    }

    /// Says no, and repeats the question that a refused name, password or move has left open.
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
                presence::dismiss(cx, id, Farewell::VisitOver);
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
            PlayerState::Naming => cx.tell(id, &Event::AskName),
            PlayerState::Password => self.accounts.prompt(cx, id),
            PlayerState::Invited(invitation, _) => self.lobby.repeat_invitation(cx, invitation),
            PlayerState::Seated { table, seat, .. } => self.tables.ask_move(cx, id, table, seat),
            _ => {}
        }
    }
}

/// Those at the player's table, if the player is at one.
fn company<'a>(
    cx: &Context<'_>,
    id: PlayerId,
    lobby: &Lobby,
    tables: &'a Tables,
) -> Option<Company<'a>> {
    match &cx.roster[id] {
        &Player { state: PlayerState::AfterGame(rematch), policy, .. } if policy.stays_at_table => {
            Some(Company { players: lobby.voters(rematch).collect(), ..Company::default() })
        }
        player => player.table().map(|table| tables.company(table)),
    }
}
