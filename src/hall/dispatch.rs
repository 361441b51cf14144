//! The ways into the hall: a command, a worker's reply, the passing of time.

use super::errands::Purpose;
use super::player::Place;
use super::{ClientId, Command, Context, Event, Farewell, Hall, Manner, PlayerId, Refusal};
use super::{Situation, Viewer};
use crate::agenda::{Millis, earliest};
use crate::jobs::{JobId, Reply, StoreReply};
use crate::limits::DEADLINES_PER_PASS;
use crate::model::Ending;

impl Hall {
    pub fn command(&mut self, cx: &mut Context<'_>, client: ClientId, command: Command<'_>) {
        let Some(id) = self.player_of(client) else { return };
        if let Err(refusal) = self.obey(cx, id, command) {
            self.refuse(cx, id, refusal);
        }
    }

    /// `None` while the client's next command must wait. An event always ends the wait.
    pub fn viewer(&self, client: ClientId) -> Option<Viewer> {
        let Some(player) = self.player_of(client).map(|id| &self.players[id]) else {
            return Some(Viewer { situation: Situation::Naming, registered: false });
        };
        let situation = match player.place {
            _ if player.awaiting => return None,
            Place::Door => Situation::Naming,
            Place::Desk(_) => Situation::Password { named: player.is_named() },
            Place::Idle | Place::Absent => Situation::Idle,
            Place::Waiting(ticket) => Situation::Waiting(ticket.game),
            Place::Inviting { .. } => Situation::Inviting,
            Place::Invited { .. } => Situation::Invited,
            Place::AfterGame(_) => Situation::AfterGame,
            Place::Gathering(game) => Situation::Gathering(game),
            Place::Seated { table, seat, game } => Situation::Playing {
                game,
                my_turn: self.tables[table].game.to_move() == Some(seat),
                against_computer: self.tables[table].has_computer(),
                rolls: game.is_thrown() && !self.tables[table].is_open_race(),
            },
            Place::Watching(_) => Situation::Watching,
        };
        Some(Viewer { situation, registered: player.account.is_some() })
    }

    fn obey(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: Command<'_>,
    ) -> Result<(), Refusal> {
        let command = match (command, &self.players[id].place) {
            (Command::Play(game), Place::Invited { ticket, .. }) if ticket.game == game => {
                Command::Answer(true)
            }
            (command, _) => command,
        };
        let viewer = self.players[id].client.and_then(|client| self.viewer(client));
        viewer.map_or(Ok(()), |viewer| viewer.check(command.action()))?;
        if command.can_start_game() {
            self.check_may_store(cx, id)?;
        }
        match command {
            Command::Leave => self.send_off(cx, id, Farewell::Asked),
            Command::Prompt => self.prompt(cx, id),
            Command::Password(password) => self.take_password(cx, id, &password)?,
            Command::Enter { name, password } => self.enter(cx, id, &name, password)?,
            Command::Resume { name, token } => self.resume(cx, id, &name, token)?,

            Command::ShowPlayers { page } => self.show_players(cx, id, page)?,
            Command::ShowGames { page } => self.show_games(cx, id, page)?,
            Command::ShowPartners(game) => {
                self.check_not_seated(id)?;
                self.show_partners(cx, id, game);
            }
            Command::FollowLobby(follow) => self.follow_lobby(cx, id, follow),

            Command::Wait(game) => self.wait(cx, id, game)?,
            Command::Play(game) => self.play_anybody(cx, id, game)?,
            Command::PlayComputer { game, level, second } => {
                self.play_computer(cx, id, game, level, second)?;
            }
            Command::Invite(name) => self.invite(cx, id, &name)?,
            Command::Answer(yes) => self.answer(cx, id, yes)?,
            Command::Rematch => self.vote_yes(cx, id)?,
            Command::Cancel => self.cancel(cx, id)?,
            Command::Go => self.go(cx, id)?,

            Command::Move(at) => self.make_move(cx, id, Some(at))?,
            Command::InvalidMove => return Err(self.refuse_move(id)),
            Command::Roll => self.make_move(cx, id, None)?,
            Command::Resign => {
                let (table, seat) = self.seat_of(id)?;
                self.forfeit(cx, table, seat, Ending::Resigned);
            }
            Command::Board => self.show_table(cx, id)?,
            Command::Hint => self.hint(cx, id)?,
            Command::Watch(name) => self.watch(cx, id, &name)?,

            Command::Say(text) => self.say(cx, id, &text)?,
            Command::Tell { to, text } => self.whisper(cx, id, &to, &text)?,
            Command::Ignore { name, ignored } => self.ignore(cx, id, &name, ignored)?,

            Command::Register { password } => self.register(cx, id, password)?,
            Command::ChangePassword { current, new } => {
                self.change_password(cx, id, current, new)?;
            }
            Command::Unregister { password } => self.unregister(cx, id, password)?,
            Command::Ladder(game) => self.ask_ladder(cx, id, game)?,
            Command::History(name) => self.ask_history(cx, id, name)?,
            Command::Replay(number) => self.ask_replay(cx, id, number)?,
        }
        Ok(())
    }

