//! One player asks another for a game.

use super::Lobby;
use super::state::Challenge;
use crate::hall::api::{CloseReason, Event, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::roster::{PlayerState, Seek};
use crate::hall::timers::Timer;
use crate::limits::INVITATION_TIME;
use crate::model::{ChallengeId, Occupant, PlayerId, Terms, whole_seconds};

impl Lobby {
    pub fn invite(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        let guest = cx.roster.find_other(id, typed)?;
        match cx.roster[guest].state {
            // The same answer as for one who is busy, so that ignoring gives no offence.
            _ if cx.roster[guest].ignores(&cx.roster[id].name) => Err(Refusal::NotWaiting),
            PlayerState::Gathering(game) => self.play_anybody(cx, id, game),
            PlayerState::Waiting(seek) => {
                self.check_may_invite(cx, id)?;
                // Out of the queue first, or somebody whom the host leaves could be paired with
                // the guest.
                self.set_state(cx, guest, PlayerState::Idle);
                self.withdraw(cx, id, CloseReason::Declined);
                self.open_challenge(cx, id, guest, seek);
                Ok(())
            }
            _ => Err(Refusal::NotWaiting),
        }
    }

    /// To a challenge or a rematch.
    pub fn answer(&mut self, cx: &mut Context<'_>, id: PlayerId, yes: bool) -> Result<(), Refusal> {
        match (cx.roster[id].state, yes) {
            (PlayerState::Invited(challenge, _), true) => {
                let Challenge { host, terms, .. } = self.remove_challenge(cx, challenge);
                self.start(cx, terms, [host, id].map(Occupant::Player).into());
            }
            (PlayerState::Invited(challenge, _), false) => {
                self.close_challenge(cx, challenge, CloseReason::Declined);
            }
            (PlayerState::AfterGame(rematch), true) => self.vote_yes(cx, id, rematch)?,
            (PlayerState::AfterGame(rematch), false) => self.vote_no(cx, id, rematch),
            _ => return Err(Refusal::NoQuestion),
        }
        Ok(())
    }

    /// Both are told, and neither goes back to the queue.
    pub fn close_challenge(&mut self, cx: &mut Context<'_>, id: ChallengeId, why: CloseReason) {
        let Challenge { host, guest, .. } = self.remove_challenge(cx, id);
        cx.charge(host, Cost::FailedInvitation);
        for (player, other) in [(host, guest), (guest, host)] {
            let other = cx.roster[other].name.clone();
            cx.tell(player, &Event::InvitationClosed { other, mine: player == host, why });
        }
        self.return_together(cx, &[host, guest]);
    }

    pub fn repeat_challenge(&self, cx: &mut Context<'_>, id: ChallengeId) {
        let Challenge { host, guest, terms, .. } = self.challenges[id];
        let expiry = cx.timers.get(Timer::Challenge(id)).unwrap_or(cx.now);
        let (by, seconds) = (cx.roster[host].name.clone(), whole_seconds(cx.now.until(expiry)));
        cx.tell(guest, &Event::Invited { by, game: terms.game, seconds, again: true });
    }

    pub(super) fn check_may_invite(&self, cx: &Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        cx.check_rate(id, Cost::FailedInvitation)
            .map_err(|seconds| Refusal::TooManyInvitations { seconds })
    }

    pub(super) fn open_challenge(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        guest: PlayerId,
        seek: Seek,
    ) {
        let (game, terms) = (seek.game, Terms::standard(seek.game));
        let id = self.challenges.insert(Challenge { host, guest, terms, seek });
        self.set_state(cx, host, PlayerState::Inviting(id));
        self.set_state(cx, guest, PlayerState::Invited(id, game));
        cx.start_timer(Timer::Challenge(id), INVITATION_TIME);
        let (by, to) = (cx.roster[host].name.clone(), cx.roster[guest].name.clone());
        let seconds = whole_seconds(INVITATION_TIME);
        cx.tell(host, &Event::InvitationSent { to, game, seconds });
        cx.tell(guest, &Event::Invited { by, game, seconds, again: false });
    }

    /// One of the two has turned to something else, and only the other is told.
    pub(super) fn leave_challenge(
        &mut self,
        cx: &mut Context<'_>,
        leaver: PlayerId,
        id: ChallengeId,
        why: CloseReason,
    ) {
        let Challenge { host, guest, seek, .. } = self.remove_challenge(cx, id);
        let other = cx.roster[leaver].name.clone();
        if leaver == host {
            cx.charge(host, Cost::FailedInvitation);
            cx.tell(guest, &Event::InvitationClosed { other, mine: false, why });
            self.wait_again(cx, guest, seek);
        } else {
            cx.tell(host, &Event::InvitationClosed { other, mine: true, why });
            self.return_to_lobby(cx, host);
        }
    }

    fn remove_challenge(&mut self, cx: &mut Context<'_>, id: ChallengeId) -> Challenge {
        cx.timers.clear(Timer::Challenge(id));
        self.challenges.remove(id).expect("a challenge lasts as long as its players' states")
    }
}
