//! A player asks anybody for a game. Both go on with whatever they are doing until the answer.

use super::ignoring::ignores;
use super::index::Index;
use super::{Lobby, may_play, proposal};
use crate::hall::api::{CloseReason, LobbyEvent, Refusal, WhenFree};
use crate::hall::context::Context;
use crate::hall::fairness::{Cost, Limit};
use crate::hall::roster::{PlayerState, Roster};
use crate::hall::slots::Slots;
use crate::hall::timers::Timer;
use crate::limits::{CHALLENGE_TIME, CHALLENGES_RECEIVED, CHALLENGES_SENT};
use crate::model::{Address, ChallengeId, Name, Occupant, PlayerId, Terms};

/// An open challenge. It copies the names and the address, as either player may leave the roster.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub host: PlayerId,
    pub guest: PlayerId,
    host_name: Name,
    host_address: Address,
    guest_name: Name,
    /// The terms as the host sees them.
    pub terms: Terms,
}

#[derive(Debug, Default)]
pub struct Challenges {
    pub all: Slots<Challenge, 'c'>,
    pub sent: Index<PlayerId, 'c'>,
    pub received: Index<PlayerId, 'c'>,
}

impl Challenge {
    pub fn new(roster: &Roster, host: PlayerId, guest: PlayerId, terms: Terms) -> Challenge {
        let [host_name, guest_name] = [host, guest].map(|id| roster[id].name.clone());
        Challenge { host, guest, host_name, host_address: roster[host].address, guest_name, terms }
    }
}

impl Challenges {
    pub fn insert(&mut self, challenge: Challenge) -> ChallengeId {
        let Challenge { host, guest, .. } = challenge;
        let id = self.all.insert(challenge);
        self.sent.insert(host, id);
        self.received.insert(guest, id);
        id
    }

    pub fn between(&self, host: PlayerId, guest: PlayerId) -> Option<ChallengeId> {
        self.sent.of(host).into_iter().find(|&id| self.all[id].guest == guest)
    }

    pub fn remove(&mut self, cx: &mut Context<'_>, id: ChallengeId) -> Challenge {
        let challenge = self.all.remove(id).expect("a challenge is closed once");
        self.sent.remove(challenge.host, id);
        self.received.remove(challenge.guest, id);
        cx.timers.clear(Timer::Challenge(id));
        challenge
    }
}

impl Lobby {
    pub fn challenge(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        typed: &str,
        terms: Terms,
    ) -> Result<(), Refusal> {
        let guest = cx.roster.find_other(host, typed)?;
        let can_answer = !matches!(cx.roster[guest].policy.when_free, WhenFree::JoinOpenGame(_));
        if !can_answer || ignores(cx.roster, guest, host) {
            return Err(Refusal::NotWaiting);
        }
        // Two who ask each other for the same game have both said yes.
        if let Some(theirs) = self.challenges.between(guest, host)
            && let Some(agreed) = self.challenges.all[theirs].terms.agree(terms)
        {
            return self.start_challenge(cx, theirs, agreed);
        }
        let earlier = self.challenges.between(host, guest);
        if let Some(same) = earlier.filter(|&id| self.challenges.all[id].terms == terms) {
            self.show_to_host(cx, same);
            return Ok(());
        }
        self.check_may_invite(cx, host)?;
        if let Some(earlier) = earlier {
            self.close_challenge(cx, earlier, CloseReason::Withdrawn);
        }
        let waits = self.entry_of(cx, guest).filter(|it| it.seek.game == terms.game);
        match (cx.roster[host].state, waits) {
            (PlayerState::Inviting(id), _) if self.invitations[id].guest == guest => {
                Err(Refusal::InvitationOpen)
            }
            (PlayerState::Inviting(_), _) | (_, None) => {
                self.open_challenge(cx, host, guest, terms)
            }
            (_, Some(entry)) => self.invite_on(cx, host, (guest, entry), terms),
        }
    }

    fn open_challenge(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        guest: PlayerId,
        terms: Terms,
    ) -> Result<(), Refusal> {
        if self.challenges.sent.of(host).len() >= CHALLENGES_SENT {
            return Err(Refusal::TooManyChallenges);
        }
        // Refusing the newest would let a few keep everybody else from a player.
        let received = self.challenges.received.of(guest);
        if received.len() >= CHALLENGES_RECEIVED {
            let oldest = received.into_iter().min_by_key(|&it| cx.timers.get(Timer::Challenge(it)));
            oldest.into_iter().for_each(|it| self.close_challenge(cx, it, CloseReason::Expired));
        }
        let id = self.challenges.insert(Challenge::new(cx.roster, host, guest, terms));
        cx.start_timer(Timer::Challenge(id), CHALLENGE_TIME);
        self.show_to_host(cx, id);
        self.show_to_guest(cx, id);
        Ok(())
    }