    /// Says no, and repeats the question that a refused name, password or move left open.
    fn refuse(&mut self, cx: &mut Context<'_>, id: PlayerId, refusal: Refusal) {
        self.tell_refusal(cx, id, refusal);
        let player = &self.players[id];
        match (&player.place, refusal) {
            (Place::Door, _) if player.manner == Manner::Racer => {
                self.send_off(cx, id, Farewell::RaceOver);
            }
            // Only a program gets these at the desk; it would take the prompt for a second error.
            (
                Place::Desk(_),
                Refusal::PasswordNeeded
                | Refusal::BadName(_)
                | Refusal::NameTaken
                | Refusal::BadToken,
            ) => {}
            (Place::Door | Place::Desk(_), _) | (_, Refusal::BadMove(_) | Refusal::Occupied(_)) => {
                self.prompt(cx, id)
            }
            _ => {}
        }
    }

    pub(super) fn tell_refusal(&mut self, cx: &mut Context<'_>, id: PlayerId, refusal: Refusal) {
        match self.tally.refusals.get_mut(refusal.code()) {
            Some(count) => *count += 1,
            None => drop(self.tally.refusals.insert(refusal.code().into(), 1)),
        }
        self.tell(cx, id, &Event::Refused(refusal));
    }

    fn prompt(&self, cx: &mut Context<'_>, id: PlayerId) {
        let question = match self.players[id].place {
            Place::Door => Event::AskName,
            Place::Desk(ref desk) => Event::AskPassword(desk.asking),
            Place::Invited { host, ticket } => Event::Invited {
                by: self.players[host].name,
                game: ticket.game,
                seconds: self.seconds_left(cx, host),
                again: true,
            },
            Place::Seated { table, seat, .. } if self.tables[table].to_move() == Some(seat) => {
                Event::AskMove(self.tables[table].view(Some(seat), cx.now))
            }
            _ => return,
        };
        self.tell(cx, id, &question);
    }

    /// Takes a worker's reply. One that nobody waits for any more is dropped.
    pub fn reply(&mut self, cx: &mut Context<'_>, job: JobId, reply: Reply) {
        if let Reply::Store(StoreReply::Unavailable(cause)) = &reply
            && self.errands.retry_write(job, cx.now.millis, cause)
        {
            self.report_late_writes(cx, Millis::MAX);
        } else if let Some(purpose) = self.errands.take(job) {
            self.conclude(cx, purpose, reply);
        }
    }

    fn conclude(&mut self, cx: &mut Context<'_>, purpose: Purpose, reply: Reply) {
        if let Some(player) = purpose.asker().and_then(|asker| self.players.get_mut(asker)) {
            player.awaiting = false;
        }
        match purpose {
            Purpose::Forgotten => {}
            Purpose::Desk(id, step) => self.continue_at_desk(cx, id, step, reply),
            Purpose::Show(id, query) => self.show_record(cx, id, query, reply),
            Purpose::Hint(id) => self.give_hint(cx, id, reply),
            Purpose::ComputerMove(table) => self.move_computer(cx, table, reply),
            Purpose::Reset(order, step) => self.continue_reset(cx, order, step, reply),
            Purpose::Write(write) => self.confirm_write(cx, write, reply),
        }
    }

    /// Acts on deadlines that have come, and does a share of what is spread over passes.
    pub fn tick(&mut self, cx: &mut Context<'_>) {
        let now = cx.now.millis;
        for _ in 0..DEADLINES_PER_PASS {
            if let Some(id) = self.deadlines.pop_due(now).and_then(|at| self.players.id_at(at)) {
                self.expire(cx, id);
            } else if let Some(table) =
                self.clocks.pop_due(now).and_then(|at| self.tables.id_at(at))
            {
                self.check_clock(cx, table);
            } else if let Some(purpose) = self.errands.pop_expired(now) {
                self.conclude(cx, purpose, Reply::Missing);
            } else {
                break;
            }
        }
        self.errands.end_pause(now);
        self.report_late_writes(cx, now);
        self.serve_crowd(cx);
        self.spread_talk(cx);
        self.spread_digest(cx);
    }

    /// When `tick` is next due. `None` means that only a client or a worker can cause work.
    pub fn next_deadline(&self) -> Option<Millis> {
        let spreading = !self.crowded.is_empty() || !self.broadcasts.is_empty();
        earliest([
            spreading.then_some(0),
            self.deadlines.next(),
            self.clocks.next(),
            self.errands.next_deadline(),
            self.digests.next_deadline(),
        ])
    }

    fn expire(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let player = &self.players[id];
        match player.place {
            _ if player.client.is_none() => self.remove(cx, id, Ending::Disconnected),
            _ if !player.is_named() => self.send_off(cx, id, Farewell::NoName),
            Place::Desk(_) => self.close_desk(cx, id, Err(Refusal::PasswordTimedOut)),
            Place::Inviting { guest } => {
                self.close_invitation(cx, id, guest, super::Closure::Expired)
            }
            Place::AfterGame(vote) => self.let_vote_lapse(cx, id, vote),
            _ => {}
        }
    }
}
