//! The parts of the hall, and the routing of happenings, timers and workers' replies to them.

use super::accounts::Accounts;
use super::api::{CloseReason, Farewell, WhenFree};
use super::chat::Chat;
use super::classes::Classes;
use super::context::Context;
use super::feed::LobbyFeed;
use super::happening::Happening;
use super::jobs::{OnReply, WriteResult};
use super::lobby::Lobby;
use super::puzzles::{self, Puzzles};
use super::reviews::Reviews;
use super::roster::PlayerState;
use super::tables::Tables;
use super::timers::Timer;
use super::tournaments::Tournaments;
use super::{companions, entrants, listing, preferences, presence, records, visits};
use crate::jobs::{Job, JobId, Reply, StoreReply};
use crate::limits::{COME_BACK_TIME, DEADLINES_PER_PASS, VISITS_PER_PASS};
use crate::model::{Ending, Instant, PlayerId};

#[derive(Debug, Default)]
pub struct Parts {
    pub accounts: Accounts,
    pub lobby: Lobby,
    pub tables: Tables,
    pub chat: Chat,
    pub classes: Classes,
    pub feed: LobbyFeed,
    pub puzzles: Puzzles,
    pub reviews: Reviews,
    pub tournaments: Tournaments,
}

impl Parts {
    /// Passes on every published happening, including any that are published meanwhile.
    #[inline]
    pub fn drain(&mut self, cx: &mut Context<'_>) {
        while let Some(happening) = cx.next_happening() {
            self.pass_on(cx, happening);
        }
    }

