//! A question's course: it is asked, voted on, proven and revealed, and then closed or replaced.

use super::{Classes, News, membership, write};
use crate::games::{Game, GameKind};
use crate::hall::api::{AdminError, AdminOutcome, AdminResult, ClassAdminCommand, ClassEvent};
use crate::hall::api::{ClassStep, Occasion, QuestionView, Refusal, TableView};
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{AdminJob, Job, Lane, Reply, ReviewJob, SearchReply, StoreReply};
use crate::model::{Answer, Cell, Findings, Group, Issuer, Listing, NameKey, PlayerId, Puzzle};
use crate::model::{Question, TableId};

pub type Views<'a> = &'a dyn Fn(TableId) -> TableView<'a>;

impl Classes {
    pub(super) fn vote(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        at: u8,
        number: Option<u64>,
    ) -> Result<(), Refusal> {
        let (account, group) = membership(cx, id).ok_or(Refusal::NoVote)?;
        let is_meant = |it: &QuestionView<'_>| it.is_open && number.is_none_or(|n| n == it.number);
        let view = self.view_of(group, None).filter(is_meant).ok_or(Refusal::NoVote)?;
        if !view.game.legal_moves().contains(&at) {
            return Err(Refusal::BadVote);
        }
        let number = view.number;
        self.unsaved.note_vote(cx, account, (number, at));
        self.all.entry(group).and_modify(|class| _ = class.votes.insert(account, at));
        self.tell_question(cx, id, Occasion::Voted);
        Ok(())
    }

    pub(super) fn tell_question(&self, cx: &mut Context<'_>, id: PlayerId, occasion: Occasion) {
        if !cx.roster.is_playing(id) {
            let view = membership(cx, id).and_then(|(it, group)| self.view_of(group, Some(it)));
            view.iter().for_each(|view| prove_after_restart(cx, view));
            cx.tell(id, &ClassEvent::Question(view.as_ref(), occasion));
        }
    }

    pub(super) fn show_to_organizer(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        let account = cx.roster[id].account.filter(|_| cx.roster[id].is_organizer());
        let account = account.ok_or(Refusal::NotOrganizer)?;
        let group = Group::new(typed).filter(|it| cx.roster.has_group(it));
        let group = group.ok_or(Refusal::NoSuchGroup)?.key();
        if !cx.roster.groups.belongs_to(group, account) {
            return Err(Refusal::NotYourGroup);
        }
        let view = self.organizers_view(cx, group);
        cx.tell(id, &ClassEvent::Question(view.as_ref(), Occasion::Requested));
        Ok(())
    }