    pub(super) fn start_challenge(
        &mut self,
        cx: &mut Context<'_>,
        id: ChallengeId,
        terms: Terms,
    ) -> Result<(), Refusal> {
        let Challenge { host, guest, .. } = self.challenges.all[id];
        if !may_play(cx, host) {
            return Err(Refusal::ChallengerAway);
        }
        self.challenges.remove(cx, id);
        if let Some(mutual) = self.challenges.between(guest, host) {
            self.challenges.remove(cx, mutual);
        }
        self.bring_together(cx, &[host, guest], |lobby, cx| {
            lobby.start(cx, terms, [host, guest].map(Occupant::Player).into());
        });
        Ok(())
    }

    /// A guest who is in a game cannot accept, so the challenge expires only after that game.
    pub fn expire_challenge(&mut self, cx: &mut Context<'_>, id: ChallengeId) {
        match cx.roster[self.challenges.all[id].guest].seat() {
            Some(_) => cx.start_timer(Timer::Challenge(id), CHALLENGE_TIME),
            None => self.close_challenge(cx, id, CloseReason::Expired),
        }
    }

    /// Closes a challenge and tells both players.
    pub(super) fn close_challenge(
        &mut self,
        cx: &mut Context<'_>,
        id: ChallengeId,
        why: CloseReason,
    ) {
        let Challenge { host, guest, host_name, guest_name, .. } = self.challenges.remove(cx, id);
        cx.charge(host, Cost::FailedInvitation);
        cx.tell(host, &LobbyEvent::ChallengeClosed { other: guest_name, mine: true, why });
        cx.tell(guest, &LobbyEvent::ChallengeClosed { other: host_name, mine: false, why });
    }

    /// Closes all challenges of a player who has left or begun a game. Only the others are told.
    pub(super) fn close_challenges(
        &mut self,
        cx: &mut Context<'_>,
        player: PlayerId,
        why: CloseReason,
    ) {
        for id in self.challenges.sent.of(player) {
            let Challenge { guest, host_name, host_address, .. } = self.challenges.remove(cx, id);
            cx.ledger.charge(Limit::Own(host_name.key(), Cost::FailedInvitation), cx.now);
            if why == CloseReason::Left {
                cx.ledger.pass_on(host_name.key(), host_address, cx.now);
            }
            cx.tell(guest, &LobbyEvent::ChallengeClosed { other: host_name, mine: false, why });
        }
        for id in self.challenges.received.of(player) {
            let Challenge { host, guest_name, .. } = self.challenges.remove(cx, id);
            cx.tell(host, &LobbyEvent::ChallengeClosed { other: guest_name, mine: true, why });
        }
    }

    pub(super) fn repeat_challenges(&self, cx: &mut Context<'_>, player: PlayerId) {
        self.challenges.sent.of(player).into_iter().for_each(|id| self.show_to_host(cx, id));
        self.challenges.received.of(player).into_iter().for_each(|id| self.show_to_guest(cx, id));
    }

    /// Restarts and repeats the challenges that came during the player's game, which is now over.
    pub(super) fn renew_challenges(&self, cx: &mut Context<'_>, player: PlayerId) {
        for id in self.challenges.received.of(player) {
            cx.start_timer(Timer::Challenge(id), CHALLENGE_TIME);
            self.show_to_guest(cx, id);
        }
    }

    fn show_to_host(&self, cx: &mut Context<'_>, id: ChallengeId) {
        let Challenge { host, guest, guest_name, terms, .. } = self.challenges.all[id].clone();
        let proposal = proposal(cx, [host, guest], guest_name, terms, Timer::Challenge(id));
        cx.tell(host, &LobbyEvent::ChallengeSent(proposal));
    }

    fn show_to_guest(&self, cx: &mut Context<'_>, id: ChallengeId) {
        let Challenge { host, guest, host_name, terms, .. } = self.challenges.all[id].clone();
        let terms = terms.for_opponent();
        let proposal = proposal(cx, [host, guest], host_name, terms, Timer::Challenge(id));
        let is_playing = cx.roster.get(guest).is_some_and(|player| player.seat().is_some());
        cx.tell(guest, &LobbyEvent::Challenged { proposal, is_playing });
    }
}