    fn pass_on(&mut self, cx: &mut Context<'_>, happening: Happening) {
        let Parts { accounts, lobby, tables, chat, classes, feed, reviews, tournaments, .. } = self;
        entrants::note_whereabouts(cx, tournaments, &happening);
        match happening {
            Happening::PlayerEntered(player) => {
                reviews.forget_last_game(player);
                chat.welcome(cx, player);
                classes.welcome(cx, player);
                tables.deliver_result(cx, player);
                lobby.welcome(cx, player);
                puzzles::remind_of_homework(cx, player);
                match cx.roster[player].policy.when_free {
                    WhenFree::JoinOpenGame(_) if cx.stop.is_some() => {
                        presence::dismiss(cx, player, Farewell::Shutdown)
                    }
                    WhenFree::JoinOpenGame(game) => tables.join_open_game(cx, player, game),
                    WhenFree::Idle | WhenFree::Wait(_) => lobby.return_to_lobby(cx, player),
                }
            }
            Happening::PlayerReturned { player, was_away } => match cx.roster[player].seat() {
                Some((table, seat)) => {
                    if was_away {
                        tables.report_back(cx, table, seat);
                    }
                    presence::welcome(cx, player);
                    chat.welcome(cx, player);
                    classes.welcome(cx, player);
                    tables.show_on_return(cx, player, table);
                    tables.repeat_offers(cx, player, table, seat);
                    lobby.welcome(cx, player);
                }
                None => {
                    // Only a client that comes back by its token has found its connection silent.
                    if !was_away && !cx.roster[player].can_resume() {
                        tables.settle_doubt(cx, player, false);
                    }
                    lobby.step_away(cx, player);
                    lobby.withdraw(cx, player, CloseReason::Withdrawn);
                    presence::welcome(cx, player);
                    chat.welcome(cx, player);
                    classes.welcome(cx, player);
                    tables.deliver_result(cx, player);
                    lobby.welcome(cx, player);
                    lobby.return_to_lobby(cx, player);
                    if cx.roster.get(player).is_some() {
                        _ = self.puzzles.show(cx, player);
                        puzzles::remind_of_homework(cx, player);
                    }
                }
            },
            Happening::GuestMustLeave(guest) if cx.roster.get(guest).is_some() => {
                presence::dismiss(cx, guest, Farewell::GuestsOff)
            }
            Happening::GuestMustLeave(_) => {}
            Happening::Registered(player) => self.puzzles.after_registration(cx, player),
            Happening::StartedIgnoring(player) => lobby.part_from_ignored(cx, player),
            Happening::PlayerFree(player) => lobby.return_to_lobby(cx, player),
            // The departure of an opponent may have freed and removed the player meanwhile.
            Happening::PlayerLeft { player, .. } if cx.roster.get(player).is_none() => {}
            Happening::PlayerLeft { player, ending } => {
                match cx.roster[player].seat() {
                    // The game has just ended, and its `GameFinished` is still in the queue.
                    Some((table, _)) if !tables.is_running(table) => {
                        return cx.publish(Happening::PlayerLeft { player, ending });
                    }
                    Some(_) => tables.remove_player(cx, player, ending),
                    None => drop(lobby.withdraw(cx, player, CloseReason::Left)),
                }
                // With no connection and no token, a free player is removed.
                cx.roster.set_token(player, None);
                presence::set_free(cx, player);
            }
            Happening::ConnectionEnded(player) => {
                accounts.drop_dialogue(cx, player);
                lobby.connection_ended(cx, player);
                accounts.take_upload(player);
                chat.partners.forget(player);
                feed.unfollow(player);
                tournaments.unfollow(player);
                reviews.cancel(player);
                if cx.roster.get(player).is_none() {
                    self.puzzles.forget(player);
                }
            }
            Happening::CompanionJoined(tab) => {
                chat.welcome(cx, tab);
                classes.tell_notice(cx, tab);
            }
            Happening::CompanionsEnd { first, farewell } => {
                companions::dismiss_all(cx, first, farewell)
            }
            Happening::StoppedWatching { player, table } => tables.remove_watcher(player, table),
            Happening::PlayerGone(name) => {
                chat.departed.add(&name);
                tournaments.note_change(cx, &name, false);
            }
            Happening::NameLost(name) => tournaments.expel(cx, name),
            Happening::GroupChanged(player) if cx.roster.get(player).is_some() => {
                puzzles::remind_of_homework(cx, player)
            }
            Happening::GroupChanged(_) => {}
            Happening::GroupEnded(group) => classes.end(group),
            Happening::GameDue(player) => entrants::stop_seeking(cx, lobby, player),
            Happening::ReservationEnded(name) => entrants::return_to_lobby(cx, lobby, name),
            Happening::CallOffGame(table) => tables.call_off(cx, table),
            Happening::SetGameAside(table) => tables.set_aside(cx, table),
            Happening::LoginReset(player) => {
                tournaments.await_login(cx.now, &cx.roster[player].name);
                tables.await_login(cx, player);
            }
            Happening::StartTournamentGame { terms, seats, game, position } => {
                for player in seats.iter().filter_map(|it| it.player()) {
                    lobby.withdraw(cx, player, CloseReason::Withdrawn);
                    reviews.forget_last_game(player);
                    self.puzzles.close(player);
                }
                lobby.before_game(cx, &seats);
                let table = tables.start_with(cx, terms, &seats, Some(game.clone()), position);
                tournaments.note_table(table, &game);
            }
            Happening::StartGame { terms, seats } => {
                for player in seats.iter().filter_map(|it| it.player()) {
                    reviews.forget_last_game(player);
                    self.puzzles.close(player);
                }
                lobby.before_game(cx, &seats);
                tables.start(cx, terms, &seats);
            }
            Happening::WatchersFollow { player, watchers } => {
                tables.take_along(cx, player, &watchers);
            }
            Happening::GameFinished { table, end } => {
                let view = tables.view(table, cx.now);
                let is_saved = records::save_game(cx, &view, end, tables.nonce(table));
                reviews.after_game(&view);
                let players = view.participants.iter().filter_map(|it| it.occupant.player());
                players.for_each(|player| classes.remind(cx, player));
                if !tables.is_aided(table) {
                    self.puzzles.after_game(cx, &view, end);
                }
                tournaments.after_game(cx, table, &view, end);
                let (terms, watchers) = (tables.terms(table), tables.watchers(table));
                lobby.after_game(cx, terms, view.participants, watchers, end);
                let guests = view.participants.iter().filter(|it| it.account.is_none());
                let guests = guests.filter(|_| !cx.settings.guests);
                let guests: Vec<_> = guests.filter_map(|it| it.occupant.player()).collect();
                tables.stop_checkpointing(table, is_saved);
                tables.close(cx, table, end);
                guests.into_iter().for_each(|guest| cx.publish(Happening::GuestMustLeave(guest)));
            }
        }
    }