    fn organizers_view(&self, cx: &mut Context<'_>, group: NameKey) -> Option<QuestionView<'_>> {
        let view = self.view_of(group, None)?;
        prove_after_restart(cx, &view);
        let here = cx.roster.members_here(group).into_iter().map(|id| &cx.roster[id]);
        let present = here.filter(|it| it.seat().is_none() && !it.is_organizer()).count();
        Some(QuestionView { present: Some(present), ..view })
    }

    /// The group exists, and is the issuer's.
    pub fn run_admin_command(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        (group, command): (Group, ClassAdminCommand),
        views: Views<'_>,
    ) -> AdminOutcome {
        use ClassAdminCommand::*;
        if !matches!(command, ShowNotice | SetNotice(_) | Close) {
            check_not_playing(cx, issuer)?;
        }
        let asked = self.all.get(&group.key()).and_then(|it| it.question.clone());
        match (command, asked) {
            (ShowNotice, _) => self.show_notice(&group),
            (SetNotice(text), _) => self.set_notice(cx, Some(issuer), &group, text),
            (Ask(game, moves), _) => self.ask(cx, issuer, &group, game, moves),
            (AskPuzzle(number), _) => {
                let puzzle = Puzzle::get(number).ok_or(AdminError::NoSuchPuzzle(number))?;
                self.ask(cx, issuer, &group, puzzle.game(), puzzle.moves().to_vec())
            }
            (AskGame(number, played), _) => {
                let step = ClassStep::Replay { issuer, group, played };
                let is_queued = cx.try_job(Job::Replay { number }, OnReply::Class(step));
                if is_queued { Ok(None) } else { Err(Refusal::StoreUnavailable.into()) }
            }
            (_, None) => Err(AdminError::NotAsked),
            (PlayOn(moves), Some(it)) => {
                self.pose(cx, issuer, &group, it.game, [it.moves, moves].concat())
            }
            (Show, _) => self.list(cx, issuer, &group).map(Some),
            (Reveal, _) => self.reveal(cx, issuer, group.key(), views),
            (Close, _) => self.replace(cx, issuer, &group, None),
        }
    }

    /// Asks about a position in which there is a move to make.
    fn ask(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        group: &Group,
        game: GameKind,
        moves: Vec<u8>,
    ) -> AdminOutcome {
        if Game::from_moves(game, &moves).is_some_and(|it| it.outcome().is_some()) {
            return Err(AdminError::GameOver);
        }
        self.pose(cx, issuer, group, game, moves)
    }

    /// Shows a position. One in which the game is over has nothing to vote on.
    fn pose(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        group: &Group,
        game: GameKind,
        moves: Vec<u8>,
    ) -> AdminOutcome {
        let position = Game::from_moves(game, &moves).filter(|_| !game.is_thrown());
        let is_revealed = position.ok_or(AdminError::BadPosition)?.outcome().is_some();
        // The number is exact in JavaScript.
        let question = Question { number: cx.random.number() >> 16, game, moves, is_revealed };
        self.replace(cx, issuer, group, Some(question.clone()))?;
        match is_revealed {
            true => self.entry(group).answers = Some(Vec::new()),
            // The proofs begin now, so that the class does not wait for them later.
            false => drop(prove(cx, group.key(), &question, None)),
        }
        Ok(None)
    }

    fn replace(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        group: &Group,
        question: Option<Question>,
    ) -> AdminOutcome {
        let job = AdminJob::SetQuestion { group: group.clone(), question: question.clone() };
        write(cx, Some(issuer), job)?;
        let class = self.entry(group);
        (class.question, class.votes, class.answers) = (question, Default::default(), None);
        self.announce(cx, group.key(), News::Question(Occasion::Changed));
        Ok(None)
    }

    fn reveal(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        group: NameKey,
        views: Views<'_>,
    ) -> AdminOutcome {
        let class = self.all.get_mut(&group).ok_or(AdminError::NotAsked)?;
        let question = class.question.as_mut().ok_or(AdminError::NotAsked)?;
        if class.answers.is_none() {
            return prove(cx, group, question, Some(issuer));
        }
        // A pupil who is in a game can still see the wall.
        let here = cx.roster.members_here(group).into_iter().map(|id| &cx.roster[id]);
        let mut seated = here.filter_map(|it| Some((it, views(it.seat()?.0))));
        if let Some((player, _)) = seated.find(|(_, table)| question.is_position_of(table.game)) {
            return Err(AdminError::PositionInPlay(player.name.clone()));
        }
        self.unsaved.write(cx);
        let revealed = Question { is_revealed: true, ..question.clone() };
        let job = AdminJob::SetQuestion { group: class.group.clone(), question: Some(revealed) };
        write(cx, Some(issuer), job)?;
        if !std::mem::replace(&mut question.is_revealed, true) {
            self.announce(cx, group, News::Question(Occasion::Changed));
        }
        Ok(None)
    }

    pub fn take_reply(
        &mut self,
        cx: &mut Context<'_>,
        step: ClassStep,
        reply: Reply,
        views: Views<'_>,
    ) {
        let (issuer, outcome) = match step {
            ClassStep::Replay { issuer, group, played } => {
                (Some(issuer), self.ask_replay(cx, issuer, (group, played), reply))
            }
            ClassStep::Prove { group, number, issuer } => {
                (issuer, self.take_proofs(cx, (group, number, issuer), reply, views))
            }
        };
        if let Some(issuer) = issuer {
            cx.conclude(issuer, outcome);
        }
    }

    fn ask_replay(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        (group, played): (Group, usize),
        reply: Reply,
    ) -> AdminOutcome {
        check_again(cx, issuer, &group)?;
        match reply {
            Reply::Store(StoreReply::Replay(record)) => {
                let moves = record.moves.get(..played).ok_or(Refusal::NoSuchPosition)?;
                self.ask(cx, issuer, &group, record.game, moves.to_vec())
            }
            Reply::Store(StoreReply::NotFound) => Err(Refusal::NoSuchGame.into()),
            _ => Err(Refusal::StoreUnavailable.into()),
        }
    }

    fn take_proofs(
        &mut self,
        cx: &mut Context<'_>,
        (group, number, issuer): (NameKey, u64, Option<Issuer>),
        reply: Reply,
        views: Views<'_>,
    ) -> AdminOutcome {
        let class = self.all.get_mut(&group).ok_or(AdminError::NotAsked)?;
        let question = class.question.as_ref().filter(|it| it.number == number);
        let is_revealed = question.ok_or(AdminError::NotAsked)?.is_revealed;
        let Reply::Search(SearchReply::Reviewed(job, lessons)) = reply else {
            return Err(Refusal::ComputerBusy.into());
        };
        let name = class.group.clone();
        let (Findings::Next(moves), true) = (&job.findings, job.findings.is_complete()) else {
            return send_slice(cx, job, ClassStep::Prove { group, number, issuer });
        };
        let answer = |(&(at, verdict), lesson)| Some(Answer { at, verdict: verdict?, lesson });
        class.answers = moves.iter().zip(lessons).map(answer).collect();
        if is_revealed {
            self.announce(cx, group, News::Question(Occasion::Reminder));
        }
        let Some(issuer) = issuer else { return Ok(None) };
        check_again(cx, issuer, &name)?;
        self.reveal(cx, issuer, group, views)
    }

    /// Lists the question. Its moves have their votes and verdicts once they are revealed.
    pub fn list(
        &self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        group: &Group,
    ) -> Result<AdminResult, AdminError> {
        check_not_playing(cx, issuer)?;
        let view = self.organizers_view(cx, group.key()).ok_or(AdminError::NotAsked)?;
        let moves: Vec<String> = view.game.moves().iter().map(u8::to_string).collect();
        let columns = ["move", "votes", "verdict", "lesson", "in", "theme"];
        let mut listing = (Listing::new("answers", &columns).fact("game", view.game.kind().id()))
            .fact("moves", Cell::Plain(moves.join(" ")))
            .fact("state", if view.is_open { "open" } else { "revealed" })
            .fact("voted", view.class.votes.len())
            .fact("present", view.present);
        for Answer { at, verdict, lesson } in view.class.revealed().unwrap_or_default() {
            let lesson = lesson.as_ref();
            listing.push([
                (*at).into(),
                view.class.votes_for(*at).into(),
                verdict.id().into(),
                lesson.map(|it| it.kind.id()).into(),
                lesson.map(|it| it.win.depth()).into(),
                lesson.map(|it| it.win.theme.id()).into(),
            ]);
        }
        Ok(AdminResult::Listed(listing))
    }
}

/// Checks, after a wait for a worker, what was checked when the command came.
fn check_again(cx: &Context<'_>, issuer: Issuer, group: &Group) -> Result<(), AdminError> {
    if !cx.has_role(issuer) {
        return Err(Refusal::NotOrganizer.into());
    } else if !cx.roster.has_group(group) {
        return Err(Refusal::NoSuchGroup.into());
    }
    cx.check_group(issuer, group).and_then(|()| check_not_playing(cx, issuer))
}

fn check_not_playing(cx: &Context<'_>, issuer: Issuer) -> Result<(), AdminError> {
    let Issuer::Organizer { player, .. } = issuer else { return Ok(()) };
    let is_playing = cx.roster.get(player).is_some() && cx.roster.is_playing(player);
    if is_playing { Err(Refusal::InGame.into()) } else { Ok(()) }
}

/// The store does not keep the answers, so they are proven again when they are first wanted.
fn prove_after_restart(cx: &mut Context<'_>, view: &QuestionView<'_>) {
    if let (false, None, Some(question)) = (view.is_open, &view.class.answers, &view.class.question)
    {
        let _ = prove(cx, view.class.group.key(), question, None);
    }
}

/// Starts a question's proofs, unless they are under way. One issuer at most can wait for them.
fn prove(
    cx: &mut Context<'_>,
    group: NameKey,
    question: &Question,
    issuer: Option<Issuer>,
) -> AdminOutcome {
    for on_reply in cx.jobs.on_replies_mut() {
        if let OnReply::Class(ClassStep::Prove { number, issuer: waiting, .. }) = on_reply
            && *number == question.number
        {
            if waiting.is_some() {
                return Err(Refusal::ComputerBusy.into());
            }
            *waiting = issuer;
            return Ok(None);
        }
    }
    let legal = question.position().ok_or(AdminError::BadPosition)?.legal_moves();
    let findings = Findings::Next(legal.into_iter().map(|at| (at, None)).collect());
    let job = ReviewJob { game: question.game, moves: question.moves.clone(), findings };
    send_slice(cx, job, ClassStep::Prove { group, number: question.number, issuer })
}

/// Proofs leave room in the queue for the computer's moves.
fn send_slice(cx: &mut Context<'_>, job: ReviewJob, step: ClassStep) -> AdminOutcome {
    let has_room = !cx.jobs.is_half_full(Lane::Searches);
    let is_queued = has_room && cx.try_job(Job::Review(job), OnReply::Class(step));
    if is_queued { Ok(None) } else { Err(Refusal::ComputerBusy.into()) }
}