    /// Handles a lost connection. A player with a token may come back, and so may an account that
    /// is in a game.
    pub fn disconnect(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.tables.settle_doubt(cx, id, true);
        self.lobby.step_away(cx, id);
        let player = &cx.roster[id];
        let may_resume = player.token().is_some();
        match player.seat() {
            Some((table, seat)) if may_resume || player.account.is_some() => {
                self.tables.report_away(cx, table, seat);
            }
            None if may_resume => {
                self.lobby.withdraw(cx, id, CloseReason::Left);
                cx.roster.set_state(id, PlayerState::Absent);
            }
            Some(_) if self.tables.keep_seat_of_leaver(cx, id) => return,
            _ => return presence::remove(cx, id, Ending::Disconnected),
        }
        presence::detach(cx, id);
        visits::save(cx, id);
        let at_table =
            cx.roster[id].seat().map(|(at, _)| self.tables.time_to_come_back(at, cx.now));
        cx.start_timer(Timer::ComeBack(id), at_table.unwrap_or(COME_BACK_TIME));
        let has_opponent = |(table, _)| self.tables.company(table).players.len() > 1;
        presence::limit_away_players(cx, |player| player.seat().is_some_and(has_opponent));
    }

    /// Acts on deadlines that have come, and does a share of what is spread over passes.
    pub fn tick(&mut self, cx: &mut Context<'_>, watermark: Instant) {
        for _ in 0..DEADLINES_PER_PASS {
            if let Some(timer) = cx.timers.pop_due(watermark) {
                self.expire(cx, timer);
            } else if let Some((job, on_reply)) = cx.jobs.pop_expired(cx.now) {
                self.conclude(cx, job, on_reply, Reply::Missing);
            } else {
                break;
            }
            self.drain(cx);
        }
        cx.jobs.end_pause(cx.now);
        self.report_late_writes(cx, false);
        self.accounts.serve_queue(cx);
        self.tables.serve_crowd(cx);
        self.drain(cx);
        let now = cx.now;
        for _ in 0..VISITS_PER_PASS {
            if !self.tournaments.has_work(cx.now) {
                break;
            }
            self.tournaments.work(cx, &|table| self.tables.view(table, now));
            self.drain(cx);
        }
        self.tables.write_checkpoints(cx);
        visits::write_if_due(cx);
        self.chat.spread(cx);
        self.classes.tick(cx);
        self.tournaments.spread(cx, &|table| self.tables.view(table, now));
        self.feed.spread(cx, |roster| {
            listing::summarize(roster, &self.lobby, &self.tables, &self.tournaments)
        });
    }

    fn expire(&mut self, cx: &mut Context<'_>, timer: Timer) {
        match timer {
            Timer::Password(id) => self.accounts.time_out(cx, id),
            Timer::Name(id) => presence::dismiss(cx, id, Farewell::NoName),
            Timer::ComeBack(id) if self.tournaments.has_said_goodbye(&cx.roster[id].name) => {
                presence::remove(cx, id, Ending::Left);
            }
            Timer::ComeBack(id) => presence::remove(cx, id, Ending::Disconnected),
            Timer::Invitation(id) => self.lobby.close_invitation(cx, id, CloseReason::Expired),
            Timer::Challenge(id) => self.lobby.expire_challenge(cx, id),
            Timer::Link(id) => self.lobby.expire_link(cx, id),
            Timer::Rematch(id) => self.lobby.expire_rematch(cx, id),
            Timer::Flag(id) => self.tables.check_clock(cx, id),
        }
    }

    /// Routes a worker's reply. A reply that nobody waits for any more is dropped.
    pub fn take_reply(&mut self, cx: &mut Context<'_>, job: JobId, reply: Reply) {
        if let Reply::Store(StoreReply::Saved { number, .. }) = reply
            && let Some(Job::SaveGame { record, .. }) = cx.jobs.get(job)
            && let Some(game) = &record.terms.tournament
            && record.ending != Ending::Abandoned
        {
            self.tournaments.note_saved(game, number);
        }
        if let Reply::Store(StoreReply::Rejected(_)) = reply
            && let Some(&Job::SaveGame { nonce, .. }) = cx.jobs.get(job)
        {
            self.tables.forget_unsaved(nonce);
        }
        if let Reply::Store(StoreReply::Unavailable(cause)) = &reply
            && cx.jobs.retry_write(job, cx.now, cause)
        {
            self.report_late_writes(cx, true);
        } else if let Some((job, on_reply)) = cx.jobs.take(job) {
            self.conclude(cx, job, on_reply, reply);
        }
    }

    fn conclude(&mut self, cx: &mut Context<'_>, job: Job, on_reply: OnReply, mut reply: Reply) {
        if let Reply::Store(StoreReply::Account(account)) = &mut reply {
            preferences::bring_up_to_date(cx, account);
        }
        if let Some(asker) = on_reply.asker() {
            cx.roster.set_awaiting(asker, false);
        }
        match on_reply {
            OnReply::Forgotten | OnReply::AbandonedHint(_) => {}
            OnReply::Password(id, step) => self.accounts.take_reply(cx, id, step, reply),
            OnReply::Reset(issuer, step) => self.accounts.continue_reset(cx, issuer, step, reply),
            OnReply::Import(issuer, pupils) => self.continue_import(cx, issuer, pupils, reply),
            OnReply::Admin(issuer, step) => self.continue_admin_command(cx, issuer, step, reply),
            OnReply::Resume(id, resumption) => self.finish_resume(cx, id, resumption, reply),
            OnReply::Login(id, hash) => self.accounts.take_login(cx, id, hash, &job, reply),
            OnReply::LookUp(id, query) => records::show(cx, id, query, reply),
            OnReply::FindReview(id, query) => self.reviews.take_stored(cx, id, query, reply),
            OnReply::Review => self.reviews.take_findings(cx, reply),
            OnReply::Class(step) => {
                let now = cx.now;
                self.classes.take_reply(cx, step, reply, &|table| self.tables.view(table, now));
            }
            OnReply::Puzzle(id, step) => self.puzzles.take_reply(cx, id, step, reply),
            OnReply::Homework(id) => puzzles::take_reminder(cx, id, reply),
            OnReply::StoreCheck => records::take_check_result(cx, reply),
            OnReply::Tournament(id) => self.tournaments.take_reply(cx, id, &job, reply),
            OnReply::TournamentRequest(id, request) => {
                self.tournaments.continue_request(cx, (id, request), reply);
            }
            OnReply::TournamentList(id, page) => self.tournaments.show_list(cx, id, page, reply),
            OnReply::TournamentGames(issuer) => Tournaments::answer_games(cx, issuer, reply),
            OnReply::Hint(id) => self.tables.give_hint(cx, id, reply),
            OnReply::ComputerMove(table) => self.tables.take_computer_move(cx, table, reply),
            write @ (OnReply::SaveReview
            | OnReply::SaveTournament
            | OnReply::SaveVisits
            | OnReply::EndToken { .. }
            | OnReply::FinishAdminCommand(_)
            | OnReply::SaveGame(_)
            | OnReply::SaveCheckpoints
            | OnReply::ChangeAccount { .. }
            | OnReply::SavePreferences(_)
            | OnReply::SaveProgress(_)
            | OnReply::ConfirmToIssuer { .. }) => {
                let result = match &reply {
                    Reply::Store(StoreReply::Rejected(cause)) => write.lost(cause),
                    Reply::Store(StoreReply::NotFound) => write.lost("there is no such account"),
                    Reply::Store(reply) => WriteResult::Done(reply),
                    _ => write.lost("no reply"),
                };
                self.report_write(cx, job, write, result);
            }
        }
    }

    #[inline]
    fn report_late_writes(&mut self, cx: &mut Context<'_>, has_failed: bool) {
        while let Some((job, write)) = cx.jobs.next_late_write(cx.now, has_failed) {
            self.report_write(cx, job, write, WriteResult::Late);
            self.drain(cx);
        }
    }

    fn report_write(
        &mut self,
        cx: &mut Context<'_>,
        job: Job,
        write: OnReply,
        result: WriteResult<'_>,
    ) {
        match write {
            OnReply::SaveGame(participants) => {
                if let WriteResult::Done(StoreReply::Saved { number, ratings }) = result {
                    self.tables.note_saved(&participants, *number, ratings);
                }
                records::take_write_result(cx, &participants, result);
            }
            OnReply::SaveCheckpoints if matches!(result, WriteResult::Late) => {}
            OnReply::SaveVisits => cx.visits.is_writing = matches!(result, WriteResult::Late),
            OnReply::SaveCheckpoints => self.tables.note_batch_written(cx),
            OnReply::FinishAdminCommand(issuer) => {
                if let Job::Admin(job) = job {
                    self.finish_admin_command(cx, issuer, job, result);
                }
            }
            OnReply::SavePreferences(player) => preferences::take_write_result(cx, player, result),
            OnReply::SaveProgress(player) => puzzles::take_write_result(cx, player, result),
            OnReply::ChangeAccount { asker, awaited, name, change } => {
                self.accounts.finish_change(cx, (asker, awaited), name, change, result);
            }
            OnReply::EndToken { asker, awaited } => {
                Accounts::confirm_end_of_token(cx, (asker, awaited), result);
            }
            OnReply::ConfirmToIssuer { order, new_password } => {
                self.accounts.confirm(cx, order, new_password, &job, result);
            }
            // Nobody hears of a review or a tournament that is saved.
            _ => {}
        }
    }
}
